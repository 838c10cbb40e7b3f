//! The computer player.
#![doc(hidden)]

mod bench;
mod budget;
mod cell;
mod checked;
mod kind;
mod lazy_smp;
mod levels;
mod line;
mod memory;
pub mod network;
mod opening;
mod player;
mod position;
pub mod protocol;
mod request;
mod rng;
mod score;
mod search;
mod shape;
mod solve;
mod swap;
mod tables;
mod threats;
mod transposition;
mod tuning;
mod vector;
pub mod weights;

pub use bench::bench;
pub use budget::{move_budget, move_budget_with_increment, share_of};
pub use cell::{CELLS, Cell, CellSet, LEAPS};
pub use kind::kind_of;
pub use lazy_smp::MAX_THREADS;
pub use line::Pattern;
pub use opening::{BOOK_CHOICES, add_likes};
pub use player::Engine;
pub use position::Position;
pub use request::{Request, STRONGEST, Thought, Unhurried, Watch};
pub use rng::Rng;
pub use score::plies_to_end;
pub use search::surroundings;
pub use shape::{Shape, Threat};
pub use solve::{Aim, Attack, Solution, Verdict};
pub use swap::balanced_opening;
pub use tuning::{Parameter, Tuning};
pub use vector::Unit;
