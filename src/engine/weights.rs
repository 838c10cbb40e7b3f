//! The learned numbers, and which of them apply to a point. `cargo tools train` makes them.
//!
//! There is one block for each [`kind`] of player. A position's value and a move's promise are
//! both plain sums of weights.

use super::cell::Cell;
use super::line::Pattern;
use super::shape::{Shape, THREATS, Threat};
use crate::game::{Colour, Rule};

/// A score of this much is odds of e to 1.
pub const SCORE_PER_LOGIT: i32 = 200;
/// Weights are stored finer than they are used, as many small ones add up.
pub const WEIGHT_PER_LOGIT: i32 = 1600;

const SINGLES: usize = 16;
const PAIRS: usize = 16 * 17 / 2;
const SHAPE_FEATURES: usize = SINGLES + PAIRS + THREATS;
const OFFSETS: usize = 36;
const SITUATIONS: usize = 64;

const BLOCK: usize = 4 * SHAPE_FEATURES + 2 * OFFSETS + SITUATIONS;
const KINDS: usize = 3;
pub const WEIGHT_COUNT: usize = KINDS * BLOCK;

/// What a sum over a shape's features stands for.
#[derive(Clone, Copy)]
pub enum Head {
    /// An empty point's worth to the side to move, and to the side that waits.
    Mover,
    Waiter,
    /// The promise of playing on one's own shape, and on the opponent's.
    Attack,
    Defence,
}

/// Where the weights of `colour` under `rule` begin. The two sides of renju have their own.
pub fn kind(rule: Rule, colour: Colour) -> usize {
    BLOCK * if rule == Rule::Renju { 1 + colour as usize } else { 0 }
}

/// The weights that `head` sums for a shape: its threat, its lines and their pairs.
pub fn shape_features(
    kind: usize,
    head: Head,
    shape: Shape,
    threat: Threat,
    mut each: impl FnMut(usize),
) {
    let start = kind + head as usize * SHAPE_FEATURES;
    let mut lines = shape.patterns();
    lines.sort_unstable();
    // Lone stones count for nothing, so that a position's value does not depend on the board's size.
    let least =
        if matches!(head, Head::Mover | Head::Waiter) { Pattern::ClosedTwo } else { Pattern::Dead };
    if lines[3] >= least {
        each(start + SINGLES + PAIRS + threat as usize);
    }
    for (index, &line) in lines.iter().enumerate().filter(|&(_, &line)| line >= least) {
        let high = line as usize;
        each(start + high);
        lines[..index]
            .iter()
            .for_each(|&low| each(start + SINGLES + high * (high + 1) / 2 + low as usize));
    }
}

/// The weight for a move's offset from the last stone (`age` 0) or the one before.
#[inline(always)]
pub fn offset_feature(kind: usize, age: usize, cell: Cell, from: Cell) -> usize {
    let (dx, dy) = cell.distances(from);
    kind + 4 * SHAPE_FEATURES + age * OFFSETS + dx.max(dy).min(5) * 6 + dx.min(dy).min(5)
}

/// The weight for having the move, given which winning threats each side has ready.
#[inline(always)]
pub fn situation_feature(kind: usize, mover: usize, waiter: usize) -> usize {
    kind + 4 * SHAPE_FEATURES + 2 * OFFSETS + mover * 8 + waiter
}

pub fn built_in() -> Vec<i16> {
    const BYTES: &[u8; 2 * WEIGHT_COUNT] = include_bytes!("../../assets/engine/weights.bin");
    BYTES.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
