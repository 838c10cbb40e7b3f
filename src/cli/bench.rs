//! `happy-gomoku bench`: the engine's node count and speed.

use lexopt::{Arg, Error, Parser};

use super::{Command, print, value};
use crate::engine;
use crate::host::{self, Failure};

pub(super) fn parse(parser: &mut Parser) -> Result<Command<()>, Error> {
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            // It reads no file, but a script may give this to every subcommand.
            Arg::Long("encoding") => _ = value::encoding(parser, "--encoding")?,
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Command::Run(()))
}

pub(super) fn run() -> Result<(), Failure> {
    let (nodes, time) = host::timed(engine::bench);
    let speed = nodes * 1_000_000 / (time.as_micros() as u64).max(1);
    print(&format!("{nodes} nodes\n{speed} nodes/s\n"))
}
