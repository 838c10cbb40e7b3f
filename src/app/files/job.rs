//! What a host is asked to do with files, and what it answers.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use crate::app::Ticket;
use crate::record::{self, Format, Overrides, Record};
use crate::ui::{Alert, Entry, Place, Trouble};

/// A host takes no more than this from the clipboard.
pub const MAX_PASTED_BYTES: usize = 4 << 20;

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
