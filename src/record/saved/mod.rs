//! The saved match: an SGF collection, one game a round, which docs/files.md describes.
//!
//! A reader ignores properties that it does not know, so an optional one needs no new format.

mod describe;
mod names;
mod read;
mod records;
mod steps;
mod write;

pub use read::{MatchFileError, is_saved_match, read_match, read_match_with};
pub use records::{detach_round, is_agreed_draw, records_of_match};
pub use write::write_match;
