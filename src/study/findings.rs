//! Writes what the engine has found into the record.

use super::Study;
use crate::game::Point;
use crate::record::NodeId;

impl Study {
    /// Makes `moves` a variation of `from` that is marked by `remark`, and shows the marked move.
    /// If the record has them all, the first is marked.
    pub fn keep_line(&mut self, from: NodeId, moves: &[Point], remark: &str) {
        self.go_to(from);
        let first = self.path().len();
        _ = moves.iter().all(|&point| self.try_move(point));
        self.as_one_edit(|study| {
            study.keep_trial(remark);
            let line = &study.path()[first..];
            let marked = line.iter().find(|&&node| study.record().comment(node).contains(remark));
            if let Some(&node) = marked.or(line.first()) {
                study.add_to_comment(node, remark);
                study.show_node(node);
            }
        });
    }

    /// The engine's line from the shown node, with the moves that are not on the board.
    pub fn trial_moves(&self) -> &[Point] {
        &self.trial.moves
    }

    /// Adds a last paragraph, unless the comment has it.
    pub fn add_to_comment(&mut self, node: NodeId, paragraph: &str) {
        let old = self.record().comment(node);
        if !old.contains(paragraph) {
            let gap = if old.trim().is_empty() { "" } else { "\n" };
            self.write(node, "C", &[[old.trim_end(), gap, paragraph].concat()]);
        }
    }
}
