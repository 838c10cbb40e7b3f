//! What the match offers to someone who has never played here.

use super::{PlayCommand, card};
use crate::contest::Contest;
use crate::screens::Situation;
use crate::screens::lessons::LessonCommand;
use crate::seam::Start;
use crate::settings::Found;
use crate::widgets::{Emphasis, Text, Tool};

/// Settings and lessons do not count, so it comes back until a match has had a stone.
pub fn is_for(Start { saved, options, .. }: &Start) -> bool {
    saved.running_match == Found::Nothing && !saved.has_games && options.computer.is_none()
}

/// None for a player who has found the computer.
pub fn tools(contest: &Contest, situation: &Situation) -> Vec<Tool> {
    if contest.has_stones() || contest.person().is_some() {
        return Vec::new();
    }
    let play = PlayCommand::Consider(card::last_setup(contest, situation).for_a_child());
    let mut tools =
        vec![Tool { emphasis: Emphasis::Main, ..Tool::new(Text::InviteToPlay, play.into()) }];
    tools
        .extend(situation.has_study().then(|| Tool::new(Text::Learn, LessonCommand::Enter.into())));
    tools
}
