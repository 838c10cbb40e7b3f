//! Finds the installed web page, and hands it to the player's browser.

use std::env;
use std::path::{Path, PathBuf};

use super::worker;
use crate::seam::Notice;

const PAGE: &str = "happy-gomoku.html";

/// The notice names the file, since whether a browser ever shows it cannot be known.
pub fn open(has_browser: bool) -> Notice {
    // Some systems name the link that the game was started by.
    let executable = env::current_exe()
        .and_then(|path| if path.is_symlink() { path.canonicalize() } else { Ok(path) });
    let page = executable.ok().and_then(|path| installed_with(&path));
    if let Some(page) = page.clone().filter(|_| has_browser) {
        _ = worker::spawn("browser", Box::new(move || show(&page)));
    }
    Notice::WebVersion(page.map(|page| page.to_string_lossy().into_owned()))
}

fn installed_with(executable: &Path) -> Option<PathBuf> {
    let folder = executable.parent()?;
    let shared = folder.parent().map(|prefix| prefix.join("share").join("happy-gomoku").join(PAGE));
    [folder.join(PAGE)].into_iter().chain(shared).find(|page| page.is_file())
}

/// The standard library's `Command` would cost 20 KB.
#[cfg(unix)]
#[expect(unsafe_code)]
fn show(page: &Path) {
    use std::ffi::CString;
    use std::os::unix::ffi::OsStrExt;
    use std::{mem, ptr};

    unsafe extern "C" {
        static environ: *const *mut libc::c_char;
    }

    let Ok(page) = CString::new(page.as_os_str().as_bytes()) else { return };
    let opener = if cfg!(target_os = "macos") { c"open" } else { c"xdg-open" }.as_ptr();
    let arguments = [opener.cast_mut(), page.as_ptr().cast_mut(), ptr::null_mut()];
    // SAFETY: each structure is initialised before its use, the strings and the list end in zero
    // and outlive the calls, and the environment is changed only before any thread starts.
    unsafe {
        let (mut files, mut manner, mut signals) = (mem::zeroed(), mem::zeroed(), mem::zeroed());
        libc::posix_spawn_file_actions_init(&mut files);
        for stream in 0..3 {
            let nowhere = c"/dev/null".as_ptr();
            libc::posix_spawn_file_actions_addopen(&mut files, stream, nowhere, libc::O_RDWR, 0);
        }
        libc::posix_spawnattr_init(&mut manner);
        // A Rust program ignores this one, and its children would too.
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGPIPE);
        libc::posix_spawnattr_setsigdefault(&mut manner, &signals);
        // In a group of its own, the browser outlives a Ctrl+C that is meant for the game.
        let flags = libc::POSIX_SPAWN_SETPGROUP | libc::POSIX_SPAWN_SETSIGDEF;
        libc::posix_spawnattr_setflags(&mut manner, flags as _);
        let mut child = 0;
        if libc::posix_spawnp(&mut child, opener, &files, &manner, arguments.as_ptr(), environ) == 0
        {
            libc::waitpid(child, ptr::null_mut(), 0);
        }
        libc::posix_spawnattr_destroy(&mut manner);
        libc::posix_spawn_file_actions_destroy(&mut files);
    }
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
