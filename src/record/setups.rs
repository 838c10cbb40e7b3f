//! Where a tree sets stones up. On all other lines, stones are only ever added.

use super::markup::setup_stone;
use super::{NodeId, Record};

/// The nodes that set stones up, and those on the way to one.
#[derive(Default)]
pub struct Setups(Vec<bool>);

impl Setups {
    pub fn of(record: &Record) -> Setups {
        let (tree, mut marked) = (&record.tree, Vec::new());
        if tree.properties.may_set_up() {
            for (node, ..) in tree.properties.all().filter(|it| setup_stone(it.1).is_some()) {
                let mut next = Some(node);
                while let Some(node) = next {
                    marked.resize(marked.len().max(node.index() + 1), false);
                    let was_marked = std::mem::replace(&mut marked[node.index()], true);
                    next = tree.parent(node).filter(|_| !was_marked);
                }
            }
        }
        Setups(marked)
    }

    pub fn lie_at_or_after(&self, node: NodeId) -> bool {
        self.0.get(node.index()) == Some(&true)
    }
}
