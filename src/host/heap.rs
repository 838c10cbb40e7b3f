//! Keeps the C library from hoarding memory.

/// Once a large block has been freed, glibc stops returning blocks of that size to the system.
/// Setting the threshold, even to its default, prevents that.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: this only sets a number, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
