//! One line of play, taken out of its tree.

use super::properties::sets_up;
use super::steps::PLAYED;
use super::{NodeId, Record, Tree};
use crate::game::Rule;

impl Default for Record {
    /// An empty board.
    fn default() -> Record {
        let (tree, warnings) = Default::default();
        Record { size: 15, rule: Rule::Freestyle, tree, warnings, ending: None }
    }
}

impl Record {
    /// Only the moves of `path`, and what it sets up.
    pub fn bare_branch(&self, path: &[NodeId]) -> Record {
        self.branch(path, &sets_up)
    }

    /// The game that consists of `path`, which leads from the root, with those of its properties
    /// whose names are `wanted`.
    pub fn branch(&self, path: &[NodeId], wanted: &dyn Fn(&str) -> bool) -> Record {
        let (mut tree, mut copy) = (Tree::default(), NodeId::ROOT);
        for &node in path {
            if node != NodeId::ROOT {
                copy = tree.add(copy, self.tree.played(node));
            }
            for (name, value) in self.tree.properties.escaped(node).filter(|pair| wanted(pair.0)) {
                tree.properties.add_escaped(copy, name, value);
            }
        }
        let mut branch = Record { size: self.size, rule: self.rule, tree, ..Record::default() };
        if let Some(own) = branch.steps_anchor()
            && let Some(anchor) = self.steps_anchor().filter(|anchor| *anchor != own)
        {
            branch.tree.properties.add(NodeId::ROOT, PLAYED, &anchor);
        }
        branch
    }
}
