//! A change as the journal holds it.
//!
//! An entry is an SGF game: the line to the place of the change, and then what the change brings.
//! So even without the games that it was made to, any program shows the work.

use super::change::Change;
use crate::game::{Symmetry, named};
use crate::record::{NodeId, Record, Tree};

pub(super) const CHANGE: &str = "HGCHANGE";
pub(super) const PLACE: &str = "HGPLACE";
pub(super) const FROM: &str = "HGFROM";
pub(super) const TO: &str = "HGTO";

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Rank,
    Properties,
    Rule,
    Turn,
    Games,
}

named!(Kind { Rank: "rank", Properties: "properties", Rule: "rule", Turn: "turn", Games: "games" });

/// The entry for a change that has yet to be made.
pub(super) fn of(records: &[Record], game: usize, change: &Change) -> Record {
    let none = Record::default();
    let record = if let Change::Games(..) = change { &none } else { &records[game] };
    let tree = &record.tree;
    let path = tree.path_to(match *change {
        Change::Rank(node, _) => tree.parent(node).unwrap_or(node),
        Change::Properties(node, _) => node,
        _ => NodeId::ROOT,
    });
    let mut entry = record.bare_branch(&path);
    let end = entry.tree.main_line().last().unwrap_or(NodeId::ROOT);
    let (kind, from, to) = match change {
        &Change::Rank(node, rank) => {
            if tree.rank(node).is_none() {
                entry.tree.graft(end, tree, node);
            }
            (Kind::Rank, tree.rank(node), rank)
        }
        Change::Properties(_, properties) => {
            let holder = entry.tree.add(end, None);
            entry.tree.properties.replace(holder, properties, NodeId::ROOT);
            // Or else the rule's name would not be written.
            entry.rule = entry.named_rule();
            (Kind::Properties, None, None)
        }
        Change::Rule(rule) => {
            entry.rule = *rule;
            (Kind::Rule, None, None)
        }
        Change::Turn(symmetry) => {
            (Kind::Turn, None, Symmetry::ALL.iter().position(|it| it == symmetry))
        }
        Change::Games(games, count) => (Kind::Games, Some(*count), Some(games.len())),
    };
    let properties = &mut entry.tree.properties;
    properties.add(NodeId::ROOT, CHANGE, kind.name());
    properties.add(NodeId::ROOT, PLACE, &place(game, tree, &path));
    for (name, number) in [(FROM, from), (TO, to)] {
        if let Some(number) = number {
            properties.add(NodeId::ROOT, name, &number.to_string());
        }
    }
    entry
}

/// A game's index, and then which child leads on from each node of `path`.
pub(super) fn place(game: usize, tree: &Tree, path: &[NodeId]) -> String {
    let mut place = game.to_string();
    for rank in path.iter().filter_map(|&node| tree.rank(node)) {
        place.extend([" ", &rank.to_string()]);
    }
    place
}
