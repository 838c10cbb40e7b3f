//! `convert`: a record in another format, with a word about whatever that leaves out.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use super::selection::Selection;
use super::{Command, value};
use crate::collect::CollectVec;
use crate::host::{self, Failure, Source};
use crate::record::{self, Fault, Format, Overrides, Record};
use crate::widgets;

pub struct Conversion {
    source: Source,
    target: PathBuf,
    format: Format,
    overrides: Overrides,
    selection: Selection,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Conversion>, Error> {
    let (mut source, mut target) = (None, None);
    let (mut overrides, mut selection) = (Overrides::default(), Selection::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("rule") => overrides.rule = Some(value::rule(parser, "--rule")?),
            Long("size") => overrides.size = Some(value::size(parser, "--size")?),
            Long("encoding") => overrides.encoding = Some(value::encoding(parser, "--encoding")?),
            Long("game") => selection.game = Some(value::ordinal(parser, "--game")?),
            Long("move") => selection.moves = Some(value::count(parser, "--move")?),
            Long("merge") => selection.merges = true,
            Long("align") => (selection.merges, selection.aligns) = (true, true),
            Value(path) if source.is_none() => source = Some(Source::named(path.into())),
            Value(path) if target.is_none() => target = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    let (source, target) = source.zip(target).ok_or("convert takes the files IN and OUT")?;
    let format = target.extension().and_then(|end| Format::from_extension(end.to_str()?));
    let format = format.ok_or_else(|| {
        format!("OUT must end in .sgf, .lib, .psq, .txt, .png or .svg, not '{}'", target.display())
    })?;
    Ok(Command::Run(Conversion { source, target, format, overrides, selection }))
}

pub fn run(
    Conversion { source, target, format, overrides, selection }: Conversion,
) -> Result<(), Failure> {
    let games = record::read(&source.read(record::MAX_BYTES)?, overrides);
    let mut games = games.map_err(|error| source.unreadable(&error))?;
    let name = target.display();
    let unwritable = |cause: &dyn Display| Failure::new(format!("cannot write '{name}': {cause}"));
    selection.choose_game(&mut games).map_err(|cause| unwritable(&cause))?;
    let mut warnings = faults(&games);
    selection.cut(&mut games, format).map_err(|cause| unwritable(&cause))?;
    selection.merge(&mut games, format, &mut warnings).map_err(|cause| unwritable(&cause))?;
    // Only SGF can be much larger than its games, so it alone is not made in memory first.
    let file = (format != Format::Sgf).then(|| widgets::export(&games, format));
    let file = file.transpose().map_err(|error| unwritable(&error))?;
    let losses = record::losses(&games, format).iter().map(ToString::to_string).collect_vec();
    if !losses.is_empty() {
        warnings.push(format!("'{name}' leaves out {}.", losses.join("; ")));
    }
    let is_whole = warnings.is_empty() && selection == Selection::default();
    if !is_whole && source.is_file(&target) {
        return Err(unwritable(&"it is also IN, and part of it would be lost"));
    }
    let fill = |out: &mut dyn Write| match &file {
        Some(file) => out.write_all(file),
        None => record::write_sgf_to(&games, out),
    };
    host::write_file(&target, &fill, true).map_err(|error| unwritable(&error))?;
    warnings.iter().for_each(|warning| host::report(&format_args!("warning: {warning}")));
    Ok(())
}

fn faults(games: &[Record]) -> Vec<String> {
    let (mut faults, mut unlisted) = (Vec::new(), 0);
    for (number, game) in (1..).zip(games) {
        for remark in game.warnings.of_game() {
            match remark.fault {
                Fault::UnlistedFaults => unlisted += 1,
                _ if games.len() > 1 => faults.push(format!("game {number}: {remark}")),
                _ => faults.push(remark.to_string()),
            }
        }
    }
    if unlisted > 0 {
        faults.push(format!("{unlisted} more games have faults."));
    }
    faults.extend(games[0].warnings.of_file().map(|remark| remark.to_string()));
    faults
}
