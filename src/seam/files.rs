//! What a host is asked to do with files, and what it answers.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Alert, Ticket, Trouble};
use crate::record::{Format, Loss, Overrides, ReadError, Reader, Reading};
use crate::settings::Language;
use crate::study::{Document, FileVersion, Games};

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

/// Which file of the same name a save may write over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    No,
    Yes,
    /// The document's own file, while it has this stamp.
    Version(u64),
}

/// A file that a screen makes from more than its games, such as a worksheet. The host calls `make`,
/// where it may wait for fonts. Two are equal only if they are the same.
#[derive(Clone)]
pub struct Handout {
    pub formats: &'static [Format],
    pub make: Arc<dyn Fn(Format) -> Vec<u8> + Send + Sync>,
}

impl PartialEq for Handout {
    fn eq(&self, other: &Handout) -> bool {
        Arc::ptr_eq(&self.make, &other.make)
    }
}

impl fmt::Debug for Handout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}

/// Where to save. The name gains the format's extension if it lacks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub place: Place,
    pub name: OsString,
    pub format: Format,
    pub replace: Replace,
    /// Is written in place of the games.
    pub handout: Option<Handout>,
    /// The index of the only game to write. The file is then a copy, and not the document's.
    pub game: Option<usize>,
}

impl Target {
    /// For games, under a name that no file has yet.
    pub fn new(place: Place, name: OsString, format: Format) -> Target {
        Target { place, name, format, replace: Replace::No, handout: None, game: None }
    }
}

/// A `name` may be a path, also from `~`. If it is empty or names a folder, that is listed.
#[derive(Clone, Debug, PartialEq)]
pub enum FileTask {
    Open {
        place: Place,
        name: OsString,
        overrides: Overrides,
    },
    Save(Target, Games),
    /// Reads the kept matches, and names their rounds in that language.
    OpenKeptGames(Language),
    /// Reads pasted text.
    Parse(String, Overrides),
    /// Stops any reading. It has no reply.
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileReply {
    Listed(PathBuf, Arc<Vec<Entry>>),
    /// Pasted text has no name.
    Read(Games, Document),
    /// There may be none. With them, the files that could not be read.
    KeptGames(Games, Vec<Alert>),
    Saved {
        file: FileVersion,
        losses: Vec<Loss>,
    },
    Alert(Alert),
    /// So many percent of a slow file are read. More replies follow.
    Progress(u8),
    /// The player has closed a dialog of the host's own.
    Cancelled,
}

impl FileReply {
    /// The answer to [`FileTask::Parse`].
    pub fn of_pasted(reader: Reader, text: &str, overrides: Overrides) -> FileReply {
        match read_document(reader, text.as_bytes(), None, overrides, &|_| true) {
            Ok((games, document)) => FileReply::Read(games, document),
            Err(why) => FileReply::Alert(Alert::CannotPaste(Trouble::NotARecord(why))),
        }
    }
}

/// The games in `bytes`, and what there is to know of where they came from.
pub fn read_document(
    reader: Reader,
    bytes: &[u8],
    file: Option<FileVersion>,
    overrides: Overrides,
    progress: &dyn Fn(u8) -> bool,
) -> Result<(Games, Document), ReadError> {
    let Reading { records, decoding } = reader.read(bytes, overrides, progress)?;
    let path = file.as_ref().map_or(Path::new(""), |file| &file.path);
    let is_sound = records.iter().all(|record| record.warnings.is_empty());
    let guess = decoding.filter(|it| it.is_guessed).map(|it| it.encoding);
    let document = Document {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        is_own_file: is_sound && guess.is_none() && format_of(path) == Some(Format::Sgf),
        file,
        overrides,
        guess,
        ..Document::default()
    };
    Ok((records.into(), document))
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileJob {
    pub ticket: Ticket,
    pub task: FileTask,
}
