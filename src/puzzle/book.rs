//! The puzzles that come with the game, easiest first. `cargo tools puzzles` makes them.

use super::Motif;
use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::{Board, Colour, Point};

const SIZE: u8 = 15;
/// Difficulties run from 1 to this.
pub const HARDEST: u8 = 8;

/// A position that the side to move wins or defends. Points take two letters each, as in SGF.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    stones: &'static str,
    solution: &'static str,
    pub motif: Motif,
    pub difficulty: u8,
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Puzzle> {
        assets::PUZZLES.lines().filter_map(Puzzle::read)
    }

    /// A line of the book, such as `hhihhgighfifheie hd A1`.
    fn read(line: &'static str) -> Option<Puzzle> {
        let (stones, rest) = line.split_once(' ')?;
        let (solution, label) = rest.split_once(' ')?;
        let &[letter, digit] = label.as_bytes() else { return None };
        let (motif, difficulty) = (Motif::from_letter(letter)?, digit - b'0');
        Some(Puzzle { stones, solution, motif, difficulty })
    }

    /// Depends on the stones alone, so that progress survives a change of order. It is saved, and
    /// must never be worked out differently.
    pub fn identity(self) -> u32 {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.stones.bytes().fold(0x811c_9dc5, mix)
    }

    pub fn start(self) -> Request {
        let mut request = Request::new(Board::new(SIZE), Colour::Black, self.motif.rule());
        points(self.stones).for_each(|point| request.advance(point));
        request
    }

    /// The moves that an attack takes, the five included.
    pub fn moves(self) -> usize {
        self.solution.len().div_ceil(4)
    }

    /// Of an attack, both sides' stones up to the five. Of a defence, every move that holds.
    pub fn solution(self) -> Vec<Point> {
        points(self.solution).collect_vec()
    }
}

fn points(letters: &str) -> impl Iterator<Item = Point> {
    letters.as_bytes().as_chunks().0.iter().map(|&[x, y]| Point::new(x - b'a', y - b'a'))
}
