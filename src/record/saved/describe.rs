//! What each game of a saved match holds, whether it goes to text or to a tree.

use std::fmt::Display;

use super::{names, steps};
use crate::contest::{Contest, Limits, Outcome, Round, Seat};
use crate::game::Colour;
use crate::record::Move;
use crate::record::sgf::{Put, describe_header};

/// Gives `put` the root properties of the round `index`, in order.
pub fn describe_game(put: Put, contest: &Contest, index: usize, round: &Round) {
    let terms = contest.terms();
    describe_header(put, terms.size, Some(terms.rule));
    if index == 0 {
        describe_terms(put, contest);
    }
    describe_round(put, round, index + 1);
    steps::describe(put, round, terms.size);
}

fn describe_terms(put: Put, contest: &Contest) {
    let (terms, clocks) = (contest.terms(), contest.clocks());
    let seconds = |limits: Limits| [limits.per_move, limits.total];
    put(names::FORMAT, &format(contest));
    put("AP", &concat!("Happy Gomoku:", env!("CARGO_PKG_VERSION")));
    put(names::ROUNDS, &contest.round_number());
    put(names::OPENING, &terms.opening.name());
    put(names::UNDO_RULE, &terms.undo.name());
    if contest.person().is_some() {
        put(names::COMPUTER, &terms.computer.name());
        put(names::LEVEL, &terms.level);
    }
    put_pair(put, names::AGREED_LIMITS, seconds(terms.limits));
    put_pair(put, names::LIMITS_IN_FORCE, seconds(clocks.limits()));
    put_pair(put, names::TIME_USED, Seat::BOTH.map(|seat| clocks.used(seat)));
    if has_increment(contest) {
        put_pair(put, names::INCREMENT, [terms.limits.increment, clocks.limits().increment]);
        put_pair(put, names::TIME_EARNED, clocks.earnings.millis);
        put_pair(put, names::TURNS_EARNED, clocks.earnings.turns);
    }
}

fn has_increment(contest: &Contest) -> bool {
    let clocks = contest.clocks();
    contest.terms().limits.increment + clocks.limits().increment > 0
        || clocks.earnings.millis != [0; 2]
}

fn describe_round(put: Put, round: &Round, number: usize) {
    if let Some(outcome) = round.outcome {
        put("RE", &result(round, outcome));
    }
    put(names::ROUND, &number);
    put_pair(put, names::PENALTIES, round.penalties);
    put_pair(put, names::UNDOS, round.undos);
    if round.progress().is_extended {
        put(names::EXTENDED, &"yes");
    }
    if let Some(level) = round.least_level {
        put(names::LEAST_LEVEL, &level);
    }
    put_named(put, names::BLACK, &names::SEATS, round.black());
    put_named(put, names::OUTCOME, &names::OUTCOMES, round.outcome);
}

/// The oldest format that holds the match, so that older versions open what they can.
fn format(contest: &Contest) -> u64 {
    let is_new = |round: &Round| round.has_pass() || round.outcome == Some(Outcome::AgreedDraw);
    let is_old = steps::is_of_format_1(contest.terms().opening) && !contest.rounds().any(is_new);
    if is_old && !has_increment(contest) { 1 } else { 2 }
}

pub fn moves(round: &Round) -> impl Iterator<Item = Move> {
    round.moves_and_passes().map(|(colour, point)| Move { colour, point })
}

/// The outcome as other programs read it.
fn result(round: &Round, outcome: Outcome) -> &'static str {
    let (winner, [black, white]) = match outcome {
        Outcome::Five(seat) => (seat, ["B+", "W+"]),
        Outcome::Resignation(seat) => (seat, ["B+R", "W+R"]),
        Outcome::Time(seat) => (seat, ["B+T", "W+T"]),
        Outcome::Draw | Outcome::AgreedDraw => return "0",
    };
    if round.colour_of(winner) == Colour::Black { black } else { white }
}

fn put_pair(put: Put, name: &str, [first, second]: [impl Display; 2]) {
    put(name, &format_args!("{first}:{second}"));
}

fn put_named<T: PartialEq>(put: Put, name: &str, words: &[(T, &str)], value: Option<T>) {
    if let Some((_, word)) = words.iter().find(|(known, _)| Some(known) == value.as_ref()) {
        put(name, word);
    }
}
