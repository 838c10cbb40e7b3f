//! Which recorded moves answer a problem, and where an answer ends: on paper as on the screen.

use std::iter::successors;

use crate::game::{Colour, Point};
use crate::record::{Judgement, NodeId, Record};
use crate::study::Snapshot;

/// In moves of both sides. A longer line is the rest of a game, which nobody could guess.
const LONGEST_WIN: usize = 25;
const LONGEST_OTHER_ANSWER: usize = 9;

/// The moves of `colour` that the record has after `node`, past any steps that only comment.
pub fn moves_after(
    record: &Record,
    node: NodeId,
    colour: Colour,
) -> impl Iterator<Item = (NodeId, Point)> {
    let (tree, mut open) = (&record.tree, Vec::from_iter(record.tree.first_child(node)));
    std::iter::from_fn(move || {
        while let Some(next) = open.pop() {
            open.extend(tree.next_sibling(next));
            match tree.played(next) {
                _ if record.setup(next).next().is_some() => {}
                None => open.extend(tree.first_child(next)),
                Some(played) if played.colour != colour => {}
                Some(played) if played.point.is_none() => {}
                Some(played) => return Some((next, played.point?)),
            }
        }
        None
    })
}

pub fn is_bad(record: &Record, node: NodeId) -> bool {
    record.judgement(node).is_some_and(|judgement| judgement.is_bad())
}

fn winner_at(record: &Record, node: NodeId) -> Option<Colour> {
    Snapshot::after(record, &record.tree.path_to(node)).winner()
}

/// Who soon makes five in the main line from the `player`'s move at `node`.
fn winner_after(record: &Record, node: NodeId, player: Colour) -> Option<Colour> {
    let line = successors(Some((node, player.other())), |&(node, colour)| {
        Some((moves_after(record, node, colour).next()?.0, colour.other()))
    });
    winner_at(record, line.take(LONGEST_WIN).last()?.0)
}

/// The first move that is not judged bad. No variation that loses stands in for a bad one.
fn main_move(record: &Record, before: NodeId, player: Colour) -> Option<(NodeId, Point)> {
    let mut is_first = true;
    moves_after(record, before, player).find(|&(node, _)| {
        let is_main = std::mem::take(&mut is_first);
        !is_bad(record, node)
            && (is_main || winner_after(record, node, player) != Some(player.other()))
    })
}

/// Whether the record vouches for the `player`'s move at `node`. A mere variation may be a blunder.
pub fn is_right(record: &Record, before: NodeId, node: NodeId, player: Colour) -> bool {
    match record.judgement(node) {
        Some(Judgement::Good | Judgement::Brilliant) => true,
        Some(judgement) if judgement.is_bad() => false,
        _ => {
            main_move(record, before, player).is_some_and(|main| main.0 == node)
                || winner_after(record, node, player) == Some(player)
        }
    }
}

/// The answer to the problem at `start` that begins with the moves that were `played`.
pub fn answer(
    record: &Record,
    start: NodeId,
    player: Colour,
    played: &[(Option<NodeId>, Point)],
) -> Vec<(Option<NodeId>, Point)> {
    let (mut line, mut end) = (played.to_vec(), played.len().max(1));
    let mut last = played.last().and_then(|stone| stone.0).unwrap_or(start);
    while line.len() < LONGEST_WIN
        && let Some((node, point)) = match line.len() % 2 {
            0 => main_move(record, last, player),
            _ => moves_after(record, last, player.other()).next(),
        }
    {
        line.push((Some(node), point));
        last = node;
        let is_annotated = record.has_comment(node) || record.judgement(node).is_some();
        if is_annotated && line.len() <= LONGEST_OTHER_ANSWER {
            end = line.len();
        }
    }
    let is_short = line.len() <= LONGEST_OTHER_ANSWER;
    if !winner_at(record, last).map_or(is_short, |winner| winner == player) {
        line.truncate(end);
    }
    line
}
