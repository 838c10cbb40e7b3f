//! Keeps the text console from drawing over the game, and gives it back however the game ends.

use std::ffi::c_int;
use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::{env, mem, ptr};

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGQUIT, SIGSEGV, SIGTERM};

use super::ioctl::{ask, tell};
use crate::host::Failure;

const KDSETMODE: u32 = 0x4b3a;
const KDGETMODE: u32 = 0x4b3b;
const KD_TEXT: usize = 0;
const KD_GRAPHICS: usize = 1;
/// A panic ends in the first.
const FATAL_SIGNALS: [c_int; 9] =
    [SIGABRT, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGQUIT, SIGSEGV, SIGTERM];

/// The console's file while it is owed back, else -1.
static TAKEN: AtomicI32 = AtomicI32::new(-1);

pub struct Console {
    _file: File,
}

impl Console {
    /// `None` if no console shows text, or none is ours to take.
    pub fn take() -> Result<Option<Console>, Failure> {
        let own = open("/dev/tty");
        // The game would be hidden behind the desktop, and yet hold its keyboard and mouse.
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if own.is_none() && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")) {
            return Err(Failure::new(
                "a desktop has the screen: go to a text console with Ctrl+Alt+F3, or unset DISPLAY \
                 and WAYLAND_DISPLAY",
            ));
        }
        let found = own.or_else(|| open("/dev/tty0").filter(|(_, mode)| *mode == KD_TEXT));
        Ok(found.and_then(|(file, _)| {
            FATAL_SIGNALS.into_iter().for_each(give_back_on);
            TAKEN.store(file.as_raw_fd(), SeqCst);
            let console = Console { _file: file };
            // SAFETY: the request takes a number.
            unsafe { tell(TAKEN.load(SeqCst), KDSETMODE, KD_GRAPHICS) }.then_some(console)
        }))
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        give_back();
    }
}

/// Does nothing unless the console is taken. A signal handler may call this.
pub fn give_back() {
    let file = TAKEN.swap(-1, SeqCst);
    if file >= 0 {
        // SAFETY: the request takes a number.
        unsafe { tell(file, KDSETMODE, KD_TEXT) };
    }
}

/// How the kernel turns the console's text: by `fbcon=rotate:`, or because it knows the panel.
pub fn quarter_turns() -> u8 {
    match fs::read("/sys/class/graphics/fbcon/rotate").as_deref() {
        Ok([digit @ b'1'..=b'3', ..]) => digit - b'0',
        _ => 0,
    }
}

/// A terminal that is a console on the screen, with its mode.
fn open(path: &str) -> Option<(File, usize)> {
    let file = File::options().write(true).custom_flags(libc::O_NOCTTY).open(path).ok()?;
    let mut mode: c_int = 0;
    // SAFETY: the request writes one int.
    unsafe { ask(&file, KDGETMODE, &mut mode) }.ok()?;
    Some((file, mode as usize))
}

fn give_back_on(signal: c_int) {
    extern "C" fn on_signal(signal: c_int) {
        give_back();
        // SAFETY: allowed in a handler. The signal has its default action again by now.
        unsafe { libc::raise(signal) };
    }
    // SAFETY: zeros make a valid action, and the handler makes only calls that are allowed in one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        if action.sa_sigaction != libc::SIG_IGN {
            action.sa_sigaction = on_signal as extern "C" fn(c_int) as libc::sighandler_t;
            action.sa_flags = libc::SA_RESETHAND | libc::SA_ONSTACK;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}
