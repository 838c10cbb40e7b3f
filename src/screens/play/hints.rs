//! When the match has a hint.

use super::PlayScreen;
use crate::contest::Stage;
use crate::screens::{Hint, Situation};

impl PlayScreen {
    pub(super) fn can_hint(&self) -> bool {
        let round = self.contest.round();
        round.outcome.is_none()
            && round.stage() == Stage::Playing
            && !self.contest.is_computers_turn()
    }

    /// The coach tells a hint's idea first, and its point when asked again.
    pub(super) fn step_hint(&mut self, is_coached: bool) {
        self.remark = None;
        match &mut self.hint {
            Some(hint) => hint.is_veiled &= hint.point.is_none(),
            None if is_coached => self.hint = Some(Hint::veiled(self.position())),
            None => self.hint = Some(Hint::new(self.position())),
        }
    }

    pub(super) fn drop_stale_hint(&mut self, situation: &Situation) {
        let holds = |hint: &Hint| self.can_hint() && hint.is_for(&self.position());
        if !situation.is_shown || !self.hint.as_ref().is_some_and(holds) {
            self.hint = None;
        }
    }
}
