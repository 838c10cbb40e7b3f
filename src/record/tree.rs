//! A game tree in one array. Nothing here recurses, so no depth can overflow the stack.

use std::borrow::Cow;
use std::iter::successors;

use super::node::{Link, Node};
use super::{Move, NodeId, Properties, ReadError, memory};

const SMALL_BYTES: usize = 4096;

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
        self.nodes[node.index()].played()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].link(Link::Parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].link(Link::FirstChild)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].link(Link::NextSibling)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The root and its first descendants.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.first_child(node))
    }

    /// The first node of the main line that has a property, and its value.
    pub fn first_with(&self, name: &str) -> Option<(NodeId, Cow<'_, str>)> {
        let length = if self.properties.are_all_the_roots() { 1 } else { usize::MAX };
        let found = |node| Some((node, self.properties.get(node, name)?));
        self.main_line().take(length).find_map(found)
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
            Step::Leave(node) => self
                .next_sibling(node)
                .map(Step::Enter)
                .or_else(|| self.parent(node).map(Step::Leave)),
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

    /// The nodes from the root to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    /// How many siblings come before a node. The root and a loose node have no rank.
    pub fn rank(&self, node: NodeId) -> Option<usize> {
        self.children(self.parent(node)?).position(|child| child == node)
    }

    /// Whether `node` is one of this tree's, and can be reached from the root.
    pub fn holds(&self, node: NodeId) -> bool {
        node.index() < self.nodes.len()
            && self.path_to(node)[1..].iter().all(|&node| self.rank(node).is_some())
    }

    /// How many nodes it has ever had.
    pub fn capacity(&self) -> usize {
        self.nodes.len()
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
        let node = self.loose(parent, played);
        self.link(parent, elder, node);
        node
    }

    /// A node that is not among its parent's children until it is given a rank.
    pub fn loose(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let mut new = Node::default();
        new.set_link(Link::Parent, Some(parent));
        new.set_played(played);
        memory::grow(&mut self.nodes);
        self.nodes.push(new);
        NodeId::at(self.nodes.len() - 1)
    }

    /// Puts a node after so many of its siblings, or makes it loose. Gives the rank that it had.
    pub fn set_rank(&mut self, node: NodeId, rank: Option<usize>) -> Option<usize> {
        let (parent, old) = (self.parent(node)?, self.rank(node));
        if old.is_some() {
            self.remove(node);
        }
        if let Some(rank) = rank {
            self.link(parent, self.children(parent).take(rank).last(), node);
        }
        old
    }

    fn link(&mut self, parent: NodeId, elder: Option<NodeId>, node: NodeId) {
        let younger = self.relink(parent, elder, Some(node));
        self.nodes[node.index()].set_link(Link::NextSibling, younger);
    }

    /// Makes `node` follow `elder`, or else come first, among `parent`'s children. Returns the one
    /// that did before.
    fn relink(
        &mut self,
        parent: NodeId,
        elder: Option<NodeId>,
        node: Option<NodeId>,
    ) -> Option<NodeId> {
        let link = if elder.is_some() { Link::NextSibling } else { Link::FirstChild };
        let holder = &mut self.nodes[elder.unwrap_or(parent).index()];
        let before = holder.link(link);
        holder.set_link(link, node);
        before
    }

    pub(super) fn set_played(&mut self, node: NodeId, played: Move) {
        self.nodes[node.index()].set_played(Some(played));
    }

    /// Drops a node's move and all that follows. The node stays, so that a variation beside it
    /// does not become the main line.
    pub fn cut(&mut self, node: NodeId) {
        let node = &mut self.nodes[node.index()];
        node.set_played(None);
        node.set_link(Link::FirstChild, None);
    }

    /// Takes a node, with all that follows it, out of the tree.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let elder = self.children(parent).take_while(|&child| child != node).last();
        self.relink(parent, elder, self.next_sibling(node));
    }

    pub(super) fn reserve(&mut self, nodes: usize) -> Result<(), ReadError> {
        memory::reserve(&mut self.nodes, nodes)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.properties.heap_bytes()
    }

    pub(super) fn shrink_to_fit(&mut self) {
        // Shrinking a database's many small games in place would leave a gap after each.
        if self.heap_bytes() < SMALL_BYTES {
            *self = self.clone();
        }
        self.nodes.shrink_to(memory::with_slack(self.nodes.len()));
        self.properties.shrink_to_fit();
    }
}
