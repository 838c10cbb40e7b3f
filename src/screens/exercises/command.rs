use crate::game::Point;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    /// Returns to the puzzles that the command line named.
    Enter,
    Place(Point),
    /// To a later or earlier puzzle.
    Turn(isize),
    Open(usize),
    Retry,
    ShowSolution,
}

impl Command for ExerciseCommand {}
