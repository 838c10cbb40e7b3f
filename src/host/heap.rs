//! Keeps the C library from hoarding memory.

/// Call it before starting any thread.
pub fn keep_small() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: this only sets numbers, under the allocator's own lock.
    unsafe {
        // Once a large block has been freed, glibc stops returning blocks of that size to the
        // system. Setting the threshold prevents that. It is half the default, since each copy of
        // a long match that waits to be saved would leave a hole of up to that size.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 64 << 10);
        // Each thread would reserve 64 MiB of addresses, and a few would use up a `ulimit -v`.
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
