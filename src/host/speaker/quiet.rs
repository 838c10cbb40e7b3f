//! Keeps sound libraries off the terminal.
//!
//! ALSA loads plug-ins, and those load PulseAudio, PipeWire or JACK, each of which complains on
//! stderr in its own way. Redirecting stderr for the whole process would swallow the game's own
//! errors too, so only the speaker's thread gets a different one.
#![allow(unsafe_code)]

use std::ffi::c_uint;
use std::fs::File;
use std::os::fd::AsRawFd;

/// Gives the calling thread, and those that it starts, a table of file descriptors of their own
/// in which stderr leads nowhere. The thread must own no descriptor yet, and must never exchange
/// one with the rest of the program. Does nothing before Linux 5.9.
pub fn silence_this_thread() {
    // The copies of the program's other descriptors are closed, or they would hold its locks.
    let (first, last): (c_uint, c_uint) = (3, c_uint::MAX);
    // SAFETY: the table is unshared before anything is closed, so other threads keep all their
    // descriptors, and this one has none in use.
    let failed =
        unsafe { libc::syscall(libc::SYS_close_range, first, last, libc::CLOSE_RANGE_UNSHARE) };
    if failed == 0
        && let Ok(null) = File::options().write(true).open("/dev/null")
    {
        // SAFETY: `null` is open, and descriptor 2 stays open, now in this thread's own table.
        unsafe { libc::dup2(null.as_raw_fd(), libc::STDERR_FILENO) };
    }
}
