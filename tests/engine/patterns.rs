//! The engine's view of a position, held against the plain rules.

use happy_gomoku::unstable::engine::{Cell, Engine, Request, Rng, Threat};
use happy_gomoku::unstable::game::{Board, Colour, DIRECTIONS, Point, Rule};

/// Crowded patches of stones without a five, on boards of every size.
pub fn positions(rule: Rule, count: u64) -> impl Iterator<Item = Request> {
    (0..count).map(move |seed| {
        let (mut rng, size) = (Rng::new(seed), 5 + (seed % 22) as u8);
        let (mut board, patch) = (Board::new(size), usize::from(size.min(10)));
        let corner = [0; 2].map(|_| rng.below(usize::from(size) - patch + 1));
        for _ in 0..rng.below(patch * patch * 2 / 3) {
            let [x, y] = corner.map(|from| (from + rng.below(patch)) as u8);
            let colour =
                if rng.below(5) < 2 + seed as usize % 2 { Colour::Black } else { Colour::White };
            if !wins(&board, Point::new(x, y), colour, Rule::Freestyle) {
                board.set(Point::new(x, y), Some(colour));
            }
        }
        Request::new(board, Colour::BOTH[rng.below(2)], rule)
    })
}

fn wins(board: &Board, point: Point, colour: Colour, rule: Rule) -> bool {
    DIRECTIONS
        .iter()
        .any(|&direction| rule.wins(colour, board.row_length(point, direction, colour)))
}

pub fn free(board: &Board) -> Vec<Point> {
    board.points().filter(|&point| board.at(point).is_none()).collect()
}

/// How many more ways to five `colour` has after playing `point`.
fn new_fives(board: &Board, point: Point, colour: Colour, rule: Rule) -> usize {
    let mut after = board.clone();
    after.set(point, Some(colour));
    let fives_along = |direction| {
        let line = (-4..=4).filter_map(|steps| point.step(direction, steps, board.size()));
        let is_five =
            |board: &Board, at| rule.wins(colour, board.row_length(at, direction, colour));
        let includes_point = |at: Point| {
            after.row_length(at, direction, colour) > board.row_length(at, direction, colour)
        };
        line.filter(|&at| after.at(at).is_none() && is_five(&after, at) && includes_point(at))
            .count()
    };
    DIRECTIONS.into_iter().map(fives_along).sum()
}

#[test]
fn fives_fours_and_forbidden_points_agree_with_the_rules() {
    for rule in Rule::ALL {
        let (mut engine, mut seen) = (Engine::new(0), [0; 4]);
        for request in positions(rule, 900) {
            let (board, side) = (&request.board, request.to_move);
            let mut position = engine.position(&request);
            for point in free(board) {
                let (cell, allowed) = (Cell::of(point), board.allows(point, side, rule));
                let threat = position.threat(cell, side);
                assert_eq!(position.allows(cell), allowed, "{request:?} {point:?}");
                assert_eq!(threat == Threat::Five, wins(board, point, side, rule));
                seen[3] += usize::from(!allowed);
                if allowed && threat != Threat::Five {
                    let ways = usize::from(threat >= Threat::Four)
                        + usize::from(threat == Threat::OpenFour);
                    // A straight four beside two false threes is ranked as a plain four.
                    if !(rule == Rule::Renju && position.shape(cell, side).open_threes() >= 2) {
                        assert_eq!(
                            ways,
                            new_fives(board, point, side, rule).min(2),
                            "{request:?} {point:?}"
                        );
                    }
                    seen[ways] += 1;
                }
            }
        }
        assert!(seen[2] > 100 && (seen[3] > 100) == (rule == Rule::Renju), "{seen:?}");
    }
}

#[test]
fn making_moves_equals_starting_afresh_and_unmaking_them_restores_everything() {
    for rule in Rule::ALL {
        let (mut engine, mut fresh) = (Engine::new(0), Engine::new(0));
        for (seed, mut request) in (0..).zip(positions(rule, 200)) {
            let (mut rng, mut position) = (Rng::new(seed), engine.position(&request));
            let mut earlier = Vec::new();
            while earlier.len() < 12 && !free(&request.board).is_empty() {
                let free = free(&request.board);
                let point = free[rng.below(free.len())];
                earlier.push(request.clone());
                request.advance(point);
                let key = position.key_after(Cell::of(point));
                position.make(Cell::of(point));
                assert!(position.matches(&fresh.position(&request)) && position.key() == key);
            }
            while let Some(request) = earlier.pop() {
                position.unmake();
                assert!(position.matches(&fresh.position(&request)));
            }
        }
    }
}

#[test]
fn every_move_outside_the_defences_leaves_the_threat_standing() {
    for rule in Rule::ALL {
        let (mut engine, mut checked) = (Engine::new(0), 0);
        for request in positions(rule, 900) {
            let (mut position, attacker) = (engine.position(&request), request.to_move.other());
            let Some(defences) = position.defences() else { continue };
            for cell in position.empty().into_iter().filter(|&cell| !defences.contains(cell)) {
                position.make(cell);
                let tally = position.tally(attacker);
                assert!(
                    tally.open_fours() + tally.four_threes() + tally.fives() > 0,
                    "{request:?} {cell:?}"
                );
                position.unmake();
                checked += 1;
            }
        }
        assert!(checked > 1000);
    }
}
