//! The data folder: who holds the running match, and what each request does to the files.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::{io, process};

use super::{files, stamp};
use crate::host::report;
use crate::seam::{DataFile, Saved, StorageNews, Store};
use crate::settings::{Found, Unusable, add_progress};

const GAMES: &str = "games";
const LOCK: &str = "current.lock";

enum Role {
    /// The lock file could not be opened yet.
    Undecided,
    /// Holds the running match until the lock file is closed, which even a kill does.
    First { _lock: File },
    /// Keeps its match in `games`, in this file once it has one.
    Second(Option<PathBuf>),
}

pub struct Folder {
    /// `None` on a system that names no home folder.
    path: Option<PathBuf>,
    role: Role,
    /// Whether `current.sgf`, if it exists, is the one that this process read or wrote.
    knows_match: bool,
    has_failed: bool,
    tell: Box<dyn Fn(StorageNews) + Send>,
}

impl Folder {
    /// Reads the saved data. A folder that does not exist is not created yet.
    pub fn open(
        path: Option<PathBuf>,
        tell: impl Fn(StorageNews) + Send + 'static,
    ) -> (Self, Saved) {
        let (role, tell) = (Role::Undecided, Box::new(tell));
        let mut folder = Self { path, role, knows_match: false, has_failed: false, tell };
        let mut saved = Saved::default();
        if let Some(path) = folder.path.clone() {
            // A folder that cannot be locked may still be readable.
            let _ = folder.lock(&path);
            saved.settings = files::read(&path.join(DataFile::Settings.name()));
            saved.progress = files::read(&path.join(DataFile::Progress.name()));
            if !matches!(folder.role, Role::Second(_)) {
                saved.running_match = files::read(&path.join(DataFile::Match.name()));
                folder.knows_match = saved.running_match != Found::Nothing;
            }
        }
        (folder, saved)
    }

    /// Where the matches that have ended are kept.
    pub fn games(&self) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join(GAMES))
    }

    /// Creates and locks the folder, so that the player hears of trouble before the first stone.
    pub(super) fn prepare(&mut self) {
        if let Err(error) = self.claim() {
            self.fail(&error);
        }
    }

    /// Says whether the request is done. If not, it is safe to try again.
    pub(super) fn carry_out(&mut self, request: &Store) -> bool {
        let result = self.claim().and_then(|folder| match request {
            Store::Match(text) => self.save_match(&folder, text),
            Store::FinishedMatch(text) => self.finish_match(&folder, text),
            Store::Study(text) => self.keep_study(&folder, text),
            Store::Settings(change) => {
                self.amend(&folder, DataFile::Settings, &|found| change.apply_to(found))
            }
            Store::Solved(puzzle) => {
                self.amend(&folder, DataFile::Progress, &|found| add_progress(found, *puzzle))
            }
            Store::SetAside(file, why) => self.set_aside(&folder, *file, *why),
        });
        result.map_err(|error| self.fail(&error)).is_ok()
    }

    fn claim(&mut self) -> io::Result<PathBuf> {
        let folder = self.path.clone().ok_or(io::Error::other("use --data-dir to name one"))?;
        files::create_folder(&folder)?;
        if matches!(self.role, Role::Undecided) {
            self.lock(&folder)?;
        }
        Ok(folder)
    }

    fn lock(&mut self, folder: &Path) -> io::Result<()> {
        let path = folder.join(LOCK);
        // A lock file that another user left behind can still be locked.
        let file = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
        self.role = match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                (self.tell)(StorageNews::SecondCopy);
                Role::Second(None)
            }
            // On a disk that has no locks, saving without one is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Role::First { _lock: file },
        };
        Ok(())
    }

    /// Part of every name that this process makes up, so that no other can choose the same one.
    fn mark(&self) -> String {
        match self.role {
            Role::Second(_) => format!("_copy{}", process::id()),
            _ => String::new(),
        }
    }

    fn save_match(&mut self, folder: &Path, text: &str) -> io::Result<()> {
        let mark = self.mark();
        if let Role::Second(own_file) = &mut self.role {
            let games = folder.join(GAMES);
            files::create_folder(&games)?;
            let name = || files::free_name(&games, &(stamp::now() + &mark), "sgf");
            return files::replace(own_file.get_or_insert_with(name), text.as_bytes(), &mark);
        }
        let path = folder.join(DataFile::Match.name());
        // A match has turned up since the start, perhaps on a disk that was attached late.
        if !self.knows_match && files::exists(&path) {
            self.move_to_games(folder)?;
        }
        self.knows_match = true;
        files::replace(&path, text.as_bytes(), &mark)
    }

    /// Saves and then renames, so that at every moment the match is in exactly one file.
    fn finish_match(&mut self, folder: &Path, text: &str) -> io::Result<()> {
        self.save_match(folder, text)?;
        match &mut self.role {
            Role::Second(own_file) => *own_file = None,
            _ => self.move_to_games(folder)?,
        }
        Ok(())
    }

    fn keep_study(&self, folder: &Path, text: &str) -> io::Result<()> {
        let (games, mark) = (folder.join(GAMES), self.mark());
        files::create_folder(&games)?;
        let path = files::free_name(&games, &format!("{}_study{mark}", stamp::now()), "sgf");
        files::replace(&path, text.as_bytes(), &mark)
    }

    fn move_to_games(&mut self, folder: &Path) -> io::Result<()> {
        let (path, games) = (folder.join(DataFile::Match.name()), folder.join(GAMES));
        let move_to =
            |to: &Path| files::relocate(&path, &files::free_name(to, &stamp::now(), "sgf"));
        files::create_folder(&games).and_then(|()| move_to(&games)).or_else(|error| {
            // Beside `games` it is safe too, and out of the next match's way.
            self.fail(&error);
            move_to(folder)
        })
    }

    /// Works on the file as it is now, which a person or another copy may have changed.
    fn amend(
        &mut self,
        folder: &Path,
        file: DataFile,
        change: &dyn Fn(&Found) -> Result<Vec<u8>, Unusable>,
    ) -> io::Result<()> {
        let path = folder.join(file.name());
        let bytes = match change(&files::read(&path)) {
            Ok(bytes) => bytes,
            Err(why) => {
                self.set_aside(folder, file, why)?;
                change(&Found::Nothing).unwrap_or_default()
            }
        };
        // People link their settings from elsewhere, and the link should stay one.
        files::replace(&files::link_target(&path)?, &bytes, &self.mark())
    }

    fn set_aside(&mut self, folder: &Path, file: DataFile, why: Unusable) -> io::Result<()> {
        let path = folder.join(file.name());
        let held_by_another = file == DataFile::Match && matches!(self.role, Role::Second(_));
        if held_by_another || !files::exists(&path) {
            return Ok(());
        }
        let (stem, extension) = file.name().split_once('.').unwrap_or_default();
        let reason = why.word();
        let kept = files::free_name(folder, &format!("{stem}-{reason}{}", self.mark()), extension);
        files::relocate(&path, &kept)?;
        let kept_as = kept.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (self.tell)(StorageNews::SetAside { file, kept_as, why });
        Ok(())
    }

    fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            match &self.path {
                Some(path) => report(&format_args!("cannot save in {}: {error}", path.display())),
                None => report(&format_args!("no folder to save in: {error}")),
            }
            (self.tell)(StorageNews::CannotSave);
        }
    }
}
