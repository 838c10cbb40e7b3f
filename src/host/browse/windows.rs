//! What only Windows's folders have: a mark for hidden files, and more than one root.

use std::fs::DirEntry;
use std::os::windows::fs::MetadataExt;
use std::path::Path;

use windows_sys::Win32::Storage::FileSystem::{FILE_ATTRIBUTE_HIDDEN, GetLogicalDrives};

use crate::seam::{Entry, EntryKind};

pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.metadata().is_ok_and(|file| file.file_attributes() & FILE_ATTRIBUTE_HIDDEN != 0)
}

/// The other drives, if `folder` is a root. None is read, since one may be slow or empty.
pub fn drives_beside(folder: &Path) -> impl Iterator<Item = Entry> {
    #[expect(unsafe_code)]
    // SAFETY: this takes nothing.
    let present = if folder.parent().is_none() { unsafe { GetLogicalDrives() } } else { 0 };
    let letters = ('A'..='Z').enumerate().filter(move |(bit, _)| present >> bit & 1 != 0);
    letters.map(|(_, letter)| format!("{letter}:\\")).filter(move |root| folder != root).map(
        |root| Entry {
            name: root.into(),
            kind: EntryKind::Folder,
            bytes: 0,
            changed: String::new(),
        },
    )
}
