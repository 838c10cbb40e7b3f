//! Piskvork's format, and its forerunner.

mod read;
mod rec;
mod write;

pub use read::{MILLIS, has_header, read};
pub use rec::{is_rec, read_rec};
pub use write::{league, write};
