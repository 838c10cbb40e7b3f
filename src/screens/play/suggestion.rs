//! Offers another level after a run of wins or losses.

use super::narrator::level_name;
use super::{PlayCommand, PlayScreen};
use crate::contest::{LEVELS, Stage};
use crate::screens::Situation;
use crate::screens::lessons::LessonCommand;
use crate::settings::{Deed, Setting};
use crate::widgets::{Sheet, Text};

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
            _ => true,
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
