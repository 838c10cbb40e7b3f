//! Keeps a proof, the engine's line or a review in the record, on request.

use super::marks::MOVES_OF_MAIN_LINE;
use super::{notes, solving, turning_points};
use crate::coach::rows;
use crate::engine::{Thought, plies_to_end};
use crate::game::{Colour, Point};
use crate::record::Judgement;
use crate::settings::Language;
use crate::study::{Proof, Snapshot, Study};
use crate::widgets::Text;

/// What would be kept: the most particular thing that is shown.
enum Findings<'a> {
    Proof,
    /// Defences, or that there is no win by fours.
    Verdict,
    Line(&'a Thought),
    Review,
}

fn findings(study: &Study) -> Option<Findings<'_>> {
    if solving::winner_is_shown(study) {
        Some(Findings::Proof)
    } else if study.is_in_trial() {
        None
    } else if matches!(study.proof, Some(Proof::Defences(_) | Proof::NoWinByFours)) {
        Some(Findings::Verdict)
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
        Some(Findings::Verdict) => {
            let (points, remark) =
                (solving::defences(study).to_vec(), solving::finding(study, language));
            return study.keep_points(&points, &remark.unwrap_or_default());
        }
        Some(Findings::Proof) => (study.trial_moves().to_vec(), trial_remark(study, language)),
        Some(Findings::Line(best)) => {
            let (position, mut moves) = (study.position(), best.line.clone());
            let side = position.to_move;
            match plies_to_end(best.score) {
                Some(1..) => finish(position, &mut moves, side),
                Some(_) => finish(position, &mut moves, side.other()),
                // The far end of a line is mere guesswork, unless it is forced.
                None => moves.truncate(MOVES_OF_MAIN_LINE),
            }
            let side = Text::of_colour(side).get(language);
            let worth = notes::worth(best, study.record().size, language);
            (moves, Text::KeptLine.fill(language, &[&side, &worth]))
        }
    };
    moves.extend(unplayed.iter().rev().filter(|_| study.proof.is_some()));
    study.keep_line(study.node(), &moves, &remark);
}

/// What marks the engine's line that is on the board.
pub fn trial_remark(study: &Study, language: Language) -> String {
    let win = solving::finding(study, language).filter(|_| solving::winner_is_shown(study));
    win.unwrap_or(Text::KeptBetterMove.say(language))
}

fn win_remark(winner: Colour, language: Language) -> String {
    Text::EngineLine.fill(language, &[&Text::of_colour(winner).get(language)])
}

/// The search's line stops where the win is plain. This plays on with fours and their blocks to
/// the five, or else has the line end on a move of the `winner`.
fn finish(start: &Snapshot, moves: &mut Vec<Point>, winner: Colour) {
    let mut position = start.clone().then(moves);
    let length = moves.len() - usize::from(position.to_move == winner && moves.len() > 1);
    loop {
        let (board, rule, side) = (&position.board, position.rule, position.to_move);
        let key = |colour, is_four| {
            let rows = rows(board, colour, rule);
            rows.iter().find(|row| row.is_four == is_four).map(|row| row.keys[0])
        };
        let open_four = key(side, false).filter(|_| side == winner);
        let next = key(side, true).or(key(side.other(), true)).or(open_four);
        let Some(point) = next.filter(|&point| position.allows(point)) else { break };
        moves.push(point);
        position = position.then(&[point]);
    }
    if position.winner() != Some(winner) {
        moves.truncate(length);
    }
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
            true => (&mistake.line[..], win_remark(mistake.colour, language)),
            false => (&mistake.better[..1], Text::KeptBetterMove.say(language)),
        };
        study.keep_line(before, moves, &remark);
    }
    study.go_to(shown);
}
