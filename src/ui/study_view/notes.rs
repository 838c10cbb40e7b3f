//! What the study's sidebar says: the engine's findings, and then the record's comment.

use super::MOVES_OF_MAIN_LINE;
use crate::engine::plies_to_end;
use crate::game::Point;
use crate::gfx::Rgba;
use crate::study::{Analysis, Mode, Proof, win_chance};
use crate::ui::painter::Painter;
use crate::ui::wording::colour_name;
use crate::ui::{Language, Text, View};

/// A comment is wrapped for every frame, so one beyond all reason is cut short.
const LONGEST_COMMENT: usize = 30_000;

pub fn paragraphs(painter: &Painter, view: &View) -> Vec<(String, Rgba)> {
    let (palette, language, study) = (painter.palette, painter.language, view.study);
    let size = study.record().size;
    let side = |colour| colour_name(colour).get(language);
    let mut news = Vec::new();
    let mut say = |text: Text, values: &[&dyn std::fmt::Display]| {
        news.push((text.fill(language, values), palette.accent));
    };
    match study.mode {
        Mode::Explore => {}
        Mode::Against(_) if study.awaits_reply => say(Text::Thinking, &[]),
        Mode::Against(colour) => say(Text::ComputerReplies, &[&side(colour)]),
        Mode::SetUp(_) => say(Text::SetUpHelp, &[]),
    }
    if let Some(hint) = view.hint {
        say(hint.text(), &[]);
    }
    match study.proof {
        Some(Proof::Sought) => say(Text::Solving, &[]),
        Some(Proof::WinFor(colour)) => say(Text::Proved, &[&side(colour)]),
        Some(Proof::NotFound) => say(Text::NotProved, &[]),
        None => {}
    }
    if let Some(review) = &study.review {
        match review.mistake {
            _ if review.asking.is_some() => say(Text::Reviewing, &[]),
            Some(found) if review.nodes[found.index - 1..=found.index].contains(&study.node()) => {
                let [played, better] = [found.played, found.better].map(|point| point.name(size));
                say(Text::LosingMove, &[&found.number, &side(found.colour), &played]);
                say(Text::BetterMove, &[&better]);
            }
            Some(found) => say(Text::FindLosingMove, &[&found.number]),
            None => say(Text::NoLosingMove, &[]),
        }
    }
    if let Some(analysis) = study.analysis.as_ref().filter(|_| !study.position().is_over()) {
        let heading = if analysis.finished { Text::BestMoves } else { Text::Analysing };
        say(heading, &[&side(study.position().to_move)]);
        news.extend(findings(analysis, size, language).map(|text| (text, palette.text)));
    }
    let mut comment = study.record().comment(study.node());
    if comment.len() > LONGEST_COMMENT {
        comment.truncate(comment.floor_char_boundary(LONGEST_COMMENT));
        comment.push('…');
    }
    let comment =
        comment.trim().replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "");
    if !comment.is_empty() {
        news.push((comment, palette.text));
    } else if news.is_empty() {
        let branches = study.record().tree.children(study.node()).nth(1).is_some();
        let help = if branches { Text::VariationsHelp } else { Text::StudyHelp };
        // The first line of the help tells of buttons that only the square layout has.
        let skipped = usize::from(painter.layout.is_compact() && !branches);
        news.extend(
            help.get(language).lines().skip(skipped).map(|line| (line.to_string(), palette.text)),
        );
    }
    news
}

/// A line for each move, and then how the best one would go on.
fn findings(analysis: &Analysis, size: u8, language: Language) -> impl Iterator<Item = String> {
    let mut text = String::new();
    for thought in &analysis.moves {
        let point = thought.best.name(size);
        text += &match plies_to_end(thought.score) {
            Some(plies @ 1..) => Text::WinsIn.fill(language, &[&point, &((plies + 1) / 2)]),
            Some(plies) => Text::LosesIn.fill(language, &[&point, &(-plies / 2)]),
            None => format!("{point} · {}%", win_chance(thought.score)),
        };
        text.push('\n');
    }
    text.pop();
    let main_line = analysis.moves.first().map(|best| {
        let name = |point: &Point| point.name(size);
        let names: Vec<_> = best.line.iter().take(MOVES_OF_MAIN_LINE).map(name).collect();
        [text, Text::MainLine.fill(language, &[&names.join(" ")])]
    });
    main_line.into_iter().flatten()
}
