//! A coach's own puzzles: positions of a collection, whose recorded lines are the answers.

mod attempt;
mod problem;

pub use attempt::{Attempt, Stage};
pub use problem::{Problem, WORKSHEET};
