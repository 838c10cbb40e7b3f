//! The order of a game's variations.

use super::Study;
use super::change::Change;
use crate::record::NodeId;

impl Study {
    pub fn is_on_main_line(&self) -> bool {
        self.path().windows(2).all(|pair| self.tree().first_child(pair[0]) == Some(pair[1]))
    }

    /// Has the main line lead through the shown move.
    pub fn make_main_line(&mut self) {
        let (path, shown) = (self.path().to_vec(), self.node());
        self.as_one_edit(|study| {
            for &node in &path {
                if study.tree().rank(node) > Some(0) {
                    study.change_shown(Change::Rank(node, Some(0)), shown);
                }
            }
        });
    }

    /// The first node of the shown move's variation, and the rank that it would have after
    /// `step`, if there is such a one.
    pub fn shifted_variation(&self, step: isize) -> Option<(NodeId, usize)> {
        let tree = self.tree();
        let fork = self.path().windows(2).rfind(|pair| tree.children(pair[0]).nth(1).is_some())?;
        let rank = tree.rank(fork[1])?.checked_add_signed(step)?;
        tree.children(fork[0]).nth(rank).map(|_| (fork[1], rank))
    }

    /// Moves the shown move's variation down among its siblings, or up.
    pub fn shift_variation(&mut self, step: isize) {
        if let Some((node, rank)) = self.shifted_variation(step) {
            self.change_shown(Change::Rank(node, Some(rank)), self.node());
        }
    }
}
