//! A match: a run of rounds with clocks, points and an undo allowance.
//!
//! It is called a contest because `match` is taken. Points are always worked out from the rounds,
//! never stored, so nothing can be scored twice.

mod acting;
mod clocks;
mod play;
mod resume;
mod round;
mod seat;
mod terms;
mod time;

pub use crate::game::{Act, Choice, Objection, Opening, Progress, Stage};
pub use acting::{Placed, Refusal, UndoRefusal};
pub use clocks::{Clocks, Earnings, Limits, Timeout};
pub use play::Contest;
pub use round::{Outcome, Round};
pub use seat::Seat;
pub use terms::{Computer, LEVELS, Terms, UndoRule, parse_level};
pub use time::{MAX_SECONDS, Moment, parse_seconds};
