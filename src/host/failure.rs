//! Why the game cannot go on, and the one line that says so.

use std::fmt;
use std::io::{self, Write};

/// A cause, worded for the person who started the game.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Writes a cause to standard error, as one line whatever text it quotes.
pub fn report(cause: &dyn fmt::Display) {
    let mut line = String::from("happy-gomoku: ");
    for character in cause.to_string().chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line.push('\n');
    // If standard error is gone too, the exit status is all that is left to say it with.
    let _ = io::stderr().write_all(line.as_bytes());
}
