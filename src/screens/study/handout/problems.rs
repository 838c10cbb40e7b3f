//! The positions that are on a study's worksheet.

use crate::record::{NodeId, Record};

/// A node that has it is on the worksheet. Its value rises in the order of adding.
pub const PROPERTY: &str = crate::study::WORKSHEET;
/// They fill some 100 pages.
pub const MOST_PROBLEMS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    pub game: usize,
    pub node: NodeId,
}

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
            for (node, _, value) in tree.properties.all().filter(|entry| entry.1 == PROPERTY) {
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

    pub fn place_of(&self, problem: Problem) -> Option<usize> {
        self.problems.iter().position(|&it| it == problem)
    }

    pub fn next_rank(&self) -> u32 {
        self.ranks.last().map_or(1, |last| last.saturating_add(1))
    }
}
