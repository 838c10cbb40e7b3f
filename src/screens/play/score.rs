//! The score against each level, and what a run of wins or losses suggests.
//!
//! A result can be taken back, so it is credited only as its round is left. Until then it is in the
//! saved match, and so outlasts a restart.

use super::narrator::level_name;
use super::{PlayCommand, PlayScreen};
use crate::contest::{Contest, LEVELS, Stage};
use crate::screens::lessons::LessonCommand;
use crate::screens::{Context, Errand, Situation};
use crate::settings::{Deed, Progress, Setting};
use crate::widgets::{Sheet, Text};

/// So many like results in a row bring a suggestion.
const RUN: usize = 3;

/// How the present round has ended for the person who faces the computer.
pub fn result(contest: &Contest) -> Option<Deed> {
    let (person, level) = (contest.person()?, contest.counted_level());
    Some(match contest.round().outcome?.winner() {
        Some(winner) if winner == person => Deed::Won(level),
        Some(_) => Deed::Lost(level),
        None => Deed::Drew(level),
    })
}

/// The result that has yet to be credited. A loss on time is final, and is credited at once.
pub fn pending(contest: &Contest) -> Option<Deed> {
    result(contest).filter(|_| !contest.is_over())
}

/// Gives the result back if it completes a run.
pub fn credit(result: Option<Deed>, context: &mut Context) -> Option<Deed> {
    context.send(Errand::Credit(result?));
    result.filter(|&result| run_of(result, &context.situation.progress) + 1 == RUN)
}

fn run_of(result: Deed, progress: &Progress) -> usize {
    let rounds = progress.deeds.iter().rev().filter(|deed| deed.level().is_some());
    rounds.take_while(|&&deed| deed == result).count()
}

impl PlayScreen {
    /// A suggestion leaves with the player's first stone, or with the level that it is about.
    pub(super) fn drop_stale_suggestion(&mut self, situation: &Situation) {
        let contest = &self.contest;
        let holds =
            situation.is_shown && contest.person().is_some() && !contest.person_has_played();
        self.run.take_if(|run| !holds || run.level() != Some(contest.terms().level));
    }

    pub(super) fn suggestion(&self, situation: &Situation) -> Option<Sheet> {
        let (contest, language) = (&self.contest, situation.language);
        let is_busy = match contest.round().stage() {
            Stage::Playing => false,
            Stage::Laying(_) => contest.is_computers_turn(),
            Stage::Choosing { .. } => true,
        };
        let (text, label, level) = match self.run.filter(|_| !is_busy)? {
            Deed::Won(level) => (Text::SuggestHarder, Text::GoUp, level + 1),
            Deed::Lost(level) => (Text::SuggestEasier, Text::GoDown, level - 1),
            _ => return None,
        };
        let (text, accept) = if LEVELS.contains(&level) {
            let name = level_name(level).fill(language, &[&level]);
            (text.fill(language, &[&name]), (label, PlayCommand::Set(Setting::Level(level)).into()))
        } else if level == 0 && situation.has_study() {
            (Text::SuggestLessons.say(language), (Text::GoLearn, LessonCommand::Enter.into()))
        } else {
            return None;
        };
        let buttons = vec![accept, (Text::StayAtLevel, PlayCommand::KeepLevel.into())];
        Some(Sheet { buttons, ..Sheet::prompt(text) })
    }
}
