//! Where each system keeps a program's data.

use std::env;
use std::path::PathBuf;

pub fn usual_folder() -> Option<PathBuf> {
    folder_on(env::consts::OS, env::home_dir(), |name| env::var_os(name).map(PathBuf::from))
}

fn folder_on(
    system: &str,
    home: Option<PathBuf>,
    variable: impl Fn(&str) -> Option<PathBuf>,
) -> Option<PathBuf> {
    let (name, in_home) = match system {
        "windows" => (Some("APPDATA"), "AppData/Roaming"),
        "macos" => (None, "Library/Application Support"),
        _ => (Some("XDG_DATA_HOME"), ".local/share"),
    };
    // A relative path would give every working directory a match of its own.
    let rooted = |path: &PathBuf| path.has_root();
    let base = name.and_then(variable).filter(rooted);
    Some(base.or(home.filter(rooted).map(|home| home.join(in_home)))?.join("happy-gomoku"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_has_its_place() {
        for (system, home, setting, expected) in [
            ("linux", "/h", "", Some("/h/.local/share/happy-gomoku")),
            ("linux", "/h", "XDG_DATA_HOME=/x", Some("/x/happy-gomoku")),
            ("linux", "/h", "XDG_DATA_HOME=", Some("/h/.local/share/happy-gomoku")),
            ("linux", "/h", "XDG_DATA_HOME=x", Some("/h/.local/share/happy-gomoku")),
            ("linux", "", "", None),
            ("windows", "/h", "APPDATA=/a", Some("/a/happy-gomoku")),
            ("windows", "/h", "XDG_DATA_HOME=/x", Some("/h/AppData/Roaming/happy-gomoku")),
            ("macos", "/h", "APPDATA=/a", Some("/h/Library/Application Support/happy-gomoku")),
        ] {
            let variable = |name: &str| Some(setting.strip_prefix(name)?.strip_prefix('=')?.into());
            let folder = folder_on(system, Some(home.into()), variable);
            assert_eq!(folder, expected.map(PathBuf::from), "{system} {setting}");
        }
    }
}
