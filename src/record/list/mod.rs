//! Move lists as people type them, such as `h8h9h10` or `1. H8 I9 2. J10`, and links that hold one.

mod game;
mod heading;
mod letters;
mod lexer;
mod line;
mod link;
mod read;
mod write;

pub use heading::{tag, tagged_lines};
pub use read::read;
pub use write::{keeps_size, write, write_stated};
