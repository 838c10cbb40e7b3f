//! The stones that are worth a look when it is the computer's turn to lay some.

use super::planner::Planner;
use super::table::Named;
use crate::Cell;
use crate::swap::{EVEN, scatter};
use game::{Opening, Point, Progress, Stage};

/// A fourth stone further from the centre than this does nothing to stop Black.
const FOURTH_REACH: u8 = 3;
/// The table's scores are rough, and under `rif` few of them lie near zero.
const EVEN_BY_THE_TABLE: i32 = EVEN * 3 / 2;
const SCATTERED_LAYOUTS: usize = 150;
/// Added at random to each point's policy, so that a hurried choice varies too.
const SHUFFLE: usize = 200;

impl Planner<'_> {
    /// Ways to finish the step.
    pub fn layouts(&mut self, progress: &Progress) -> Vec<Vec<Point>> {
        match progress.opening {
            Opening::Swap1 => self.points_within(u8::MAX),
            Opening::Swap | Opening::Swap2 => (0..SCATTERED_LAYOUTS)
                .map(|_| scatter(self.request, missing_stones(progress), &mut self.rng).0)
                .collect(),
            _ => self.points_within(progress.reach().unwrap_or(FOURTH_REACH)),
        }
    }

    /// Each legal point at most `reach` lines from the centre, with the likelier ones early.
    fn points_within(&mut self, reach: u8) -> Vec<Vec<Point>> {
        let (board, mut position) = (&self.request.board, self.engine.position(self.request));
        let (mut appeals, mut layouts) = (Vec::new(), Vec::new());
        for point in board.points() {
            let (cell, centre) = (Cell::of(point), board.size() / 2);
            let is_near = point.lines_from(Point::new(centre, centre)) <= reach;
            if is_near && board.at(point).is_none() && position.allows(cell) {
                let appeal = position.policy(cell) + self.rng.below(SHUFFLE) as i32;
                let rank = appeals.iter().take_while(|&&other| other > appeal).count();
                appeals.insert(rank, appeal);
                layouts.insert(rank, vec![point]);
            }
        }
        layouts
    }

    /// The step's share of one of the 26 openings, in any orientation. It is an even one, unless a
    /// swap follows the fourth stone too.
    pub fn named_stones(&mut self, progress: &Progress) -> Vec<Point> {
        let lean = |named: &Named| match progress.opening {
            Opening::Rif => named.worth(progress.fifths).abs(),
            Opening::Yamaguchi => named.worth(named.evenest_count()).abs(),
            _ => 0,
        };
        let mut choices = Named::all_from(&self.request.board);
        let even_enough = choices.iter().map(lean).min().unwrap_or(0).max(EVEN_BY_THE_TABLE);
        choices.retain(|named| lean(named) <= even_enough);
        let stones = choices.get(self.rng.below(choices.len())).map_or(&[][..], |it| &it.stones);
        stones.iter().copied().skip(progress.stones.into()).take(missing_stones(progress)).collect()
    }
}

fn missing_stones(progress: &Progress) -> usize {
    match progress.stage() {
        Stage::Laying(until) => until.saturating_sub(progress.stones.into()),
        _ => 0,
    }
}
