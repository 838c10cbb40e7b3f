use crate::game::Point;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    /// Shows the first lesson that is not learnt yet.
    Enter,
    Place(Point),
    ShowAnswer,
    /// To the next task, or to the next lesson's first.
    Next,
    /// Shows the list of lessons, or else returns from it.
    List(bool),
    Open(usize),
}

impl Command for LessonCommand {}
