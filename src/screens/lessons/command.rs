use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    /// Shows the lessons.
    Enter,
}

impl Command for LessonCommand {}
