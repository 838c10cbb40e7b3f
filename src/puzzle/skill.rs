//! How the player stands with each puzzle, and which one suits them next. All of it is derived from
//! the puzzles that they have solved and failed, in order.

use super::{HARDEST, Motif, Puzzle};
use crate::collect::CollectVec;

/// The points of rating from one difficulty to the next.
const STEP: usize = 16;
/// A solved puzzle earns this, and one more for each in the unbroken run before it.
const LEAST_GAIN: usize = 3;
const MOST_GAIN: usize = 12;
const LOSS: usize = 10;
/// A failed puzzle comes back after so many others.
pub const REST: usize = 5;
/// It also waits until so many have passed without a failure.
const BETWEEN_FAILURES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untried,
    /// Last of all in the result with this number.
    Failed(usize),
    Solved,
}

#[derive(Default)]
pub struct Skill {
    /// In the order of the book.
    pub standings: Vec<(Puzzle, Standing)>,
    results: usize,
    rating: usize,
    run: usize,
}

impl Skill {
    /// From identities, each with whether it was solved, the oldest first.
    pub fn after(results: &[(u32, bool)]) -> Skill {
        let identities = Puzzle::all().map(Puzzle::identity).collect_vec();
        let standings = Puzzle::all().map(|puzzle| (puzzle, Standing::Untried)).collect_vec();
        let mut skill = Skill { standings, ..Skill::default() };
        for &(identity, is_solved) in results {
            if let Some(index) = identities.iter().position(|&known| known == identity) {
                skill.note(index, is_solved);
            }
        }
        skill
    }

    /// The difficulty that suits the player.
    pub fn level(&self) -> u8 {
        (1 + self.rating / STEP).min(HARDEST.into()) as u8
    }

    /// Tells whether the result is worth storing: one that changes nothing is not.
    pub fn note(&mut self, index: usize, is_solved: bool) -> bool {
        let (puzzle, standing) = self.standings[index];
        // The ratings from here up, for one step, ask for this puzzle's difficulty.
        let worth = usize::from(puzzle.difficulty - 1) * STEP;
        match (standing, is_solved) {
            (Standing::Solved, _) => return false,
            (Standing::Failed(_), false) if !self.is_due(standing) => return false,
            (Standing::Failed(_), _) => {}
            (Standing::Untried, true) => {
                let gain = (LEAST_GAIN + self.run).min(MOST_GAIN);
                let earned =
                    (self.rating + gain).clamp(worth.saturating_sub(STEP), worth + 2 * STEP);
                (self.rating, self.run) = (self.rating.max(earned), self.run + 1);
            }
            // To fail at something far too hard says nothing.
            (Standing::Untried, false) if worth > self.rating + STEP => {}
            (Standing::Untried, false) => {
                let rating = self.rating.min(usize::from(HARDEST) * STEP);
                (self.rating, self.run) = (rating.saturating_sub(LOSS), 0);
            }
        }
        self.results += 1;
        self.standings[index].1 =
            if is_solved { Standing::Solved } else { Standing::Failed(self.results) };
        true
    }

    fn is_due(&self, standing: Standing) -> bool {
        matches!(standing, Standing::Failed(when) if when + REST <= self.results)
    }

    /// A failed puzzle that has had its rest, or else a new one near the player's level and unlike
    /// the last few. Those that were `seen` and passed over wait for the others.
    pub fn choose(&self, theme: Option<Motif>, seen: &[usize]) -> usize {
        let lately = &seen[seen.len().saturating_sub(REST)..];
        let is_failed = |&index: &usize| matches!(self.standings[index].1, Standing::Failed(_));
        // A player who fails often must still get puzzles that they can solve.
        let wants_new = seen.iter().rev().take(BETWEEN_FAILURES).any(is_failed);
        let cost = |&index: &usize| {
            let (puzzle, standing) = self.standings[index];
            let last_seen = seen.iter().rposition(|&other| other == index);
            let rank = match standing {
                _ if theme.is_some_and(|theme| theme != puzzle.motif) => 5,
                _ if seen.last() == Some(&index) => 4,
                Standing::Solved => 3,
                _ if self.is_due(standing) && !lately.contains(&index) && !wants_new => {
                    return [0; 3];
                }
                Standing::Untried if last_seen.is_none() => 1,
                _ => 2,
            };
            let is_alike = |&&other: &&usize| self.standings[other].0.motif == puzzle.motif;
            let distance = usize::from(puzzle.difficulty.abs_diff(self.level()));
            let likeness = lately.iter().chain(lately.last()).filter(is_alike).count();
            let unfitness = 5 * distance + 2 * likeness;
            [rank, last_seen.map_or(0, |place| place + 1), unfitness]
        };
        (0..self.standings.len()).min_by_key(cost).unwrap_or(0)
    }
}
