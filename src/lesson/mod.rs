//! Lessons: what they say and ask, and how an attempt at a task stands.

mod attempt;
mod book;
mod shape;

pub use attempt::{Attempt, Mistake, Status};
pub use book::{Exercise, Goal, Lesson};
pub use shape::{Shape, five_points, shapes_through};
