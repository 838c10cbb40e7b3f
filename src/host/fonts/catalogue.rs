//! Which font files the system has, judged by their names and sizes alone.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::collect::CollectVec;

/// A character that no font has is looked for in all of these.
const MAX_FONTS: usize = 48;
/// Also ends a loop of links.
const MAX_DEPTH: usize = 4;

/// Parts of file names, best first: Kai faces match the built-in font, then other Chinese ones.
const FAVOURITES: &str = "wenkai kaiti simkai ukai kaiu kai cjk sourcehan wqy msyh msjh pingfang \
    simsun songti heiti ming fallback dejavusans. notosans- segoeui. arial";
const VARIANTS: &str = "bold bd. light thin black medium italic oblique mono";

pub fn fonts() -> Vec<PathBuf> {
    let mut found = Vec::new();
    for folder in folders() {
        collect(&folder, MAX_DEPTH, &mut found);
    }
    found.into_iter().map(|(_, path)| path).collect_vec()
}

fn folders() -> Vec<PathBuf> {
    let under = |variable, rest| Some(Path::new(&env::var_os(variable)?).join(rest));
    let folders = if cfg!(windows) {
        vec![under("WINDIR", "Fonts"), under("LOCALAPPDATA", "Microsoft/Windows/Fonts")]
    } else if cfg!(target_os = "macos") {
        let system = ["/System/Library/Fonts", "/Library/Fonts"].map(|path| Some(path.into()));
        [under("HOME", "Library/Fonts")].into_iter().chain(system).collect()
    } else {
        let own = under("XDG_DATA_HOME", "fonts").or(under("HOME", ".local/share/fonts"));
        let shared = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
        let shared = shared.unwrap_or("/usr/local/share:/usr/share".into());
        let shared = env::split_paths(&shared).map(|folder| Some(folder.join("fonts")));
        [own, under("HOME", ".fonts")].into_iter().chain(shared).collect_vec()
    };
    folders.into_iter().flatten().filter(|folder| folder.is_absolute()).collect_vec()
}

/// Keeps `best` in order of rank.
fn collect(folder: &Path, depth: usize, best: &mut Vec<(Rank, PathBuf)>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let Ok(file) = fs::metadata(&path) else { continue };
        if file.is_dir() && depth > 0 {
            collect(&path, depth - 1, best);
        } else if let Some(rank) = rank(&entry.file_name().to_string_lossy(), file.len())
            && file.is_file()
        {
            best.insert(best.partition_point(|(other, _)| *other <= rank), (rank, path));
            best.truncate(MAX_FONTS);
        }
    }
}

/// Lower is better.
type Rank = (usize, u64);

/// Among equals the largest file comes first, as it is likely to have the most characters.
fn rank(name: &str, bytes: u64) -> Option<Rank> {
    let name = name.to_ascii_lowercase();
    matches!(name.rsplit_once('.')?.1, "ttf" | "otf" | "ttc" | "otc").then(|| {
        let place = FAVOURITES.split(' ').position(|part| name.contains(part)).unwrap_or(99);
        let variant = VARIANTS.split(' ').any(|part| name.contains(part));
        (place + 100 * usize::from(variant), u64::MAX - bytes)
    })
}

#[cfg(test)]
mod tests {
    use super::rank;

    #[test]
    fn kai_comes_before_other_chinese_faces_and_regular_before_bold() {
        let names = [
            "LXGWWenKai-Regular.ttf",
            "ukai.ttc",
            "NotoSansCJK-Regular.ttc",
            "DejaVuSans.ttf",
            "Unheard-Of.OTF",
            "LXGWWenKai-Bold.ttf",
        ];
        assert!(names.map(|name| rank(name, 1).unwrap()).is_sorted_by(|a, b| a < b));
        assert_eq!(rank("kai.pcf.gz", 1), None);
    }
}
