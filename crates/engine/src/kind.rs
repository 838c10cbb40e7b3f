//! The kinds of player that have weights of their own.

use game::{Colour, Rule};

pub const KINDS: usize = 3;

/// The two sides of renju are kinds of their own.
pub fn kind_of(rule: Rule, colour: Colour) -> usize {
    if rule == Rule::Renju { 1 + colour as usize } else { 0 }
}
