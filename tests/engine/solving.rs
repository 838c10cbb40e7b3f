//! The solver, against a prover that knows only the plain rules, and on outside positions.

use std::collections::HashMap;

use happy_gomoku::unstable::engine::{Engine, Request, Rng, Solution, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::checker::makes_five;
use crate::requests;

/// Tries every move of both sides.
pub struct BruteForce {
    board: Board,
    rule: Rule,
    attacker: Colour,
    known: HashMap<([u128; 2], u8), bool>,
    added: [u128; 2],
}

impl BruteForce {
    pub fn wins(request: &Request, attacker: Colour, moves: u8) -> bool {
        let (board, rule) = (request.board.clone(), request.rule);
        BruteForce { board, rule, attacker, known: HashMap::new(), added: [0; 2] }
            .search(request.to_move, moves)
    }

    fn search(&mut self, side: Colour, left: u8) -> bool {
        let attacking = side == self.attacker;
        if let Some(&known) = self.known.get(&(self.added, left)) {
            return known;
        } else if self.board.points().any(|p| makes_five(&self.board, p, side, self.rule)) {
            return attacking;
        } else if attacking && left == 1 {
            return false;
        }
        let (mut has_move, mut gets_its_way) = (false, false);
        for (index, point) in self.board.points().enumerate() {
            if !gets_its_way && self.board.allows(point, side, self.rule) {
                has_move = true;
                self.board.set(point, Some(side));
                self.added[side as usize] ^= 1 << index;
                gets_its_way = self.search(side.other(), left - u8::from(attacking)) == attacking;
                self.added[side as usize] ^= 1 << index;
                self.board.set(point, None);
            }
        }
        let wins = has_move && gets_its_way == attacking;
        self.known.insert((self.added, left), wins);
        wins
    }
}

/// Random stones, none of which makes a four. The edges fill first, to keep the rest connected.
pub fn random_position(rule: Rule, size: u8, empty: usize, rng: &mut Rng) -> Request {
    let mut board = Board::new(size);
    let mut free: Vec<Point> = board.points().collect();
    for _ in 0..400 {
        let offset = |index: &usize| {
            free[*index].x.abs_diff(size / 2).max(free[*index].y.abs_diff(size / 2))
        };
        let index = [0; 2].map(|_| rng.below(free.len())).into_iter().max_by_key(offset);
        let (point, colour) = (free[index.unwrap()], Colour::BOTH[rng.below(2)]);
        board.set(point, Some(colour));
        if free.iter().any(|&other| makes_five(&board, other, colour, rule)) {
            board.set(point, None);
        } else {
            free.retain(|&other| other != point);
        }
        if free.len() == empty {
            break;
        }
    }
    Request::new(board, Colour::BOTH[rng.below(2)], rule)
}

/// The side that the solution says wins, after checking that its line is legal and ends so.
pub fn winner(request: &Request, solution: &Solution) -> Option<Colour> {
    let mut game = request.clone();
    let mut five = None;
    for &point in &solution.line {
        assert!(five.is_none() && game.board.allows(point, game.to_move, game.rule), "{request:?}");
        five = makes_five(&game.board, point, game.to_move, game.rule).then_some(game.to_move);
        game.advance(point);
    }
    let claimed = match solution.verdict {
        Verdict::Win => Some(request.to_move),
        Verdict::Loss => Some(request.to_move.other()),
        Verdict::Unknown => None,
    };
    assert_eq!(five, claimed, "{request:?}");
    claimed
}

#[test]
fn every_verdict_on_a_crowded_board_survives_brute_force() {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(1));
    for rule in Rule::ALL {
        let mut long_proofs = 0;
        for _ in 0..600 {
            let position = random_position(rule, 7, 14, &mut rng);
            let request = Request { max_nodes: Some(5000), ..position };
            let solution = engine.solve(&request, &mut Unhurried);
            if let Some(winner) = winner(&request, &solution) {
                let holds = (2..=8).any(|moves| BruteForce::wins(&request, winner, moves));
                assert!(holds, "{request:?}");
                long_proofs += usize::from(solution.line.len() > 3);
            }
        }
        assert!(long_proofs >= 10, "{rule:?}: {long_proofs}");
    }
}

#[test]
fn the_shortest_win_is_the_one_that_brute_force_finds() {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(2));
    for rule in Rule::ALL {
        let mut long_wins = 0;
        for _ in 0..150 {
            let position = random_position(rule, 7, 24, &mut rng);
            let request = Request { max_depth: Some(4), ..position };
            let found = engine.shortest_win(&request, &mut Unhurried);
            let wins = |moves| BruteForce::wins(&request, request.to_move, moves);
            assert!(found.is_none_or(wins), "{request:?}");
            let shorter = found.map_or(3, |moves| moves - 1);
            assert!(rule != Rule::Freestyle || !wins(shorter), "{request:?}");
            long_wins += usize::from(found > Some(2));
        }
        assert!(long_wins >= 10, "{rule:?}: {long_wins}");
    }
}

pub fn after(rule: Rule, moves: &str) -> Request {
    Request { max_nodes: Some(500_000), ..requests::after(15, rule, moves) }
}

#[test]
fn a_four_wins_where_black_may_not_block_it() {
    let moves = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1";
    let request = after(Rule::Renju, moves);
    let solution = Engine::new(1 << 20).solve(&request, &mut Unhurried);
    assert_eq!((winner(&request, &solution), solution.line.len()), (Some(Colour::White), 2));
}

#[test]
fn nine_in_ten_outside_wins_are_proved_and_none_for_the_wrong_side() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/forced-wins.txt");
    let Ok(text) = std::fs::read_to_string(path) else {
        return eprintln!("No outside forced wins: skipped.");
    };
    let (mut engine, mut wins, mut proved) = (Engine::new(16 << 20), 0, 0);
    for line in text.lines() {
        let request = after(Rule::Freestyle, line.split_once(';').unwrap().1);
        let is_win = line.starts_with("win");
        let found = winner(&request, &engine.solve(&request, &mut Unhurried));
        assert!(found.is_none_or(|side| (side == request.to_move) == is_win), "{line}");
        wins += usize::from(is_win);
        proved += usize::from(is_win && found.is_some());
    }
    eprintln!("Proved {proved} of {wins} outside forced wins.");
    assert!(wins > 0 && proved * 10 >= wins * 9);
}
