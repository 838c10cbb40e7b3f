use crate::game::Point;
use crate::puzzle::Motif;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    /// Shows the puzzles.
    Enter,
    Place(Point),
    Open(usize),
    /// To a puzzle that suits the player, or to the one seen before.
    Turn {
        forward: bool,
    },
    /// Chooses a theme, or all of them.
    KeepTo(Option<Motif>),
    Retry,
    ShowSolution,
}

impl Command for PuzzleCommand {}
