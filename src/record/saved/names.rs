//! The properties of a saved match, and the words in their values.

use crate::contest::{Outcome, Seat};
pub use crate::record::steps::{BLACK, DECLARED, EXTENDED, FIFTHS, OPENING, ROUND, SWAPS};

pub const NEWEST_FORMAT: u64 = 2;

// The match, in its first game.
pub const FORMAT: &str = "HGFORMAT";
pub const ROUNDS: &str = "HGROUNDS";
pub const UNDO_RULE: &str = "HGUNDORULE";
pub const COMPUTER: &str = "HGCOMPUTER";
pub const LEVEL: &str = "HGLEVEL";
pub const AGREED_LIMITS: &str = "HGAGREED";
pub const LIMITS_IN_FORCE: &str = "HGINFORCE";
pub const TIME_USED: &str = "HGUSED";
pub const INCREMENT: &str = "HGINCREMENT";
pub const TIME_EARNED: &str = "HGEARNED";
pub const TURNS_EARNED: &str = "HGEARNEDTURNS";

// A round, in its own game.
pub const PENALTIES: &str = "HGPENALTIES";
pub const UNDOS: &str = "HGUNDOS";
pub const LEAST_LEVEL: &str = "HGLEASTLEVEL";
pub const OUTCOME: &str = "HGOUTCOME";

pub const SEATS: [(Seat, &str); 2] = [(Seat::First, "first"), (Seat::Second, "second")];
pub const OUTCOMES: [(Outcome, &str); 8] = [
    (Outcome::Five(Seat::First), "five:first"),
    (Outcome::Five(Seat::Second), "five:second"),
    (Outcome::Resignation(Seat::First), "resignation:first"),
    (Outcome::Resignation(Seat::Second), "resignation:second"),
    (Outcome::Time(Seat::First), "time:first"),
    (Outcome::Time(Seat::Second), "time:second"),
    (Outcome::Draw, "draw"),
    (Outcome::AgreedDraw, "draw:agreed"),
];
