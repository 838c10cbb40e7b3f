//! File operations that a kill or a power cut cannot leave half done.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::settings::Found;

/// Thousands of rounds fit. Anything larger is not ours, and is not worth the memory.
const LARGEST_FILE: u64 = 16 << 20;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file's content, which need never be in memory all at once.
pub type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub fn read(path: &Path) -> Found {
    read_up_to(path, LARGEST_FILE)
}

pub fn read_up_to(path: &Path, most: u64) -> Found {
    if !exists(path) {
        return Found::Nothing;
    }
    // Checked first, since opening a named pipe would wait for ever.
    match fs::metadata(path) {
        Ok(file) if file.is_file() && file.len() <= most => {
            fs::read(path).map_or(Found::Unreadable, Found::Bytes)
        }
        _ => Found::Unreadable,
    }
}

/// Changes whenever the file is written.
pub fn stamp_of(file: &Metadata) -> u64 {
    let age = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    (age.unwrap_or_default().as_nanos() as u64) ^ file.len().rotate_left(32)
}

/// Whether the name is taken, if only by a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a draft beside `path`, and renames it once it is safely on disk. `mark` keeps the drafts
/// of different processes apart.
pub fn replace(path: &Path, bytes: &[u8], mark: &str) -> io::Result<()> {
    replace_with(path, &|out| out.write_all(bytes), mark)
}

pub fn replace_with(path: &Path, fill: Fill, mark: &str) -> io::Result<()> {
    let draft = path.with_file_name(format!(".draft{mark}"));
    let write = |mut file: File| fill(&mut file).and_then(|()| file.sync_all());
    let result = File::create(&draft).and_then(write).and_then(|()| rename(&draft, path));
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

/// Writes a file that a person named: through any link, and keeping its permissions. Unless it
/// `may_replace`, a name that is taken fails with [`ErrorKind::AlreadyExists`].
pub fn write_file(path: &Path, fill: Fill, may_replace: bool) -> io::Result<()> {
    let path = &link_target(path)?;
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if !old.is_file() => {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is not a plain file"));
        }
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        Some(_) if !may_replace => return Err(ErrorKind::AlreadyExists.into()),
        _ => {}
    }
    let draft = path.with_file_name(format!(".draft-{}", RandomState::new().hash_one(())));
    let result = File::create_new(&draft).and_then(|mut file| {
        if let Some(old) = old {
            // Some disks have no permissions, and the file is written all the same.
            let _ = file.set_permissions(old.permissions());
        }
        let mut buffered = BufWriter::new(&mut file);
        fill(&mut buffered)?;
        buffered.into_inner()?.sync_all()?;
        // Unlike renaming, linking fails if the name has been taken meanwhile. Not every disk can.
        match may_replace {
            false if fs::hard_link(&draft, path).is_ok() => Ok(()),
            false if exists(path) => Err(ErrorKind::AlreadyExists.into()),
            _ => fs::rename(&draft, path),
        }
    });
    let _ = fs::remove_file(&draft);
    sync_folder_of(path);
    result
}

/// Where a chain of links ends, whether or not a file is there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Moves a file, also to another disk.
pub fn relocate(from: &Path, to: &Path) -> io::Result<()> {
    match rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            replace(to, &fs::read(from)?, "")?;
            fs::remove_file(from)?;
        }
        result => result?,
    }
    sync_folder_of(from);
    Ok(())
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    if !path.is_dir() {
        fs::create_dir_all(path)?;
        sync_folder_of(path);
    }
    Ok(())
}

/// `stem.extension`, or else `stem_2.extension` and so on, which sort after it.
pub fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while exists(&path) {
        number += 1;
        path = folder.join(format!("{stem}_{number}.{extension}"));
    }
    path
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
}

/// Makes a change of name last. Windows and some network disks cannot, which is no failure.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
