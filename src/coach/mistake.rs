//! What was wrong with a move.

use super::rows::Row;
use crate::game::{Colour, Point, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    FiveMissed,
    FourNotBlocked,
    ThreeNotBlocked,
    OpenFourMissed,
    ForcedWinMissed,
    /// The three was blocked, but in a place that loses.
    WrongBlock,
    DoubleThreatAllowed,
    /// White can make a four that Black is forbidden to block.
    ForbiddenTrapAllowed,
    ForcedWinAllowed,
    /// The only one that is an estimate.
    PositionWeakened,
}

named!(Reason {
    FiveMissed: "five-missed",
    FourNotBlocked: "four-not-blocked",
    ThreeNotBlocked: "three-not-blocked",
    OpenFourMissed: "open-four-missed",
    ForcedWinMissed: "forced-win-missed",
    WrongBlock: "wrong-block",
    DoubleThreatAllowed: "double-threat-allowed",
    ForbiddenTrapAllowed: "forbidden-trap-allowed",
    ForcedWinAllowed: "forced-win-allowed",
    PositionWeakened: "position-weakened"
});

impl Reason {
    pub fn is_missed_win(self) -> bool {
        matches!(self, Reason::FiveMissed | Reason::OpenFourMissed | Reason::ForcedWinMissed)
    }

    /// Whether it can be seen on the board, with no reading ahead.
    pub fn is_plain(self) -> bool {
        use Reason::*;
        matches!(
            self,
            FiveMissed | FourNotBlocked | ThreeNotBlocked | OpenFourMissed | DoubleThreatAllowed
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Of the position that the move led to.
    pub index: usize,
    pub colour: Colour,
    pub played: Point,
    pub reason: Reason,
    /// The stones in question.
    pub rows: Vec<Row>,
    /// The best first. Never empty.
    pub better: Vec<Point>,
    /// Whether the search chose them. If not, they are the rules' or the solver's.
    pub is_better_estimated: bool,
    /// Up to the five: the win that was missed, or else the opponent's after the move.
    pub line: Vec<Point>,
    /// The game was already lost, so the move is only an oversight, and is not to blame.
    pub was_lost: bool,
}
