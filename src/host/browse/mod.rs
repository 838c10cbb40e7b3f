//! The player's own files. Each job has a thread to itself, so one that is stuck holds nothing up.

mod listing;
mod paths;
mod trouble;
#[cfg(windows)]
mod windows;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use super::channel::{self, Receiver};
use super::source::read_at_most;
use super::{Waker, write_file};
use crate::record::{self, Format, MAX_BYTES, Record};
use crate::seam::{Alert, Event, FileJob, FileReply, FileTask, Games, Trouble, format_of};
use crate::widgets;
use paths::locate;
use trouble::trouble;

/// How long the closing game waits for a file that is being saved.
const SAVE_PATIENCE: Duration = Duration::from_secs(10);

pub struct Clerk {
    games: Option<PathBuf>,
    waker: Waker,
    /// Each is closed when its save ends.
    saves: Vec<Receiver<()>>,
}

impl Clerk {
    pub fn new(games: Option<PathBuf>, waker: Waker) -> Self {
        Self { games, waker, saves: Vec::new() }
    }

    pub fn start(&mut self, FileJob { ticket, task }: FileJob) {
        let saving = matches!(task, FileTask::Save { .. }).then(|| {
            let (sender, receiver) = channel::unbounded();
            self.saves.push(receiver);
            sender
        });
        let failed = if saving.is_some() { Alert::CannotSave } else { Alert::CannotOpen };
        let (games, waker) = (self.games.clone(), self.waker.clone());
        let work = move || {
            waker.post(Event::File(ticket, carry_out_file_task(task, games.as_deref())));
            drop(saving);
        };
        if let Err(error) = thread::Builder::new().name("files".into()).spawn(work) {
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

/// `games` is the folder of the player's own games.
pub fn carry_out_file_task(task: FileTask, games: Option<&Path>) -> FileReply {
    let shown = |path: &Path| path.to_string_lossy().into_owned();
    let open = |path: PathBuf| {
        let reply = if path.is_dir() { listing::list(&path, games) } else { read(&path) };
        reply.map_err(|why| Alert::CannotOpen(shown(&path), why))
    };
    let reply = match task {
        FileTask::Parse(text) => Ok(FileReply::of_pasted(&text)),
        FileTask::Open { place, name } => open(locate(place, &name, games)),
        FileTask::Save { place, name, games: records, format, replace } => {
            let path = locate(place, &name, games);
            if path.is_dir() || name.to_string_lossy().ends_with(std::path::is_separator) {
                open(path)
            } else {
                Err(save(path, &records.0, format, replace))
            }
        }
    };
    reply.unwrap_or_else(FileReply::Alert)
}

fn read(path: &Path) -> Result<FileReply, Trouble> {
    // Checked first, since opening a named pipe would wait for ever.
    let file = fs::metadata(path).map_err(trouble)?;
    if !file.is_file() {
        return Err(Trouble::NotAFile);
    }
    let bytes = fs::File::open(path).and_then(|open| read_at_most(&open, file.len(), MAX_BYTES));
    let bytes = bytes.map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => Trouble::TooLarge(MAX_BYTES),
        _ => trouble(error),
    })?;
    Ok(FileReply::Read(
        Games::read(&bytes)?,
        path.file_name().map(|name| name.to_string_lossy().into()),
    ))
}

fn save(mut path: PathBuf, records: &[Record], format: Format, replace: bool) -> Alert {
    if format_of(&path) != Some(format) {
        path.add_extension(format.extension());
    }
    let shown = path.to_string_lossy().into_owned();
    let why = match widgets::export(records, format)
        .map(|bytes| write_file(&path, &|out| out.write_all(&bytes), replace))
    {
        Ok(Ok(())) => {
            return Alert::Saved { path: shown, whole: record::losses(records, format).is_empty() };
        }
        Ok(Err(error)) if error.kind() == ErrorKind::AlreadyExists => return Alert::Replace(shown),
        Ok(Err(error)) => trouble(error),
        Err(error) => error.into(),
    };
    Alert::CannotSave(shown, why)
}
