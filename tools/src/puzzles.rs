//! Finds "win in N" positions in the engine's games against itself.

use std::collections::HashSet;

use happy_gomoku::unstable::engine::{Cell, Engine, Request, Rng, Threat, Unhurried, plies_to_end};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::{Outcome, asset_path, expect_no_arguments};

const SIZE: u8 = 15;
/// How many puzzles are wanted, by their number of moves.
const WANTED: [usize; 9] = [0, 0, 8, 22, 30, 28, 20, 12, 8];
const MAX_GAMES: u64 = 2500;
const MAX_STONES: usize = 34;
/// Keeps the test that proves them all again short.
const PROOF_NODES: u64 = 250_000;

struct Found {
    stones: Vec<Point>,
    solution: Vec<Point>,
    /// Fours leave the defender no choice, and are much easier to read than other moves.
    quieter_moves: usize,
}

pub fn run(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    let (mut engine, mut wanted, mut found) = (Engine::new(2 << 20), WANTED, Vec::new());
    let mut seen = HashSet::new();
    for seed in 0..MAX_GAMES {
        if wanted.iter().all(|&count| count == 0) {
            break;
        }
        if let Some(puzzle) = search_game(&mut engine, seed, &wanted)
            && seen.insert(spell(&puzzle.solution))
        {
            wanted[puzzle.solution.len().div_ceil(2)] -= 1;
            found.push(puzzle);
        }
    }
    found.sort_by_key(|puzzle| (puzzle.solution.len(), puzzle.quieter_moves, puzzle.stones.len()));
    let line = |puzzle: &Found| format!("{} {}\n", spell(&puzzle.stones), spell(&puzzle.solution));
    std::fs::write(asset_path("puzzles.txt"), found.iter().map(line).collect::<String>())?;
    println!("{} puzzles; missing, by moves: {wanted:?}", found.len());
    Ok(())
}

/// Two letters a point, as in SGF.
fn spell(points: &[Point]) -> String {
    points.iter().flat_map(|point| [point.x, point.y]).map(|n| char::from(b'a' + n)).collect()
}

/// Plays a game between middling levels, which leave wins open, up to its first good puzzle.
fn search_game(engine: &mut Engine, seed: u64, wanted: &[usize]) -> Option<Found> {
    let mut rng = Rng::new(seed);
    let mut game = Request::new(Board::new(SIZE), Colour::Black, Rule::Freestyle);
    let levels = [0; 2].map(|_| 3 + rng.below(3) as u8);
    let mut stones = Vec::new();
    engine.clear();
    while stones.len() <= MAX_STONES {
        let mut point = Point::new(5 + rng.below(5) as u8, 5 + rng.below(5) as u8);
        if stones.len() >= 4 {
            let glance = Request { max_nodes: Some(1000), ..game.clone() };
            let plies = plies_to_end(engine.search(&glance, &mut Unhurried)?.score).unwrap_or(0);
            if plies == 1 {
                return None;
            } else if plies > 0
                && wanted.get((plies as usize).div_ceil(2)).is_some_and(|&count| count > 0)
                && let Some(puzzle) = examine(engine, &game, &stones, wanted)
            {
                return Some(puzzle);
            }
            let level = levels[game.to_move as usize];
            let request = Request { level, seed: Some(seed), ..game.clone() };
            point = engine.play(&request, &mut Unhurried)?.best;
        }
        if game.board.at(point).is_none() {
            game.advance(point);
            stones.push(point);
        }
    }
    None
}

fn examine(
    engine: &mut Engine,
    game: &Request,
    stones: &[Point],
    wanted: &[usize],
) -> Option<Found> {
    // A first move that is forced is no puzzle.
    if engine.position(game).tally(game.to_move.other()).fives() > 0 {
        return None;
    }
    let most = Some(wanted.len() as u8 - 1);
    let request = Request { max_nodes: Some(PROOF_NODES), max_depth: most, ..game.clone() };
    let moves = usize::from(engine.shortest_win(&request, &mut Unhurried)?);
    if wanted[moves] == 0 {
        return None;
    }
    let solution = engine.solve(&request, &mut Unhurried).line;
    let (mut position, mut quieter_moves) = (engine.position(game), 0);
    for &point in &solution {
        let is_quieter = position.threat(Cell::of(point), game.to_move) < Threat::Four;
        quieter_moves += usize::from(position.side() == game.to_move && is_quieter);
        position.make(Cell::of(point));
    }
    (solution.len() == 2 * moves - 1).then(|| Found {
        stones: stones.into(),
        solution,
        quieter_moves,
    })
}
