//! `cargo tools book`: the moves that level 8 plays without thinking.

use happy_gomoku::unstable::engine::{BOOK_CHOICES, Engine, Request, Unhurried, add_likes};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use super::weigh::{CENTRE, SIZE, continuations, offset, the_26};
use crate::Outcome;
use crate::arena::asks_for_help;
use crate::arena::options::{number, with_values};
use crate::train::win_chance;

const HELP: &str = "\
Usage: cargo tools book [--nodes 1000000]

Prints crates/engine/src/opening/book/rows.rs. Each move that may go into it gets --nodes.";

const HEADING: &str = "\
//! Printed by `cargo tools book`. The standard rule shares freestyle's rows.

/// The second and third stones; the moves that are about equally good, the best first; and its
/// score. Points count from the first stone, and `[0, 0]` stands for none.
type Row = ([[i8; 2]; 2], [[i8; 2]; 3], i16);";

const TABLE_BYTES: usize = 32 << 20;
/// A move is worth playing, for variety, if its chance of winning is this close to the best.
const MARGIN: f32 = 0.04;

pub fn run(args: &[String]) -> Outcome {
    if asks_for_help(args) {
        println!("{HELP}");
        return Ok(());
    }
    let mut nodes = 1_000_000;
    for (option, value) in with_values(args)? {
        match option {
            "--nodes" => nodes = number(option, value, 1000..)?,
            _ => return Err(format!("unknown option {option:?} (see --help)").into()),
        }
    }
    let starts = [vec![vec![CENTRE]], continuations(&[CENTRE], 2), the_26()].concat();
    println!("{HEADING}");
    for (name, rule) in [("FREESTYLE", Rule::Freestyle), ("RENJU", Rule::Renju)] {
        println!("\npub static {name}: [Row; {}] = [", starts.len());
        for stones in &starts {
            let (moves, score) = good_moves(stones, rule, nodes);
            let (stones, moves) = (offsets::<2>(&stones[1..]), offsets::<BOOK_CHOICES>(&moves));
            println!("    ({stones:?}, {moves:?}, {score}),");
        }
        println!("];");
    }
    Ok(())
}

fn offsets<const N: usize>(points: &[Point]) -> [[i8; 2]; N] {
    std::array::from_fn(|n| offset(*points.get(n).unwrap_or(&CENTRE)))
}

/// The best first and without mirror images, and the score of the best.
fn good_moves(stones: &[Point], rule: Rule, nodes: u64) -> (Vec<Point>, i32) {
    let (mut engine, mut found) = (Engine::new(TABLE_BYTES), Vec::<(i32, Point)>::new());
    let mut request = Request::new(Board::new(SIZE), Colour::Black, rule);
    stones.iter().for_each(|&stone| request.advance(stone));
    request.max_nodes = Some(nodes);
    let is_good =
        |found: &[(i32, Point)], score| win_chance(score) >= win_chance(found[0].0) - MARGIN;
    while found.len() < BOOK_CHOICES && found.iter().all(|&(score, _)| is_good(&found, score)) {
        let thought = engine.search(&request, &mut Unhurried).expect("there are free points");
        add_likes(&request.board, thought.best, &mut request.excluded);
        found.push((thought.score, thought.best));
        found.sort_by_key(|&(score, _)| -score);
    }
    let good = found.iter().filter(|&&(score, _)| is_good(&found, score));
    (good.map(|&(_, point)| point).collect(), found[0].0)
}
