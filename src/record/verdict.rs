//! How a recorded game ended.

use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Colour),
    Draw,
}
