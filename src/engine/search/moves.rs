//! Lists a node's moves, most promising first.

use super::Search;
use crate::engine::cell::{Cell, CellSet};
use crate::game::{Board, Point};

/// A move's promise above its cell, so that comparing the numbers compares the moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn cell(self) -> Cell {
        Cell(self.0 as u16 & 1023)
    }

    pub fn promise(self) -> i32 {
        self.0 >> 10
    }
}

/// The cells worth trying: those near a stone, or the centre of an empty board.
pub fn surroundings(board: &Board) -> CellSet {
    let mut near = CellSet::default();
    board.stones().for_each(|(point, _)| near.insert_around(Cell::of(point)));
    if near.is_empty() {
        near.insert(Cell::of(Point::new(board.size() / 2, board.size() / 2)));
    }
    near
}

impl Search<'_> {
    /// Adds `cells` to the end of the move list.
    pub(super) fn list(&mut self, cells: CellSet, ply: usize) {
        let recent = self.recent(ply);
        for cell in cells {
            let promise = self.position.promise(cell, recent);
            self.moves.push(Ranked(promise << 10 | i32::from(cell.0)));
        }
    }

    /// Brings the best move from `index` on to `index`. Few are ever needed, so there is no sort.
    pub(super) fn pick(&mut self, index: usize) -> Option<Ranked> {
        let rest = self.moves.get_mut(index..)?;
        let best = Ranked(rest.iter().map(|ranked| ranked.0).reduce(i32::max)?);
        let place = rest.iter().position(|&ranked| ranked == best)?;
        rest.swap(0, place);
        Some(best)
    }
}
