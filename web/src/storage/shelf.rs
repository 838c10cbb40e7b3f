//! Named texts, which is all that a browser's storage holds.

use std::collections::BTreeMap;

use happy_gomoku::unstable::settings::Found;

/// The storage is blocked or full.
#[derive(Debug, PartialEq)]
pub struct Refused;

pub type Entries = BTreeMap<String, String>;

/// What a tab remembers over a reload: the name of the entry that holds its own.
#[derive(Clone, Copy)]
pub enum Bookmark {
    Match,
    Study,
}

pub trait Shelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refused>;
    /// `None` removes the entry.
    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused>;
    fn names(&self) -> Vec<String>;
    fn bookmark(&self, which: Bookmark) -> Option<String>;
    /// That of a study also keeps other tabs from opening it, for as long as this one lives.
    fn set_bookmark(&mut self, which: Bookmark, name: &str);
    /// The time, in a form that sorts.
    fn stamp(&self) -> String;

    fn read(&self, name: &str) -> Option<String> {
        self.get(name).ok().flatten()
    }

    /// `wish`, or else that with `_2` before its extension, and so on.
    fn free_name(&self, wish: &str) -> Result<String, Refused> {
        let (stem, extension) = wish.rsplit_once('.').unwrap_or((wish, ""));
        let (mut name, mut number) = (wish.to_string(), 1);
        while self.get(&name)?.is_some() {
            number += 1;
            name = format!("{stem}_{number}.{extension}");
        }
        Ok(name)
    }

    /// Writes over nothing, and gives the name that it found.
    fn add(&mut self, wish: &str, text: &str) -> Result<String, Refused> {
        let name = self.free_name(wish)?;
        self.set(&name, Some(text)).map(|()| name)
    }
}

/// A copy in memory, which refuses nothing and which no other tab sees.
pub struct Scratch {
    pub entries: Entries,
    stamp: String,
}

impl Scratch {
    pub fn of(shelf: &dyn Shelf) -> Scratch {
        let entry = |name: String| shelf.read(&name).map(|text| (name, text));
        Scratch {
            entries: shelf.names().into_iter().filter_map(entry).collect(),
            stamp: shelf.stamp(),
        }
    }
}

impl Shelf for Scratch {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        Ok(self.entries.get(name).cloned())
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.entries.insert(name.into(), text.into()),
            None => self.entries.remove(name),
        };
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn bookmark(&self, _: Bookmark) -> Option<String> {
        None
    }

    fn set_bookmark(&mut self, _: Bookmark, _: &str) {}

    fn stamp(&self) -> String {
        self.stamp.clone()
    }
}

pub fn found(text: Option<String>) -> Found {
    text.map_or(Found::Nothing, |text| Found::Bytes(text.into_bytes()))
}
