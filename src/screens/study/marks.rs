//! What a study draws over the stones.

use super::{solving, turning_points};
use crate::coach::win_chance;
use crate::settings::Preferences;
use crate::study::Study;
use crate::widgets::{MOST_MARKS, Mark, MarkLook};

/// How many of the moves that the engine expects are shown.
pub const MOVES_OF_MAIN_LINE: usize = 8;

pub fn of(study: &Study, preferences: &Preferences) -> Vec<Mark> {
    let (record, node, mut marks) = (study.record(), study.node(), Vec::new());
    let letters = ('A'..='Z').chain(std::iter::repeat('·'));
    for ((_, point), letter) in
        study.variations().zip(letters).take(if study.retry.is_some() { 0 } else { MOST_MARKS })
    {
        marks.extend(point.map(|point| Mark::new(point, letter.into(), MarkLook::Variation)));
    }
    if study.retry.is_none() {
        for offer in Mark::offers(record, &study.position().moves) {
            // An offer that has been tried keeps its own letter.
            marks.retain(|variation| variation.point != offer.point);
            marks.push(offer);
        }
    }
    if !study.is_in_trial() {
        marks.extend(Mark::of_node(record, node, &study.position().board));
        let tree = &record.tree;
        let hotspots = tree.children(node).take(MOST_MARKS).filter(|&it| record.is_hotspot(it));
        let points = hotspots.filter_map(|child| tree.played(child)?.point);
        marks.extend(points.map(|point| Mark::new(point, String::new(), MarkLook::Better)));
    }
    for &point in solving::defences(study) {
        // A ring leaves a letter to be read.
        let is_marked = marks.iter().any(|mark| mark.point == point);
        let (sign, look) = if is_marked { ("", MarkLook::Better) } else { ("!", MarkLook::Best) };
        marks.push(Mark::new(point, sign.into(), look));
    }
    let best = study.analysis.as_ref().map_or(&[][..], |analysis| &analysis.moves);
    for (rank, thought) in best.iter().enumerate() {
        let look = if rank == 0 { MarkLook::Best } else { MarkLook::Fair };
        let mut mark = Mark::new(thought.best, win_chance(thought.score).to_string(), look);
        let mut colour = study.position().to_move;
        for (number, &point) in (1..=MOVES_OF_MAIN_LINE).zip(&thought.line) {
            mark.sequel.push(Mark::new(point, number.to_string(), MarkLook::Expected(colour)));
            colour = colour.other();
        }
        marks.push(mark);
    }
    marks.extend(turning_points::marks(study, preferences));
    marks
}
