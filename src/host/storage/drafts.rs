//! The drafts of studies. Each running copy of the game has one of its own, under a lock, and one
//! that nobody holds is taken up at the next start.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files;
use super::lock::Lock;
use crate::collect::CollectVec;
use crate::record::MAX_BYTES;
use crate::seam::Saved;
use crate::study::Base;

const MOST_DRAFTS: usize = 32;
const BASE: &str = "base";

#[derive(Default)]
pub struct Drafts {
    /// Of the draft that this copy has read or written.
    path: Option<PathBuf>,
    lock: Option<Lock>,
}

impl Drafts {
    pub fn take_up(&mut self, folder: &Path, saved: &mut Saved) {
        for path in paths(folder).filter(|path| files::exists(path)) {
            let lock = Lock::take(path.with_extension("lock"));
            // A folder that cannot be locked may still be readable.
            if !matches!(lock, Ok(None)) {
                saved.study = files::read(&path);
                saved.study_base = files::read_up_to(&path.with_extension(BASE), MAX_BYTES as u64);
                (self.path, self.lock) = (Some(path), lock.unwrap_or_default());
                return;
            }
        }
    }

    pub fn write(&mut self, folder: &Path, text: &str, mark: &str) -> io::Result<()> {
        files::replace(&self.claim(folder)?, text.as_bytes(), mark)
    }

    pub fn write_base(&mut self, folder: &Path, base: &Base, mark: &str) -> io::Result<()> {
        let path = self.claim(folder)?.with_extension(BASE);
        let original = match base {
            Base::Text(text) => return files::replace(&path, text.as_bytes(), mark),
            Base::File(original) => original,
        };
        let file = File::open(&original.path)?;
        if files::stamp_of(&file.metadata()?) != original.stamp {
            return Err(io::Error::other("the study's file has changed since it was opened"));
        }
        files::replace_with(&path, &|out| io::copy(&mut &file, out).map(drop), mark)
    }

    pub fn remove(&mut self) -> io::Result<()> {
        for path in self.own_files() {
            match fs::remove_file(path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        *self = Drafts::default();
        Ok(())
    }

    /// The draft and then its base, unless they may be another copy's by now.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let path = self.path.iter().filter(|_| !self.lock.as_ref().is_some_and(Lock::is_lost));
        path.flat_map(|path| [path.clone(), path.with_extension(BASE)]).collect_vec()
    }

    fn claim(&mut self, folder: &Path) -> io::Result<PathBuf> {
        let own = self.own_files().into_iter().next();
        if let Some(path) = own.clone().filter(|_| self.lock.is_some()) {
            return Ok(path);
        }
        for path in own.into_iter().chain(paths(folder).filter(|path| !files::exists(path))) {
            if let Some(lock) = Lock::take(path.with_extension("lock"))? {
                (self.path, self.lock) = (Some(path.clone()), Some(lock));
                return Ok(path);
            }
        }
        Err(io::Error::other("too many studies are unsaved"))
    }
}

fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let later = (2..=MOST_DRAFTS).map(|number| format!("study_{number}.sgf"));
    ["study.sgf".to_string()].into_iter().chain(later).map(|name| folder.join(name))
}
