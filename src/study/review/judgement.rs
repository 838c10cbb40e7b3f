//! The terms in which a review judges moves.

use crate::engine::plies_to_end;
use crate::game::{Colour, Point};

/// In percent. A position with no more chance is lost, though the proof may take much longer.
pub const HOPELESS: i32 = 2;

/// In percent. Only a forced result is 0 or 100.
pub fn win_chance(score: i32) -> i32 {
    match plies_to_end(score) {
        Some(plies) => i32::from(plies > 0) * 100,
        None => {
            // As good as `exp`, which would make the game load the C library's mathematics.
            let odds_against = (1.0 + f64::from(score) / -200.0 / 1e6).powi(1_000_000);
            ((100.0 / (1.0 + odds_against) + 0.5) as i32).clamp(1, 99)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Of the position that the move led to.
    pub index: usize,
    pub number: usize,
    pub colour: Colour,
    pub played: Point,
    pub better: Point,
}
