//! `convert`: a record in another format, with a word about whatever that leaves out.

use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use super::{Command, value};
use crate::host::{self, Failure, Source};
use crate::record::{self, Format, Overrides};
use crate::widgets;

pub struct Conversion {
    source: Source,
    target: PathBuf,
    format: Format,
    overrides: Overrides,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Conversion>, Error> {
    let (mut source, mut target) = (None, None);
    let mut overrides = Overrides::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("rule") => overrides.rule = Some(value::rule(parser, "--rule")?),
            Long("size") => overrides.size = Some(value::size(parser, "--size")?),
            Long("encoding") => overrides.encoding = Some(value::encoding(parser, "--encoding")?),
            Value(path) if source.is_none() => source = Some(Source::named(path.into())),
            Value(path) if target.is_none() => target = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    let (source, target) = source.zip(target).ok_or("convert takes the files IN and OUT")?;
    let format = target.extension().and_then(|end| Format::from_extension(end.to_str()?));
    let format = format.ok_or_else(|| {
        format!("OUT must end in .sgf, .psq, .txt or .png, not '{}'", target.display())
    })?;
    Ok(Command::Run(Conversion { source, target, format, overrides }))
}

pub fn run(Conversion { source, target, format, overrides }: Conversion) -> Result<(), Failure> {
    let bytes = source.read(record::MAX_BYTES)?;
    let games = record::read(&bytes, overrides).map_err(|error| source.unreadable(&error))?;
    let name = target.display();
    let unwritable =
        |cause: &dyn std::fmt::Display| Failure::new(format!("cannot write '{name}': {cause}"));
    let file = widgets::export(&games, format).map_err(|error| unwritable(&error))?;
    let mut warnings = Vec::new();
    for (number, game) in (1..).zip(&games) {
        let which = if games.len() > 1 { format!("game {number}: ") } else { String::new() };
        warnings.extend(game.warnings.sentences().iter().map(|text| format!("{which}{text}")));
    }
    let losses: Vec<_> = record::losses(&games, format).iter().map(ToString::to_string).collect();
    if !losses.is_empty() {
        warnings.push(format!("'{name}' leaves out {}.", losses.join("; ")));
    }
    if !warnings.is_empty() && source.is_file(&target) {
        return Err(unwritable(&"it is also IN, and part of it would be lost"));
    }
    host::write_file(&target, &|out| out.write_all(&file), true)
        .map_err(|error| unwritable(&error))?;
    warnings.iter().for_each(|warning| host::report(&format_args!("warning: {warning}")));
    Ok(())
}
