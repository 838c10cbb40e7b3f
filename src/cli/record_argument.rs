//! The FILE and the record options of a subcommand that reports on games.

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use super::{Command, value};
use crate::engine::Aim;
use crate::host::{Failure, Source};
use crate::record::{self, Overrides, Record};

pub struct RecordArgument {
    pub source: Source,
    pub overrides: Overrides,
}

pub struct SolverOptions {
    pub millis: u64,
    pub aim: Aim,
    pub wants_defences: bool,
}

impl RecordArgument {
    pub fn parse(parser: &mut Parser, subcommand: &str) -> Result<Command<RecordArgument>, Error> {
        RecordArgument::parse_with(parser, subcommand, None, None)
    }

    /// The solver's options, and arguments after FILE, are taken only by a subcommand that has a
    /// place to put them.
    pub fn parse_with(
        parser: &mut Parser,
        subcommand: &str,
        mut solver: Option<&mut SolverOptions>,
        mut words: Option<&mut Vec<String>>,
    ) -> Result<Command<RecordArgument>, Error> {
        let (mut source, mut overrides) = (None, Overrides::default());
        while let Some(argument) = parser.next()? {
            match (argument, &mut solver) {
                (Short('h') | Long("help"), _) => return Ok(Command::Help),
                (Long("rule"), _) => overrides.rule = Some(value::rule(parser, "--rule")?),
                (Long("size"), _) => overrides.size = Some(value::size(parser, "--size")?),
                (Long("encoding"), _) => {
                    overrides.encoding = Some(value::encoding(parser, "--encoding")?)
                }
                (Long("time"), Some(solver)) => solver.millis = value::millis(parser, "--time")?,
                (Long("by"), Some(solver)) => solver.aim.attack = value::attack(parser, "--by")?,
                (Long("shortest"), Some(solver)) => solver.aim.shortest = true,
                (Long("defences"), Some(solver)) => solver.wants_defences = true,
                (Value(path), _) if source.is_none() => source = Some(Source::named(path.into())),
                (Value(word), _) if words.is_some() => {
                    words.iter_mut().for_each(|words| words.push(word.to_string_lossy().into()))
                }
                (argument, _) => return Err(argument.unexpected()),
            }
        }
        let source = source.ok_or(format!("{subcommand} takes a FILE, or - for standard input"))?;
        Ok(Command::Run(RecordArgument { source, overrides }))
    }

    pub fn games(&self) -> Result<Vec<Record>, Failure> {
        let games = record::read(&self.source.read(record::MAX_BYTES)?, self.overrides);
        games.map_err(|error| self.source.unreadable(&error))
    }
}
