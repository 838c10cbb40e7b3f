//! What Yixin-Board adds to the protocol.

mod analysis;
mod blocks;
mod commands;
mod commentary;
mod openings;

pub use blocks::Blocks;
pub use commentary::Commentary;

/// The answer of an empty database.
pub const NOTHING_FOUND: &str = "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE";
