//! The card that chooses what the solver looks for, and the words for what it has found.

use super::StudyCommand;
use crate::collect::CollectVec;
use crate::engine::Attack;
use crate::game::Point;
use crate::settings::Language;
use crate::study::{Goal, Proof, Quest, Study};
use crate::widgets::{Sheet, SheetChoice, Text};

const GOALS: [(Goal, Text, Text); 3] = [
    (Goal::Win, Text::GoalWin, Text::AboutGoalWin),
    (Goal::ShortestWin, Text::GoalShortest, Text::AboutGoalShortest),
    (Goal::Defences, Text::GoalDefences, Text::AboutGoalDefences),
];

const ATTACKS: [(Attack, Text, Text); 3] = [
    (Attack::Fours, Text::ByFours, Text::AboutByFours),
    (Attack::Threats, Text::ByThreats, Text::AboutByThreats),
    (Attack::Any, Text::ByAnyMoves, Text::AboutByAnyMoves),
];

pub fn sheet(quest: Quest, language: Language) -> Sheet {
    let row = |label, chosen: usize, note| SheetChoice {
        label,
        options: Vec::new(),
        chosen: Some(chosen),
        note: Some(note),
        is_idle: false,
    };
    let (goal, attack) = (quest.goal as usize, quest.attack as usize);
    let mut choices = vec![
        row(Text::RowGoal, goal, GOALS[goal].2),
        row(Text::RowWinBy, attack, ATTACKS[attack].2),
    ];
    let mut offer = |row: usize, name: Text, quest| {
        choices[row].options.push((name.say(language), StudyCommand::Consider(quest).into()));
    };
    for (&(goal, goal_name, _), &(attack, attack_name, _)) in GOALS.iter().zip(&ATTACKS) {
        offer(0, goal_name, Quest { goal, ..quest });
        offer(1, attack_name, Quest { attack, ..quest });
    }
    let sheet = Sheet::message(Text::Solver, Vec::new(), language);
    let sheet = sheet.asking([Text::StartSolver, Text::Cancel], StudyCommand::Seek(quest).into());
    Sheet { focus: choices.len(), choices, ..sheet }
}

pub fn winner_is_shown(study: &Study) -> bool {
    study.proof.as_ref().is_some_and(|proof| proof.winner().is_some())
}

pub fn defences(study: &Study) -> &[Point] {
    if let Some(Proof::Defences(points)) = &study.proof { points } else { &[] }
}

/// What the solver has found, in words that also stand in a comment.
pub fn finding(study: &Study, language: Language) -> Option<String> {
    let (Quest { goal, attack }, mut side) = (study.quest, study.position().to_move);
    let mut detail = String::new();
    if goal == Goal::Defences {
        side = side.other();
    }
    let text = match *study.proof.as_ref()? {
        Proof::Sought if goal == Goal::Defences => Text::SeekingDefences,
        Proof::Sought => Text::Solving,
        Proof::Won { winner, moves, is_shortest } => {
            (side, detail) = (winner, moves.to_string());
            match goal {
                Goal::ShortestWin if is_shortest => Text::ProvedShortest,
                Goal::ShortestWin => Text::ShortestFound,
                _ if attack == Attack::Any => Text::EngineLine,
                _ => Text::ProvedBy,
            }
        }
        Proof::NotFound if attack == Attack::Any => Text::NotProved,
        Proof::NotFound => Text::NotProvedBy,
        Proof::NoWinByFours => Text::NoWinByFours,
        Proof::NoThreat => Text::NoThreatFound,
        Proof::Defences(ref points) => {
            let name = |point: &Point| point.name(study.record().size);
            detail = points.iter().map(name).collect_vec().join(" ");
            if points.is_empty() { Text::NothingDefends } else { Text::TheseDefend }
        }
    };
    let win = [Text::AWinByFours, Text::AWinByThreats, Text::AForcedWin][attack as usize];
    let side = Text::of_colour(side).get(language);
    Some(text.fill(language, &[&side, &win.get(language), &detail]))
}
