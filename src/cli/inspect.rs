//! `inspect`: what a record holds, as a line of JSON for each game.

use super::json::{Json, colour_name};
use super::print;
use super::record_argument::RecordArgument;
use crate::collect::CollectVec;
use crate::contest::{Contest, Seat};
use crate::game::{Colour, Point, Rule};
use crate::host::Failure;
use crate::record::{self, Record, Verdict};

pub fn run(RecordArgument { source, overrides }: RecordArgument) -> Result<(), Failure> {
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
        describe_steps(game, &mut members);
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
        Some(Verdict::Won(colour)) => Json::colour(colour),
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
        ("opening", game.opening().map_or(Json::Null, |opening| Json::text(opening.code()))),
    ]
}

/// Only the keys of what the game has.
fn describe_steps(game: &Record, members: &mut Vec<(&'static str, Json)>) {
    let steps = game.opening_steps();
    let number = |number: usize| Json::Number(number as i64);
    let swaps = steps.swaps.iter().filter(|swap| swap.1).map(|swap| number(swap.0));
    let offers = steps.offers.iter().map(|offer| offer.name(game.size));
    for (key, value) in [
        ("swaps", (!steps.swaps.is_empty()).then(|| Json::List(swaps.collect_vec()))),
        ("declared", steps.declared.map(|(_, count)| number(count))),
        ("offers", (!steps.offers.is_empty()).then(|| Json::texts(offers))),
        ("swaps_as_written", steps.unclear_swaps.map(Json::Text)),
        ("offers_as_written", steps.unclear_offers.map(Json::Text)),
    ] {
        members.extend(value.map(|value| (key, value)));
    }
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
