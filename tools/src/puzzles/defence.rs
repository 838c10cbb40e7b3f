//! Sorts every move of a threatened side into those that are proved to lose and those that hold.

use happy_gomoku::unstable::engine::{Cell, Engine, Pattern, Request, Threat, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Point, Rule};
use happy_gomoku::unstable::puzzle::Motif;

use super::entry::{Entry, FEW_STONES, position};

/// Far fewer than the game allows itself, so that it always finds the refutation to show.
const REFUTING_NODES: u64 = 6_000;
pub const LONGEST_REFUTATION: usize = 7;
const GLANCE_NODES: u64 = 3_000;
/// A defence that leaves the attacker this far ahead probably only puts the loss off.
const HOPELESS: i32 = 450;
/// What the solver may spend on breaking a defence before it is accepted.
const HOLDING_NODES: u64 = 1_000_000;

/// The moves that no short search refutes. They have yet to pass [`holds`].
pub fn examine(engine: &mut Engine, stones: &[Point]) -> Option<Entry> {
    let start = position(stones, Rule::Freestyle);
    let (board, side) = (engine.position(&start), start.to_move);
    let threats = board.tally(side.other());
    let (motif, most) = match (threats.fives(), threats.open_fours()) {
        _ if board.tally(side).fives() > 0 => return None,
        (1.., _) => (Motif::BlockFour, 1),
        (_, 1..) if has_three(engine, &start) => (Motif::StopThree, 3),
        _ => (Motif::OnlyDefence, 1),
    };
    // The likeliest defences come first, so that a position with too many is soon given up.
    let board = engine.position(&start);
    let empty = start.board.points().filter(|&point| start.board.at(point).is_none());
    let describe = |point| {
        let cell = Cell::of(point);
        (-board.policy(cell), point, board.threat(cell, side) >= Threat::Four)
    };
    let mut moves: Vec<_> = empty.map(describe).collect();
    moves.sort();
    let (mut holding, mut longest) = (Vec::new(), 0);
    for (_, point, is_four) in moves {
        let request = after(stones, point, REFUTING_NODES);
        let solution = engine.solve(&request, &mut Unhurried);
        match solution.verdict {
            Verdict::Win => longest = longest.max(solution.line.len().div_ceil(2)),
            // A four that does not lose only puts the question off.
            Verdict::Unknown if holding.len() < most && !is_four => holding.push(point),
            _ => return None,
        }
        if longest > LONGEST_REFUTATION {
            return None;
        }
    }
    let crowd = usize::from(stones.len() > FEW_STONES);
    let (motif, steps) = match (motif, holding.len()) {
        (_, 0) => return None,
        (Motif::BlockFour, _) => (motif, 1 + crowd),
        (Motif::StopThree, 2..) => (motif, longest + crowd),
        _ => (Motif::OnlyDefence, longest + 1),
    };
    Some(Entry::new(stones, holding, motif, steps))
}

/// Whether the side that has just moved could make a straight four.
fn has_three(engine: &mut Engine, start: &Request) -> bool {
    let (board, attacker) = (engine.position(start), start.to_move.other());
    let mut fours = board.fours(attacker).into_iter();
    fours.any(|cell| board.shape(cell, attacker).patterns().contains(&Pattern::OpenFour))
}

/// Whether every answer stands up to the search's judgement and to a long try by the solver, at least
/// for so many of the opponent's `moves`.
pub fn holds(engine: &mut Engine, entry: &Entry, moves: usize) -> bool {
    let is_playable = |&point: &Point| {
        engine.clear();
        let thought = engine.search(&after(&entry.stones, point, GLANCE_NODES), &mut Unhurried);
        thought.is_some_and(|thought| thought.score < HOPELESS)
    };
    entry.solution.iter().all(is_playable)
        && entry.solution.iter().all(|&point| {
            let request = after(&entry.stones, point, HOLDING_NODES);
            let solution = engine.solve(&request, &mut Unhurried);
            solution.verdict != Verdict::Win || solution.line.len().div_ceil(2) > moves
        })
}

fn after(stones: &[Point], point: Point, nodes: u64) -> Request {
    Request { max_nodes: Some(nodes), ..position(&[stones, &[point]].concat(), Rule::Freestyle) }
}
