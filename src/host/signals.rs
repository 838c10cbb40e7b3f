//! Logging out, Ctrl+C and a closed terminal end the game as its close button does.

use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Waker;

static WAKER: OnceLock<Waker> = OnceLock::new();
static ASKED_TO_END: AtomicBool = AtomicBool::new(false);

pub fn listen(waker: Waker) {
    let _ = WAKER.set(waker);
    let handler = on_signal as extern "C" fn(c_int) as libc::sighandler_t;
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        // SAFETY: the handler makes only calls that are allowed in one.
        unsafe {
            // Whoever started the game may have asked for a signal to be ignored, as nohup does.
            if libc::signal(signal, handler) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
    // SAFETY: ignoring it is harmless. A limit on file size then fails the write, not the game.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

pub fn asked_to_end() -> bool {
    ASKED_TO_END.load(Ordering::SeqCst)
}

extern "C" fn on_signal(signal: c_int) {
    // SAFETY: allowed in a handler. Asking twice then ends a game that is stuck on its disk.
    unsafe { libc::signal(signal, libc::SIG_DFL) };
    super::window::give_console_back();
    ASKED_TO_END.store(true, Ordering::SeqCst);
    if let Some(waker) = WAKER.get() {
        waker.ring();
    }
}
