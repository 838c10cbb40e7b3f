//! The puzzles that come with the game, easiest first. `cargo tools puzzles` makes them.

use crate::engine::Request;
use crate::game::{Board, Colour, Point, Rule};

const SIZE: u8 = 15;

/// A freestyle position that the side to move wins. Points take two letters each, as in SGF.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    stones: &'static str,
    solution: &'static str,
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Puzzle> {
        let halves = assets::PUZZLES.lines().filter_map(|line| line.split_once(' '));
        halves.map(|(stones, solution)| Puzzle { stones, solution })
    }

    /// Depends on the stones alone, so that progress survives a change of order. It is saved, and
    /// must never be worked out differently.
    pub fn identity(self) -> u32 {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.stones.bytes().fold(0x811c_9dc5, mix)
    }

    pub fn start(self) -> Request {
        let mut request = Request::new(Board::new(SIZE), Colour::Black, Rule::Freestyle);
        points(self.stones).for_each(|point| request.advance(point));
        request
    }

    /// The fewest moves that win, the five included.
    pub fn moves(self) -> usize {
        self.solution.len().div_ceil(4)
    }

    pub fn solution(self) -> Vec<Point> {
        points(self.solution).collect()
    }
}

fn points(letters: &str) -> impl Iterator<Item = Point> {
    letters.as_bytes().as_chunks().0.iter().map(|&[x, y]| Point::new(x - b'a', y - b'a'))
}
