//! Copies a branch of a game, and pastes one.
//!
//! A copied branch is a whole game, with the moves that lead to it, so any program can open it.

use super::change::Change;
use super::{Snapshot, Study};
use crate::collect::CollectVec;
use crate::game::{Board, Colour, Point, Symmetry};
use crate::record::{MAX_NODES, NodeId, Record, Step};

/// How many nodes after the root only lead to the branch.
const LEAD: &str = "HGLEAD";

/// Why a branch cannot follow the shown position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It is for a board of so many lines.
    Size(u8),
    /// Its game does not lead through the position.
    Setup,
    /// It begins with a move of this colour.
    Turn(Colour),
    Occupied(Point),
    GameOver,
    TooLarge,
    /// The game has all of it.
    NothingNew,
}

impl Study {
    /// The shown move and all that follows it. At the start, that is the whole game.
    pub fn copy_branch(&self) -> Record {
        let lead = &self.path()[..self.path().len() - 1];
        if lead.is_empty() {
            return self.record().clone();
        }
        let mut copy = self.record().bare_branch(lead);
        let end = copy.tree.main_line().last().unwrap_or(NodeId::ROOT);
        copy.tree.properties.add(NodeId::ROOT, LEAD, &(lead.len() - 1).to_string());
        copy.tree.graft(end, self.tree(), self.node());
        copy
    }

    /// Has the moves of `source` follow the shown position, but for those that only lead to it.
    /// Moves that the game has already are shared. It pastes all of them or none, and turns them
    /// if `source` has the position on a turned or mirrored board.
    pub fn paste_branch(&mut self, source: &Record) -> Result<(), Misfit> {
        let mut source = source.clone();
        source.turn(symmetry_onto(&source, &self.position().board));
        let source = &source;
        let start = self.start_in(source).or_else(|misfit| {
            // A game that parts from the shown line belongs where it does so.
            let pairs = self.path().iter().zip(source.tree.main_line()).skip(1);
            let shared =
                pairs.take_while(|&(&own, its)| self.tree().played(own) == source.tree.played(its));
            let (&fork, _) = shared.last().filter(|_| misfit == Misfit::Setup).ok_or(misfit)?;
            self.go_to(fork);
            self.start_in(source)
        })?;
        let position = self.position();
        let first = source.tree.first_child(start).ok_or(Misfit::NothingNew)?;
        if position.is_over() {
            return Err(Misfit::GameOver);
        } else if let Some(point) = first_occupied(source, start, position.board.clone()) {
            return Err(Misfit::Occupied(point));
        } else if let Some(played) = source.tree.played(first)
            && played.colour != position.to_move
        {
            return Err(Misfit::Turn(played.colour));
        } else if self.tree().capacity() + source.tree.capacity() > MAX_NODES {
            return Err(Misfit::TooLarge);
        }
        let revision = self.revision();
        if self.may_change() {
            let anchor = self.record().steps_anchor();
            self.as_one_edit(|study| {
                study.merge(source, start);
                study.anchor_steps(&anchor);
            });
            if self.revision() == revision {
                return Err(Misfit::NothingNew);
            }
        }
        Ok(())
    }

    /// The node of `source` that stands for the shown position.
    fn start_in(&self, source: &Record) -> Result<NodeId, Misfit> {
        let (board, tree) = (&self.position().board, &source.tree);
        if source.size != board.size() {
            return Err(Misfit::Size(source.size));
        }
        let is_on_board = |&node: &NodeId| {
            let is_only_child = tree.next_sibling(node).is_none();
            is_only_child && stones(source, node).all(|(point, stone)| board.at(point) == stone)
        };
        let mut known = tree.main_line().take_while(is_on_board).collect_vec();
        // Passes that come next have yet to be played here.
        let is_idle = |node: &mut NodeId| stones(source, *node).next().is_none();
        while known.len() > self.path().len() && known.pop_if(is_idle).is_some() {}
        let lead = tree.properties.get(NodeId::ROOT, LEAD).and_then(|lead| lead.parse().ok());
        let reached = Snapshot::after(source, &known).board;
        let start = match lead {
            _ if reached == *board && !known.is_empty() => known.pop(),
            Some(lead) => tree.main_line().nth(lead),
            // Bare moves, to be played from here.
            None => known.pop().filter(|_| reached.stones().next().is_none()),
        };
        start.ok_or(Misfit::Setup)
    }

    /// Adds what follows `start` to what follows the shown node, and shows the first of it.
    fn merge(&mut self, source: &Record, start: NodeId) {
        let (game, mut first, mut pending) = (self.game(), None, vec![(start, self.node())]);
        while let Some((from, parent)) = pending.pop() {
            for child in source.tree.children(from) {
                let (record, played) = (self.record(), source.tree.played(child));
                let is_same = |&own: &NodeId| {
                    record.tree.played(own) == played
                        && stones(record, own).eq(stones(source, child))
                };
                let Some(own) = record.tree.children(parent).find(is_same) else {
                    let copy = self.tree_mut().loose_copy(parent, &source.tree, child);
                    let rank = self.tree().children(parent).count();
                    self.change_unseen(game, Change::Rank(copy, Some(rank)));
                    first.get_or_insert(copy);
                    continue;
                };
                let properties = &record.tree.properties;
                let joined = properties.joined(own, &source.tree.properties, child);
                if joined != properties.of(own) {
                    self.change_unseen(game, Change::Properties(own, joined));
                    first.get_or_insert(own);
                }
                pending.push((child, own));
            }
        }
        first.into_iter().for_each(|node| self.go_to(node));
    }
}

/// What a node sets up, and then what it plays.
fn stones(record: &Record, node: NodeId) -> impl Iterator<Item = (Point, Option<Colour>)> {
    let played = record.tree.played(node).and_then(|it| Some((it.point?, Some(it.colour))));
    record.setup(node).chain(played)
}

/// The first symmetry that has the main line of `source` lead through `shown`, or else the identity.
fn symmetry_onto(source: &Record, shown: &Board) -> Symmetry {
    let fits = |symmetry: &Symmetry| {
        let mut board = Board::new(source.size);
        source.tree.main_line().any(|node| {
            for (point, stone) in stones(source, node) {
                board.set(symmetry.apply(point, source.size), stone);
            }
            board == *shown
        })
    };
    Symmetry::ALL.into_iter().find(fits).unwrap_or_default()
}

/// The first move after `start` that would land on a stone, if play went on from `board`.
fn first_occupied(source: &Record, start: NodeId, mut board: Board) -> Option<Point> {
    // What each node on the way here replaced, to put back on leaving it.
    let mut replaced: Vec<(NodeId, Point, Option<Colour>)> = Vec::new();
    for step in source.tree.walk_below(start) {
        match step {
            Step::Enter(node) => {
                let played = source.tree.played(node).and_then(|played| played.point);
                for (point, stone) in stones(source, node) {
                    replaced.push((node, point, board.at(point)));
                    board.set(point, stone);
                }
                if played.is_some() && replaced.last().is_some_and(|last| last.2.is_some()) {
                    return played;
                }
            }
            Step::Leave(node) => {
                while let Some((_, point, stone)) = replaced.pop_if(|change| change.0 == node) {
                    board.set(point, stone);
                }
            }
        }
    }
    None
}
