//! A file named on the command line, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::identity::{identity, standard_input};
use crate::record::Fault;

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
            Source::StandardInput => {
                let length =
                    standard_input().and_then(|file| file.metadata()).map_or(0, |file| file.len());
                read_at_most(io::stdin(), length, most)
            }
            Source::File(path) => {
                File::open(path).and_then(|file| read_at_most(&file, file.metadata()?.len(), most))
            }
        };
        bytes.map_err(|error| self.unreadable(&error))
    }

    /// Whether `other` is this very file, under any of its names.
    pub fn is_file(&self, other: &Path) -> bool {
        let file = match self {
            Source::StandardInput => standard_input(),
            // A named pipe would wait for another writer.
            Source::File(path) if path.is_file() => File::open(path),
            Source::File(_) => return false,
        };
        let own = file.and_then(identity).ok();
        own.is_some() && other.is_file() && own == File::open(other).and_then(identity).ok()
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
    let mut bytes = Vec::new();
    let reserved = bytes.try_reserve_exact(expected as usize).map_err(io::Error::from);
    reserved.and_then(|()| input.take(most as u64 + 1).read_to_end(&mut bytes)).map_err(
        |error| match error.kind() {
            kind @ io::ErrorKind::OutOfMemory => io::Error::new(kind, Fault::OutOfMemory.english()),
            _ => error,
        },
    )?;
    bytes.shrink_to_fit();
    if bytes.len() > most { Err(too_large()) } else { Ok(bytes) }
}
