//! The computer player.

mod bench;
mod brain;
mod budget;
mod cell;
mod chance;
mod levels;
mod line;
mod memory;
mod position;
pub mod protocol;
mod request;
mod score;
mod search;
mod shape;
mod solve;
mod swap;
mod tables;
mod threats;
mod tuning;
mod vector;
pub mod weights;

pub use bench::bench;
pub use brain::Engine;
pub use budget::move_budget;
pub use cell::{Cell, CellSet};
pub use chance::Chance;
pub use line::Pattern;
pub use position::Position;
pub use request::{Request, STRONGEST, Thought, Unhurried, Watch};
pub use score::plies_to_end;
pub use search::surroundings;
pub use shape::{Shape, Threat};
pub use solve::{Solution, Verdict};
pub use swap::balanced_opening;
pub use tuning::Tuning;
