//! Which positions of a collection are puzzles, and what the record says of them.

use std::iter::successors;

use crate::game::{Colour, Point};
use crate::record::{NodeId, Record};

/// The property of a node that is on the worksheet.
pub const WORKSHEET: &str = "HGSHEET";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub game: usize,
    pub node: NodeId,
}

impl Problem {
    /// Of each game, the positions that are on the worksheet, or else the one that it sets up.
    pub fn all_in(records: &[Record]) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (game, record) in records.iter().enumerate() {
            let (tree, before) = (&record.tree, problems.len());
            if tree.properties.names().any(|name| name == WORKSHEET) {
                let chosen = |&node: &NodeId| tree.properties.get(node, WORKSHEET).is_some();
                problems.extend(tree.nodes().filter(chosen).map(|node| Problem { game, node }));
            }
            if problems.len() == before {
                let opening = tree.main_line().take_while(|&node| tree.played(node).is_none());
                let set_up = opening.filter(|&node| record.setup(node).next().is_some()).last();
                problems.extend(set_up.map(|node| Problem { game, node }));
            }
        }
        problems
    }
}

/// The moves of `colour` that the record has after `node`, past any steps that only comment.
pub fn moves_after(
    record: &Record,
    node: NodeId,
    colour: Colour,
) -> impl Iterator<Item = (NodeId, Point)> {
    let (tree, mut open) = (&record.tree, Vec::from_iter(record.tree.first_child(node)));
    std::iter::from_fn(move || {
        while let Some(next) = open.pop() {
            open.extend(tree.next_sibling(next));
            match tree.played(next) {
                _ if record.setup(next).next().is_some() => {}
                None => open.extend(tree.first_child(next)),
                Some(played) if played.colour != colour => {}
                Some(played) if played.point.is_none() => {}
                Some(played) => return Some((next, played.point?)),
            }
        }
        None
    })
}

pub fn is_bad(record: &Record, node: NodeId) -> bool {
    record.judgement(node).is_some_and(|judgement| judgement.is_bad())
}

/// The first line from `node` in which no move of the `player`, who begins, is judged bad.
pub fn answer(record: &Record, node: NodeId, player: Colour) -> Vec<(NodeId, Point)> {
    let next = |node, colour| {
        let is_good = |way: &(NodeId, Point)| colour != player || !is_bad(record, way.0);
        Some((moves_after(record, node, colour).find(is_good)?, colour))
    };
    let line = successors(next(node, player), |&((node, _), colour)| next(node, colour.other()));
    line.map(|step| step.0).collect()
}
