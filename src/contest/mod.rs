//! A match: a run of rounds with clocks, points and an undo allowance.
//!
//! It is called a contest because `match` is taken. Points are always worked out from the rounds,
//! never stored, so nothing can be scored twice.

mod act;
mod clocks;
mod opening;
mod play;
mod progress;
mod resume;
mod round;
mod seat;
mod terms;
mod time;

pub use crate::game::Choice;
pub use act::Act;
pub use clocks::{Clocks, Limits, Timeout};
pub use opening::Opening;
pub use play::{Contest, Placed, Refusal, UndoRefusal};
pub use progress::Stage;
pub use round::{Outcome, Round};
pub use seat::Seat;
pub use terms::{Computer, LEVELS, Terms, UndoRule, parse_level};
pub use time::{MAX_SECONDS, Moment, parse_seconds};
