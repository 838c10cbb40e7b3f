//! The learned numbers. `cargo tools train` makes them.
//!
//! The pattern tables' come first, in one block for each kind of player. They give a move's policy
//! at a glance, as a plain sum. The [network's](super::network::layout) follow.

use super::kind::KINDS;
use super::shape::{Shape, THREATS, Threat};

/// A score of this much is odds of e to 1.
pub const SCORE_PER_LOGIT: i32 = 200;
/// A move whose policy is this much higher is e times as likely to be the best.
pub const POLICY_PER_LOGIT: i32 = 100;
/// The tables' weights are stored finer than they are used, as many small ones add up.
pub const WEIGHT_PER_LOGIT: i32 = 1600;

const SINGLES: usize = 16;
const PAIRS: usize = 16 * 17 / 2;
const SHAPE_FEATURES: usize = SINGLES + PAIRS + THREATS;

pub const TABLE_WEIGHTS: usize = KINDS * 2 * SHAPE_FEATURES;
pub const WEIGHT_COUNT: usize = TABLE_WEIGHTS + super::network::layout::COUNT;

/// Playing on one's own shape, or on the opponent's.
#[derive(Clone, Copy)]
pub enum Aim {
    Attack,
    Defence,
}

/// The weights that add up to a shape's policy: its threat, its lines and their pairs.
pub fn shape_features(
    kind: usize,
    aim: Aim,
    shape: Shape,
    threat: Threat,
    mut each: impl FnMut(usize),
) {
    let start = (2 * kind + aim as usize) * SHAPE_FEATURES;
    let lines = shape.sorted_patterns();
    each(start + SINGLES + PAIRS + threat as usize);
    for (index, &line) in lines.iter().enumerate() {
        let high = line as usize;
        each(start + high);
        lines[..index]
            .iter()
            .for_each(|&low| each(start + SINGLES + high * (high + 1) / 2 + low as usize));
    }
}

pub fn built_in() -> Vec<i16> {
    let bytes = assets::WEIGHTS.unpack();
    assert!(bytes.len() == 2 * WEIGHT_COUNT, "the weights are for another network");
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
