//! A match: a run of rounds with clocks, points and an undo allowance.
//!
//! It is called a contest because `match` is taken. Points are always worked out from the rounds,
//! never stored, so nothing can be scored twice.

mod clocks;
mod play;
mod resume;
mod round;
mod terms;
mod time;

pub use clocks::{Clocks, Limits, Timeout};
pub use play::{Contest, Placed, Refusal, UndoRefusal};
pub use round::{Choice, Outcome, Round, Seat, Stage};
pub use terms::{Computer, LEVELS, Opening, Terms, UndoRule, parse_level};
pub use time::{MAX_SECONDS, Moment, parse_seconds};
