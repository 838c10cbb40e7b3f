//! A file named on the command line, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    StandardInput,
    File(PathBuf),
}

impl Source {
    /// `-` is standard input.
    pub fn named(path: PathBuf) -> Source {
        if path.as_os_str() == "-" { Source::StandardInput } else { Source::File(path) }
    }

    /// The file's name without its folder.
    pub fn short_name(&self) -> String {
        match self {
            Source::StandardInput => "-".into(),
            Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Reads everything, unless there is more than `most` bytes.
    pub fn read(&self, most: usize) -> Result<Vec<u8>, Failure> {
        let bytes = match self {
            Source::StandardInput => read_at_most(io::stdin(), 0, most),
            Source::File(path) => {
                File::open(path).and_then(|file| read_at_most(&file, file.metadata()?.len(), most))
            }
        };
        bytes.map_err(|error| self.unreadable(&error))
    }

    /// Whether `other` names this file too.
    pub fn is_file(&self, other: &Path) -> bool {
        let Source::File(path) = self else { return false };
        path.canonicalize().is_ok_and(|path| other.canonicalize().is_ok_and(|other| path == other))
    }

    pub fn unreadable(&self, cause: &dyn fmt::Display) -> Failure {
        Failure::new(match self {
            Source::StandardInput => format!("cannot read standard input: {cause}"),
            Source::File(path) => format!("cannot read '{}': {cause}", path.display()),
        })
    }
}

/// `expected` is only a hint: pipes and devices have no length, and files can grow.
pub(super) fn read_at_most(input: impl Read, expected: u64, most: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MiB", most >> 20))
    };
    if expected > most as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most { Err(too_large()) } else { Ok(bytes) }
}
