//! Lists a node's moves, most promising first.

use super::Search;
use crate::engine::cell::{Cell, CellSet};
use crate::game::{Board, Point};

const MAX_HISTORY: i32 = 1 << 13;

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
        let (recent, history) = (self.recent(ply), &self.history[self.position.side() as usize]);
        for cell in cells {
            let learnt = i32::from(history[cell.index()]) * self.tuning.history / MAX_HISTORY;
            let promise = self.position.promise(cell, recent) + learnt;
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

    /// Notes that a move did (positive) or did not cause a cut-off.
    pub(super) fn learn(&mut self, cell: Cell, bonus: i32) {
        let entry = &mut self.history[self.position.side() as usize][cell.index()];
        let old = i32::from(*entry);
        *entry = (old + bonus - old * bonus.abs() / MAX_HISTORY) as i16;
    }
}
