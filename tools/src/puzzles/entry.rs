//! A line of the book.

use happy_gomoku::unstable::engine::Request;
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};
use happy_gomoku::unstable::puzzle::{HARDEST, Motif};

pub const SIZE: u8 = 15;
/// Among more stones than this, a short answer is a step harder to see.
pub const FEW_STONES: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub stones: Vec<Point>,
    pub solution: Vec<Point>,
    pub motif: Motif,
    pub difficulty: u8,
}

impl Entry {
    pub fn new(stones: &[Point], solution: Vec<Point>, motif: Motif, steps: usize) -> Entry {
        let difficulty = steps.min(HARDEST.into()) as u8;
        Entry { stones: stones.into(), solution, motif, difficulty }
    }

    pub fn line(&self) -> String {
        let (stones, solution) = (spell(&self.stones), spell(&self.solution));
        format!("{stones} {solution} {}{}\n", self.motif.letter(), self.difficulty)
    }
}

/// Two letters a point, as in SGF.
fn spell(points: &[Point]) -> String {
    points.iter().flat_map(|point| [point.x, point.y]).map(|n| char::from(b'a' + n)).collect()
}

pub fn points(letters: &str) -> Option<Vec<Point>> {
    let line = |letter: u8| i32::from(letter) - i32::from(b'a');
    let pairs = letters.as_bytes().as_chunks().0.iter();
    pairs.map(|&[x, y]| Point::on_board(line(x), line(y), SIZE)).collect()
}

pub fn position(stones: &[Point], rule: Rule) -> Request {
    let mut request = Request::new(Board::new(SIZE), Colour::Black, rule);
    stones.iter().for_each(|&point| request.advance(point));
    request
}

/// The same for positions that differ only by turning, mirroring, shifting or the order of moves.
pub fn outline(stones: &[Point]) -> Vec<(i32, i32, usize)> {
    let image = |symmetry: u8| {
        let turn = |(index, point): (usize, &Point)| {
            let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
            let (x, y) = (sign(1) * i32::from(point.x), sign(2) * i32::from(point.y));
            if symmetry & 4 == 0 { (x, y, index % 2) } else { (y, x, index % 2) }
        };
        let mut turned: Vec<_> = stones.iter().enumerate().map(turn).collect();
        turned.sort();
        let (left, top, _) = turned.first().copied().unwrap_or_default();
        turned.into_iter().map(|(x, y, colour)| (x - left, y - top, colour)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
