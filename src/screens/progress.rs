//! The page of what the player has done so far.

use super::play::level_name;
use crate::contest::LEVELS;
use crate::lesson::Lesson;
use crate::puzzle::Puzzle;
use crate::settings::{Deed, Language, Progress};
use crate::widgets::{Sheet, Text};

pub fn sheet(progress: &Progress, language: Language) -> Sheet {
    let share = |text: Text, deeds: &mut dyn Iterator<Item = Deed>| {
        let (mut done, mut all) = (0, 0);
        for deed in deeds {
            (done, all) = (done + usize::from(progress.has(deed)), all + 1);
        }
        text.fill(language, &[&done, &all])
    };
    let mut rows = vec![
        share(Text::ProgressLessons, &mut Lesson::all().map(|it| Deed::Learnt(it.identity()))),
        share(Text::ProgressPuzzles, &mut Puzzle::all().map(|it| Deed::Solved(it.identity()))),
        Text::ProgressColumns.say(language),
    ];
    for level in LEVELS {
        let mut row = level_name(level).fill(language, &[&level]);
        for result in [Deed::Won(level), Deed::Lost(level), Deed::Drew(level)] {
            row += &format!("\t{}", progress.deeds.iter().filter(|&&it| it == result).count());
        }
        rows.push(row);
    }
    Sheet::message(Text::Progress, rows, language)
}
