//! The engine's part in the swap openings.

use std::collections::HashSet;

use happy_gomoku::unstable::contest::Choice;
use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, balanced_opening};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::opening::Racing;

fn after(stones: &[Point], size: u8, rule: Rule) -> Request {
    let mut board = Board::new(size);
    for (index, &point) in stones.iter().enumerate() {
        assert!(board.allows(point, Colour::of_move(index), rule));
        board.set(point, Some(Colour::of_move(index)));
    }
    Request::new(board, Colour::of_move(stones.len()), rule)
}

#[test]
fn balanced_openings_are_legal_varied_repeatable_and_near_even() {
    let mut engine = Engine::new(1 << 20);
    let (mut seen, mut leans) = (HashSet::new(), Vec::new());
    for (seed, rule) in (0..9).zip(Rule::ALL.into_iter().cycle()) {
        let stones = balanced_opening(&mut engine, 15, rule, seed);
        assert!((3..=8).contains(&stones.len()) && seen.insert(stones.clone()));
        let request = Request { max_nodes: Some(60_000), ..after(&stones, 15, rule) };
        leans.push(engine.search(&request, &mut Unhurried).unwrap().score.abs());
    }
    leans.sort();
    assert!(leans[4] < 100, "{leans:?}");
    assert!(seen.contains(&balanced_opening(&mut engine, 15, Rule::ALL[0], 0)));
}

#[test]
fn all_the_stones_are_laid_within_one_limit_however_short() {
    for (size, millis) in [(5, 0), (5, 5), (15, 0), (26, 5)] {
        let request = Request { millis: Some(millis), ..after(&[], size, Rule::Renju) };
        let mut watch = Racing(0);
        let stones = Engine::new(1 << 16).lay_opening(&request, 3, &mut watch);
        assert_eq!(after(&stones, size, Rule::Renju).board.stones().count(), 3);
        assert!(watch.0 < millis + 20, "{} ms", watch.0);
    }
}

#[test]
fn it_takes_the_side_that_is_ahead() {
    for (stones, colour) in [("h8 a1 h9", Colour::Black), ("a1 h8 o1 h9 a15", Colour::White)] {
        let stones: Vec<_> =
            stones.split(' ').flat_map(|name| Point::from_name(name, 15)).collect();
        let request = Request { level: 4, seed: Some(1), ..after(&stones, 15, Rule::Freestyle) };
        let choice = Engine::new(1 << 20).choose_colour(&request, true, &mut Unhurried);
        assert_eq!(choice, Choice::Take(colour));
    }
}
