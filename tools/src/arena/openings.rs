//! `cargo tools openings`: openings that favour neither colour, for matches.

use std::collections::HashSet;
use std::io::Write;

use happy_gomoku::unstable::engine::{Engine, balanced_opening};
use happy_gomoku::unstable::game::{Point, Rule, SIZES};

use super::options::{number, rule_named, with_values};
use super::{asks_for_help, book};
use crate::Outcome;

const HELP: &str = "\
Usage: cargo tools openings [--count 100] [--size 15] [--rule freestyle] [--seed 1]

Prints balanced openings, one a line, of which none is another turned or mirrored.";

const TABLE_BYTES: usize = 4 << 20;
/// After this many repeats in a row, the board is taken to have no more openings.
const MOST_REPEATS: u32 = 1000;

pub fn run(args: &[String]) -> Outcome {
    if asks_for_help(args) {
        println!("{HELP}");
        return Ok(());
    }
    let (mut count, mut size, mut rule, mut seed) = (100, 15, Rule::Freestyle, 1u32);
    for (option, value) in with_values(args)? {
        match option {
            "--count" => count = number(option, value, 1..)?,
            "--size" => size = number(option, value, SIZES)?,
            "--rule" => rule = rule_named(value)?,
            "--seed" => seed = number(option, value, 0..=u32::MAX)?,
            _ => return Err(format!("unknown option {option:?} (see --help)").into()),
        }
    }
    let mut engine = Engine::new(TABLE_BYTES);
    let mut seen = HashSet::new();
    let mut repeats = 0;
    // Each seed has a range of attempts to itself, so that two seeds give unrelated sets.
    let mut attempt = u64::from(seed) << 32;
    while seen.len() < count {
        attempt += 1;
        let opening = balanced_opening(&mut engine, size, rule, attempt);
        if seen.insert(canonical(&opening, size)) {
            repeats = 0;
            writeln!(std::io::stdout(), "{}", book::line(&opening, size))?;
        } else if repeats == MOST_REPEATS {
            return Err(format!("found only {} distinct openings", seen.len()).into());
        } else {
            repeats += 1;
        }
    }
    Ok(())
}

/// The same for any order of each colour's moves, and however the board is turned or mirrored.
pub fn canonical(moves: &[Point], size: u8) -> Vec<(usize, u8, u8)> {
    let view = |symmetry: u8| {
        let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { size - 1 - line };
        let stone = |(index, point): (usize, &Point)| {
            let (x, y) = (flip(point.x, 1), flip(point.y, 2));
            if symmetry & 4 == 0 { (index % 2, x, y) } else { (index % 2, y, x) }
        };
        let mut stones: Vec<_> = moves.iter().enumerate().map(stone).collect();
        stones.sort_unstable();
        stones
    };
    (0..8).map(view).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_or_reordered_opening_is_the_same_and_a_recoloured_one_is_not() {
        let form = |moves: [(u8, u8); 3]| canonical(&moves.map(|(x, y)| Point::new(x, y)), 15);
        let original = form([(1, 2), (3, 3), (5, 4)]);
        assert_eq!(form([(10, 5), (11, 3), (12, 1)]), original);
        assert_ne!(form([(3, 3), (1, 2), (5, 4)]), original);
    }
}
