//! Changes to the record under study.

use super::{Snapshot, Study};
use crate::game::{Board, Colour, Point};
use crate::record::{Move, NodeId, Tree};

const SETUP: [(&str, Option<Colour>); 3] =
    [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)];

impl Study {
    /// Follows the variation that begins at `point`, or adds one. Tells whether it could.
    pub fn play(&mut self, point: Point) -> bool {
        let (tree, node, position) = (self.tree(), self.node(), &self.position);
        let is_there = |&child: &NodeId| tree.played(child).is_some_and(|m| m.point == Some(point));
        let colour = position.to_move;
        let known = tree.children(node).find(is_there);
        let child = match known {
            Some(child) => child,
            None if position.is_over() || !position.board.allows(point, colour, position.rule) => {
                return false;
            }
            None => self.edit().add(node, Some(Move { colour, point: Some(point) })),
        };
        self.go_to(child);
        true
    }

    /// Removes the shown move and all that follows it.
    pub fn delete(&mut self) {
        let node = self.node();
        let Some(parent) = self.tree().parent(node) else { return };
        self.edit().remove(node);
        self.review.take_if(|review| review.nodes.contains(&node));
        self.go_to(parent);
    }

    /// Shows `board` with `to_move` to move. Moves that are already recorded keep their position:
    /// the new one becomes a variation.
    pub fn set_up(&mut self, board: &Board, to_move: Colour) {
        if (board, to_move) == (&self.position.board, self.position.to_move) {
            return;
        }
        let mut node = self.node();
        let mut before = self.position.board.clone();
        if self.tree().played(node).is_some() || !self.is_at_end() {
            node = self.edit().add(node, None);
        } else {
            before = Snapshot::after(self.record(), &self.line[..self.index]).board;
        }
        let properties = &mut self.edit().properties;
        for (name, stone) in SETUP {
            properties.remove(node, name);
            for point in board.points().filter(|&p| board.at(p) == stone && before.at(p) != stone) {
                let letters = [point.x, point.y].map(|line| char::from(b'a' + line));
                properties.add(node, name, &String::from_iter(letters));
            }
        }
        properties.remove(node, "PL");
        properties.add(node, "PL", ["B", "W"][to_move as usize]);
        self.review = None;
        self.go_to(node);
    }

    fn edit(&mut self) -> &mut Tree {
        self.edited = true;
        &mut self.records[self.game].tree
    }
}
