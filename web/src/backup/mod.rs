//! The file that holds everything: a ZIP archive of the storage's entries.

#[cfg(test)]
mod tests;

use std::io::{Cursor, Read, Write};

use happy_gomoku::unstable::seam::ImportTrouble;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::storage::Entries;

/// Packed or unpacked. No browser's storage holds as much.
pub const MAX_BYTES: usize = 32 << 20;
const FORMAT: u64 = 1;
const LABEL: &str = "happy-gomoku.txt";
const EXPLANATION: &str = "\
# Games, settings and progress from Happy Gomoku's web version. Game > Import all reads the
# whole archive. The .sgf files also open one by one, in any program that reads SGF.
";
/// Whatever else an archive holds was put there by a file manager.
const EXTENSIONS: [&str; 3] = [".sgf", ".conf", ".base"];

pub fn write(entries: &Entries) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let label = (&LABEL.into(), &format!("{EXPLANATION}format = {FORMAT}\n"));
    for (name, text) in [label].into_iter().chain(entries) {
        // Version 0.1.0 put colons in names, which Windows does not allow.
        archive.start_file(name.replace(':', "-"), SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The files may lie in a folder, as they do once the archive has been unpacked and packed again.
pub fn read(bytes: &[u8]) -> Result<Entries, ImportTrouble> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| match bytes {
        [b'P', b'K', ..] => ImportTrouble::Damaged(String::new()),
        _ => ImportTrouble::NotABackup,
    })?;
    if !(0..archive.len()).all(|index| has_sound_name(&mut archive, index, bytes)) {
        return Err(ImportTrouble::Damaged(String::new()));
    }
    let paths: Vec<_> = archive.file_names().map(|path| path.replace('\\', "/")).collect();
    let label = paths.iter().position(|path| path.rsplit('/').next() == Some(LABEL));
    let label = label.ok_or(ImportTrouble::NotABackup)?;
    let folder = paths[label].strip_suffix(LABEL).unwrap_or_default();

    let mut room = MAX_BYTES;
    let mut unpack = |index: usize| {
        let (mut bytes, damaged) = (Vec::new(), || ImportTrouble::Damaged(paths[index].clone()));
        let file = archive.by_index(index).map_err(|_| damaged())?;
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        room = room.checked_sub(bytes.len()).ok_or(ImportTrouble::NoRoom)?;
        String::from_utf8(bytes).map_err(|_| damaged())
    };
    match format_in(&unpack(label)?) {
        Some(FORMAT) => {}
        Some(0) | None => return Err(ImportTrouble::Damaged(LABEL.into())),
        Some(_) => return Err(ImportTrouble::Newer),
    }
    let mut entries = Entries::new();
    for (index, path) in paths.iter().enumerate() {
        let Some(name) = path.strip_prefix(folder).filter(|name| is_entry(name)) else { continue };
        entries.insert(name.into(), unpack(index)?);
    }
    Ok(entries)
}

/// No checksum covers a name, but each is written twice. A damaged one would hide its file.
fn has_sound_name(archive: &mut ZipArchive<Cursor<&[u8]>>, index: usize, bytes: &[u8]) -> bool {
    const NAME_LENGTH_OFFSET: u64 = 26;
    archive.by_index_raw(index).is_ok_and(|file| {
        let start = usize::try_from(file.header_start().saturating_add(NAME_LENGTH_OFFSET));
        let Some([low, high, _, _, rest @ ..]) = start.ok().and_then(|start| bytes.get(start..))
        else {
            return false;
        };
        rest.get(..u16::from_le_bytes([*low, *high]).into()) == Some(file.name_raw())
    })
}

fn format_in(label: &str) -> Option<u64> {
    let mut pairs = label.lines().filter_map(|line| line.split_once('='));
    pairs.find(|(key, _)| key.trim() == "format")?.1.trim().parse().ok()
}

fn is_entry(name: &str) -> bool {
    EXTENSIONS.iter().any(|extension| name.ends_with(extension))
        && !name.split('/').any(|part| part.starts_with('.'))
        && !name.contains(char::is_control)
}
