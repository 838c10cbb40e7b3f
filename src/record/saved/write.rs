//! Writes a match straight to text, with no tree between, since it happens after every move.

use std::fmt::Display;

use super::describe::{describe_game, moves};
use super::names;
use crate::contest::{Contest, Round};
use crate::record::sgf::{write_move, write_property};

const LINE_STARTS: [&str; 4] =
    [names::ROUNDS, names::AGREED_LIMITS, names::INCREMENT, names::ROUND];
const MOVES_A_LINE: usize = 12;
const BYTES_A_MOVE: usize = 7;
const BYTES_A_HEADER: usize = 200;

/// The text has no final line end, so that every byte of it is needed to read it back.
pub fn write_match(contest: &Contest) -> String {
    let bytes = |round: &Round| BYTES_A_HEADER + round.acts().len() * BYTES_A_MOVE;
    let mut out =
        String::with_capacity(BYTES_A_HEADER + contest.rounds().map(bytes).sum::<usize>());
    for (index, round) in contest.rounds().enumerate() {
        out.push_str(if index == 0 { "(;" } else { "\n(;" });
        let mut put = |name: &str, value: &dyn Display| {
            if LINE_STARTS.contains(&name) {
                out.push('\n');
            }
            write_property(&mut out, name, value);
        };
        describe_game(&mut put, contest, index, round);
        for (count, played) in moves(round).enumerate() {
            out.push_str(if count % MOVES_A_LINE == 0 { "\n;" } else { ";" });
            write_move(&mut out, played);
        }
        out.push(')');
    }
    out
}
