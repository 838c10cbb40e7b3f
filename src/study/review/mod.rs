//! Who stood better at each move of a line, and where it was lost.

mod check;
mod judgement;

use super::Snapshot;
use crate::engine::{Request, Thought};
use crate::game::{Colour, Point};
use crate::record::{NodeId, Record, Verdict};
use check::Check;
use judgement::HOPELESS;
pub use judgement::{Mistake, win_chance};

/// A limit of nodes, not of time, so that a game gets the same review on every machine.
const NODES_A_POSITION: u64 = 120_000;
/// The longer searches that better moves may get in all. After them, no move is named.
const MOST_CHECKS: usize = 16;
/// More than the largest board has points.
const MOST_POSITIONS: usize = 700;
/// Walking into a lost position counts as this many percent more than the chance that it gave up.
const LOSS: i32 = 20;
/// In percent. Less is within the engine's doubt.
const LEAST_MISTAKE: i32 = 8;

pub struct Review {
    pub nodes: Vec<NodeId>,
    /// Black's chance in percent, for as many positions as have been judged.
    pub chances: Vec<i32>,
    /// The position to judge next, until all have been and the better move has been checked.
    pub asking: Option<Request>,
    pub mistake: Option<Mistake>,
    /// Who was lost from the line's first position on, so that no move is to blame.
    pub already_lost: Option<Colour>,
    pub(super) begun_at: NodeId,
    best: Vec<Option<Point>>,
    check: Option<Check>,
    /// The indices of the mistakes whose better move has been checked.
    checked: Vec<usize>,
    checks_left: usize,
}

impl Review {
    pub(super) fn new(record: &Record, line: &[NodeId], begun_at: NodeId) -> Review {
        let nodes = line[..line.len().min(MOST_POSITIONS)].to_vec();
        let mut review = Review {
            nodes,
            chances: Vec::new(),
            asking: None,
            mistake: None,
            already_lost: None,
            begun_at,
            best: Vec::new(),
            check: None,
            checked: Vec::new(),
            checks_left: MOST_CHECKS,
        };
        review.advance(record);
        review
    }

    pub(super) fn hear(&mut self, record: &Record, thought: Option<&Thought>) {
        let Some(request) = self.asking.take() else { return };
        if let Some(mut check) = self.check.take() {
            let Some((better, chance)) = check.hear(thought) else { return self.ask(check) };
            let Mistake { index, colour, .. } = check.mistake;
            (self.best[index - 1], self.chances[index - 1]) =
                (Some(better), for_side(colour, chance));
            self.checked.push(index);
        } else {
            let chance = thought.map_or(50, |thought| win_chance(thought.score));
            self.chances.push(for_side(request.to_move, chance));
            self.best.push(thought.map(|thought| thought.best));
        }
        self.advance(record);
    }

    fn advance(&mut self, record: &Record) {
        while let Some(path) = self.nodes.get(..=self.chances.len()) {
            let position = Snapshot::after(record, path);
            if !position.is_over() {
                let max_nodes = Some(NODES_A_POSITION);
                self.asking = Some(Request { max_nodes, ..position.request() });
                return;
            }
            self.chances.push(position.winner().map_or(50, |winner| for_side(winner, 100)));
            self.best.push(None);
        }
        self.use_hindsight(record);
        let Some(mistake) = self.losing_move(record) else {
            let is_lost =
                |&side: &Colour| self.chances.iter().all(|&c| for_side(side, c) <= HOPELESS);
            self.already_lost = Colour::BOTH.into_iter().find(is_lost);
            return;
        };
        let is_forced_win = for_side(mistake.colour, self.chances[mistake.index - 1]) == 100;
        if is_forced_win || self.checked.contains(&mistake.index) {
            self.mistake = Some(mistake);
        } else {
            let before = Snapshot::after(record, &self.nodes[..mistake.index]);
            self.ask(Check::new(mistake, before.request()));
        }
    }

    fn ask(&mut self, check: Check) {
        if self.checks_left > 0 {
            self.checks_left -= 1;
            (self.asking, self.check) = (Some(check.request()), Some(check));
        }
    }

    /// A position is as good as the move that was played in it turned out to be, or better.
    fn use_hindsight(&mut self, record: &Record) {
        for index in (1..self.nodes.len()).rev() {
            let Some(played) = record.tree.played(self.nodes[index]) else { continue };
            let Some(best) = self.best[index - 1] else { continue };
            let [before, after] =
                [index - 1, index].map(|at| for_side(played.colour, self.chances[at]));
            if played.point == Some(best) || after > before && before > 0 {
                self.chances[index - 1] = self.chances[index];
            }
        }
    }

    /// The loser's move that gave up the most that was never won back.
    fn losing_move(&self, record: &Record) -> Option<Mistake> {
        let loser = match (*self.chances.last()?, record.stated_verdict()) {
            (..=20, _) => Colour::Black,
            (80.., _) => Colour::White,
            (_, Some(Verdict::Won(winner))) => winner.other(),
            _ => return None,
        };
        let worth = |index: usize| match for_side(loser, self.chances[index]) {
            ..=HOPELESS => -LOSS,
            chance => chance,
        };
        let (mut best_later, mut worst, mut found) = (-LOSS, LEAST_MISTAKE - 1, None);
        for index in (1..self.nodes.len()).rev() {
            best_later = best_later.max(worth(index));
            let cost = worth(index - 1) - best_later;
            if let Some(played) = record.tree.played(self.nodes[index])
                && let (Some(point), Some(better)) = (played.point, self.best[index - 1])
                && played.colour == loser
                && cost > worst
            {
                (worst, found) = (cost, Some((index, point, better)));
            }
        }
        let (index, played, better) = found?;
        let number = Snapshot::after(record, &self.nodes[..=index]).number;
        Some(Mistake { index, number, colour: loser, played, better })
    }
}

/// Turns Black's chance into `colour`'s, and back.
fn for_side(colour: Colour, chance: i32) -> i32 {
    if colour == Colour::Black { chance } else { 100 - chance }
}
