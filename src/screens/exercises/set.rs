//! The puzzles of one collection, and how far the pupil has come.

use crate::puzzle::Standing;
use crate::record::Record;
use crate::study::{Added, Attempt, Games, Problem, Stage};

pub struct Set {
    pub games: Games,
    /// Whether a study has the same games, and can be gone back to.
    pub is_studied: bool,
    pub problems: Vec<Problem>,
    /// How many games gave none, unless the coach chose the problems.
    pub skipped: usize,
    pub index: usize,
    pub attempt: Attempt,
    pub standings: Vec<Standing>,
}

impl Set {
    /// The worksheet's problems come first, with the numbers that they have on paper. If there are
    /// none, it opens at the first puzzle from the `game` on. `None` if there is none at all.
    pub fn new(games: Games, game: Option<usize>) -> Option<Set> {
        let added = Added::of(&games.0);
        let (is_chosen, problems) = (!added.problems.is_empty(), added.and_set_ups(&games.0));
        let index = problems.iter().position(|it| is_chosen || Some(it.game) >= game).unwrap_or(0);
        let first = problems.get(index)?;
        Some(Set {
            attempt: Attempt::new(&games.0[first.game], first.node),
            skipped: if is_chosen { 0 } else { games.0.len() - problems.len() },
            standings: vec![Standing::Untried; problems.len()],
            is_studied: game.is_some(),
            games,
            problems,
            index,
        })
    }

    pub fn record(&self) -> &Record {
        &self.games.0[self.problems[self.index].game]
    }

    pub fn neighbour(&self, step: isize) -> Option<usize> {
        self.index.checked_add_signed(step).filter(|&index| index < self.problems.len())
    }

    pub fn open(&mut self, index: usize) {
        self.index = index;
        self.attempt = Attempt::new(self.record(), self.problems[index].node);
    }

    /// Takes note of how the attempt stands. After a look at the solution it gets no tick.
    pub fn note(&mut self) {
        let (attempt, standing) = (&self.attempt, &mut self.standings[self.index]);
        if attempt.stage == Stage::Solved && !attempt.has_seen_solution {
            *standing = Standing::Solved;
        } else if *standing == Standing::Untried
            && (attempt.has_failed() || attempt.has_seen_solution)
        {
            *standing = Standing::Failed(0);
        }
    }

    pub fn solved(&self) -> usize {
        self.standings.iter().filter(|&&standing| standing == Standing::Solved).count()
    }
}
