//! Points, stones and rules: what is legal and who has won.

mod board;
mod colour;
mod named;
mod point;
mod renju;
mod rule;

pub use board::{Board, DIRECTIONS, SIZES};
pub use colour::Colour;
pub(crate) use named::named;
pub use point::Point;
pub use renju::Forbidden;
pub use rule::Rule;
