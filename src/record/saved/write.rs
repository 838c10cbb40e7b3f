//! Writes a match straight to text, with no tree between, since it happens after every move.

use std::fmt::{Display, Write};

use crate::contest::{Contest, Limits, Outcome, Round, Seat};
use crate::game::Colour;
use crate::record::Move;
use crate::record::sgf::{write_header, write_move};

const BYTES_A_MOVE: usize = 7;
const BYTES_A_HEADER: usize = 200;

/// The text has no final line end, so that every byte of it is needed to read it back.
pub fn write_match(contest: &Contest) -> String {
    let bytes = |round: &Round| BYTES_A_HEADER + round.moves.len() * BYTES_A_MOVE;
    let mut out =
        String::with_capacity(BYTES_A_HEADER + contest.rounds().map(bytes).sum::<usize>());
    let terms = contest.terms();
    for (index, round) in contest.rounds().enumerate() {
        if index > 0 {
            out.push('\n');
        }
        write_header(&mut out, terms.size, Some(terms.rule));
        if index == 0 {
            write_terms(&mut out, contest);
        }
        write_round(&mut out, round, index + 1);
        out.push(')');
    }
    out
}

fn write_terms(out: &mut String, contest: &Contest) {
    let (terms, clocks) = (contest.terms(), contest.clocks());
    let seconds = |limits: Limits| [limits.per_move, limits.total];
    put(out, super::FORMAT, super::CURRENT_FORMAT);
    put(out, "AP", concat!("Happy Gomoku:", env!("CARGO_PKG_VERSION")));
    out.push('\n');
    put(out, super::ROUNDS, contest.round_number());
    put(out, super::OPENING, terms.opening.name());
    put(out, super::UNDO_RULE, terms.undo.name());
    if contest.person().is_some() {
        put(out, super::COMPUTER, terms.computer.name());
        put(out, super::LEVEL, terms.level);
    }
    out.push('\n');
    put_pair(out, super::AGREED_LIMITS, seconds(terms.limits));
    put_pair(out, super::LIMITS_IN_FORCE, seconds(clocks.limits()));
    put_pair(out, super::TIME_USED, Seat::BOTH.map(|seat| clocks.used(seat)));
}

fn write_round(out: &mut String, round: &Round, number: usize) {
    if let Some(outcome) = round.outcome {
        put(out, "RE", result(round, outcome));
    }
    out.push('\n');
    put(out, super::ROUND, number);
    put_pair(out, super::PENALTIES, round.penalties);
    put_pair(out, super::UNDOS, round.undos);
    if round.extended {
        put(out, super::EXTENDED, "yes");
    }
    put_named(out, super::BLACK, &super::SEATS, round.black);
    put_named(out, super::OUTCOME, &super::OUTCOMES, round.outcome);
    for (index, &point) in round.moves.iter().enumerate() {
        out.push_str(if index % 12 == 0 { "\n;" } else { ";" });
        write_move(out, Move { colour: Colour::of_move(index), point: Some(point) });
    }
}

/// The outcome as other programs read it.
fn result(round: &Round, outcome: Outcome) -> &'static str {
    let (winner, [black, white]) = match outcome {
        Outcome::Five(seat) => (seat, ["B+", "W+"]),
        Outcome::Resignation(seat) => (seat, ["B+R", "W+R"]),
        Outcome::Time(seat) => (seat, ["B+T", "W+T"]),
        Outcome::Draw => return "0",
    };
    if round.colour_of(winner) == Colour::Black { black } else { white }
}

/// For numbers and our own words, which need no escapes.
fn put(out: &mut String, name: &str, value: impl Display) {
    let _ = write!(out, "{name}[{value}]");
}

fn put_pair(out: &mut String, name: &str, [first, second]: [impl Display; 2]) {
    put(out, name, format_args!("{first}:{second}"));
}

fn put_named<T: PartialEq>(out: &mut String, name: &str, words: &[(T, &str)], value: Option<T>) {
    if let Some((_, word)) = words.iter().find(|(known, _)| Some(known) == value.as_ref()) {
        put(out, name, word);
    }
}
