//! The part of the seam that concerns saved data. The game decides what to keep; a host decides
//! where.

use crate::settings::{Deed, Found, SettingsChange, Unusable};
use crate::study::Base;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataFile {
    Match,
    Settings,
    Progress,
    Study,
}

impl DataFile {
    pub fn name(self) -> &'static str {
        match self {
            DataFile::Match => "current.sgf",
            DataFile::Settings => "settings.conf",
            DataFile::Progress => "puzzles.conf",
            DataFile::Study => "study.sgf",
        }
    }
}

/// The saved data as it was at the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub running_match: Found,
    pub settings: Found,
    pub progress: Found,
    /// The draft of a study that no other copy of the game has open, and its base if it has one.
    pub study: Found,
    pub study_base: Found,
    /// Whether any match has been filed.
    pub has_games: bool,
}

/// A request to storage. Those for one file must be carried out in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Store {
    /// Replaces the running match.
    Match(String),
    /// Keeps the last state of the running match for good. After it no match is running.
    FinishedMatch(String),
    /// Replaces the draft of the study that has unsaved changes.
    Study(String),
    /// Comes before a large study's first draft, which holds only the changes to this.
    StudyBase(Base),
    /// Removes the draft and its base.
    NoStudy,
    Settings(SettingsChange),
    /// Adds to the player's progress.
    Deed(Deed),
    SetAside(DataFile, Unusable),
}

impl Store {
    pub fn file(&self) -> DataFile {
        match self {
            Store::Match(_) | Store::FinishedMatch(_) => DataFile::Match,
            Store::Study(_) | Store::StudyBase(_) | Store::NoStudy => DataFile::Study,
            Store::Settings(_) => DataFile::Settings,
            Store::Deed(_) => DataFile::Progress,
            Store::SetAside(file, _) => *file,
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
    /// Said each time that it starts failing.
    CannotSave,
    /// It has caught up with all that failed.
    SavingAgain,
    /// Another copy of the game holds the running match.
    SecondCopy,
}
