//! Which positions of a collection are problems.

use crate::record::{NodeId, Record};

/// A node that has it is on the worksheet. Its value rises in the order of adding.
pub const WORKSHEET: &str = "HGSHEET";
/// They fill some 100 pages.
pub const MOST_PROBLEMS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub game: usize,
    pub node: NodeId,
}

impl Problem {
    /// The position that a game sets up before its first move.
    pub fn set_up_by(game: usize, record: &Record) -> Option<Problem> {
        let opening = record.tree.main_line().take_while(|&it| record.tree.played(it).is_none());
        let node = opening.filter(|&node| record.setup(node).next().is_some()).last()?;
        Some(Problem { game, node })
    }
}
