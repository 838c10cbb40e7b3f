//! The saved match: an SGF collection, one game a round, which docs/files.md describes.
//!
//! A reader ignores properties that it does not know, so an optional one needs no new format.

mod read;
mod write;

use std::fmt;

use super::{NodeId, Record};
use crate::contest::{Outcome, Seat};

pub use read::read_match;
pub use write::write_match;

const CURRENT_FORMAT: u64 = 1;

// The match, in its first game.
const FORMAT: &str = "HGFORMAT";
const ROUNDS: &str = "HGROUNDS";
const OPENING: &str = "HGOPENING";
const UNDO_RULE: &str = "HGUNDORULE";
const COMPUTER: &str = "HGCOMPUTER";
const LEVEL: &str = "HGLEVEL";
const AGREED_LIMITS: &str = "HGAGREED";
const LIMITS_IN_FORCE: &str = "HGINFORCE";
const TIME_USED: &str = "HGUSED";

// A round, in its own game.
const ROUND: &str = "HGROUND";
const EXTENDED: &str = "HGEXTENDED";
const BLACK: &str = "HGBLACK";
const PENALTIES: &str = "HGPENALTIES";
const UNDOS: &str = "HGUNDOS";
const OUTCOME: &str = "HGOUTCOME";

const SEATS: [(Seat, &str); 2] = [(Seat::First, "first"), (Seat::Second, "second")];
const OUTCOMES: [(Outcome, &str); 7] = [
    (Outcome::Five(Seat::First), "five:first"),
    (Outcome::Five(Seat::Second), "five:second"),
    (Outcome::Resignation(Seat::First), "resignation:first"),
    (Outcome::Resignation(Seat::Second), "resignation:second"),
    (Outcome::Time(Seat::First), "time:first"),
    (Outcome::Time(Seat::Second), "time:second"),
    (Outcome::Draw, "draw"),
];

/// Why a file cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchFileError {
    /// A later version wrote it.
    Newer,
    /// With the cause, in English.
    Damaged(String),
}

impl fmt::Display for MatchFileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MatchFileError::Newer => formatter.write_str("it was saved by a newer version"),
            MatchFileError::Damaged(cause) => formatter.write_str(cause),
        }
    }
}

/// Whether a file that starts with this game claims to be a saved match.
pub fn is_saved_match(first: &Record) -> bool {
    first.tree.properties.get(NodeId::ROOT, FORMAT).is_some()
}
