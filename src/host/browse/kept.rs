//! Reads the matches that the game has kept.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::trouble::trouble;
use crate::host::source::read_at_most;
use crate::record::Reader;
use crate::screens::study::{KeptFile, my_games, time_in_name};
use crate::seam::{Alert, FileReply, Trouble};
use crate::settings::Language;
use crate::study::{natural_key, sorted};

/// Far more than any match takes.
const LARGEST_FILE: usize = 16 << 20;

/// All that are in the folder of `games`, as one collection.
pub fn open(
    reader: Reader,
    games: Option<&Path>,
    language: Language,
    progress: &dyn Fn(u8) -> bool,
) -> Result<FileReply, Alert> {
    let files = games.map_or(Ok(Vec::new()), |folder| {
        read(folder, progress)
            .map_err(|why| Alert::CannotOpen(folder.to_string_lossy().into(), why))
    });
    files.map(|files| my_games(reader, files, language))
}

/// The newest first. What the player has saved there under other names is left out, since it may
/// be a copy of these.
fn read(folder: &Path, progress: &dyn Fn(u8) -> bool) -> Result<Vec<KeptFile>, Trouble> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(trouble)?,
    };
    let mut found = Vec::new();
    for entry in entries {
        let entry = entry.map_err(trouble)?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        // Opening a named pipe would wait for ever.
        if time_in_name(&name).is_some() && name.ends_with(".sgf") && path.is_file() {
            let mut key = Vec::new();
            natural_key(&name, &mut key);
            found.push((key, name, path));
        }
    }
    let (mut files, mut percent) = (Vec::new(), 0);
    for index in sorted(found.len(), &|one, other| found[other].0.cmp(&found[one].0)) {
        let before = std::mem::replace(&mut percent, (100 * files.len() / found.len()) as u8);
        if percent != before && !progress(percent) {
            break;
        }
        let (_, name, path) = &found[index as usize];
        let bytes = fs::File::open(path).and_then(|file| read_at_most(&file, 0, LARGEST_FILE));
        files.push(KeptFile { name: name.clone(), bytes: bytes.map_err(trouble) });
    }
    Ok(files)
}
