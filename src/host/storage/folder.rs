//! The data folder: who holds the running match, and what each request does to the files.

use std::path::{Path, PathBuf};
use std::{io, process};

use super::drafts::Drafts;
use super::lock::Lock;
use super::{files, stamp};
use crate::host::report;
use crate::seam::{Backlog, DataFile, Saved, StorageNews, Store};
use crate::settings::{Found, Unusable, add_progress};

const GAMES: &str = "games";
const LOCK: &str = "current.lock";

enum Role {
    /// The lock file could not be opened yet.
    Undecided,
    /// Holds the running match.
    First(Lock),
    /// Keeps its match in `games`, in this file once it has one.
    Second(Option<PathBuf>),
}

pub struct Folder {
    /// `None` on a system that names no home folder.
    path: Option<PathBuf>,
    role: Role,
    /// Whether `current.sgf`, if it exists, is the one that this process read or wrote.
    knows_match: bool,
    drafts: Drafts,
    is_failing: bool,
    /// Whether the last finished match had to be kept beside `games`.
    lacks_games: bool,
    tell: Box<dyn Fn(StorageNews) + Send>,
}

impl Folder {
    /// Reads the saved data. A folder that does not exist is not created yet.
    pub fn open(
        path: Option<PathBuf>,
        tell: impl Fn(StorageNews) + Send + 'static,
    ) -> (Self, Saved) {
        let (role, tell) = (Role::Undecided, Box::new(tell));
        let mut folder = Self {
            path,
            role,
            knows_match: false,
            drafts: Drafts::default(),
            is_failing: false,
            lacks_games: false,
            tell,
        };
        let mut saved = Saved::default();
        if let Some(path) = folder.path.clone() {
            // A folder that cannot be locked may still be readable.
            let _ = folder.lock(&path);
            saved.settings = files::read(&path.join(DataFile::Settings.name()));
            saved.progress = files::read(&path.join(DataFile::Progress.name()));
            saved.has_games = path.join(GAMES).is_dir();
            if !matches!(folder.role, Role::Second(_)) {
                saved.running_match = files::read(&path.join(DataFile::Match.name()));
                folder.knows_match = saved.running_match != Found::Nothing;
            }
        }
        (folder, saved)
    }

    /// Adds the draft of a study that no other copy of the game holds, and holds it.
    pub fn take_up_draft(&mut self, saved: &mut Saved) {
        if let Some(path) = &self.path {
            self.drafts.take_up(path, saved);
        }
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

    pub(super) fn work_off(&mut self, backlog: &mut Backlog) {
        let had_work = !backlog.is_empty();
        backlog.work_off(|request| self.carry_out(request));
        if had_work && backlog.is_empty() && std::mem::take(&mut self.is_failing) {
            (self.tell)(StorageNews::SavingAgain);
        }
    }

    /// Says whether the request is done. If not, it is safe to try again.
    pub(super) fn carry_out(&mut self, request: &Store) -> bool {
        let result = self.claim().and_then(|folder| match request {
            Store::Match(text) => self.save_match(&folder, text),
            Store::FinishedMatch(text) => self.finish_match(&folder, text),
            Store::Study(text) => self.drafts.write(&folder, text, &self.mark()),
            Store::StudyBase(base) => self.drafts.write_base(&folder, base, &self.mark()),
            Store::NoStudy => self.drafts.remove(),
            Store::Settings(change) => {
                self.amend(&folder, DataFile::Settings, &|found| change.apply_to(found))
            }
            Store::Deed(deed) => {
                self.amend(&folder, DataFile::Progress, &|found| add_progress(found, *deed))
            }
            Store::SetAside(file, why) => self.set_aside(&folder, *file, *why),
        });
        result.map_err(|error| self.fail(&error)).is_ok()
    }

    fn claim(&mut self) -> io::Result<PathBuf> {
        let folder = self.path.clone().ok_or(io::Error::other("use --data-dir to name one"))?;
        files::create_folder(&folder)?;
        if matches!(&self.role, Role::First(lock) if lock.is_lost()) {
            (self.role, self.knows_match) = (Role::Undecided, false);
        }
        if matches!(self.role, Role::Undecided) {
            self.lock(&folder)?;
        }
        Ok(folder)
    }

    fn lock(&mut self, folder: &Path) -> io::Result<()> {
        self.role =
            Lock::take_patiently(folder.join(LOCK))?.map_or(Role::Second(None), Role::First);
        if matches!(self.role, Role::Second(_)) {
            (self.tell)(StorageNews::SecondCopy);
        }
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

    fn move_to_games(&mut self, folder: &Path) -> io::Result<()> {
        let (path, games) = (folder.join(DataFile::Match.name()), folder.join(GAMES));
        let move_to =
            |to: &Path| files::relocate(&path, &files::free_name(to, &stamp::now(), "sgf"));
        let outcome = files::create_folder(&games).and_then(|()| move_to(&games));
        let was_lacking = std::mem::replace(&mut self.lacks_games, outcome.is_err());
        outcome.or_else(|error| {
            if !was_lacking {
                self.fail(&error);
            }
            // Beside `games` it is safe too, and out of the next match's way.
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
        let paths = match file {
            DataFile::Match if matches!(self.role, Role::Second(_)) => Vec::new(),
            DataFile::Study => self.drafts.own_files(),
            _ => vec![folder.join(file.name())],
        };
        let Some((path, beside)) = paths.split_first().filter(|_| files::exists(&paths[0])) else {
            return Ok(());
        };
        let (stem, extension) = file.name().split_once('.').unwrap_or_default();
        let reason = why.word();
        let kept = files::free_name(folder, &format!("{stem}-{reason}{}", self.mark()), extension);
        for other in beside.iter().filter(|other| files::exists(other)) {
            files::relocate(other, &kept.with_extension(other.extension().unwrap_or_default()))?;
        }
        files::relocate(path, &kept)?;
        let kept_as = kept.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (self.tell)(StorageNews::SetAside { file, kept_as, why });
        Ok(())
    }

    fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.is_failing, true) {
            match &self.path {
                Some(path) => report(&format_args!("cannot save in {}: {error}", path.display())),
                None => report(&format_args!("no folder to save in: {error}")),
            }
            (self.tell)(StorageNews::CannotSave);
        }
    }
}
