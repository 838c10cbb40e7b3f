//! Turns or mirrors a game. Values keep their spelling, so turning back restores every byte.

use super::steps::{FIFTHS, PLAYED};
use super::text::narrow;
use super::{Move, NodeId, Record};
use crate::collect::CollectVec;
use crate::game::{Point, Symmetry};

/// SGF's lists of points, in which two corners stand for an area.
const AREAS: &str = "AB AE AW CR DD MA SL SQ TB TR TW VW L M";

impl Record {
    pub fn turn(&mut self, symmetry: Symmetry) {
        let size = self.size;
        for node in (0..self.tree.capacity()).map(NodeId::at) {
            if let Some(Move { colour, point: Some(point) }) = self.tree.played(node)
                && self.holds(point)
            {
                let point = Some(symmetry.apply(point, size));
                self.tree.set_played(node, Move { colour, point });
            }
        }
        self.tree.properties.rewrite(&|name, value| match name {
            "LB" => turn_letters(value, 2, false, symmetry, size),
            "AR" | "LN" => turn_letters(value, 4, false, symmetry, size),
            FIFTHS | PLAYED => Some(turn_names(value, symmetry, size)),
            _ if name.len() > 2 || !AREAS.split(' ').any(|area| area == name) => None,
            _ => turn_letters(value, 4, true, symmetry, size),
        });
    }
}

/// Turns the one or two points that the first letters of a value spell, if they are on the board.
fn turn_letters(
    value: &str,
    most_letters: usize,
    is_area: bool,
    symmetry: Symmetry,
    size: u8,
) -> Option<String> {
    let line_of = |letter| {
        let letter = narrow(letter).to_ascii_lowercase();
        letter.is_ascii_lowercase().then(|| letter as u8 - b'a')
    };
    let mut lines: Vec<u8> = value.chars().filter_map(line_of).take(most_letters).collect_vec();
    if lines.len() % 2 == 1 || lines.iter().any(|&line| line >= size) {
        return None;
    }
    for [x, y] in lines.as_chunks_mut().0 {
        Point { x: *x, y: *y } = symmetry.apply(Point::new(*x, *y), size);
    }
    // An area still goes from its top left corner.
    if let ([left, top, right, bottom], true) = (&mut lines[..], is_area) {
        let corner = symmetry.apply(Point::new(0, 0), size);
        if corner.x > 0 {
            std::mem::swap(left, right);
        }
        if corner.y > 0 {
            std::mem::swap(top, bottom);
        }
    }
    let mut lines = lines.into_iter();
    let mut turned = |letter: char| {
        let (old, new) = (line_of(letter)?, lines.next()?);
        char::from_u32(letter as u32 - u32::from(old) + u32::from(new))
    };
    Some(value.chars().map(|letter| turned(letter).unwrap_or(letter)).collect())
}

/// Turns names such as `g9,j7`.
fn turn_names(value: &str, symmetry: Symmetry, size: u8) -> String {
    let is_gap = |character: char| !character.is_ascii_alphanumeric();
    let mut turned = String::new();
    for piece in value.split_inclusive(is_gap) {
        let (name, gap) = piece.split_at(piece.find(is_gap).unwrap_or(piece.len()));
        match Point::from_name(name, size).filter(|point| point.name(size).len() == name.len()) {
            Some(point) => {
                let mut new = symmetry.apply(point, size).name(size);
                if name.as_bytes()[0].is_ascii_uppercase() {
                    new.make_ascii_uppercase();
                }
                turned.extend([&*new, gap]);
            }
            None => turned += piece,
        }
    }
    turned
}
