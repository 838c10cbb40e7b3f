//! How a recorded game ended.

use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Colour),
    Draw,
}

impl Verdict {
    /// As a value of SGF's `RE`.
    pub fn as_sgf(self) -> &'static str {
        match self {
            Verdict::Won(Colour::Black) => "B+",
            Verdict::Won(Colour::White) => "W+",
            Verdict::Draw => "0",
        }
    }
}
