//! Scores, always for the side to move.

/// Five on the board. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Anything beyond this, either way, is a forced result.
pub const DECISIVE: i32 = WIN - 1000;
/// No evaluation goes beyond this.
pub const MAX_EVAL: i32 = 6000;

/// The score at `ply` of winning (positive) or losing (negative) that many plies later.
pub fn ending_in(plies: i32, ply: usize) -> i32 {
    plies.signum() * (WIN - ply as i32 - plies.abs())
}

/// In how many plies a score wins (positive) or loses (negative), if it is a forced result.
pub fn plies_to_end(score: i32) -> Option<i32> {
    (score.abs() > DECISIVE).then(|| score.signum() * (WIN - score.abs()))
}

/// Counts a forced result from `plies` further down the line. The table holds distances from the
/// position, and the search from the root.
pub fn rebased(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
