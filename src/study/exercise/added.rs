//! The positions that are on a study's worksheet.

use super::problem::{MOST_PROBLEMS, Problem, WORKSHEET};
use crate::record::Record;

#[derive(Default)]
pub struct Added {
    /// In order. One more than a worksheet holds shows that there are too many.
    pub problems: Vec<Problem>,
    /// The value of each.
    ranks: Vec<u32>,
}

impl Added {
    pub fn of(records: &[Record]) -> Added {
        let mut added = Added::default();
        for (game, Record { tree, .. }) in records.iter().enumerate() {
            for (node, _, value) in tree.properties.all().filter(|entry| entry.1 == WORKSHEET) {
                let problem = Problem { game, node };
                if added.problems.len() > MOST_PROBLEMS {
                    return added;
                }
                // A deleted node keeps its properties.
                if tree.holds(node) && added.place_of(problem).is_none() {
                    let rank = value.parse().unwrap_or(0);
                    let place = added.ranks.partition_point(|&other| other <= rank);
                    added.ranks.insert(place, rank);
                    added.problems.insert(place, problem);
                }
            }
        }
        added
    }

    /// All of a collection's puzzles: these, and then the positions that its other games set up.
    pub fn and_set_ups(self, records: &[Record]) -> Vec<Problem> {
        let (added, mut problems) = (self.problems.len(), self.problems);
        for (game, record) in records.iter().enumerate() {
            if !problems[..added].iter().any(|it| it.game == game) {
                problems.extend(Problem::set_up_by(game, record));
            }
        }
        problems
    }

    pub fn place_of(&self, problem: Problem) -> Option<usize> {
        self.problems.iter().position(|&it| it == problem)
    }

    pub fn next_rank(&self) -> u32 {
        self.ranks.last().map_or(1, |last| last.saturating_add(1))
    }
}
