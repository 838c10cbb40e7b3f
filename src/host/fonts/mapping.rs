//! A file mapped into memory, so that only the pages that are looked at are read.

use std::ffi::c_void;
use std::fs::File;
use std::path::Path;
use std::{ptr, slice};

#[cfg(windows)]
use windows_sys::Win32::{Foundation::CloseHandle, System::Memory::*};

pub struct Mapping {
    start: *mut c_void,
    length: usize,
}

impl Mapping {
    pub fn of(path: &Path) -> Option<Mapping> {
        let file = File::open(path).ok()?;
        let length = usize::try_from(file.metadata().ok()?.len()).ok()?;
        Some(Mapping { start: map(&file, length)?, length })
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: this many bytes are mapped until `self` is dropped. Like every user of fonts, we
        // rely on an installed font being replaced, not rewritten in place.
        unsafe { slice::from_raw_parts(self.start.cast(), self.length) }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: this is a whole mapping, and nothing borrows it any more.
        unsafe {
            #[cfg(unix)]
            libc::munmap(self.start, self.length);
            #[cfg(windows)]
            UnmapViewOfFile(MEMORY_MAPPED_VIEW_ADDRESS { Value: self.start });
        }
    }
}

#[cfg(unix)]
fn map(file: &File, length: usize) -> Option<*mut c_void> {
    let file = std::os::fd::AsRawFd::as_raw_fd(file);
    // SAFETY: the file is open, and the system chooses the address.
    let start =
        unsafe { libc::mmap(ptr::null_mut(), length, libc::PROT_READ, libc::MAP_PRIVATE, file, 0) };
    (start != libc::MAP_FAILED).then_some(start)
}

#[cfg(windows)]
fn map(file: &File, length: usize) -> Option<*mut c_void> {
    let file = std::os::windows::io::AsRawHandle::as_raw_handle(file);
    // SAFETY: the file is open, a null handle only makes the later calls fail, and a view
    // outlives the handle that it was made from.
    unsafe {
        let handle = CreateFileMappingW(file, ptr::null(), PAGE_READONLY, 0, 0, ptr::null());
        let start = MapViewOfFile(handle, FILE_MAP_READ, 0, 0, length).Value;
        CloseHandle(handle);
        (!start.is_null()).then_some(start)
    }
}
