//! What readers and writers have to say about a file.

use std::fmt;

use super::MAX_NODES;
use crate::game::SIZES;

const MOST_WARNINGS: usize = 20;
const LONGEST_EXCERPT: usize = 20;

/// Why nothing could be read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub cause: String,
}

impl ReadError {
    pub(super) fn new(cause: impl Into<String>) -> ReadError {
        ReadError { line: None, cause: cause.into() }
    }

    pub(super) fn at(line: usize, cause: String) -> ReadError {
        ReadError { line: Some(line), cause }
    }

    pub(super) fn unknown_format() -> ReadError {
        ReadError::new("it holds no SGF game, PSQ game, RenLib tree or list of moves like 'h8 i9'")
    }

    pub(super) fn bad_size(line: usize, stated: &str) -> ReadError {
        let (stated, least, most) = (excerpt(stated), SIZES.start(), SIZES.end());
        ReadError::at(line, format!("the size {stated} is not a square of {least} to {most} lines"))
    }

    pub(super) fn check_nodes(count: usize) -> Result<(), ReadError> {
        match count {
            ..MAX_NODES => Ok(()),
            _ => Err(ReadError::new(format!("more than {MAX_NODES} nodes"))),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}

/// What was odd about a game, as sentences. Only the first few are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Warnings(Vec<String>);

impl Warnings {
    pub fn sentences(&self) -> &[String] {
        &self.0
    }

    pub(super) fn add(&mut self, sentence: fmt::Arguments) {
        match self.0.len() {
            ..MOST_WARNINGS => self.0.push(sentence.to_string()),
            MOST_WARNINGS => self.0.push("There are more faults than these.".into()),
            _ => {}
        }
    }
}

/// Enough of a file's text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("'{}...'", &text[..end]),
        None => format!("'{text}'"),
    }
}

/// Why a format would show another game than the record's. SGF holds everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    SetupStones,
    Passes,
    OutOfTurn,
    NoMoves,
    NotText,
}

impl fmt::Display for WriteError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            WriteError::SetupStones => "this format cannot hold setup stones; use .sgf",
            WriteError::Passes => "this format cannot hold passes; use .sgf",
            WriteError::OutOfTurn => "this format cannot hold turns out of order; use .sgf",
            WriteError::NoMoves => "there are no moves to write",
            WriteError::NotText => "a diagram is not text",
        })
    }
}
