//! Questions to the engine, asked as if it answered at once.
//!
//! The engine works elsewhere, one job at a time. So an inquiry stops at the first question that
//! it has no finding for, and is made again from the start when that has come.

use super::chance::{FAIR, SLIM, win_chance};
use crate::collect::CollectVec;
use crate::engine::{Engine, Request, Thought, Unhurried};
use crate::game::Point;

// Limits are of nodes, not of time, so that a game gets the same review on every machine.
const GLANCE_NODES: u64 = 12_000;
const CHOICE_NODES: u64 = 50_000;
const PROOF_NODES: u64 = 200_000;
/// Ever closer looks at a move, each with the chance that makes a further one needless.
const LOOKS: [(u64, i32); 3] = [(40_000, 80), (200_000, 60), (400_000, 0)];
const MOST_NODES: u64 = 1_500_000;
const MOST_TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    Search(Request),
    Prove(Request),
}

/// What the engine found, for the side to move.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub score: i32,
    /// From the best move on. Empty if there is no move, or no proof of a win.
    pub line: Vec<Point>,
    pub nodes: u64,
}

impl Finding {
    pub fn of_search(thought: Option<&Thought>) -> Finding {
        let of = |it: &Thought| Finding { score: it.score, line: vec![it.best], nodes: it.nodes };
        thought.map(of).unwrap_or_default()
    }

    /// Takes the solver's line, which the side to move wins if it has the last move.
    pub fn of_proof(line: Vec<Point>) -> Finding {
        Finding { line: if line.len() % 2 == 1 { line } else { Vec::new() }, ..Finding::default() }
    }
}

impl Ask {
    pub fn answer(&self, engine: &mut Engine) -> Finding {
        engine.clear();
        match self {
            Ask::Search(it) => Finding::of_search(engine.search(it, &mut Unhurried).as_ref()),
            Ask::Prove(it) => Finding::of_proof(engine.solve(it, &mut Unhurried).line),
        }
    }
}

pub type Answered<T> = Result<T, Box<Ask>>;

/// A move, and the chance that it leaves to whoever plays it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Point,
    pub chance: i32,
    looks: usize,
}

impl Candidate {
    /// Whether it has been looked at as closely as its chance calls for.
    pub fn is_settled(self) -> bool {
        self.chance == 0 || self.chance >= LOOKS[self.looks - 1].1
    }
}

pub struct Inquiry<'a> {
    pub findings: std::slice::Iter<'a, Finding>,
    /// For all but first looks, which are always taken.
    pub nodes_left: u64,
}

impl<'a> Inquiry<'a> {
    fn ask(&mut self, ask: fn(Request) -> Ask, of: &Request, nodes: u64) -> Answered<&'a Finding> {
        let pending = || Box::new(ask(Request { max_nodes: Some(nodes), ..of.clone() }));
        self.findings.next().ok_or_else(pending)
    }

    fn search(&mut self, position: &Request, nodes: u64) -> Answered<&'a Finding> {
        let finding = self.ask(Ask::Search, position, nodes)?;
        self.nodes_left = self.nodes_left.saturating_sub(finding.nodes);
        Ok(finding)
    }

    pub fn glance(&mut self, position: &Request) -> Answered<&'a Finding> {
        self.search(position, GLANCE_NODES)
    }

    /// The chance of the side to move.
    pub fn second_look(&mut self, position: &Request) -> Answered<i32> {
        let nodes = self.nodes_left.clamp(GLANCE_NODES, CHOICE_NODES);
        Ok(win_chance(self.search(position, nodes)?.score))
    }

    /// The win of the side to move, or nothing if the solver proves none.
    pub fn proof(&mut self, position: &Request) -> Answered<Vec<Point>> {
        let nodes = self.nodes_left.clamp(GLANCE_NODES, PROOF_NODES);
        // The solver does not tell its nodes, so it is charged for all that it may use.
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        Ok(self.ask(Ask::Prove, position, nodes)?.line.clone())
    }

    /// Takes a closer look, and tells whether one was called for and could be afforded.
    fn look_again(&mut self, before: &Request, candidate: &mut Candidate) -> Answered<bool> {
        let looks = candidate.looks;
        if looks > 0 && (candidate.is_settled() || self.nodes_left < LOOKS[looks].0) {
            return Ok(false);
        }
        let mut after = before.clone();
        after.advance(candidate.point);
        // The last takes half of what is left, so the decisive move, which comes first, gets most.
        let share = if looks + 1 < LOOKS.len() { 0 } else { self.nodes_left / 2 };
        let nodes = share.clamp(LOOKS[looks].0, MOST_NODES);
        candidate.chance = 100 - win_chance(self.search(&after, nodes)?.score);
        candidate.looks += 1;
        Ok(true)
    }

    /// The best of the `points`, and then those others that keep a fair chance.
    pub fn best_of(&mut self, before: &Request, points: &[Point]) -> Answered<Vec<Candidate>> {
        let unseen = |&point| Candidate { point, chance: 100, looks: 0 };
        let (mut open, mut best) = (points.iter().map(unseen).collect_vec(), Vec::new());
        while let Some(top) = (0..open.len()).rev().max_by_key(|&index| open[index].chance) {
            if !best.is_empty() && open[top].chance < FAIR {
                break;
            }
            if !self.look_again(before, &mut open[top])? {
                best.extend(Some(open.remove(top)).filter(|it| best.is_empty() || it.is_settled()));
            }
        }
        Ok(best)
    }

    /// A move that keeps more than a slim chance, other than those `tried`.
    pub fn holding_move(
        &mut self,
        before: &Request,
        tried: Vec<Point>,
    ) -> Answered<Option<Candidate>> {
        let mut rest = Request { excluded: tried, ..before.clone() };
        for _ in 0..MOST_TRIES {
            let nodes = self.nodes_left.clamp(GLANCE_NODES, CHOICE_NODES);
            let choice = self.search(&rest, nodes)?;
            if choice.line.is_empty() || win_chance(choice.score) < SLIM {
                break;
            }
            let candidate = self.best_of(before, &choice.line)?[0];
            if candidate.chance >= SLIM {
                return Ok(Some(candidate));
            }
            rest.excluded.push(candidate.point);
        }
        Ok(None)
    }
}
