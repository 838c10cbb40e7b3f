//! Points, stones and rules: what is legal and who has won.

mod board;
mod colour;
mod point;

pub use board::Board;
pub use colour::Colour;
pub use point::Point;
