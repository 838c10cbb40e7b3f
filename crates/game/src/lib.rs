//! Points, stones and rules: what is legal and who has won.
#![doc(hidden)]

mod board;
mod colour;
mod named;
mod opening;
mod point;
mod renju;
mod rule;
mod symmetry;

pub use board::{Board, DIRECTIONS, SIZES};
pub use colour::Colour;
pub use opening::{Act, Choice, MOST_FIFTHS, Objection, Opening, Progress, Stage};
pub use point::Point;
pub use renju::Forbidden;
pub use rule::Rule;
pub use symmetry::Symmetry;
