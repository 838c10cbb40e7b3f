//! The computer's part in the openings. Whoever may swap takes the better side, so the player
//! before aims for an even position; and White picks the weakest offer, so with N offers a position
//! is worth Black's Nth best fifth move.

mod candidates;
mod fifths;
mod planner;

use super::swap::EVEN;
use super::{Engine, Request, Watch};
use game::{Act, Choice, Colour, Opening, Point, Progress, Stage};
use planner::{Goal, Planner};

impl Engine {
    /// The acts that finish the present step, which are legal however soon it is stopped. The
    /// request's time and nodes are for the whole step. Once the opening is over there are none.
    pub fn open(
        &mut self,
        progress: &Progress,
        request: &Request,
        watch: &mut dyn Watch,
    ) -> Vec<Act> {
        let mut planner = Planner::new(self, request, watch);
        match progress.stage() {
            Stage::Laying(_) => planner.lay(progress).into_iter().map(Act::Place).collect(),
            Stage::Choosing { may_extend } => {
                vec![Act::Choose(planner.choose(progress, may_extend))]
            }
            Stage::Declaring(most) => vec![Act::Declare(planner.declare(most))],
            Stage::Offering(count) => {
                planner.offered = progress.offers().collect();
                let missing = count.saturating_sub(planner.offered.len() as u8);
                let fifths = planner.ponder(Goal::WeakFifth(missing)).fifths;
                fifths.iter().map(|fifth| Act::Offer(fifth.point)).collect()
            }
            Stage::Picking => {
                let offers = progress.offers().map(|offer| vec![offer]).collect();
                planner.best(offers, Goal::Weak).stones.into_iter().map(Act::Place).collect()
            }
            Stage::Playing => Vec::new(),
        }
    }
}

impl Planner<'_> {
    fn lay(&mut self, progress: &Progress) -> Vec<Point> {
        let goal = match (progress.opening, progress.stones) {
            (opening, ..3) if opening.is_for_renju() => return self.central_stones(progress),
            (Opening::Rif | Opening::Yamaguchi, _) => Goal::WeakFifth(progress.fifths),
            (Opening::Soosyrv8, _) => Goal::EvenFifth(8),
            (Opening::Taraguchi10, 3) => Goal::EvenFifth(progress.fifths),
            _ => Goal::Even,
        };
        let layouts = self.layouts(progress);
        self.best(layouts, goal).stones
    }

    fn declare(&mut self, most: u8) -> u8 {
        let fifths = self.ponder(Goal::EvenFifth(most)).fifths;
        let evenest = (1..).zip(fifths).min_by_key(|(_, fifth)| fifth.score.abs());
        evenest.map_or(1, |(count, _)| count)
    }

    fn choose(&mut self, progress: &Progress, may_extend: bool) -> Choice {
        let either = Choice::Take(Colour::BOTH[self.rng.below(2)]);
        let for_black = match (progress.opening, progress.stones) {
            (Opening::Rif | Opening::Yamaguchi, _) => {
                let fourths = self.points_within(3);
                self.best(fourths, Goal::WeakFifth(progress.fifths)).cost
            }
            // The fourth stone can even out any of the 26 openings.
            (Opening::Soosyrv8 | Opening::Taraguchi10, ..4) => return either,
            (Opening::Soosyrv8, _) => self.ponder(Goal::WeakFifth(progress.fifths)).cost,
            (Opening::Taraguchi10, 4) => {
                let judged = self.ponder(Goal::EvenFifth(progress.fifths));
                return match judged.fifths.get(usize::from(progress.fifths) - 1) {
                    Some(tenth) if tenth.score >= 0 => Choice::Extend,
                    _ if judged.cost <= EVEN => either,
                    // The opponent must lay a fifth stone that favours one side, and offer the choice.
                    _ => Choice::Take(Colour::White),
                };
            }
            _ => self.ponder(Goal::Weak).cost,
        };
        if may_extend && for_black.abs() <= EVEN && self.rng.below(2) == 0 {
            return Choice::Extend;
        }
        Choice::Take(if for_black > 0 { Colour::Black } else { Colour::White })
    }
}
