//! Where a study came from, and whether its file has all of it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::record::{Encoding, Overrides, Record};

/// Records that a study and a host share, since a copy might not fit in memory. Two are equal only
/// if they are the same.
#[derive(Clone, Debug, Default)]
pub struct Games(pub Arc<Vec<Record>>);

impl From<Vec<Record>> for Games {
    fn from(records: Vec<Record>) -> Games {
        Games(Arc::new(records))
    }
}

impl PartialEq for Games {
    fn eq(&self, other: &Games) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A file as it was when it was read or written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileVersion {
    pub path: PathBuf,
    /// Differs once anything else has written to the file.
    pub stamp: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// A study of the running match has none.
    pub name: String,
    pub file: Option<FileVersion>,
    /// Whether saving over the file keeps all that it held: it is SGF, read with no fault or guess.
    pub is_own_file: bool,
    /// What was assumed in reading it.
    pub overrides: Overrides,
    /// The encoding that its text was read in, if nothing said so.
    pub guess: Option<Encoding>,
    /// Stands for the games as they are. An edit gives a new one, and Undo the one before.
    pub edition: u32,
    /// The one that was opened or last saved.
    pub saved_edition: u32,
}

impl Document {
    pub fn named(name: String) -> Document {
        Document { name, ..Document::default() }
    }

    pub fn is_changed(&self) -> bool {
        self.edition != self.saved_edition
    }
}
