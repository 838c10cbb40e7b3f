//! Requests to a device's driver.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

/// Asks a driver to fill in `answer`.
///
/// # Safety
/// `request` must write no more than a `T`, and any bytes must make a valid `T`.
pub unsafe fn ask<T>(file: &File, request: u32, answer: &mut T) -> io::Result<()> {
    // SAFETY: the caller's promise.
    let status = unsafe { libc::ioctl(file.as_raw_fd(), request as _, std::ptr::from_mut(answer)) };
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Gives a driver an order, and says whether it was obeyed. A signal handler may call this.
///
/// # Safety
/// `request` must take a number, not an address.
pub unsafe fn tell(file: c_int, request: u32, value: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { libc::ioctl(file, request as _, value) >= 0 }
}
