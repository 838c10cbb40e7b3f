//! The changes to a study that is too large to be written whole after each.

use std::io;

use crate::game::named;
use crate::record::{Record, write_sgf_to};

/// A study that takes more than this as SGF is large.
const LARGE_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Add,
    Delete,
    SetUp,
    Rule,
    Comment,
}

named!(Change { Add: "add", Delete: "delete", SetUp: "setup", Rule: "rule", Comment: "comment" });

#[derive(Default)]
pub(super) struct Journal {
    pub text: String,
    /// Whether storage has been given the games as they were before these changes.
    pub has_base: bool,
}

impl Journal {
    pub fn if_large(records: &[Record]) -> Option<Journal> {
        write_sgf_to(records, &mut Room(LARGE_BYTES)).is_err().then(Journal::default)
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
