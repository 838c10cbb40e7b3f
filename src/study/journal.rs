//! The changes to a study that is too large to be written whole after each.

use std::io;

use super::change::Change;
use super::entry;
use crate::record::{Record, write_sgf, write_sgf_to};

/// A study that takes more than this as SGF is large.
const LARGE_BYTES: usize = 128 << 10;
/// A longer journal gives way to a new base.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Footing {
    /// The changes were made to the games as they were opened or saved, which storage lacks.
    #[default]
    Unstored,
    Stored,
    /// There are changes that the journal does not hold, so storage needs the games as they are.
    Outgrown,
}

#[derive(Default)]
pub(super) struct Journal {
    pub text: String,
    /// Where each entry starts, and the document's edition before it.
    entries: Vec<(usize, u32)>,
    pub footing: Footing,
    /// How many times the games have been written out as its base.
    pub bases: u32,
}

impl Journal {
    pub fn if_large(records: &[Record]) -> Option<Journal> {
        write_sgf_to(records, &mut Room(LARGE_BYTES)).is_err().then(Journal::default)
    }

    /// Writes down a change that is about to be made to this `edition` of `records`.
    pub fn note(&mut self, edition: u32, records: &[Record], game: usize, change: &Change) {
        if self.footing == Footing::Outgrown {
            return;
        }
        let entry = entry::of(records, game, change);
        let added = if let Change::Games(games, _) = change { &games[..] } else { &[] };
        let mut room = Room(MOST_BYTES.saturating_sub(self.text.len()));
        let parts = [std::slice::from_ref(&entry), added];
        if parts.iter().any(|part| write_sgf_to(part, &mut room).is_err()) {
            return self.outgrow();
        }
        self.entries.push((self.text.len(), edition));
        self.text.extend(parts.map(write_sgf));
    }

    pub fn outgrow(&mut self) {
        *self = Journal { footing: Footing::Outgrown, bases: self.bases, ..Journal::default() };
    }

    /// Drops the last entry, and gives the edition before it.
    pub fn take_back_last(&mut self) -> Option<u32> {
        let (start, edition) = self.entries.pop()?;
        self.text.truncate(start);
        Some(edition)
    }

    /// Drops the entries since `edition`, if it is one that they led through.
    pub fn rewind(&mut self, edition: u32) -> bool {
        let is_known = self.entries.iter().any(|entry| entry.1 == edition);
        while is_known && self.take_back_last() != Some(edition) {}
        is_known
    }
}

/// Takes so many bytes, and keeps none.
struct Room(usize);

impl io::Write for Room {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
