//! Does what a person or the computer has decided on.

use super::coach::Coach;
use super::prompt::Remark;
use super::state::USUAL_FIFTHS;
use super::{PlayScreen, dialogs};
use crate::collect::CollectVec;
use crate::contest::{Act, Choice, Placed, Refusal, Stage};
use crate::game::Point;
use crate::screens::Context;
use crate::seam::{Answer, DOUBLE_CLICK_MILLIS, Sound};

impl PlayScreen {
    pub(super) fn click(&mut self, point: Point, context: &mut Context) {
        let (act, now) = (self.contest.act_at(point), context.situation.now);
        // It would be refused, or after the last offer would pick it for the other player.
        let is_echo = self.contest.round().acts().last() == Some(&Act::Offer(point))
            && self.offered_at.is_some_and(|then| now.millis_since(then) <= DOUBLE_CLICK_MILLIS);
        self.offered_at = (is_echo || act == Act::Offer(point)).then_some(now);
        if !is_echo {
            self.act(act, context);
        }
    }

    pub(super) fn count_fifths(&mut self, step: i8) {
        if let Stage::Declaring(most) = self.contest.round().stage() {
            self.fifths = self.fifths.saturating_add_signed(step).clamp(1, most);
        }
    }

    /// Of several acts it does the first, and the others follow one by one.
    pub(super) fn play_for_computer(&mut self, context: &mut Context) {
        let mut rest = Vec::new();
        loop {
            let acts = match self.opponent.follow(&self.contest, &context.situation) {
                Some(Answer::Acts(acts)) => acts,
                Some(Answer::Stones(stones)) => {
                    stones.first().copied().map(Act::Place).collect_vec()
                }
                Some(_) => continue,
                None if rest.is_empty() => return,
                None => return self.opponent.go_on(rest, context.situation.now),
            };
            self.act_for_computer(acts.first().copied(), context);
            rest = acts.get(1..).unwrap_or_default().to_vec();
        }
    }

    /// Asking again would get the same answer, so a bad one gives way to anything legal.
    fn act_for_computer(&mut self, answer: Option<Act>, context: &mut Context) {
        let (contest, round) = (&self.contest, self.contest.round());
        let stay = Act::Choose(Choice::Take(round.colour_of(round.turn())));
        let clicks = contest.board().points().map(|point| contest.act_at(point));
        let mut acts = answer.into_iter().chain(clicks).chain([stay, Act::Declare(1)]);
        if let Some(act) = acts.find(|&act| contest.refusal(act).is_none()) {
            self.act(act, context);
        }
    }

    pub(super) fn act(&mut self, act: Act, context: &mut Context) {
        let (by_computer, before) = (self.contest.is_computers_turn(), self.position());
        let is_in_opening = self.contest.round().stage() != Stage::Playing;
        match self.contest.act(act) {
            Ok(placed) => {
                // The computer replies too soon for a remark to have been read.
                let unread = self.remark.filter(|_| by_computer && placed == Placed::PlaysOn);
                self.remark = (placed == Placed::Overline).then_some(Remark::Overline).or(unread);
                (self.is_newcomer, self.fifths) = (false, USUAL_FIFTHS);
                if let Act::Place(_) | Act::Offer(_) = act {
                    context.play(Sound::Stone);
                }
                if is_in_opening || act == Act::Pass {
                    self.coach = Coach::default();
                } else if !by_computer && context.situation.preferences.coach {
                    self.coach.watch(&self.contest, before);
                }
                if placed == Placed::Won {
                    context.play(if by_computer { Sound::End } else { Sound::Victory });
                }
            }
            Err(Refusal::Forbidden(reason)) => self.remark = Some(Remark::Forbidden(reason)),
            Err(Refusal::Opening(objection)) => self.remark = Some(Remark::Opening(objection)),
            Err(_) if self.contest.is_over() => {
                context.open(dialogs::out_of_time(self.narrator(context)))
            }
            Err(_) => {}
        }
    }
}
