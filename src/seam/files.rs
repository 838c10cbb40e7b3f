//! What a host is asked to do with files, and what it answers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Alert, Ticket, Trouble};
use crate::record::{self, Format, Overrides, Record};

/// A host takes no more than this from the clipboard.
pub const MAX_PASTED_BYTES: usize = 4 << 20;

/// A folder. Only the host knows where the first two are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Games,
    Home,
    At(PathBuf),
}

/// In the order of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Folder,
    /// Named like a game record.
    Record,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: OsString,
    pub kind: EntryKind,
    pub bytes: u64,
    /// The local date and time of the last change.
    pub changed: String,
}

/// The format that a file's name stands for.
pub fn format_of(name: &Path) -> Option<Format> {
    Format::from_extension(name.extension()?.to_str()?)
}

/// Records on their way to or from a host. Two are equal only if one is a copy of the other.
#[derive(Clone, Debug)]
pub struct Games(pub Arc<Vec<Record>>);

impl Games {
    pub fn read(bytes: &[u8]) -> Result<Games, Trouble> {
        match record::read(bytes, Overrides::default()) {
            Ok(records) => Ok(Games(Arc::new(records))),
            Err(error) => Err(Trouble::NotARecord(error.to_string())),
        }
    }
}

impl PartialEq for Games {
    fn eq(&self, other: &Games) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A `name` may be a path, also from `~`. If it is empty or names a folder, that is listed.
#[derive(Clone, Debug, PartialEq)]
pub enum FileTask {
    Open {
        place: Place,
        name: OsString,
    },
    /// The name gains the format's extension if it lacks it.
    Save {
        place: Place,
        name: OsString,
        games: Games,
        format: Format,
        replace: bool,
    },
    /// Reads pasted text.
    Parse(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileReply {
    Listed(PathBuf, Arc<Vec<Entry>>),
    /// With the file's name, or none for pasted text.
    Read(Games, Option<String>),
    Alert(Alert),
}

impl FileReply {
    /// The answer to [`FileTask::Parse`].
    pub fn of_pasted(text: &str) -> FileReply {
        match Games::read(text.as_bytes()) {
            Ok(games) => FileReply::Read(games, None),
            Err(why) => FileReply::Alert(Alert::CannotPaste(why)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileJob {
    pub ticket: Ticket,
    pub task: FileTask,
}
