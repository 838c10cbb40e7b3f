//! The local date and time, for naming files.

/// Such as `2031-04-09_18-05-33`, which sorts by time and which every file system allows.
pub fn now() -> String {
    let [year, month, day, hour, minute, second] = local_time();
    format!("{year:04}-{month:02}-{day:02}_{hour:02}-{minute:02}-{second:02}")
}

#[cfg(unix)]
fn local_time() -> [i32; 6] {
    // SAFETY: all zeros is a valid `tm`, both pointers outlive the call, and the environment,
    // from which it reads the time zone, changes only before the first thread starts.
    let time = unsafe {
        let mut time: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut time);
        time
    };
    [time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec]
}

#[cfg(windows)]
fn local_time() -> [i32; 6] {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetLocalTime(time: *mut [u16; 8]);
    }
    let mut time = [0; 8];
    // SAFETY: a SYSTEMTIME is eight 16-bit fields.
    unsafe { GetLocalTime(&mut time) };
    let [year, month, _weekday, day, hour, minute, second, _millis] = time.map(i32::from);
    [year, month, day, hour, minute, second]
}
