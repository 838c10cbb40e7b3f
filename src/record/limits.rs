//! How much of a file is read. Each limit is for all of its games together.

/// Enough for a RenLib library of [`MAX_NODES`], and for its SGF if it has few variations.
pub const MAX_BYTES: usize = 512 << 20;
pub const MAX_NODES: usize = 50_000_000;
// Games and values cost far more memory than the few bytes that can spell one.
pub const MAX_GAMES: usize = 500_000;
pub const MAX_VALUES: usize = 50_000_000;
/// Past this, a game only tells that it has faults.
pub const MAX_WARNINGS: usize = 10_000;
