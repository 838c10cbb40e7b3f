//! Finds the installed web page, and hands it to the player's browser.

use std::env;
use std::path::{Path, PathBuf};

use crate::seam::Notice;

const PAGE: &str = "happy-gomoku.html";

/// The notice names the file, since whether a browser ever shows it cannot be known.
pub fn open(has_browser: bool) -> Notice {
    // Some systems name the link that the game was started by.
    let executable = env::current_exe()
        .and_then(|path| if path.is_symlink() { path.canonicalize() } else { Ok(path) });
    let page = executable.ok().and_then(|path| installed_with(&path));
    if let Some(page) = page.clone().filter(|_| has_browser) {
        _ = std::thread::Builder::new().name("browser".into()).spawn(move || show(&page));
    }
    Notice::WebVersion(page.map(|page| page.to_string_lossy().into_owned()))
}

fn installed_with(executable: &Path) -> Option<PathBuf> {
    let folder = executable.parent()?;
    let shared = folder.parent().map(|prefix| prefix.join("share").join("happy-gomoku").join(PAGE));
    [folder.join(PAGE)].into_iter().chain(shared).find(|page| page.is_file())
}

#[cfg(unix)]
fn show(page: &Path) {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let mut opener = Command::new(if cfg!(target_os = "macos") { "open" } else { "xdg-open" });
    opener.arg(page).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the browser outlives a Ctrl+C that is meant for the game.
    _ = opener.process_group(0).status();
}

#[cfg(windows)]
#[expect(unsafe_code)]
fn show(page: &Path) {
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null;

    #[link(name = "shell32")]
    unsafe extern "system" {
        fn ShellExecuteW(
            owner: isize,
            verb: *const u16,
            file: *const u16,
            parameters: *const u16,
            folder: *const u16,
            show: i32,
        ) -> isize;
    }
    const SHOW_NORMAL: i32 = 1;

    let file: Vec<u16> = page.as_os_str().encode_wide().chain([0]).collect();
    // SAFETY: `file` ends in a zero and outlives the call, and the other strings may be null.
    unsafe { ShellExecuteW(0, null(), file.as_ptr(), null(), null(), SHOW_NORMAL) };
}
