//! Marks and labels on the board, and judgements of moves.

mod command;
mod controls;
mod run;

pub use command::MarkCommand;
pub use controls::{enabled, items, tools};
pub use run::{click, run};
