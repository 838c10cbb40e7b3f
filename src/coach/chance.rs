//! The engine's scores as chances, in percent.

use crate::engine::plies_to_end;
use crate::game::Colour;

/// A side with less is as good as lost, though the proof may take much longer.
pub const SLIM: i32 = 10;
/// A move that keeps this much seldom turns out to lose.
pub const FAIR: i32 = 30;

/// Only a forced result is 0 or 100.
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

/// Turns Black's chance into `colour`'s, and back.
pub fn for_side(colour: Colour, chance: i32) -> i32 {
    if colour == Colour::Black { chance } else { 100 - chance }
}
