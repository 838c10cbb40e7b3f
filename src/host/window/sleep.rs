//! Sleeping until there is something to read.

use std::ffi::c_int;
use std::os::fd::RawFd;
use std::time::Duration;

/// Sleeps until one of the files can be read or has closed, and says whether one has. The timeout
/// or a signal also ends the sleep.
pub fn wait_until_readable(files: &[RawFd], timeout: Option<Duration>) -> bool {
    let mut requests: Vec<_> =
        files.iter().map(|&fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }).collect();
    // Rounded up, since waking just short of a deadline means waking twice.
    let millis = timeout.map_or(-1, |timeout| {
        c_int::try_from(timeout.as_nanos().div_ceil(1_000_000)).unwrap_or(c_int::MAX)
    });
    // SAFETY: `requests` holds as many entries as stated.
    unsafe { libc::poll(requests.as_mut_ptr(), requests.len() as libc::nfds_t, millis) > 0 }
}
