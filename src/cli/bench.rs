//! `happy-gomoku bench`: the engine's node count and speed.

use lexopt::{Arg, Error, Parser};

use super::{Command, print};
use crate::engine;
use crate::host::{self, Failure};

pub(super) fn parse(parser: &mut Parser) -> Result<Command<()>, Error> {
    match parser.next()? {
        None => Ok(Command::Run(())),
        Some(Arg::Short('h') | Arg::Long("help")) => Ok(Command::Help),
        Some(other) => Err(other.unexpected()),
    }
}

pub(super) fn run() -> Result<(), Failure> {
    let (nodes, time) = host::timed(engine::bench);
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    print(&format!("{nodes} nodes\n{speed} nodes/s\n"))
}
