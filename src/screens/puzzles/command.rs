use crate::game::Point;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    /// Shows the puzzles.
    Enter,
    Place(Point),
    Open(usize),
    /// To the next puzzle or the one before, going round.
    Turn {
        forward: bool,
    },
    Retry,
    ShowSolution,
}

impl Command for PuzzleCommand {}
