//! The openings: who lays, swaps, declares, offers and picks before ordinary play begins.

mod act;
mod fifths;
mod progress;
mod steps;

pub use act::{Act, Choice, Objection, Stage};
pub use progress::Progress;
pub use steps::{MOST_FIFTHS, Opening};
