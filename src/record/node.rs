//! A node of a tree in twelve bytes, since solved openings hold many millions.

use super::{MAX_NODES, NodeId};
use crate::game::{Colour, Point};

const LINK_BITS: u32 = 27;
const LINK: u32 = (1 << LINK_BITS) - 1;
/// The most that fits above a link. As a line, it is off every board.
const MOST_SPARE: u8 = (u32::MAX >> LINK_BITS) as u8;
const BLACK: u8 = 1;
const WHITE: u8 = 2;
const PASS: u8 = 4;

// Leaves room for edits.
const _: () = assert!(2 * MAX_NODES < LINK as usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    /// `None` is a pass.
    pub point: Option<Point>,
}

impl Move {
    /// As in a move list: `h8` or `pass`.
    pub fn name(self, size: u8) -> String {
        self.point.map_or("pass".into(), |point| point.name(size))
    }
}

#[derive(Clone, Copy)]
pub enum Link {
    Parent,
    FirstChild,
    NextSibling,
}

/// A word for each [`Link`]. The bits above the links hold the move's kind, column and row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node([u32; 3]);

impl Node {
    #[inline]
    pub fn link(&self, link: Link) -> Option<NodeId> {
        NodeId::from_number(self.0[link as usize] & LINK)
    }

    #[inline]
    pub fn set_link(&mut self, link: Link, node: Option<NodeId>) {
        let word = &mut self.0[link as usize];
        *word = *word & !LINK | node.map_or(0, NodeId::number);
    }

    #[inline]
    pub fn played(&self) -> Option<Move> {
        let spare = |index: usize| (self.0[index] >> LINK_BITS) as u8;
        let kind = spare(0);
        let colour = if kind & WHITE == 0 { Colour::Black } else { Colour::White };
        let point = (kind & PASS == 0).then_some(Point::new(spare(1), spare(2)));
        (kind != 0).then_some(Move { colour, point })
    }

    #[inline]
    pub fn set_played(&mut self, played: Option<Move>) {
        let kind = played.map_or(0, |played| [BLACK, WHITE][played.colour as usize]);
        let spare = match played {
            Some(Move { point: Some(Point { x, y }), .. }) => [kind, x, y],
            Some(_) => [kind | PASS, 0, 0],
            None => [0; 3],
        };
        for (word, spare) in self.0.iter_mut().zip(spare) {
            *word = *word & LINK | u32::from(spare.min(MOST_SPARE)) << LINK_BITS;
        }
    }
}
