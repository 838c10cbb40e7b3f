//! Finds a position in games, however the board is turned and in whatever order its stones came.
//!
//! It needs no index: a line is left at its first stone that the position has in none of its eight
//! images, which in most games is the third or fourth.

mod next_moves;
mod target;
mod transpositions;
mod walk;

pub use next_moves::{NextMove, NextMoves};
pub use transpositions::Transpositions;
pub use walk::{Hit, Search};

/// How far a search goes between two frames.
pub const STEPS_A_SLICE: usize = 1_000_000;
