//! How much of a file is read.

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most nodes that one file may hold, in all its games together.
pub const MAX_NODES: usize = 5_000_000;
