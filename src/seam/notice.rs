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
    /// With the page's path, if it is installed.
    WebVersion(Option<String>),
    File(Alert),
    /// The lines of `settings.conf` that were skipped, with their numbers.
    BadSettings(Vec<(usize, String)>),
}
