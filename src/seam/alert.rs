//! News of a file or the clipboard.

use crate::record::{Loss, ReadError, WriteError};

/// Why a file or the clipboard could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Missing,
    Denied,
    DiskFull,
    /// Larger than so many bytes.
    TooLarge(usize),
    /// A pipe, a device or the like.
    NotAFile,
    NoText,
    /// The browser keeps the clipboard from the page.
    ClipboardRefused,
    NoMoves,
    /// Only SGF can hold this game.
    NeedsSgf,
    /// RenLib has one size of board.
    NeedsLibrarySize,
    NoRoomToMerge,
    NotARecord(ReadError),
    /// In the system's own words.
    Other(String),
}

/// Each string is a file's path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    Replace(String),
    Saved { path: String, losses: Vec<Loss> },
    CannotOpen(String, Trouble),
    CannotSave(String, Trouble),
    CannotPaste(Trouble),
}

impl From<WriteError> for Trouble {
    fn from(error: WriteError) -> Trouble {
        match error {
            WriteError::NoMoves => Trouble::NoMoves,
            WriteError::Size => Trouble::NeedsLibrarySize,
            WriteError::TooLarge => Trouble::NoRoomToMerge,
            _ => Trouble::NeedsSgf,
        }
    }
}
