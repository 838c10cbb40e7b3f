//! Lets the window's thread go first, which matters where there is one slow core.

/// The calling thread gives way from now on. On Linux, so do the threads that it starts.
#[cfg_attr(any(target_os = "linux", windows), expect(unsafe_code))]
pub fn give_way() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes a number. On Linux it changes only the calling thread.
    unsafe {
        libc::nice(5);
    }
    #[cfg(windows)]
    // SAFETY: the handle of the current thread is always valid.
    unsafe {
        use windows_sys::Win32::System::Threading::*;
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    }
}
