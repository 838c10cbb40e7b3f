//! The local date and time, for naming and listing files.

use std::time::UNIX_EPOCH;

/// Such as `2031-04-09_18-05-33`, which sorts by time and which every file system allows.
pub fn now() -> String {
    let [year, month, day, hour, minute, second] =
        local_time(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
    format!("{year:04}-{month:02}-{day:02}_{hour:02}-{minute:02}-{second:02}")
}

/// From the year down to the second, so many `seconds` after 1970 began.
#[cfg(unix)]
pub fn local_time(seconds: u64) -> [i32; 6] {
    // SAFETY: all zeros is a valid `tm`, both pointers outlive the call, and the environment,
    // from which it reads the time zone, changes only before the first thread starts.
    let time = unsafe {
        let mut time: libc::tm = std::mem::zeroed();
        libc::localtime_r(&(seconds.min(1 << 37) as _), &mut time);
        time
    };
    [time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec]
}

#[cfg(windows)]
pub fn local_time(seconds: u64) -> [i32; 6] {
    use windows_sys::Win32::Foundation::{FILETIME, SYSTEMTIME};
    use windows_sys::Win32::System::Time::{FileTimeToSystemTime, SystemTimeToTzSpecificLocalTime};
    const SECONDS_FROM_1601_TO_1970: u64 = 11_644_473_600;
    let ticks = (seconds.min(1 << 37) + SECONDS_FROM_1601_TO_1970) * 10_000_000;
    let ticks = FILETIME { dwLowDateTime: ticks as u32, dwHighDateTime: (ticks >> 32) as u32 };
    let (mut utc, mut time) = (SYSTEMTIME::default(), SYSTEMTIME::default());
    // SAFETY: the pointers outlive the calls, and a null zone means the system's.
    unsafe {
        FileTimeToSystemTime(&ticks, &mut utc);
        SystemTimeToTzSpecificLocalTime(std::ptr::null(), &utc, &mut time);
    }
    [time.wYear, time.wMonth, time.wDay, time.wHour, time.wMinute, time.wSecond].map(i32::from)
}
