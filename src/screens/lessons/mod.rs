//! The lessons.

mod command;

pub use command::LessonCommand;
