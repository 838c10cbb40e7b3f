//! Why a file cannot be read or written.

use std::fmt::{self, Display};

use super::{At, Excerpt, Fault, Remark};
use crate::game::SIZES;

/// Why nothing could be read from a file. The box keeps every `Result` small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub Box<Remark>);

impl ReadError {
    #[cold]
    pub(super) fn new(fault: Fault, values: &[&dyn Display]) -> ReadError {
        ReadError(Box::new(Remark::new(At::Nowhere, fault, values)))
    }

    pub(super) fn at(mut self, at: At) -> ReadError {
        self.0.at = at;
        self
    }

    pub(super) fn bad_size(line: usize, stated: &str) -> ReadError {
        ReadError::new(Fault::BadSize, &[&Excerpt(stated), SIZES.start(), SIZES.end()])
            .at(At::Line(line))
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The cause goes on from "cannot read 'file': ".
        formatter.write_str(&self.0.say(&|fault| match fault {
            Fault::AtLine => "line {0}: {1}",
            Fault::AtByte => "byte {0}: {1}",
            _ => fault.english(),
        }))
    }
}

/// Why a format would show another game than the record's. SGF holds everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    SetupStones,
    Passes,
    OutOfTurn,
    Size,
    TooLarge,
    NoMoves,
    NotText,
}

impl fmt::Display for WriteError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            WriteError::SetupStones => "this format cannot hold setup stones; use .sgf",
            WriteError::Passes => "this format cannot hold passes; use .sgf",
            WriteError::OutOfTurn => "this format cannot hold turns out of order; use .sgf",
            WriteError::Size => "this format holds only boards of 15 lines; use .sgf",
            WriteError::TooLarge => "there is not enough memory to merge the games",
            WriteError::NoMoves => "there are no moves to write",
            WriteError::NotText => "this format is not text",
        })
    }
}
