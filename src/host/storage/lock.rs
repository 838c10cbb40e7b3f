//! Which of several copies of the game owns a file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use super::files::stamp_of;

const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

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

    /// Waits a little for a copy that is ending, as when a script kills the game and starts it again.
    pub fn take_patiently(path: PathBuf) -> io::Result<Option<Lock>> {
        for _ in 0..TRIES {
            match Lock::take(path.clone())? {
                None => thread::sleep(PAUSE),
                taken => return Ok(taken),
            }
        }
        Ok(None)
    }

    /// Whether its file has been deleted, so that it keeps no other copy out.
    pub fn is_lost(&self) -> bool {
        let [named, held] = [fs::metadata(&self.path), self.file.metadata()];
        named.ok().as_ref().map(stamp_of) != held.ok().as_ref().map(stamp_of)
    }
}
