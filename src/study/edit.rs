//! The edits of the shown game's moves, and of the collection.

use super::change::Change;
use super::{Snapshot, Study};
use crate::collect::CollectVec;
use crate::game::{Board, Colour, Point, Rule, Symmetry};
use crate::record::{MAX_GAMES, Move, NodeId, Record, STEPS_ANCHOR, sgf_point};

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
        let mut labels = self.record().labels(parent).collect_vec();
        let has_label = labels.extract_if(.., |label| Some(label.0) == point).count() > 0;
        let label = |(point, text)| format!("{}:{text}", sgf_point(point));
        let labels = labels.into_iter().map(label).collect_vec();
        self.as_one_edit(|study| {
            if study.change_shown(Change::Rank(node, None), parent) && has_label {
                study.write(parent, "LB", &labels);
            }
        });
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
        self.as_one_edit(|study| {
            if needs_node && !study.add(None) {
                return;
            }
            let node = study.node();
            let mut properties = study.tree().properties.with(node, "PL", &[]);
            for (name, stone) in SETUP {
                properties.remove(NodeId::ROOT, name);
                let is_new = |&point: &Point| board.at(point) == stone && before.at(point) != stone;
                for point in board.points().filter(is_new) {
                    properties.add(NodeId::ROOT, name, &sgf_point(point));
                }
            }
            properties.add(NodeId::ROOT, "PL", ["B", "W"][to_move as usize]);
            study.change_shown(Change::Properties(node, properties), node);
        });
    }

    /// Judges the shown game by another rule. Many files state none.
    pub fn set_rule(&mut self, rule: Rule) {
        self.as_one_edit(|study| {
            if rule != study.record().rule {
                study.change_shown(Change::Rule(rule), study.node());
            }
            let mut next = study.record().foreign_rule().map(|_| NodeId::ROOT);
            while let Some(node) = next {
                study.write(node, "RU", &[]);
                next = study.tree().first_child(node);
            }
        });
    }

    /// Turns or mirrors the shown game.
    pub fn turn(&mut self, symmetry: Symmetry) {
        self.change_shown(Change::Turn(symmetry), self.node());
    }

    /// Puts games at the end of the collection, and shows the first of them. Tells whether it could:
    /// a file holds only so many.
    pub fn add_games(&mut self, games: Vec<Record>) -> bool {
        let end = self.records().len();
        !games.is_empty()
            && end + games.len() <= MAX_GAMES
            && self.change(end, Change::Games(games, 0), (end, NodeId::ROOT))
    }

    /// Takes the shown game out of the collection, unless it is the only one.
    pub fn remove_game(&mut self) {
        if let Some(last) = self.records().len().checked_sub(2) {
            let shown = (self.game().min(last), NodeId::ROOT);
            self.change(self.game(), Change::Games(Vec::new(), 1), shown);
        }
    }

    /// Makes the shown part of the engine's line a variation, whose first new move says any `remark`.
    pub fn keep_trial(&mut self, remark: &str) {
        if !self.may_change() {
            return;
        }
        let trial = std::mem::take(&mut self.trial);
        let mut is_marked = false;
        self.go_to(self.node());
        self.as_one_edit(|study| {
            for &point in &trial.moves[..trial.shown] {
                let (node, revision) = (study.node(), study.revision());
                // Or else it would read as the way that the game went on. A problem has no such way.
                if !is_marked
                    && study.position().number > 0
                    && study.is_at_end()
                    && study.tree().main_line().any(|on| on == node)
                {
                    study.add(None);
                    study.go_to(node);
                }
                if study.play(point) && revision != study.revision() && !is_marked {
                    is_marked = true;
                    if !remark.is_empty() {
                        study.write(study.node(), "C", &[remark.into()]);
                    }
                }
            }
        });
    }

    /// Gives the shown node a last child, and shows that.
    pub(super) fn add(&mut self, played: Option<Move>) -> bool {
        let parent = self.node();
        let rank = self.tree().children(parent).count();
        self.may_change() && {
            let node = self.tree_mut().loose(parent, played);
            self.change_shown(Change::Rank(node, Some(rank)), node)
        }
    }

    /// Changes the shown game, and then shows `node`.
    pub(super) fn change_shown(&mut self, change: Change, node: NodeId) -> bool {
        let anchor = self.record().steps_anchor().filter(|_| matches!(change, Change::Rank(..)));
        let (mut change, mut is_made) = (Some(change), false);
        self.as_one_edit(|study| {
            let Some(change) = change.take() else { return };
            is_made = study.change(study.game(), change, (study.game(), node));
            study.anchor_steps(&anchor);
        });
        is_made
    }

    /// Keeps swaps and offers with the moves that were played, if the main line has just left them.
    pub(super) fn anchor_steps(&mut self, before: &Option<String>) {
        if before.is_some() && *before != self.record().steps_anchor() {
            self.write(NodeId::ROOT, STEPS_ANCHOR, before.as_slice());
        }
    }
}
