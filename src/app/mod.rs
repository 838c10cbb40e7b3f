//! The state machine: events in, effects out.

mod seam;

pub use seam::{Effect, Event, Key, Modifiers, Sound};
