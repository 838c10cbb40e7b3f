//! What a teacher would say of a position, a move or a game. It gives facts, and no words.

mod chance;
mod examine;
mod idea;
mod inquiry;
mod mistake;
mod review;
mod rows;

pub use chance::win_chance;
pub use idea::Idea;
pub use inquiry::{Ask, Finding};
pub use mistake::{Mistake, Reason};
pub use review::Review;
pub use rows::{Row, keys, rows, rows_of_kind};
