//! The part of the seam that concerns saved data. The game decides what to keep; a host decides
//! where.

use crate::settings::{Found, SettingsChange, Unusable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataFile {
    Match,
    Settings,
    Progress,
}

impl DataFile {
    pub fn name(self) -> &'static str {
        match self {
            DataFile::Match => "current.sgf",
            DataFile::Settings => "settings.conf",
            DataFile::Progress => "puzzles.conf",
        }
    }
}

/// The saved data as it was at the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub running_match: Found,
    pub settings: Found,
    pub progress: Found,
}

/// A request to storage. Those for one file must be carried out in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Store {
    /// Replaces the running match.
    Match(String),
    /// Keeps the last state of the running match for good. After it no match is running.
    FinishedMatch(String),
    /// Keeps a study that closing would lose, beside the finished matches.
    Study(String),
    Settings(SettingsChange),
    /// Adds a puzzle, by its identity, to the solved ones.
    Solved(u32),
    SetAside(DataFile, Unusable),
}

impl Store {
    /// `None` for a new file of its own.
    pub fn file(&self) -> Option<DataFile> {
        match self {
            Store::Study(_) => None,
            Store::Match(_) | Store::FinishedMatch(_) => Some(DataFile::Match),
            Store::Settings(_) => Some(DataFile::Settings),
            Store::Solved(_) => Some(DataFile::Progress),
            Store::SetAside(file, _) => Some(*file),
        }
    }
}

/// What storage has to tell the player.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageNews {
    SetAside {
        file: DataFile,
        kept_as: String,
        why: Unusable,
    },
    CannotSave,
    /// Another copy of the game holds the running match.
    SecondCopy,
}
