//! The system's errors, as the player is told them.

use std::io::{self, ErrorKind};

use crate::seam::Trouble;

pub fn trouble(error: io::Error) -> Trouble {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Trouble::Missing,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Trouble::Denied,
        ErrorKind::IsADirectory => Trouble::NotAFile,
        ErrorKind::FileTooLarge | ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            Trouble::DiskFull
        }
        _ => Trouble::Other(error.to_string()),
    }
}
