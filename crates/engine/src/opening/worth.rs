//! What a position is worth when White picks among Black's offers.

use game::Point;

/// Chosen so that Black scores about half in self-play from positions that are taken for even.
const PICK_PREMIUM: i32 = 140;

#[derive(Clone, Copy)]
pub struct Fifth {
    pub point: Point,
    /// For Black.
    pub score: i32,
}

/// What the weakest of `count` offers is worth in play, if it scored `score`. The more there are, the
/// likelier it is that one is worse than it looked, and White will pick that one.
pub fn after_pick(score: i32, count: u8) -> i32 {
    score - PICK_PREMIUM * (i32::from(count) - 1) / (i32::from(count) + 3)
}

/// What the position is worth to Black if these are the offers.
pub fn worth(offers: &[Fifth]) -> i32 {
    offers.last().map_or(0, |weakest| after_pick(weakest.score, offers.len() as u8))
}

/// How many of these fifth moves to call for, so that neither side is ahead.
pub fn evenest_count(fifths: &[Fifth]) -> usize {
    (1..=fifths.len()).min_by_key(|&count| worth(&fifths[..count]).abs()).unwrap_or(0)
}
