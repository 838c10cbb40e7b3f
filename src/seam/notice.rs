use super::Alert;

/// News from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `file` could not be read, or is from a `newer` version, and was renamed.
    SetAside {
        file: String,
        kept_as: String,
        newer: bool,
    },
    CannotSave,
    SecondCopy,
    NoStorage,
    SecondTab,
    NoKeptGames,
    /// A page cannot see whether the file of this name arrives, so the player is asked.
    Downloading(String),
    Imported(Imported),
    NotImported(ImportTrouble),
    /// With the page's path, if it is installed.
    WebVersion(Option<String>),
    File(Alert),
    /// The lines of `settings.conf` that were skipped, with their numbers.
    BadSettings(Vec<(usize, String)>),
}

/// What a page has taken from a backup, because it was new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    pub studies: usize,
    pub puzzles: usize,
    /// Its running match is now the one here.
    pub has_match: bool,
    /// Other progress than solved puzzles.
    pub has_progress: bool,
    pub has_settings: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportTrouble {
    NotABackup,
    /// With the name of the file in it that is, if that is known.
    Damaged(String),
    Newer,
    NoRoom,
}
