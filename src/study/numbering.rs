//! Move numbers that start from a chosen move.

use super::Study;

impl Study {
    /// Makes the shown move number 1, and with it the moves as deep in other variations.
    pub fn number_from_here(&mut self) {
        self.numbered_from = Some(self.path().len() - usize::from(!self.is_in_trial()));
    }

    /// How many of the position's moves come before number 1.
    pub fn unnumbered(&self) -> usize {
        let Some(depth) = self.numbered_from else { return 0 };
        let is_stone = |&&node: &&_| self.tree().played(node).is_some_and(|it| it.point.is_some());
        let numbered = self.path().iter().skip(depth).filter(is_stone).count() + self.trial.shown;
        self.position().moves.len().saturating_sub(numbered)
    }
}
