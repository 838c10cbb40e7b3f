//! A person's offer of a draw.

use super::PlayScreen;
use super::draws::is_wanted;
use super::prompt::Remark;
use crate::contest::Stage;
use crate::engine::Request;
use crate::screens::Context;
use crate::seam::Answer;
use crate::widgets::{Sheet, Text};

impl PlayScreen {
    /// Between two people, the other has accepted by now.
    pub(super) fn offer_draw(&mut self, context: &mut Context) {
        if self.contest.person().is_none() {
            self.contest.agree_draw();
        } else if self.contest.round().stage() == Stage::Playing {
            self.draw_offer = Some(self.position());
        } else {
            // The strip is busy with the opening.
            let language = context.situation.language;
            context.open(Sheet::saying(Text::OfferDraw, Text::ComputerDeclines, language));
        }
    }

    pub(super) fn answer_draw_offer(&mut self, position: &Request, answer: &Answer) {
        if is_wanted(position, answer, false) {
            self.contest.agree_draw();
        } else {
            self.remark = Some(Remark::Words(Text::ComputerDeclines));
        }
    }

    /// A player who plays on without waiting has withdrawn the offer.
    pub(super) fn drop_stale_draw_offer(&mut self) {
        let holds = |offer: &Request| self.contest.is_under_way() && *offer == self.position();
        if !self.draw_offer.as_ref().is_some_and(holds) {
            self.draw_offer = None;
        }
    }
}
