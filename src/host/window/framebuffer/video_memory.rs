//! A framebuffer's memory, mapped. Debian 12's DRM drivers accept `write` but never show it.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::{io, ptr};

pub struct VideoMemory {
    mapping: *mut u8,
    /// A mapping begins with a page, and the pixels may begin this far into it.
    lead: usize,
    length: usize,
}

impl VideoMemory {
    /// `address` and `length` are as the driver states them.
    pub fn map(file: &File, address: usize, length: usize) -> io::Result<Self> {
        // SAFETY: it only reads a setting.
        let lead = address % unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let (access, file) = (libc::PROT_READ | libc::PROT_WRITE, file.as_raw_fd());
        // SAFETY: the kernel chooses the place, so no memory in use is replaced.
        let mapping = unsafe {
            libc::mmap(ptr::null_mut(), lead + length, access, libc::MAP_SHARED, file, 0)
        };
        if mapping == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { mapping: mapping.cast(), lead, length })
    }

    pub fn write(&self, start: u64, bytes: &[u8]) -> io::Result<()> {
        if start.saturating_add(bytes.len() as u64) > self.length as u64 {
            return Err(io::Error::other("its memory is smaller than its picture"));
        }
        // SAFETY: the range is inside the mapping, to which no reference is ever made.
        unsafe {
            self.mapping.add(self.lead + start as usize).copy_from(bytes.as_ptr(), bytes.len());
        }
        Ok(())
    }
}

impl Drop for VideoMemory {
    fn drop(&mut self) {
        // SAFETY: it is the whole of our own mapping, which is not used again.
        unsafe { libc::munmap(self.mapping.cast(), self.lead + self.length) };
    }
}
