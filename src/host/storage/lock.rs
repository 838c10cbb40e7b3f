//! Which of several copies of the game owns a file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use super::files::stamp_of;

/// Held until its file is closed, which even a kill does.
pub struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// `None` if another copy holds it.
    pub fn take(path: PathBuf) -> io::Result<Option<Lock>> {
        let opened = File::options().write(true).create(true).truncate(false).open(&path);
        // A lock file that another user left behind can still be locked.
        let file = opened.or_else(|error| File::open(&path).map_err(|_| error))?;
        Ok(match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // On a disk that has no locks, saving without one is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Lock { path, file }),
        })
    }

    /// Whether its file has been deleted, so that it keeps no other copy out.
    pub fn is_lost(&self) -> bool {
        let [named, held] = [fs::metadata(&self.path), self.file.metadata()];
        named.ok().as_ref().map(stamp_of) != held.ok().as_ref().map(stamp_of)
    }
}
