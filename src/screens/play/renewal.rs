//! Changes the match's terms, and puts a new match in its place.

use super::keeping::Kept;
use super::setup::Setup;
use super::{Decision, PlayScreen, TIPS, card, dialogs, openings, score};
use crate::contest::{Contest, Limits, Terms};
use crate::screens::{Context, General};
use crate::settings::{Preferences, Setting};
use crate::widgets::{Action, Sheet, Text};

impl PlayScreen {
    /// The terms of the new match that `setting` needs, if it needs one.
    fn terms_after(&self, setting: Setting) -> Option<Terms> {
        use Setting::{Computer, Opening, Rule, Size};
        let terms = self.contest.terms();
        let after = Preferences { terms, ..Preferences::default() }.with(setting).terms;
        (after != terms && matches!(setting, Size(_) | Rule(_) | Opening(_) | Computer(_)))
            .then_some(after)
    }

    /// Asks first if the opening would not suit, or if stones would be lost.
    pub(super) fn propose(&mut self, setting: Setting, context: &mut Context) {
        let narrator = self.narrator(context);
        match self.terms_after(setting) {
            Some(terms) if !terms.opening_suits() => {
                let setup = Setup { terms, coach: context.situation.preferences.coach };
                let language = narrator.language;
                context.open(openings::unsuited(setup, Some(setting), &self.contest, language))
            }
            Some(_) if !self.contest.is_blank() => {
                context.open(dialogs::ask(Decision::Change(setting), narrator))
            }
            _ => self.set(setting, context),
        }
    }

    pub(super) fn submit_limits(&mut self, entered: Limits, context: &mut Context) {
        let (limits, language) = (entered.in_effect(), context.situation.language);
        let mut sheet = Sheet::message(Text::Settings, Vec::new(), language);
        self.remark = None;
        if limits != self.contest.terms().limits {
            self.set(Setting::Limits(limits), context);
            if !self.contest.is_blank() {
                sheet = dialogs::limits_changed(language);
            }
        }
        if limits != entered {
            sheet.paragraphs.push(Text::IncrementNeedsTotal.say(language));
        }
        if !sheet.paragraphs.is_empty() {
            context.open(sheet);
        }
    }

    pub(super) fn set(&mut self, setting: Setting, context: &mut Context) {
        match (setting, self.terms_after(setting)) {
            (_, Some(terms)) => self.start_match(terms, context),
            (Setting::Undo(undo), _) => self.contest.set_undo_rule(undo),
            (Setting::Level(level), _) => self.contest.set_level(level),
            (Setting::Limits(limits), _) => {
                let last = self.contest.terms().limits;
                if limits == Limits::NONE && last != Limits::NONE {
                    context.act(General::Set(Setting::LastLimits(last)).into());
                }
                self.contest.set_limits(limits);
            }
            _ => {}
        }
        context.act(General::Set(setting).into());
    }

    /// The game may stay open after its farewell, and a match that has been filed is not saved.
    pub(super) fn replace_ended_match(&mut self, context: &mut Context) {
        let is_ended = matches!(self.kept, Kept::Finished) && !self.contest.is_over();
        if is_ended && !context.situation.is_covered {
            self.start_match(self.contest.terms(), context);
        }
    }

    /// Only what the player has changed is stored, so that the options of one start are not.
    pub(super) fn start_as_chosen(&mut self, setup: Setup, context: &mut Context) {
        let before = Preferences { terms: self.contest.terms(), ..context.situation.preferences };
        let (old, new) = (before.terms.limits, setup.terms.limits);
        // Limits of the player's own stay on the card in this way.
        let is_put_by = old != new && (new == Limits::NONE || !card::CLOCKS.contains(&old));
        let put_by = is_put_by.then_some(Setting::LastLimits(old));
        self.start_match(setup.terms, context);
        for &setting in setup.settings().iter().chain(&[Setting::Coach(setup.coach)]).chain(&put_by)
        {
            if !before.has(setting) {
                context.act(General::Set(setting).into());
            }
        }
    }

    /// The one place where a match is replaced.
    pub(super) fn start_match(&mut self, terms: Terms, context: &mut Context) {
        self.file_match(context);
        self.first_tip = (self.first_tip + self.contest.round_number()) % TIPS.len();
        (self.contest, self.kept, self.remark) = (Contest::new(terms), Kept::NotYet, None);
        context.act(Action::Aim(None));
    }

    pub(super) fn file_match(&mut self, context: &mut Context) {
        if let Some(request) = self.kept.file(&self.contest) {
            context.store(request);
            self.run = score::credit(score::pending(&self.contest), context);
        }
    }
}
