//! The data folder's files as entries in the browser's storage.
//!
//! Tabs share it without a lock. A tab writes over a match only if that is still what it last read
//! or wrote, and otherwise moves on to an entry of its own.

#[cfg(test)]
mod tests;

use happy_gomoku::unstable::seam::{Backlog, DataFile, Saved, StorageNews, Store};
use happy_gomoku::unstable::settings::{Found, Unusable, add_progress};
use happy_gomoku::unstable::study::Base;

const GAMES: &str = "games/";
const STUDY_BASE: &str = "study.base";

/// The storage is blocked or full.
#[derive(Debug)]
pub struct Refused;

pub trait Shelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refused>;
    /// `None` removes the entry.
    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused>;
    fn names(&self) -> Vec<String>;
    /// The entry that holds this tab's match, which is remembered over a reload.
    fn bookmark(&self) -> Option<String>;
    fn set_bookmark(&mut self, name: &str);
    /// The time, in a form that sorts.
    fn stamp(&self) -> String;
}

pub struct Storage<S> {
    shelf: S,
    backlog: Backlog,
    /// The entry of this tab's match, and its text as this tab last saw it.
    place: String,
    seen: Option<String>,
    news: Vec<StorageNews>,
    /// How much of `news` has been handed out.
    told: usize,
}

impl<S: Shelf> Storage<S> {
    pub fn open(shelf: S) -> (Self, Saved) {
        let read = |name: &str| shelf.get(name).ok().flatten();
        let place = shelf.bookmark().filter(|name| read(name).is_some());
        let place = place.unwrap_or_else(|| DataFile::Match.name().into());
        let seen = read(&place);
        let saved = Saved {
            running_match: found(seen.clone()),
            settings: found(read(DataFile::Settings.name())),
            progress: found(read(DataFile::Progress.name())),
            study: found(read(DataFile::Study.name())),
            study_base: found(read(STUDY_BASE)),
        };
        let news = Vec::from_iter(shelf.get(&place).err().map(|_| StorageNews::CannotSave));
        (Storage { shelf, backlog: Backlog::default(), place, seen, news, told: 0 }, saved)
    }

    /// What fails is tried again with the next request.
    pub fn store(&mut self, request: Store) {
        let mut backlog = std::mem::take(&mut self.backlog);
        backlog.push(request);
        backlog.work_off(|request| {
            self.carry_out(request).map_err(|_| self.tell(StorageNews::CannotSave)).is_ok()
        });
        self.backlog = backlog;
    }

    pub fn take_news(&mut self) -> Vec<StorageNews> {
        let told = std::mem::replace(&mut self.told, self.news.len());
        self.news[told..].to_vec()
    }

    /// The finished matches and kept studies, newest first.
    pub fn games(&self) -> Vec<String> {
        let mut names = self.shelf.names();
        names.retain(|name| name.starts_with(GAMES));
        names.sort();
        names.iter().rev().filter_map(|name| self.shelf.get(name).ok()?).collect()
    }

    fn tell(&mut self, news: StorageNews) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    fn carry_out(&mut self, request: &Store) -> Result<(), Refused> {
        match request {
            Store::Match(text) => self.save_match(text),
            Store::FinishedMatch(text) => self.finish_match(text),
            Store::Study(text) => self.shelf.set(DataFile::Study.name(), Some(text)),
            Store::StudyBase(Base::Text(text)) => self.shelf.set(STUDY_BASE, Some(text)),
            // A page cannot reach files, and is not asked to.
            Store::StudyBase(Base::File(_)) => Err(Refused),
            Store::NoStudy => {
                self.shelf.set(DataFile::Study.name(), None)?;
                self.shelf.set(STUDY_BASE, None)
            }
            Store::Settings(change) => {
                self.amend(DataFile::Settings, &|found| change.apply_to(found))
            }
            Store::Solved(puzzle) => {
                self.amend(DataFile::Progress, &|found| add_progress(found, *puzzle))
            }
            Store::SetAside(file, why) => self.set_aside(*file, *why),
        }
    }

    fn is_taken_by_another(&self) -> Result<bool, Refused> {
        let there = self.shelf.get(&self.place)?;
        Ok(there.is_some() && there != self.seen)
    }

    fn save_match(&mut self, text: &str) -> Result<(), Refused> {
        if self.is_taken_by_another()? {
            let place = self.add_game(text)?;
            self.move_to(place);
            self.tell(StorageNews::SecondCopy);
        } else {
            self.shelf.set(&self.place, Some(text))?;
        }
        self.seen = Some(text.into());
        Ok(())
    }

    fn finish_match(&mut self, text: &str) -> Result<(), Refused> {
        if self.is_taken_by_another()? {
            self.add_game(text)?;
        } else if self.place.starts_with(GAMES) {
            self.shelf.set(&self.place, Some(text))?;
        } else {
            self.add_game(text)?;
            self.shelf.set(&self.place, None)?;
        }
        self.move_to(DataFile::Match.name().into());
        Ok(())
    }

    fn move_to(&mut self, place: String) {
        self.shelf.set_bookmark(&place);
        (self.place, self.seen) = (place, None);
    }

    fn add_game(&mut self, text: &str) -> Result<String, Refused> {
        self.add(&format!("{GAMES}{}", self.shelf.stamp()), "sgf", text)
    }

    /// Writes `stem.extension`, or else `stem_2.extension` and so on, and gives the name.
    fn add(&mut self, stem: &str, extension: &str, text: &str) -> Result<String, Refused> {
        let (mut name, mut number) = (format!("{stem}.{extension}"), 1);
        while self.shelf.get(&name)?.is_some() {
            number += 1;
            name = format!("{stem}_{number}.{extension}");
        }
        self.shelf.set(&name, Some(text)).map(|()| name)
    }

    /// Works on the entry as it is now, which another tab may have changed.
    fn amend(
        &mut self,
        file: DataFile,
        change: &dyn Fn(&Found) -> Result<Vec<u8>, Unusable>,
    ) -> Result<(), Refused> {
        let bytes = match change(&found(self.shelf.get(file.name())?)) {
            Ok(bytes) => bytes,
            Err(why) => {
                self.set_aside(file, why)?;
                change(&Found::Nothing).unwrap_or_default()
            }
        };
        self.shelf.set(file.name(), Some(&String::from_utf8_lossy(&bytes)))
    }

    fn set_aside(&mut self, file: DataFile, why: Unusable) -> Result<(), Refused> {
        let name = match file {
            DataFile::Match if self.is_taken_by_another()? => return Ok(()),
            DataFile::Match => self.place.clone(),
            _ => file.name().into(),
        };
        let Some(text) = self.shelf.get(&name)? else { return Ok(()) };
        let (stem, extension) = file.name().split_once('.').unwrap_or_default();
        let kept_as = self.add(&format!("{stem}-{}", why.word()), extension, &text)?;
        self.tell(StorageNews::SetAside { file, kept_as, why });
        self.shelf.set(&name, None)
    }
}

fn found(text: Option<String>) -> Found {
    text.map_or(Found::Nothing, |text| Found::Bytes(text.into_bytes()))
}
