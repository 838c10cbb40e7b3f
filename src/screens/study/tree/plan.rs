//! Gives the nodes near the shown one their places: a column for each depth, and a row for each
//! variation. The work does not grow with the tree.

use crate::record::{NodeId, Tree};

/// A tree with more nodes shows only the current line, and the first move of each way off it.
const MOST_UNFOLDED: usize = 600;
/// More columns and rows than any pane holds.
pub const REACH: i32 = 24;

#[derive(Clone, Copy)]
pub struct Place {
    pub node: NodeId,
    pub column: i32,
    pub row: i32,
    pub parent_row: i32,
    /// That of the sibling before it, or else the parent's.
    pub elder_row: i32,
    pub is_on_line: bool,
    /// Whether what follows it is left out.
    pub is_folded: bool,
}

/// `line` leads from the root to a leaf. Covers at least its columns `first..=last`.
pub fn places(tree: &Tree, line: &[NodeId], first: usize, last: usize) -> Vec<Place> {
    let is_whole = tree.walk().nth(2 * MOST_UNFOLDED).is_none();
    let (first, last) = if is_whole { (0, MOST_UNFOLDED) } else { (first, last) };
    // The first free row of each column, and the variations to come. A later one goes first, so
    // that no links cross.
    let (mut floors, mut waiting) = (vec![0; last + 1 - first], vec![(line[first], first, 0, 0)]);
    let mut places = Vec::<Place>::new();
    while let Some((mut node, start, parent_row, elder_row)) = waiting.pop() {
        let (begun, mut row) = (places.len(), 0);
        for column in start..=last {
            let (is_on_line, next) = (line.get(column) == Some(&node), tree.first_child(node));
            let is_folded = next.is_some() && !is_on_line && !is_whole;
            row = row.max(floors[column - first]);
            let column = column as i32;
            places.push(Place { node, column, row, parent_row, elder_row, is_on_line, is_folded });
            let Some(next) = next.filter(|_| !is_folded) else { break };
            node = next;
        }
        for (column, place) in (start..).zip(&mut places[begun..]) {
            (place.row, floors[column - first]) = (row, row + 1);
            if column > start {
                (place.parent_row, place.elder_row) = (row, row);
            }
            if let Some(sibling) = tree.next_sibling(place.node).filter(|_| column > first) {
                waiting.push((sibling, column, place.parent_row, row));
            }
        }
    }
    places
}
