//! A bell that Windows can sleep on.
#![expect(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::{io, ptr};

use windows_sys::Win32::System::Threading::{CreateEventW, ResetEvent, SetEvent};

/// Signalled from a ring until it is silenced.
pub struct Bell(OwnedHandle);

impl Bell {
    pub fn new() -> io::Result<Bell> {
        // SAFETY: both pointers may be null, and a handle that is returned is ours to close.
        unsafe {
            let event = CreateEventW(ptr::null(), true.into(), false.into(), ptr::null());
            if event.is_null() {
                return Err(io::Error::last_os_error());
            }
            Ok(Bell(OwnedHandle::from_raw_handle(event)))
        }
    }

    pub fn ring(&self) {
        // SAFETY: the handle is open.
        unsafe { SetEvent(self.as_raw_handle()) };
    }

    pub fn silence(&self) {
        // SAFETY: the handle is open.
        unsafe { ResetEvent(self.as_raw_handle()) };
    }
}

impl AsRawHandle for Bell {
    fn as_raw_handle(&self) -> RawHandle {
        self.0.as_raw_handle()
    }
}
