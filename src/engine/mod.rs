//! The computer player.

mod budget;

pub use budget::move_budget;
