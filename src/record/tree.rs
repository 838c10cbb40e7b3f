//! A game tree in one array. Nothing here recurses, so no depth can overflow the stack.

use std::iter::successors;

use super::{NodeId, Properties, ReadError, memory};
use crate::game::{Colour, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    /// `None` is a pass.
    pub point: Option<Point>,
}

impl Move {
    /// As in a move list: `h8` or `pass`.
    pub fn name(self, size: u8) -> String {
        self.point.map_or("pass".into(), |point| point.name(size))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    played: Option<Move>,
}

// Opening libraries hold over a million nodes.
const _: () = assert!(size_of::<Node>() == 16);

/// One step of a depth-first walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Enter(NodeId),
    Leave(NodeId),
}

/// Moves and their variations. A node's first child continues its main line, and the root holds
/// no move.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    pub properties: Properties,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: vec![Node::default()], properties: Properties::default() }
    }
}

impl Tree {
    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.index()].played
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].first_child
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].next_sibling
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The root and its first descendants.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.first_child(node))
    }

    /// Every node, entered before its children and left after them.
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        successors(Some(Step::Enter(NodeId::ROOT)), |&step| self.step_after(step))
    }

    /// The walk one step at a time, for those who edit the tree on the way.
    pub fn step_after(&self, step: Step) -> Option<Step> {
        match step {
            Step::Enter(node) => {
                Some(self.first_child(node).map_or(Step::Leave(node), Step::Enter))
            }
            Step::Leave(node) => {
                self.next_sibling(node).map(Step::Enter).or(self.parent(node).map(Step::Leave))
            }
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|step| match step {
            Step::Enter(node) => Some(node),
            Step::Leave(_) => None,
        })
    }

    /// How many moves and passes all the variations hold.
    pub fn move_count(&self) -> usize {
        self.nodes().filter(|&node| self.played(node).is_some()).count()
    }

    /// Adds a last child to `parent`.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        self.insert(parent, self.children(parent).last(), played)
    }

    /// Adds a child to `parent` in constant time: after its child `elder`, or else first.
    pub fn insert(
        &mut self,
        parent: NodeId,
        elder: Option<NodeId>,
        played: Option<Move>,
    ) -> NodeId {
        let node = NodeId::at(self.nodes.len());
        let link = match elder {
            Some(elder) => &mut self.nodes[elder.index()].next_sibling,
            None => &mut self.nodes[parent.index()].first_child,
        };
        let next_sibling = link.replace(node);
        self.nodes.push(Node { parent: Some(parent), first_child: None, next_sibling, played });
        node
    }

    pub(super) fn set_played(&mut self, node: NodeId, played: Move) {
        self.nodes[node.index()].played = Some(played);
    }

    /// Drops a node's move and all that follows. The node stays, so that a variation beside it
    /// does not become the main line.
    pub fn cut(&mut self, node: NodeId) {
        let node = &mut self.nodes[node.index()];
        node.played = None;
        node.first_child = None;
    }

    /// Takes a node, with all that follows it, out of the tree.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let next = self.next_sibling(node);
        match self.children(parent).take_while(|&child| child != node).last() {
            Some(elder) => self.nodes[elder.index()].next_sibling = next,
            None => self.nodes[parent.index()].first_child = next,
        }
    }

    pub(super) fn reserve(&mut self, nodes: usize) -> Result<(), ReadError> {
        memory::reserve(&mut self.nodes, nodes)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.properties.heap_bytes()
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.properties.shrink_to_fit();
    }
}
