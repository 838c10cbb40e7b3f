//! The player's own files. Each job has a thread to itself, so one that is stuck holds nothing up.

mod kept;
mod listing;
mod paths;
mod trouble;
#[cfg(windows)]
mod windows;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::channel::{self, Receiver};
use super::source::read_at_most;
use super::storage::stamp_of;
use super::{Waker, worker, write_file};
use crate::record::{self, Format, MAX_BYTES, Overrides, Reader, Record};
use crate::seam::{
    Alert, Event, FileJob, FileReply, FileTask, Replace, Target, Trouble, read_document,
};
use crate::settings::Language;
use crate::study::FileVersion;
use crate::widgets::{Export, export, export_match};
use paths::locate;
use trouble::trouble;

/// How long the closing game waits for a file that is being saved.
const SAVE_PATIENCE: Duration = Duration::from_secs(10);
/// A file that is read sooner than this shows no progress.
const UNNOTICED: Duration = Duration::from_millis(200);

/// What an executable can do with files. It links no code for anything else.
#[derive(Clone, Copy)]
pub struct FileSkills {
    export: Export,
    open_kept_games: Option<OpenKeptGames>,
}

type OpenKeptGames =
    fn(Reader, Option<&Path>, Language, &dyn Fn(u8) -> bool) -> Result<FileReply, Alert>;

impl FileSkills {
    pub const ALL: FileSkills = FileSkills { export, open_kept_games: Some(kept::open) };
    pub const MATCH: FileSkills = FileSkills { export: export_match, open_kept_games: None };
}

pub struct Clerk {
    reader: Reader,
    skills: FileSkills,
    games: Option<PathBuf>,
    waker: Waker,
    /// The last job's ticket. Any other job is not worth reading on for.
    latest: Arc<AtomicUsize>,
    /// Each is closed when its save ends.
    saves: Vec<Receiver<()>>,
}

impl Clerk {
    pub fn new(reader: Reader, skills: FileSkills, games: Option<PathBuf>, waker: Waker) -> Self {
        Self { reader, skills, games, waker, latest: Arc::default(), saves: Vec::new() }
    }

    pub fn start(&mut self, FileJob { ticket, task }: FileJob) {
        self.latest.store(ticket as usize, Ordering::Relaxed);
        if task == FileTask::Cancel {
            return;
        }
        let saving = matches!(task, FileTask::Save(..)).then(|| {
            let (sender, receiver) = channel::unbounded();
            self.saves.push(receiver);
            sender
        });
        let failed = if saving.is_some() { Alert::CannotSave } else { Alert::CannotOpen };
        let (games, waker, latest) = (self.games.clone(), self.waker.clone(), self.latest.clone());
        let (reader, skills) = (self.reader, self.skills);
        let work = move || {
            let started = Instant::now();
            let progress = |percent| {
                if started.elapsed() > UNNOTICED {
                    waker.post(Event::File(ticket, FileReply::Progress(percent)));
                }
                latest.load(Ordering::Relaxed) == ticket as usize
            };
            let reply = carry_out_file_task(reader, skills, task, games.as_deref(), &progress);
            waker.post(Event::File(ticket, reply));
            drop(saving);
        };
        if let Err(error) = worker::spawn("files", Box::new(work)) {
            let alert = failed(String::new(), trouble(error));
            self.waker.post(Event::File(ticket, FileReply::Alert(alert)));
        }
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.saves.iter().for_each(|save| _ = save.recv_timeout(SAVE_PATIENCE));
    }
}

/// `games` is the folder of the player's own games. `progress` answers whether to read on.
pub fn carry_out_file_task(
    reader: Reader,
    skills: FileSkills,
    task: FileTask,
    games: Option<&Path>,
    progress: &dyn Fn(u8) -> bool,
) -> FileReply {
    let open = |path: PathBuf, overrides| {
        let reply = if path.is_dir() {
            listing::list(&path, games)
        } else {
            read(reader, &path, overrides, progress)
        };
        reply.map_err(|why| Alert::CannotOpen(shown(&path), why))
    };
    let reply = match task {
        FileTask::Cancel => Ok(FileReply::Cancelled),
        FileTask::Parse(text, overrides) => Ok(FileReply::of_pasted(reader, &text, overrides)),
        FileTask::OpenKeptGames(language) => match skills.open_kept_games {
            Some(open) => open(reader, games, language, progress),
            None => Ok(FileReply::Cancelled),
        },
        FileTask::Open { place, name, overrides } => {
            let path = locate(place, &name, games);
            // Saving adds the extension, so people leave it out.
            let as_saved = path.with_added_extension(Format::Sgf.extension());
            open(if !path.exists() && as_saved.is_file() { as_saved } else { path }, overrides)
        }
        FileTask::Save(target, records) => {
            let path = locate(target.place.clone(), &target.name, games);
            if path.is_dir() || target.name.to_string_lossy().ends_with(std::path::is_separator) {
                open(path, Overrides::default())
            } else {
                save(path, &records.0, target, skills.export)
            }
        }
    };
    reply.unwrap_or_else(FileReply::Alert)
}

/// The file that is at `path` now, unless it is a pipe or the like.
pub fn version_of(path: &Path) -> Option<FileVersion> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some(FileVersion { path: paths::tidy(path), stamp: stamp_of(&file) })
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn read(
    reader: Reader,
    path: &Path,
    overrides: Overrides,
    progress: &dyn Fn(u8) -> bool,
) -> Result<FileReply, Trouble> {
    // Checked first, since opening a named pipe would wait for ever.
    let length = fs::metadata(path).map_err(trouble)?.len();
    let version = version_of(path).ok_or(Trouble::NotAFile)?;
    let bytes = fs::File::open(path).and_then(|open| read_at_most(&open, length, MAX_BYTES));
    let bytes = bytes.map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => Trouble::TooLarge(MAX_BYTES),
        _ => trouble(error),
    })?;
    let (games, document) = read_document(reader, &bytes, Some(version), overrides, progress)
        .map_err(Trouble::NotARecord)?;
    Ok(FileReply::Read(games, document))
}

fn save(
    mut path: PathBuf,
    records: &[Record],
    Target { format, replace, handout, .. }: Target,
    export: Export,
) -> Result<FileReply, Alert> {
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(format.extension())) {
        path.add_extension(format.extension());
    }
    let failed = |why| Alert::CannotSave(shown(&path), why);
    let may_replace = replace == Replace::Yes
        || version_of(&path).is_some_and(|there| replace == Replace::Version(there.stamp));
    let written = if format == Format::Sgf {
        write_file(&path, &|out| record::write_sgf_to(records, out), may_replace)
    } else {
        let bytes = match &handout {
            Some(handout) => (handout.make)(format),
            None => export(records, format).map_err(|error| failed(error.into()))?,
        };
        write_file(&path, &|out| out.write_all(&bytes), may_replace)
    };
    written.map_err(|error| {
        let is_taken = error.kind() == ErrorKind::AlreadyExists;
        if is_taken { Alert::Replace(shown(&path)) } else { failed(trouble(error)) }
    })?;
    let file = version_of(&path).ok_or_else(|| failed(Trouble::Missing))?;
    let losses = if handout.is_some() { Vec::new() } else { record::losses(records, format) };
    Ok(FileReply::Saved { file, losses })
}
