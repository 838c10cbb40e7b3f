//! Compares stones with all eight images of a position at once.

use crate::game::{Board, Colour, Point, Symmetry};

const LANE_BITS: u32 = 16;
const ONES: u128 = u128::MAX / 0xffff;
const TOP_BITS: u128 = ONES << (LANE_BITS - 1);
/// Rows are this far apart, whatever the board's size.
const STRIDE: usize = 32;

/// How the stones of a board compare with the target.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// For each symmetry, 16 bits that count the stones which it takes to no such stone there.
    misses: u128,
    stones: usize,
}

impl Fit {
    /// The first symmetry that takes every stone to one of the target's.
    pub fn symmetry(&self) -> Option<Symmetry> {
        let clean = !(self.misses + (TOP_BITS - ONES)) & TOP_BITS;
        Symmetry::ALL.get((clean.trailing_zeros() / LANE_BITS) as usize).copied()
    }
}

pub struct Target {
    pub size: u8,
    stones: usize,
    /// What each stone adds to a [`Fit`].
    misses: Vec<u128>,
}

impl Target {
    pub fn new(board: &Board) -> Target {
        let size = board.size();
        let mut target = Target { size, stones: 0, misses: vec![ONES; 2 * STRIDE * STRIDE] };
        for (point, colour) in board.stones() {
            target.stones += 1;
            for (lane, symmetry) in (0..).zip(Symmetry::ALL) {
                let source = symmetry.inverse().apply(point, size);
                target.misses[place(source, colour)] -= 1 << (lane * LANE_BITS);
            }
        }
        target
    }

    pub fn add(&self, fit: &mut Fit, point: Point, colour: Colour) {
        fit.misses += self.misses[place(point, colour)];
        fit.stones += 1;
    }

    pub fn remove(&self, fit: &mut Fit, point: Point, colour: Colour) {
        fit.misses -= self.misses[place(point, colour)];
        fit.stones -= 1;
    }

    pub fn has_as_many_stones(&self, fit: &Fit) -> bool {
        fit.stones == self.stones
    }
}

fn place(point: Point, colour: Colour) -> usize {
    (usize::from(point.y) * STRIDE + usize::from(point.x)) * 2 + colour as usize
}
