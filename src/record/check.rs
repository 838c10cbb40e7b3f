//! Makes a tree that was just read fit a board, whatever format it came in.

use super::markup::setup_stone;
use super::{At, Fault, NodeId, Record, Step, Warnings};
use crate::game::{Board, Colour, Point};

const USUAL_SIZES: [u8; 5] = [15, 19, 20, 23, 26];

/// The size for a file that states none, given the furthest line that it uses, counted from 0.
pub fn smallest_size(furthest: u8) -> u8 {
    USUAL_SIZES.into_iter().find(|&size| furthest < size).unwrap_or(USUAL_SIZES[4])
}

type Replaced = (NodeId, Point, Option<Colour>);

/// The most that [`cut_impossible_moves`] takes for each setup stone: itself and a move that it
/// makes room for, in a list that doubles.
pub const SETUP_STONE_BYTES: usize = 4 * size_of::<Replaced>();

/// Plays through every variation, and ends each before its first impossible move.
pub fn cut_impossible_moves(record: &mut Record) {
    let mut board = Board::new(record.size);
    // What each node on the way here replaced, to put back on leaving it.
    let mut replaced: Vec<Replaced> = Vec::new();
    let has_setup = record.tree.properties.names().any(|name| setup_stone(name).is_some());
    let mut number = 0_usize;
    let mut next = Some(Step::Enter(NodeId::ROOT));
    while let Some(step) = next {
        match step {
            Step::Enter(node) => {
                if has_setup && record.setup(node).next().is_some() {
                    let before = board.clone();
                    record.setup(node).for_each(|(point, stone)| board.set(point, stone));
                    let changed = board.points().filter(|&at| board.at(at) != before.at(at));
                    replaced.extend(changed.map(|point| (node, point, before.at(point))));
                }
                if let Some(played) = record.tree.played(node) {
                    let warnings = &mut record.warnings;
                    if played.point.is_some_and(|at| !is_possible(&board, at, number + 1, warnings))
                    {
                        record.tree.cut(node);
                    } else {
                        number += 1;
                        if let Some(point) = played.point {
                            replaced.push((node, point, None));
                            board.set(point, Some(played.colour));
                        }
                    }
                }
            }
            Step::Leave(node) => {
                number -= usize::from(record.tree.played(node).is_some());
                while let Some((_, point, stone)) = replaced.pop_if(|change| change.0 == node) {
                    board.set(point, stone);
                }
            }
        }
        next = record.tree.step_after(step);
    }
}

fn is_possible(board: &Board, point: Point, number: usize, warnings: &mut Warnings) -> bool {
    let size = board.size();
    if !board.contains(point) {
        warnings.add(At::Nowhere, Fault::OffBoard, &[&number, &size]);
    } else if board.at(point).is_some() {
        warnings.add(At::Nowhere, Fault::Occupied, &[&number, &point.name(size)]);
    } else {
        return true;
    }
    false
}

/// Warns of the first move of the main line that is out of turn, since one may have been lost.
pub fn check_turns(record: &mut Record) {
    let mut due = Some(Colour::Black);
    let mut number = 0;
    // Most games have neither, and looking at each node's properties is slow.
    let is_setup = |name| name == "PL" || setup_stone(name).is_some();
    let has_setup = record.tree.properties.names().any(is_setup);
    for node in record.tree.main_line() {
        let player = if has_setup { record.player(node) } else { None };
        if has_setup && record.setup(node).next().is_some() {
            due = None;
        }
        let Some(played) = record.tree.played(node) else {
            due = player.or(due);
            continue;
        };
        number += 1;
        if due == Some(played.colour.other()) {
            let fault = [Fault::BlackOutOfTurn, Fault::WhiteOutOfTurn][played.colour as usize];
            return record.warnings.add(At::Nowhere, fault, &[&number]);
        }
        due = player.or(Some(played.colour.other()));
    }
}
