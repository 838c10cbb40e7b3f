//! Writes what the engine has found into the record.

use super::{Marking, Proof, Quest, Study};
use crate::game::Point;
use crate::record::{NodeId, Symbol};

impl Study {
    pub fn seek(&mut self, quest: Quest) {
        (self.quest, self.proof, self.awaits_reply) = (quest, Some(Proof::Sought), false);
    }

    /// Adds `remark` to the shown node, and a circle to each of `points` that bears no mark.
    pub fn keep_points(&mut self, points: &[Point], remark: &str) {
        self.as_one_edit(|study| {
            study.add_to_comment(study.node(), remark);
            for &point in points {
                if study.marking_at(point).is_none() {
                    study.mark(&|_| false, Some((point, Marking::Symbol(Symbol::Circle))));
                }
            }
        });
        self.proof = None;
    }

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
