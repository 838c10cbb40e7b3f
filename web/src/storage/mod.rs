//! The data folder's files as entries in the browser's storage, which all tabs share.

mod drafts;
mod matches;
mod merge;
mod shelf;
#[cfg(test)]
mod tests;
mod transfer;

use happy_gomoku::unstable::screens::study::KeptFile;
use happy_gomoku::unstable::seam::{Backlog, DataFile, Saved, StorageNews, Store};
use happy_gomoku::unstable::settings::{Found, Unusable, add_progress};
use happy_gomoku::unstable::study::Base;

use drafts::{DraftEntry, base_of};
use matches::{CURRENT, MatchEntry};
use shelf::found;
pub use shelf::{Bookmark, Entries, Refused, Shelf};

pub struct Storage<S> {
    shelf: S,
    backlog: Backlog,
    running: MatchEntry,
    draft: DraftEntry,
    news: Vec<StorageNews>,
    is_failing: bool,
}

impl<S: Shelf> Storage<S> {
    pub fn open(shelf: S) -> (Self, Saved) {
        let (running, draft) = (MatchEntry::open(&shelf), DraftEntry::open(&shelf));
        let saved = Saved {
            running_match: found(running.seen.clone()),
            settings: found(shelf.read(DataFile::Settings.name())),
            progress: found(shelf.read(DataFile::Progress.name())),
            study: found(draft.seen.clone()),
            study_base: found(draft.base.as_deref().map(String::from)),
            has_games: shelf.names().iter().any(|name| name.starts_with(matches::GAMES)),
        };
        let (backlog, news) = (Backlog::default(), Vec::new());
        let mut storage = Storage { shelf, backlog, running, draft, news, is_failing: false };
        storage.catch_up();
        (storage, saved)
    }

    pub fn store(&mut self, request: Store) {
        self.backlog.push(request);
        self.catch_up();
    }

    /// Tries all that is not stored yet.
    pub fn catch_up(&mut self) {
        let mut backlog = std::mem::take(&mut self.backlog);
        backlog.work_off(|request| self.carry_out(request).is_ok());
        let is_failing = !backlog.is_empty() || self.shelf.get(CURRENT).is_err();
        if is_failing != self.is_failing {
            self.news.push(if is_failing {
                StorageNews::CannotSave
            } else {
                StorageNews::SavingAgain
            });
        }
        (self.backlog, self.is_failing) = (backlog, is_failing);
    }

    pub fn take_news(&mut self) -> Vec<StorageNews> {
        std::mem::take(&mut self.news)
    }

    /// All matches, newest first, but for this tab's while that is the current one.
    pub fn kept_files(&self) -> Vec<KeptFile> {
        let other = (self.running.name.as_deref() != Some(CURRENT)).then(|| CURRENT.into());
        let names = other.into_iter().chain(matches::game_names(&self.shelf));
        let file = |name: String| {
            let bytes = Ok(self.shelf.read(&name)?.into_bytes());
            Some(KeptFile { name: name.trim_start_matches(matches::GAMES).into(), bytes })
        };
        names.filter_map(file).collect()
    }

    fn carry_out(&mut self, request: &Store) -> Result<(), Refused> {
        match request {
            Store::Match(text) => self.running.save(&mut self.shelf, text, &mut self.news),
            Store::FinishedMatch(text) => self.running.finish(&mut self.shelf, text),
            Store::Study(text) => self.draft.save(&mut self.shelf, text),
            Store::StudyBase(Base::Text(text)) => {
                self.draft.rest_on(text);
                Ok(())
            }
            // A page cannot reach files, and is not asked to.
            Store::StudyBase(Base::File(_)) => Err(Refused),
            Store::NoStudy => self.draft.remove(&mut self.shelf),
            Store::Settings(change) => {
                self.amend(DataFile::Settings, &|found| change.apply_to(found))
            }
            Store::Deed(deed) => {
                self.amend(DataFile::Progress, &|found| add_progress(found, *deed))
            }
            Store::SetAside(file, why) => self.set_aside(*file, *why),
        }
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
            DataFile::Match => self.running.own_name(&self.shelf)?,
            DataFile::Study => self.draft.own_name(&self.shelf)?,
            _ => Some(file.name().into()),
        };
        let Some(name) = name else { return Ok(()) };
        let Some(text) = self.shelf.get(&name)? else { return Ok(()) };
        let wish = file.name().replace('.', &format!("-{}.", why.word()));
        let kept_as = self.shelf.free_name(&wish)?;
        if file == DataFile::Study {
            self.shelf.set(&base_of(&kept_as), self.draft.base.as_deref())?;
        }
        self.shelf.set(&kept_as, Some(&text))?;
        self.news.push(StorageNews::SetAside { file, kept_as, why });
        match file {
            DataFile::Study => self.draft.remove(&mut self.shelf),
            _ => self.shelf.set(&name, None),
        }
    }
}
