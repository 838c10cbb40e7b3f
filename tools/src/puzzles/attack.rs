//! Proves a win, and reads its motif and its difficulty from the moves that make it.

use happy_gomoku::unstable::engine::{Cell, Engine, Pattern, Request, Threat, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::puzzle::Motif;

use super::Engines;
use super::entry::{Entry, FEW_STONES, position};

const MOST_MOVES: u8 = 8;
/// Keeps the test that proves them all again short.
const PROOF_NODES: u64 = 60_000;

pub fn examine(engines: &mut Engines, stones: &[Point], rule: Rule) -> Option<Entry> {
    let request = limited(position(stones, rule), MOST_MOVES);
    let solution = engines.of(rule).solve(&request, &mut Unhurried).line;
    let entry = label(engines, stones, solution, rule)?;
    let moves = engines.of(rule).shortest_win(&request, &mut Unhurried)?;
    (entry.solution.len() == 2 * usize::from(moves) - 1).then_some(entry)
}

/// With nodes to spare, since older puzzles were allowed more.
pub fn is_shortest(engine: &mut Engine, entry: &Entry) -> bool {
    let start = position(&entry.stones, entry.motif.rule());
    let request = Request { max_nodes: Some(100 * PROOF_NODES), ..start };
    engine.shortest_win(&request, &mut Unhurried) == Some(entry.solution.len().div_ceil(2) as u8)
}

fn limited(request: Request, moves: u8) -> Request {
    Request { max_nodes: Some(PROOF_NODES), max_depth: Some(moves), ..request }
}

/// Gives nothing for a renju win in which the forbidden points play no part.
pub fn label(
    engines: &mut Engines,
    stones: &[Point],
    solution: Vec<Point>,
    rule: Rule,
) -> Option<Entry> {
    let (start, moves) = (position(stones, rule), solution.len().div_ceil(2));
    let (mut board, side) = (engines.of(rule).position(&start), start.to_move);
    let first = Cell::of(*solution.first().filter(|_| solution.len() % 2 == 1)?);
    let is_straight = board.shape(first, side).patterns().contains(&Pattern::OpenFour);
    let (threat, mut are_all_fours) = (board.threat(first, side), true);
    for &point in &solution {
        are_all_fours &=
            board.side() != side || board.threat(Cell::of(point), side) >= Threat::Four;
        board.make(Cell::of(point));
    }
    let motif = match (rule, side, moves, threat) {
        (Rule::Renju, Colour::Black, ..) => {
            is_tempting(engines, stones).then_some(Motif::RenjuBlack)?
        }
        (Rule::Renju, ..) => is_trap(engines, stones, &solution).then_some(Motif::RenjuWhite)?,
        (.., 1, _) => Motif::Five,
        (.., 2, _) if is_straight => Motif::OpenFour,
        (.., 2, _) => Motif::DoubleFour,
        (.., 3, Threat::FourThree) => Motif::FourThree,
        (.., 3, Threat::DoubleThree) => Motif::DoubleThree,
        _ if are_all_fours => Motif::Fours,
        _ => Motif::Threats,
    };
    // Fours leave the defender no choice, and are much easier to read than other moves.
    let is_harder = if moves <= 3 { stones.len() > FEW_STONES } else { !are_all_fours };
    let is_unusual = rule == Rule::Renju || motif == Motif::DoubleFour;
    let steps = moves + usize::from(is_harder) + usize::from(is_unusual);
    Some(Entry::new(stones, solution, motif, steps))
}

/// Whether one of Black's forbidden points would win under freestyle.
fn is_tempting(engines: &mut Engines, stones: &[Point]) -> bool {
    position(stones, Rule::Renju).board.forbidden_points().into_iter().any(|point| {
        let after = position(&[stones, &[point]].concat(), Rule::Freestyle);
        let request = Request { max_nodes: Some(2000), ..after };
        engines.of(Rule::Freestyle).solve(&request, &mut Unhurried).verdict == Verdict::Loss
    })
}

/// Whether White's five lands where Black was forbidden to block, and freestyle has no such win.
fn is_trap(engines: &mut Engines, stones: &[Point], solution: &[Point]) -> bool {
    let [before @ .., _, five] = solution else { return false };
    let board = position(&[stones, before].concat(), Rule::Renju).board;
    let freestyle = limited(position(stones, Rule::Freestyle), solution.len().div_ceil(2) as u8);
    board.forbidden(*five).is_some()
        && engines.of(Rule::Freestyle).shortest_win(&freestyle, &mut Unhurried).is_none()
}
