//! Where each of the network's weights is, and its unit. The engine and the trainer share this.

use crate::kind::{KINDS, kind_of};
use crate::line::Pattern;
use crate::vector;
use game::{Colour, Rule};

/// The numbers that a point holds: one half as each colour sees it.
pub const WIDTH: usize = vector::WIDTH;
pub const CHANNELS: usize = WIDTH / 2;
pub const HIDDEN: usize = WIDTH / 2;

/// 1.0 is 2 to the power of these: for features, floors and biases, and for multipliers.
pub const VALUE_BITS: i32 = 8;
pub const FACTOR_BITS: i32 = 10;
/// The sums over the board are divided by 2 to the power of this.
pub const POOL_BITS: i32 = 4;

/// The ways that a line can look to one colour.
const VIEWS: usize = 31 * 32 / 2;
const PATTERNS: usize = Pattern::ALL.len();
const FEATURE_COUNT: usize = 2 * VIEWS + PATTERNS * PATTERNS + KINDS * 2 * PATTERNS;
const SITUATIONS: usize = 8;
/// Within four points, by the longer and the shorter distance; and all that are further.
const OFFSETS: usize = 16;

// Where each part begins. "Own" is the side to move, and comes before "other".
/// `[feature][channel]`
pub const FEATURES: usize = 0;
/// `[channel]`
pub const FLOORS: usize = FEATURES + FEATURE_COUNT * CHANNELS;
/// `[kind, own situation or other situation][hidden]`
const HIDDEN_BIASES: usize = FLOORS + CHANNELS;
/// `[own or other][channel]`
pub const POLICY_BIASES: usize = HIDDEN_BIASES + (KINDS + 2 * SITUATIONS) * HIDDEN;
/// `[the last stone or the one before][offset]`
pub const NEARNESS: usize = POLICY_BIASES + WIDTH;
/// `[own or other][channel][hidden]`. The multipliers begin here.
pub const TO_HIDDEN: usize = NEARNESS + 2 * OFFSETS;
/// `[hidden]`
pub const TO_VALUE: usize = TO_HIDDEN + WIDTH * HIDDEN;
/// `[hidden][own or other][channel]`
pub const TO_POLICY: usize = TO_VALUE + HIDDEN;
pub const COUNT: usize = TO_POLICY + HIDDEN * WIDTH;

/// Where the channels begin that `colour` adds up for a line, given each side's view and pattern.
/// A rare view borrows from its pattern what many others have taught.
pub(super) fn line_features(
    rule: Rule,
    colour: Colour,
    (own_view, own): (usize, Pattern),
    (other_view, other): (usize, Pattern),
) -> [usize; 5] {
    let (own, other, pairs) = (own as usize, other as usize, 2 * VIEWS);
    let singles = pairs + PATTERNS * PATTERNS + kind_of(rule, colour) * 2 * PATTERNS;
    let features = [
        own_view,
        VIEWS + other_view,
        pairs + own * PATTERNS + other,
        singles + own,
        singles + PATTERNS + other,
    ];
    features.map(|feature| FEATURES + feature * CHANNELS)
}

/// Where the hidden layer's biases begin, given which winning threats each side has ready.
pub fn hidden_biases(rule: Rule, side: Colour, own: usize, other: usize) -> [usize; 3] {
    [kind_of(rule, side), KINDS + own, KINDS + SITUATIONS + other]
        .map(|row| HIDDEN_BIASES + row * HIDDEN)
}

/// The weight for a move's distances from the last stone (`age` 0) or the one before.
pub fn nearness(age: usize, (dx, dy): (usize, usize)) -> usize {
    let (long, short) = (dx.max(dy), dx.min(dy));
    let offset = if long <= 4 { long * (long + 1) / 2 + short } else { OFFSETS - 1 };
    NEARNESS + age * OFFSETS + offset
}
