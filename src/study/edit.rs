//! Changes to the record under study.

use std::sync::Arc;

use super::journal::Change;
use super::{Snapshot, Study};
use crate::game::{Board, Colour, Point, Rule};
use crate::record::{Move, NodeId, Record};

const SETUP: [(&str, Option<Colour>); 3] =
    [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)];

impl Study {
    /// Follows the variation that begins at `point`, or adds one. Tells whether it could.
    pub fn play(&mut self, point: Point) -> bool {
        let (tree, node, position) = (self.tree(), self.node(), self.position());
        let is_there = |&child: &NodeId| tree.played(child).is_some_and(|m| m.point == Some(point));
        let lettered = self.variations().find(|variation| variation.1 == Some(point));
        let known = tree.children(node).find(is_there).or(lettered.map(|found| found.0));
        if let Some(child) = known {
            self.go_to(child);
            return true;
        }
        let played = Move { colour: position.to_move, point: Some(point) };
        position.allows(point) && self.add(Some(played))
    }

    /// Removes the shown move and all that follows it.
    pub fn delete(&mut self) {
        let node = self.node();
        let Some(parent) = self.tree().parent(node) else { return };
        let point = self.tree().played(node).and_then(|played| played.point);
        self.edit(Change::Delete, &|record| {
            record.tree.remove(node);
            if let Some(point) = point {
                remove_label(record, parent, point);
            }
            parent
        });
        self.review.take_if(|review| review.nodes.contains(&node));
    }

    /// Shows `board` with `to_move` to move. Moves that are already recorded keep their position:
    /// the new one becomes a variation.
    pub fn set_up(&mut self, board: &Board, to_move: Colour) {
        let (shown, path) = (self.node(), self.path());
        if (board, to_move) == (&self.position().board, self.position().to_move) {
            return;
        }
        let needs_node = self.tree().played(shown).is_some() || !self.is_at_end();
        let before = &path[..path.len() - usize::from(!needs_node)];
        let before = Snapshot::after(self.record(), before).board;
        self.edit(Change::SetUp, &|record| {
            let node = if needs_node { record.tree.add(shown, None) } else { shown };
            let properties = &mut record.tree.properties;
            for (name, stone) in SETUP {
                properties.remove(node, name);
                let is_new = |&point: &Point| board.at(point) == stone && before.at(point) != stone;
                for point in board.points().filter(is_new) {
                    properties.add(node, name, &letters(point));
                }
            }
            properties.remove(node, "PL");
            properties.add(node, "PL", ["B", "W"][to_move as usize]);
            node
        });
        self.review = None;
    }

    /// Judges the shown game by another rule. Many files state none.
    pub fn set_rule(&mut self, rule: Rule) {
        let node = self.node();
        if rule != self.record().rule || self.position().foreign_rule.is_some() {
            self.review = None;
            self.edit(Change::Rule, &|record| {
                record.set_rule(rule);
                node
            });
        }
    }

    /// Makes the shown part of the engine's line a variation, whose first new move says `remark`.
    pub fn keep_trial(&mut self, remark: &str) {
        let trial = std::mem::take(&mut self.trial);
        let mut is_marked = false;
        self.go_to(self.node());
        for &point in &trial.moves[..trial.shown] {
            let (node, changes) = (self.node(), self.document.changes);
            // Or else it would read as the way that the game went on.
            if !is_marked && self.is_at_end() && self.tree().main_line().any(|on| on == node) {
                self.add(None);
                self.go_to(node);
            }
            if self.play(point) && changes != self.document.changes && !is_marked {
                is_marked = true;
                self.comment(remark);
            }
        }
    }

    /// Whether a host is still writing games that are too large to copy, so that none can be changed.
    pub fn is_being_saved(&self) -> bool {
        self.journal.is_some() && Arc::strong_count(&self.games.0) > 1
    }

    pub(super) fn add(&mut self, played: Option<Move>) -> bool {
        let parent = self.node();
        self.edit(Change::Add, &|record| record.tree.add(parent, played))
    }

    /// Gives the property `name` of a node of the shown game these values, or none. The board stays
    /// where it is.
    pub fn write(&mut self, node: NodeId, name: &str, values: &[String]) {
        let shown = self.node();
        self.edit(Change::Comment, &|record| {
            record.tree.properties.remove(node, name);
            values.iter().for_each(|value| record.tree.properties.add(node, name, value));
            shown
        });
    }

    pub(super) fn comment(&mut self, text: &str) {
        let node = self.node();
        self.edit(Change::Comment, &|record| {
            record.tree.properties.remove(node, "C");
            record.tree.properties.add(node, "C", text);
            node
        });
    }

    /// The one place where a record changes. `apply` gives the node to show afterwards.
    fn edit(&mut self, change: Change, apply: &dyn Fn(&mut Record) -> NodeId) -> bool {
        if self.is_being_saved() {
            return false;
        }
        let (place, game) = (self.place(), self.game());
        let node = apply(&mut Arc::make_mut(&mut self.games.0)[game]);
        self.document.changes += 1;
        self.go_to(node);
        self.note(change, &place);
        true
    }
}

fn letters(point: Point) -> String {
    [point.x, point.y].map(|line| char::from(b'a' + line)).iter().collect()
}

fn remove_label(record: &mut Record, node: NodeId, point: Point) {
    let labels: Vec<_> = record.labels(node).collect();
    if labels.iter().any(|label| label.0 == point) {
        record.tree.properties.remove(node, "LB");
        for (other, text) in labels.into_iter().filter(|label| label.0 != point) {
            record.tree.properties.add(node, "LB", &format!("{}:{text}", letters(other)));
        }
    }
}
