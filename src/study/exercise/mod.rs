//! A coach's own puzzles: positions of a collection, whose recorded lines are the answers.

mod added;
mod answer;
mod attempt;
mod problem;

pub use added::Added;
pub use answer::is_right;
pub use attempt::{Attempt, Stage};
pub use problem::{MOST_PROBLEMS, Problem, WORKSHEET};
