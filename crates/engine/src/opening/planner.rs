//! Shares one step's time and nodes among its candidates, looking deeper at those that promise most.

use super::worth::{Fifth, evenest_count, worth};
use crate::swap::{Deadline, EVEN};
use crate::{Engine, Request, Rng, STRONGEST, Watch};
use game::{Colour, Point};

/// For a step at the strongest level. Each level below has half, down to level 2.
const STEP_NODES: u64 = 5_000_000;
const GLANCE_NODES: u64 = 200;
/// Setting a search up takes as long as about this many nodes.
const SETUP_NODES: u64 = 50;
/// What twice the nodes are worth, in score, when the final choice is made.
const TRUST: i32 = 16;
/// A seed makes each candidate look up to this much worse.
const WHIM: usize = 24;

/// What is wanted of a position. Each has a cost, and the lowest is best.
#[derive(Clone, Copy)]
pub enum Goal {
    /// Neither side is ahead.
    Even,
    /// Black's score is low.
    Weak,
    /// Black's score is low, with this many fifth moves to offer.
    WeakFifth(u8),
    /// Neither side is ahead, with some number of fifth moves up to this.
    EvenFifth(u8),
}

/// Stones that might be added, and what the deepest look at them found.
#[derive(Default)]
pub struct Candidate {
    pub stones: Vec<Point>,
    pub cost: i32,
    /// The best first, if the goal is about them.
    pub fifths: Vec<Fifth>,
    whim: i32,
    /// The nodes for each search of that look, and for all of them.
    nodes: u64,
    spent: u64,
}

pub struct Planner<'a> {
    pub engine: &'a mut Engine,
    pub request: &'a Request,
    pub rng: Rng,
    /// Fifth moves that are no longer to be had.
    pub offered: Vec<Point>,
    watch: Deadline<'a>,
    budget: u64,
    spent: u64,
}

impl<'a> Planner<'a> {
    pub fn new(engine: &'a mut Engine, request: &'a Request, watch: &'a mut dyn Watch) -> Self {
        let for_level = STEP_NODES >> (STRONGEST - request.level.clamp(2, STRONGEST));
        Planner {
            engine,
            request,
            rng: Rng::new(request.seed.unwrap_or(0)),
            offered: Vec::new(),
            watch: Deadline { watch, millis: request.millis },
            budget: for_level.min(request.max_nodes.unwrap_or(u64::MAX)),
            spent: 0,
        }
    }

    /// Spends the whole step on the position as it stands.
    pub fn ponder(&mut self, goal: Goal) -> Candidate {
        self.best(vec![Vec::new()], goal)
    }

    /// The layout that serves `goal` best. If there is no time for all, the first ones are tried.
    pub fn best(&mut self, layouts: Vec<Vec<Point>>, goal: Goal) -> Candidate {
        // Any even position will do, so it pays more to make sure of one than to compare many.
        let (good_enough, breadth) = match goal {
            Goal::Even | Goal::EvenFifth(_) => (EVEN / 2, 6),
            Goal::Weak | Goal::WeakFifth(_) => (i32::MIN, 24),
        };
        let first_by = |candidates: &[Candidate], per_doubling: i32| {
            let key = |it: &Candidate| {
                it.cost.max(good_enough) + it.whim + per_doubling * it.nodes.ilog2() as i32
            };
            (0..candidates.len()).min_by_key(|&index| key(&candidates[index]))
        };
        let mut candidates = Vec::new();
        for stones in layouts {
            let whim = self.request.seed.map_or(0, |_| self.rng.below(WHIM) as i32);
            let glance = self.look(stones, whim, goal, GLANCE_NODES);
            let is_cut_short = self.watch.should_stop();
            if candidates.is_empty() || !is_cut_short {
                candidates.push(glance);
            }
            if is_cut_short || self.spent >= self.budget / 2 {
                break;
            }
        }
        while let Some(index) = first_by(&candidates, breadth) {
            let Candidate { ref stones, whim, nodes, spent, .. } = candidates[index];
            let affordable = nodes * self.budget.saturating_sub(self.spent) / spent.max(1);
            if affordable < nodes * 3 / 2 || nodes > self.budget {
                break;
            }
            let deeper = self.look(stones.clone(), whim, goal, affordable.min(3 * nodes));
            if self.watch.should_stop() {
                break;
            }
            candidates[index] = deeper;
        }
        first_by(&candidates, -TRUST)
            .map_or_else(Candidate::default, |it| candidates.swap_remove(it))
    }

    fn look(&mut self, stones: Vec<Point>, whim: i32, goal: Goal, nodes: u64) -> Candidate {
        let Request { ref board, to_move, rule, .. } = *self.request;
        let mut after = Request::new(board.clone(), to_move, rule);
        stones.iter().for_each(|&stone| after.advance(stone));
        after.max_nodes = Some(nodes);
        let (before, mut fifths) = (self.spent, Vec::new());
        let cost = match goal {
            Goal::Even => self.search(&after).map_or(0, |best| best.score.abs()),
            Goal::Weak => self.search(&after).map_or(0, |best| best.score),
            Goal::WeakFifth(count) => {
                fifths = self.fifths(after, count, &|_| false);
                worth(&fifths)
            }
            Goal::EvenFifth(most) => {
                fifths = self.fifths(after, most, &|found| worth(found) < 0);
                worth(&fifths[..evenest_count(&fifths)]).abs()
            }
        };
        Candidate { stones, cost, fifths, whim, nodes, spent: self.spent - before }
    }

    /// The best move, with Black's score.
    pub fn search(&mut self, request: &Request) -> Option<Fifth> {
        let thought = self.engine.search(request, &mut self.watch)?;
        self.spent += thought.nodes + SETUP_NODES;
        let score = if request.to_move == Colour::Black { thought.score } else { -thought.score };
        Some(Fifth { point: thought.best, score })
    }
}
