//! The moves that every level must find, and the ways that it must not fail.

use std::collections::HashSet;
use std::path::Path;

use happy_gomoku::unstable::engine::{
    Engine, Request, STRONGEST, Thought, Unhurried, Watch, plies_to_end,
};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::requests;

const TABLE_BYTES: usize = 1 << 20;

fn after(rule: Rule, moves: &str) -> Request {
    Request { max_nodes: Some(20_000), ..requests::after(15, rule, moves) }
}

/// What the levels from `lowest` up play, over many seeds.
fn replies(request: &Request, lowest: u8) -> HashSet<String> {
    let mut engine = Engine::new(TABLE_BYTES);
    let tries = (lowest..=STRONGEST).flat_map(|level| (0..20).map(move |seed| (level, Some(seed))));
    let reply = |(level, seed)| {
        let thought = engine.play(&Request { level, seed, ..request.clone() }, &mut Unhurried);
        thought.unwrap().best.name(request.board.size())
    };
    tries.map(reply).collect()
}

fn set(names: &str) -> HashSet<String> {
    names.split(' ').map(String::from).collect()
}

#[test]
fn every_level_takes_its_five_before_blocking_a_four() {
    for rule in Rule::ALL {
        assert_eq!(replies(&after(rule, "a1 h8 b2 h9 d4 h10 e5 h11"), 1), set("c3"));
    }
}

#[test]
fn from_level_two_a_four_is_blocked() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    assert_eq!(replies(&after(Rule::Freestyle, moves), 2), set("e7"));
}

#[test]
fn a_forbidden_block_is_never_played() {
    let request = after(Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for name in replies(&request, 1) {
        let point = Point::from_name(&name, 15).unwrap();
        assert!(name != "g7" && request.board.allows(point, Colour::Black, Rule::Renju));
    }
}

#[test]
fn once_lost_it_still_blocks_and_takes_the_longest_defence() {
    let open_four = after(Rule::Freestyle, "f8 a1 g8 a3 h8 a5 i8");
    assert!(replies(&open_four, 2).is_subset(&set("e8 j8")));
    // Two open threes. White's own four is the only way to last longer than four plies.
    let two_threes = after(Rule::Freestyle, "f8 a1 g8 a2 h6 a3 h7 o15 h8");
    let thought = Engine::new(TABLE_BYTES).search(&two_threes, &mut Unhurried).unwrap();
    assert!(set("a4 a5").contains(&thought.best.name(15)));
    assert_eq!(plies_to_end(thought.score), Some(-6));
}

#[test]
fn replies_vary_with_the_seed_and_repeat_under_it() {
    let mut engine = Engine::new(TABLE_BYTES);
    for level in 1..=STRONGEST {
        let mut game = |seed| {
            let mut request = Request { level, seed: Some(seed), ..after(Rule::Freestyle, "h8") };
            engine.clear();
            for _ in 0..5 {
                request.advance(engine.play(&request, &mut Unhurried).unwrap().best);
            }
            request.board.stones().collect::<Vec<_>>()
        };
        assert_eq!(game(3), game(3));
        assert!((0..10).map(game).collect::<HashSet<_>>().len() >= 4, "level {level}");
    }
}

#[test]
fn small_boards_are_played_to_the_last_point_with_legal_moves() {
    for rule in Rule::ALL {
        let (mut engine, mut filled) = (Engine::new(TABLE_BYTES), 0);
        for (size, level) in
            (5..=7).flat_map(|size| (1..=STRONGEST).map(move |level| (size, level)))
        {
            let empty = Request::new(Board::new(size), Colour::Black, rule);
            let mut request = Request { level, max_nodes: Some(2000), ..empty };
            while let Some(thought) = engine.play(&request, &mut Unhurried) {
                assert!(request.board.allows(thought.best, request.to_move, rule));
                request.advance(thought.best);
            }
            assert!(!request.board.points().any(|p| request.board.allows(
                p,
                request.to_move,
                rule
            )));
            filled += usize::from(request.board.stones().count() == usize::from(size).pow(2));
        }
        assert!(filled > 12);
    }
}

#[test]
fn the_last_point_of_a_real_drawn_game_is_found_at_once() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data/records/psq/std15_full_board.psq");
    let Ok(text) = std::fs::read_to_string(path) else { return };
    let mut request = Request::new(Board::new(15), Colour::Black, Rule::Standard);
    for line in text.lines().skip(1).take(224) {
        let numbers: Vec<u32> = line.split(',').map(|number| number.parse().unwrap()).collect();
        request.advance(Point::new(numbers[0] as u8 - 1, numbers[1] as u8 - 1));
    }
    assert_eq!(replies(&request, 1), set("n13"));
    assert!(Engine::new(TABLE_BYTES).search(&request, &mut Unhurried).unwrap().nodes < 1000);
    println!("played the outside game std15_full_board.psq");
}

