//! What a folder holds, in the order in which it is shown.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::paths::tidy;
use super::trouble::trouble;
use crate::host::storage::local_time;
use crate::seam::{Entry, EntryKind, FileReply, Trouble};
use crate::study::{natural_key, sorted};

const RECORDS: &str = "sgf psq lib txt rif pos sav bdt rec";

/// Folders, records, then the rest; by name, or in the folder of `games` newest first. Hidden
/// names are left out.
pub fn list(folder: &Path, games: Option<&Path>) -> Result<FileReply, Trouble> {
    let by_age = games.is_some_and(|games| tidy(games) == folder);
    let (mut entries, mut keys) = (Vec::new(), Vec::<Vec<u8>>::new());
    for found in fs::read_dir(folder).map_err(trouble)? {
        let found = found.map_err(trouble)?;
        #[cfg(windows)]
        if super::windows::is_hidden(&found) {
            continue;
        }
        let name = found.file_name();
        let plain = name.to_string_lossy().to_ascii_lowercase();
        if plain.starts_with('.') {
            continue;
        }
        let file = fs::metadata(folder.join(&name)).ok();
        let kind = match plain.rsplit_once('.') {
            _ if file.as_ref().is_some_and(fs::Metadata::is_dir) => EntryKind::Folder,
            Some((stem, "gz")) if stem.ends_with(".rif") => EntryKind::Record,
            Some((_, end)) if RECORDS.split(' ').any(|known| known == end) => EntryKind::Record,
            _ => EntryKind::Other,
        };
        let age =
            file.as_ref().and_then(|file| file.modified().ok()?.duration_since(UNIX_EPOCH).ok());
        let changed = age.map(|age| {
            let [year, month, day, hour, minute, _] = local_time(age.as_secs());
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}")
        });
        // One string of bytes to sort by.
        let mut key = vec![kind as u8];
        key.extend((!age.filter(|_| by_age).unwrap_or_default().as_nanos()).to_be_bytes());
        natural_key(&plain, &mut key);
        keys.push(key);
        let (bytes, changed) = (file.map_or(0, |file| file.len()), changed.unwrap_or_default());
        entries.push(Some(Entry { name, kind, bytes, changed }));
    }
    let order = sorted(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let entries = order.iter().filter_map(|&index| entries[index as usize].take());
    #[cfg(windows)]
    let entries = super::windows::drives_beside(folder).chain(entries);
    Ok(FileReply::Listed(folder.into(), Arc::new(entries.collect())))
}
