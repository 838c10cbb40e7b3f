//! Known and obvious moves come at once.

use std::collections::HashSet;

use happy_gomoku::unstable::engine::{Engine, Request, Thought, Unhurried};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::requests::after;

fn play(engine: &mut Engine, request: &Request, seed: u64) -> Thought {
    engine.play(&Request { seed: Some(seed), ..request.clone() }, &mut Unhurried).unwrap()
}

#[test]
fn the_book_answers_every_usual_start_wherever_there_is_room() {
    let starts =
        [(Rule::Freestyle, 19, (9, 9)), (Rule::Standard, 19, (5, 13)), (Rule::Renju, 15, (7, 7))];
    for (rule, size, (x, y)) in starts {
        let (mut engine, first) = (Engine::new(0), Point::new(x, y));
        let within = |reach: u8| {
            let is_near =
                move |point: &Point| point.x.abs_diff(x).max(point.y.abs_diff(y)) <= reach;
            Board::new(size).points().filter(is_near).filter(move |&point| point != first)
        };
        let mut lines = vec![vec![first]];
        lines.extend(within(2).map(|second| vec![first, second]));
        for second in within(1) {
            lines.extend(
                within(2).filter(|&it| it != second).map(|third| vec![first, second, third]),
            );
        }
        for (seed, line) in (0..).zip(lines) {
            let mut request = Request::new(Board::new(size), Colour::Black, rule);
            line.iter().for_each(|&stone| request.advance(stone));
            let Thought { best, nodes, .. } = play(&mut engine, &request, seed);
            assert_eq!(nodes, 0, "{rule:?} {line:?}");
            assert!(
                request.board.allows(best, request.to_move, rule) && within(4).any(|it| it == best)
            );
        }
    }
}

#[test]
fn a_book_move_turns_with_the_position_and_varies_with_the_seed() {
    let mut engine = Engine::new(0);
    let mut answers = |moves| {
        let request = after(15, Rule::Freestyle, moves);
        HashSet::<_>::from_iter((0..200).map(|seed| play(&mut engine, &request, seed).best))
    };
    assert_eq!(answers("h8").len(), 8);
    let mirrored = answers("h8 i9 g10").into_iter().map(|point| Point::new(14 - point.x, point.y));
    assert_eq!(mirrored.collect::<HashSet<_>>(), answers("h8 g9 i10"));
}

#[test]
fn a_start_that_the_book_lacks_gets_a_short_search() {
    for moves in ["c3", "h8 a1 h9"] {
        let nodes = play(&mut Engine::new(1 << 20), &after(15, Rule::Freestyle, moves), 1).nodes;
        assert!((1..520_000).contains(&nodes), "{moves}: {nodes}");
    }
}

#[test]
fn only_a_search_against_the_clock_stops_at_an_obvious_move() {
    // Of the answers to this three, one is far the best.
    let moves = "a4 c5 f8 c3 c4 e5 d4 e4 e6 d5 f5 f3";
    let request = Request { max_nodes: Some(600_000), ..after(15, Rule::Freestyle, moves) };
    let [hurried, unhurried] = [Some(1000), None].map(|millis| {
        Engine::new(4 << 20).search(&Request { millis, ..request.clone() }, &mut Unhurried).unwrap()
    });
    assert_eq!(hurried.best, unhurried.best);
    assert!(hurried.nodes < 300_000 && unhurried.nodes >= 600_000, "{hurried:?}");
}
