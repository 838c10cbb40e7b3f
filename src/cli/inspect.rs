//! `inspect`: what a record holds, as a line of JSON for each game.

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use super::json::Json;
use super::{Command, print, value};
use crate::contest::{Contest, Seat};
use crate::game::{Colour, Point, Rule};
use crate::host::{Failure, Source};
use crate::record::{self, Overrides, Record, Verdict};

pub struct Inspection {
    source: Source,
    overrides: Overrides,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Inspection>, Error> {
    let mut source = None;
    let mut overrides = Overrides::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("rule") => overrides.rule = Some(value::rule(parser, "--rule")?),
            Long("size") => overrides.size = Some(value::size(parser, "--size")?),
            Long("encoding") => overrides.encoding = Some(value::encoding(parser, "--encoding")?),
            Value(path) if source.is_none() => source = Some(Source::named(path.into())),
            _ => return Err(argument.unexpected()),
        }
    }
    let source = source.ok_or("inspect takes a FILE, or - for standard input")?;
    Ok(Command::Run(Inspection { source, overrides }))
}

pub fn run(Inspection { source, overrides }: Inspection) -> Result<(), Failure> {
    let bytes = source.read(record::MAX_BYTES)?;
    let games = record::read(&bytes, overrides).map_err(|error| source.unreadable(&error))?;
    let saved = record::is_saved_match(&games[0]).then(|| record::read_match(&bytes));
    let (points, fault) = match saved {
        None => (Vec::new(), None),
        Some(Ok(contest)) => (running_points(&contest), None),
        Some(Err(error)) => (Vec::new(), Some(format!("The match cannot be resumed: {error}."))),
    };
    let mut points = points.into_iter();
    for game in &games {
        let mut members = describe(game, fault.as_ref());
        members.extend(points.next().map(|points| ("points", points)));
        print(&format!("{}\n", Json::Object(members)))?;
    }
    Ok(())
}

fn describe(game: &Record, fault: Option<&String>) -> Vec<(&'static str, Json)> {
    let line = game.main_line();
    let name = |point: Point| point.name(game.size);
    let moves = line.moves.iter().map(|played| played.point.map_or("pass".into(), name));
    let winner = match line.verdict.or_else(|| game.stated_verdict()) {
        Some(Verdict::Won(colour)) => Json::text(colour_name(colour)),
        Some(Verdict::Draw) => Json::text("draw"),
        None => Json::Null,
    };
    let restricted = game.rule == Rule::Renju && line.to_move == Colour::Black;
    let forbidden = if restricted { line.board.forbidden_points() } else { Vec::new() };
    vec![
        ("size", Json::Number(game.size.into())),
        ("rule", Json::text(game.rule.name())),
        ("moves", Json::texts(moves)),
        ("winner", winner),
        ("forbidden", Json::texts(forbidden.into_iter().map(name))),
        ("nodes", Json::Number(game.tree.move_count() as i64)),
        ("warnings", Json::texts(game.warnings.sentences().iter().chain(fault))),
    ]
}

/// The players' totals after each round, by the colours that they held in it.
fn running_points(contest: &Contest) -> Vec<Json> {
    let mut totals = [0_i64; 2];
    let mut after_each = Vec::new();
    for round in contest.rounds() {
        for seat in Seat::BOTH {
            totals[seat as usize] += i64::from(round.points(seat));
        }
        let total = |colour| Json::Number(totals[round.seat_of(colour) as usize]);
        let members = Colour::BOTH.map(|colour| (colour_name(colour), total(colour)));
        after_each.push(Json::Object(members.into()));
    }
    after_each
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}
