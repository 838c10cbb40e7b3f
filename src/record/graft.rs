//! Copies a branch from one tree into another.

use super::{NodeId, Step, Tree};

impl Tree {
    /// Copies `source`'s node `from` and all that follows it. The copy is loose until it is given a
    /// rank among the children of `parent`.
    pub fn loose_copy(&mut self, parent: NodeId, source: &Tree, from: NodeId) -> NodeId {
        let top = self.loose(parent, source.played(from));
        self.properties.replace(top, &source.properties, from);
        let (mut copy, mut elder) = (top, None);
        for step in source.walk_below(from) {
            match step {
                Step::Enter(node) => {
                    copy = self.insert(copy, elder.take(), source.played(node));
                    self.properties.replace(copy, &source.properties, node);
                }
                Step::Leave(_) => (copy, elder) = (self.parent(copy).unwrap_or(top), Some(copy)),
            }
        }
        top
    }

    /// Makes such a copy the last child of `parent`.
    pub fn graft(&mut self, parent: NodeId, source: &Tree, from: NodeId) {
        let copy = self.loose_copy(parent, source, from);
        self.set_rank(copy, Some(usize::MAX));
    }

    /// The part of the walk that lies between entering `node` and leaving it.
    pub fn walk_below(&self, node: NodeId) -> impl Iterator<Item = Step> {
        let steps = std::iter::successors(self.step_after(Step::Enter(node)), |&step| {
            self.step_after(step)
        });
        steps.take_while(move |&step| step != Step::Leave(node))
    }
}
