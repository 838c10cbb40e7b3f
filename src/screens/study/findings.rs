//! Keeps a proof, the engine's line or a review in the record, on request.

use super::marks::MOVES_OF_MAIN_LINE;
use super::{notes, turning_points};
use crate::engine::{Thought, plies_to_end};
use crate::game::Point;
use crate::record::Judgement;
use crate::settings::Language;
use crate::study::{Proof, Study};
use crate::widgets::Text;

/// What would be kept: the most particular thing that is shown.
enum Findings<'a> {
    Proof,
    Line(&'a Thought),
    Review,
}

fn findings(study: &Study) -> Option<Findings<'_>> {
    if matches!(study.proof, Some(Proof::WinFor(_))) {
        Some(Findings::Proof)
    } else if study.is_in_trial() {
        None
    } else if let Some(analysis) = &study.analysis {
        analysis.moves.first().map(Findings::Line)
    } else {
        let review = study.review.as_ref()?;
        (!review.turning_points().is_empty()).then_some(Findings::Review)
    }
}

pub fn can_keep(study: &Study) -> bool {
    findings(study).is_some()
}

/// `unplayed` is the rest of a proof that is still being shown, the next stone last.
pub fn keep(study: &mut Study, unplayed: &[Point], language: Language) {
    let (mut moves, remark) = match findings(study) {
        None => return,
        Some(Findings::Review) => return study.as_one_edit(|study| keep_review(study, language)),
        Some(Findings::Proof) => (study.trial_moves().to_vec(), Text::EngineLine.say(language)),
        Some(Findings::Line(best)) => {
            // The far end of a line is mere guesswork, unless it is forced.
            let length = plies_to_end(best.score).map_or(MOVES_OF_MAIN_LINE, |_| usize::MAX);
            let side = Text::of_colour(study.position().to_move).get(language);
            let worth = notes::worth(best, study.record().size, language);
            let moves = best.line.iter().copied().take(length).collect();
            (moves, Text::KeptLine.fill(language, &[&side, &worth]))
        }
    };
    moves.extend(unplayed.iter().rev().filter(|_| study.proof.is_some()));
    study.keep_line(study.node(), &moves, &remark);
}

/// Each turning point gets its reason and a judgement, with the better move beside it.
fn keep_review(study: &mut Study, language: Language) {
    let Some(review) = study.review.take() else { return };
    let shown = study.node();
    for mistake in review.turning_points() {
        let (before, node) = (review.nodes[mistake.index - 1], review.nodes[mistake.index]);
        let reason = turning_points::reason(&review, mistake, language);
        study.add_to_comment(node, &Text::KeptReason.fill(language, &[&reason]));
        let judgement = match mistake.reason.is_plain() {
            _ if mistake.was_lost || mistake.line.is_empty() => Judgement::Doubtful,
            true => Judgement::Blunder,
            false => Judgement::Bad,
        };
        if study.record().judgement(node).is_none() {
            study.judge(node, Some(judgement));
        }
        let is_win = mistake.reason.is_missed_win() && !mistake.line.is_empty();
        let (moves, remark) = match is_win {
            true => (&mistake.line[..], Text::EngineLine),
            false => (&mistake.better[..1], Text::KeptBetterMove),
        };
        study.keep_line(before, moves, remark.get(language));
    }
    study.go_to(shown);
}
