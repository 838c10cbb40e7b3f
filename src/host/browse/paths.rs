//! Where a name that the player gave leads.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::seam::Place;

/// An absolute path with no `.` or `..` in it.
pub fn locate(place: Place, name: &OsStr, games: Option<&Path>) -> PathBuf {
    let home = || env::home_dir().unwrap_or("/".into());
    let path = match (Path::new(name).strip_prefix("~"), place) {
        (Ok(rest), _) => home().join(rest),
        (_, Place::At(folder)) => folder.join(name),
        (_, Place::Home) => home().join(name),
        // It does not exist until a match has ended.
        (_, Place::Games) => games
            .filter(|games| fs::create_dir_all(games).is_ok())
            .map_or_else(home, PathBuf::from)
            .join(name),
    };
    tidy(&path)
}

pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path) {
        if part != ".." {
            tidy.push(part);
            continue;
        }
        // Above a link is the folder above its target.
        if tidy.is_symlink() {
            tidy = fs::canonicalize(&tidy).unwrap_or(tidy);
        }
        tidy.pop();
    }
    tidy
}
