//! Whether the computer takes a draw, which an offer or a pass may bring.

use crate::coach::win_chance;
use crate::engine::Request;
use crate::screens::Question;
use crate::seam::{Answer, Task};

const MILLIS_TO_JUDGE: u64 = 400;
/// With fewer stones it plays on unless it is lost, since the first move alone favours Black.
const EARLY_STONES: usize = 10;
/// A game is long with so many stones, or with half of the board full.
const LONG_STONES: usize = 60;
/// The best chances, in percent, at which it stands worse and at which the game is level.
const WORSE: i32 = 35;
const LEVEL: i32 = 55;

/// At full strength whatever the level, so that it never gives a win away.
pub fn question(position: Request, most_millis: u64) -> Question {
    let millis = Some(most_millis.min(MILLIS_TO_JUDGE));
    Question { task: Task::Judge, request: Request { millis, ..position } }
}

/// Whether the `answer` to that question makes the computer want a draw.
pub fn is_wanted(position: &Request, answer: &Answer, is_computers_turn: bool) -> bool {
    let Answer::Moves { best, .. } = answer else { return false };
    let (stones, size) = (position.board.stones().count(), usize::from(position.board.size()));
    let most = match stones {
        ..EARLY_STONES => 0,
        _ if stones < LONG_STONES.min(size * size / 2) => WORSE,
        _ => LEVEL,
    };
    let sign = if is_computers_turn { 1 } else { -1 };
    best.first().is_some_and(|thought| win_chance(sign * thought.score) <= most)
}
