mod drafts;
mod frozen;
mod matches;
mod transfer;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use happy_gomoku::unstable::record::{Reader, Record};
use happy_gomoku::unstable::screens::study::my_games;
use happy_gomoku::unstable::seam::{FileReply, Saved, Store};
use happy_gomoku::unstable::settings::{Found, Language};

use super::{Bookmark, Entries, Refused, Shelf, Storage};

/// A clone is the same tab after a reload.
#[derive(Clone, Default)]
struct Tab {
    entries: Rc<RefCell<Entries>>,
    /// The most bytes that all entries may take.
    quota: Rc<Cell<Option<usize>>>,
    bookmarks: Rc<RefCell<[Option<String>; 2]>>,
}

impl Tab {
    fn holding(entries: &[(&str, &str)]) -> Tab {
        Tab { entries: Rc::new(entries_of(entries).into()), ..Tab::default() }
    }

    /// A new tab in the same browser.
    fn another(&self) -> Tab {
        Tab { bookmarks: Rc::default(), ..self.clone() }
    }

    fn open(&self) -> Storage<Tab> {
        Storage::open(self.clone()).0
    }

    fn saved(&self) -> Saved {
        Storage::open(self.clone()).1
    }

    fn entries(&self) -> Entries {
        self.entries.borrow().clone()
    }

    fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }
}

impl Shelf for Tab {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        let others = self.used() - self.read(name).map_or(0, |old| old.len());
        match (text, self.quota.get()) {
            (Some(text), Some(quota)) if others + text.len() > quota => return Err(Refused),
            (Some(text), _) => self.entries.borrow_mut().insert(name.into(), text.into()),
            (None, _) => self.entries.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn bookmark(&self, which: Bookmark) -> Option<String> {
        self.bookmarks.borrow()[which as usize].clone()
    }

    fn set_bookmark(&mut self, which: Bookmark, name: &str) {
        self.bookmarks.borrow_mut()[which as usize] = Some(name.into());
    }

    fn stamp(&self) -> String {
        "now".into()
    }
}

fn entries_of(entries: &[(&str, &str)]) -> Entries {
    entries.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

fn found(text: &str) -> Found {
    Found::Bytes(text.into())
}

/// A saved match with these points played in turn, in which Black has used `millis`.
fn timed_match(points: &str, millis: u32) -> String {
    let colours = ["B", "W"].into_iter().cycle();
    let moves = colours.zip(points.split(' ')).map(|(colour, point)| format!(";{colour}[{point}]"));
    format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]HGFORMAT[1]HGROUNDS[1]HGOPENING[none]\
        HGUNDORULE[once]HGAGREED[0:0]HGINFORCE[0:0]HGUSED[{millis}:0]\
        HGROUND[1]HGPENALTIES[0:0]HGUNDOS[0:0]{})",
        String::from_iter(moves)
    )
}

fn match_of(points: &str) -> String {
    timed_match(points, 0)
}

impl Storage<Tab> {
    fn play(&mut self, points: &str) {
        self.store(Store::Match(match_of(points)));
    }

    fn end(&mut self, points: &str) {
        self.store(Store::FinishedMatch(match_of(points)));
    }

    fn games(&self) -> Vec<Record> {
        match my_games(Reader::EVERY_FORMAT, self.kept_files(), Language::English) {
            FileReply::KeptGames(games, _) => games.0.to_vec(),
            reply => panic!("{reply:?}"),
        }
    }

    /// How many moves each of My games has.
    fn game_lengths(&self) -> Vec<usize> {
        self.games().iter().map(|game| game.main_line().moves.len()).collect()
    }
}