/// A clock that advances a millisecond each time it is read.
struct Ticking {
    millis: u64,
    stop_at: u64,
}

impl Watch for Ticking {
    fn elapsed_millis(&mut self) -> u64 {
        self.millis
    }

    fn should_stop(&mut self) -> bool {
        self.millis += 1;
        self.millis >= self.stop_at
    }
}

#[test]
fn a_search_ends_at_its_first_look_after_the_deadline_or_a_stop() {
    let unlimited = Request { max_nodes: None, ..after(Rule::Freestyle, "h8 i9 a1") };
    for (millis, stop_at, expected) in [(Some(7), u64::MAX, 7), (None, 1, 1), (Some(50), 9, 9)] {
        let mut watch = Ticking { millis: 0, stop_at };
        let request = Request { millis, ..unlimited.clone() };
        let Thought { nodes, best, .. } =
            Engine::new(TABLE_BYTES).search(&request, &mut watch).unwrap();
        assert!(watch.millis == expected && nodes <= 512 * expected, "{nodes} nodes");
        assert_eq!(request.board.at(best), None);
    }
}

#[test]
fn every_level_and_every_step_of_an_opening_keeps_to_its_time_on_a_slow_processor() {
    // The clock is read once in 512 nodes, so this is time for 5,000.
    const MILLIS: u64 = 10;
    let mut engine = Engine::new(TABLE_BYTES);
    for level in 1..=STRONGEST {
        let timed = |moves| Request {
            level,
            millis: Some(MILLIS),
            max_nodes: None,
            ..after(Rule::Freestyle, moves)
        };
        let [mut moving, mut laying, mut choosing] =
            [0; 3].map(|millis| Ticking { millis, stop_at: u64::MAX });
        assert!(engine.play(&timed("h8 i9 a1"), &mut moving).is_some());
        assert_eq!(engine.lay_opening(&timed(""), 3, &mut laying).len(), 3);
        engine.choose_colour(&timed("h8 i9 a1"), true, &mut choosing);
        let taken = [moving.millis, laying.millis, choosing.millis];
        // An opening reads the clock again after the search that it has stopped.
        assert!(
            taken[0] <= MILLIS && taken.iter().all(|&it| it <= MILLIS + 3),
            "{level}: {taken:?}"
        );
    }
}

#[test]
fn helping_threads_add_nodes_only_at_the_strongest_level_and_end_with_the_search() {
    let search = |level, threads| {
        let request = Request { level, threads, ..after(Rule::Renju, "h8 i9 a1") };
        Engine::new(TABLE_BYTES).search(&request, &mut Unhurried).unwrap()
    };
    assert_eq!(search(STRONGEST - 1, 3), search(STRONGEST - 1, 1));
    // A helper that starts late still makes a move before it looks whether to stop.
    assert!(search(STRONGEST, 3).nodes > 20_000);
    let winning = Request { threads: 4, ..after(Rule::Freestyle, "f8 a1 g8 o1 h6 a15 h7 o15") };
    let thought = Engine::new(TABLE_BYTES).search(&winning, &mut Unhurried).unwrap();
    assert_eq!(plies_to_end(thought.score), Some(5));
}

/// Notes each depth's score.
struct Scores(Vec<i32>);

impl Watch for Scores {
    fn elapsed_millis(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        false
    }

    fn progress(&mut self, thought: &Thought) {
        self.0.push(thought.score);
    }
}

#[test]
fn a_win_once_found_is_never_given_up_at_a_greater_depth() {
    let (mut engine, mut wins) = (Engine::new(TABLE_BYTES), 0);
    for seed in 0..12 {
        let mut request = Request { seed: Some(seed), ..after(Rule::Freestyle, "h8 h9 i9") };
        for _ in 0..40 {
            let mut scores = Scores(Vec::new());
            engine.clear();
            let thought = engine.search(&request, &mut scores).unwrap();
            scores.0.push(thought.score);
            let from_the_win: Vec<_> =
                scores.0.into_iter().skip_while(|&score| plies_to_end(score) < Some(1)).collect();
            assert!(from_the_win.is_sorted(), "{from_the_win:?}");
            wins += usize::from(from_the_win.len() > 1);
            if plies_to_end(thought.score) == Some(1) {
                break;
            }
            request.advance(thought.best);
        }
    }
    assert!(wins > 30);
}
