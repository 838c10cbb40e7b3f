//! What is said about a coach's puzzle: how the attempt stands, and the coach's own comments.

use std::iter::successors;

use super::set::Set;
use crate::record::{NodeId, Record};
use crate::settings::Language;
use crate::study::Stage;
use crate::widgets::{self, Text, Tone};

/// In bytes. Comments are wrapped for every frame.
const LONGEST_COMMENT: usize = 4000;

pub fn printable(text: &str) -> String {
    widgets::printable(&text[..text.floor_char_boundary(LONGEST_COMMENT)])
}

/// A node's comment. A task may also stand in the steps without a move that are next to it.
pub fn comment(record: &Record, node: NodeId, is_task: bool) -> String {
    let (tree, mut text) = (&record.tree, record.comment(node));
    let is_silent = |&it: &NodeId| is_task && tree.played(it).is_none();
    if is_silent(&node) {
        let earlier = successors(tree.parent(node), |&it| tree.parent(it)).take_while(is_silent);
        let later = successors(tree.first_child(node), |&it| tree.first_child(it));
        earlier.take(2).for_each(|it| text = record.comment(it) + "\n" + &text);
        later.take_while(is_silent).take(2).for_each(|it| text.extend(["\n", &record.comment(it)]));
    }
    printable(&text)
}

pub fn notes(set: &Set, language: Language) -> Vec<(String, Tone)> {
    let (record, attempt) = (set.record(), &set.attempt);
    let (task, stones) = (comment(record, attempt.node, true), attempt.played.len());
    let mut notes = Vec::new();
    let text = match (attempt.refusal, attempt.stage) {
        (Some(reason), _) => Some(Text::of_forbidden(reason)),
        (_, Stage::Fresh) => task.is_empty().then_some(Text::FindBestMove),
        (_, Stage::Seeking | Stage::Judging) => Some(Text::Thinking),
        (_, Stage::NoAnswer) => Some(Text::NoRecordedAnswer),
        (_, Stage::Unplayable) => Some(Text::UnplayablePuzzle),
        (_, Stage::Right) => Some(Text::RightSoFar),
        (_, Stage::Winning(1)) => Some(Text::MakeFive),
        (_, Stage::Winning(_)) => Some(Text::StillWinning),
        (_, Stage::Bad) => Some(Text::RecordedMistake),
        (_, Stage::Unproved) => Some(Text::NotTheAnswer),
        (_, Stage::Lost) => Some(Text::MoveLoses),
        (_, Stage::Solved) if set.solved() == set.problems.len() => Some(Text::AllSolved),
        (_, Stage::Solved) => Some(Text::AnswerFound),
        (_, Stage::Shown) => Some(Text::RecordedAnswerShown),
    };
    let number = if let Stage::Winning(moves) = attempt.stage { moves } else { stones };
    notes.extend(text.map(|text| (text.fill(language, &[&number]), Tone::News)));
    // Those of the player's last move and its reply, or of all the solution.
    let first = match attempt.stage {
        Stage::Shown => 0,
        Stage::Fresh | Stage::Judging => stones,
        _ => stones.saturating_sub(1) & !1,
    };
    for (index, stone) in attempt.played.iter().enumerate().skip(first) {
        let said = stone.0.map(|node| comment(record, node, false)).filter(|it| !it.is_empty());
        notes.extend(said.map(|said| (format!("{}. {said}", index + 1), Tone::Plain)));
    }
    if !task.is_empty() {
        let tone = if notes.is_empty() { Tone::News } else { Tone::Plain };
        notes.push((task, tone));
    }
    if set.skipped > 0 && set.index == 0 && stones == 0 {
        notes.push((Text::GamesWithoutPuzzle.fill(language, &[&set.skipped]), Tone::Plain));
    }
    notes
}
