//! What the study's notes say: the engine's findings, and then the record's comment.

use super::explorer::{self, Explorer};
use super::marks::MOVES_OF_MAIN_LINE;
use super::{solving, steps, turning_points};
use crate::coach::win_chance;
use crate::collect::CollectVec;
use crate::engine::{Thought, plies_to_end};
use crate::game::Point;
use crate::screens::{Hint, Situation};
use crate::settings::Language;
use crate::study::{Analysis, Mode, Proof, Quest, Study};
use crate::widgets::{Text, Tone, printable};

/// A comment is wrapped for every frame, so one beyond all reason is cut short.
const LONGEST_COMMENT: usize = 30_000;

pub fn paragraphs(
    study: &Study,
    hint: Option<&Hint>,
    explorer: &Explorer,
    situation: &Situation,
) -> Vec<(String, Tone)> {
    let (size, language) = (study.record().size, situation.language);
    let side = |colour| Text::of_colour(colour).get(language);
    let mut news = turning_points::paragraphs(study, situation);
    let mut say = |text: Text, values: &[&dyn std::fmt::Display]| {
        news.push((text.fill(language, values), Tone::News));
    };
    match study.mode {
        Mode::Explore => {}
        Mode::Against(_) if study.retry.is_some() => {}
        Mode::Against(_) if study.awaits_reply => say(Text::Thinking, &[]),
        Mode::Against(colour) => say(Text::ComputerReplies, &[&side(colour)]),
        Mode::SetUp(_) => say(Text::SetUpHelp, &[]),
        Mode::Mark(_) => say(Text::MarkingHelp, &[]),
    }
    if study.position().foreign_rule.is_some() {
        say(Text::ForeignRuleHelp, &[]);
    }
    if let Some(hint) = hint {
        say(hint.text(), &[]);
    }
    match study.proof {
        Some(Proof::Won { winner, .. }) if study.quest == Quest::default() => {
            say(Text::Proved, &[&side(winner)])
        }
        // The analysis may see further.
        Some(Proof::NotFound) if study.analysis.is_some() => {}
        _ => news.extend(solving::finding(study, language).map(|text| (text, Tone::News))),
    }
    if let Some(analysis) = study.analysis.as_ref().filter(|_| !study.position().is_over()) {
        let heading = if analysis.finished { Text::BestMoves } else { Text::Analysing };
        news.push((heading.fill(language, &[&side(study.position().to_move)]), Tone::News));
        news.extend(findings(analysis, size, language).map(|text| (text, Tone::Plain)));
    }
    let place_of_steps = news.len();
    let comment = legible(study.record().comment(study.node()));
    if !comment.is_empty() && !explorer.is_browsing {
        news.push((comment, Tone::Plain));
    }
    let others = explorer::paragraphs(explorer, language).into_iter();
    news.extend(others.map(|(text, tone)| (legible(text), tone)));
    if news.is_empty() {
        if !study.is_in_trial() {
            let words =
                if situation.is_touch { Text::InviteCommentTouch } else { Text::InviteComment };
            news.push((words.say(language), Tone::Faint));
        }
        let branches = study.variations().next().is_some();
        let help = if situation.is_touch { Text::StudyTouchHelp } else { Text::StudyHelp };
        let help = if branches { Text::VariationsHelp } else { help };
        let help = if explorer.is_open() { Text::NextMovesHelp } else { help };
        news.extend(help.lines(language).into_iter().map(|line| (line, Tone::Plain)));
        if explorer.has_results() {
            news.push((Text::ResultBarsHelp.say(language), Tone::Plain));
        }
    }
    let steps = steps::sentences(study, language);
    if !steps.is_empty() {
        news.insert(place_of_steps, (steps, Tone::News));
    }
    news
}

fn legible(mut comment: String) -> String {
    if comment.len() > LONGEST_COMMENT {
        comment.truncate(comment.floor_char_boundary(LONGEST_COMMENT));
        comment.push('…');
    }
    printable(&comment)
}

/// A line for each move, and then how the best one would go on.
fn findings(analysis: &Analysis, size: u8, language: Language) -> impl Iterator<Item = String> {
    let mut text = String::new();
    for thought in &analysis.moves {
        text += &worth(thought, size, language);
        text.push('\n');
    }
    text.pop();
    let main_line = analysis.moves.first().map(|best| {
        let name = |point: &Point| point.name(size);
        let names = best.line.iter().take(MOVES_OF_MAIN_LINE).map(name).collect_vec();
        [text, Text::MainLine.fill(language, &[&names.join(" ")])]
    });
    main_line.into_iter().flatten()
}

/// A move with its chance, or with how soon it wins or loses.
pub fn worth(thought: &Thought, size: u8, language: Language) -> String {
    let point = thought.best.name(size);
    match plies_to_end(thought.score) {
        Some(plies @ 1..) => Text::WinsIn.fill(language, &[&point, &((plies + 1) / 2)]),
        Some(plies) => Text::LosesIn.fill(language, &[&point, &(-plies / 2)]),
        None => format!("{point} · {}%", win_chance(thought.score)),
    }
}
