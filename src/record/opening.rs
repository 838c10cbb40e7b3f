//! The 26 named openings of renju.

use super::{NodeId, Record};
use crate::game::{Colour, Point, Symmetry};

/// The central square that an opening stays in has so many lines.
const SQUARE: u8 = 5;
const FAMILY: u8 = 13;
/// White's stone in that square, as `10 * x + y`: in a direct opening, and in an indirect one.
const SECOND: [u8; 2] = [21, 31];
/// Likewise Black's next, in the order of the codes.
const THIRD: [u8; 26] = [
    20, 30, 40, 31, 41, 32, 42, 23, 33, 43, 24, 34, 44, // D1 to D13
    40, 41, 42, 43, 44, 32, 33, 34, 23, 24, 13, 14, 4, // I1 to I13
];

/// Black on the centre point, White next to it, and Black within two lines of the centre. The
/// board may have any size with a centre, and the game any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// What the first three stones make, however the board is turned.
    pub fn of(stones: [Point; 3], size: u8) -> Option<NamedOpening> {
        let corner = (size / 2 - SQUARE / 2) as i32;
        let inside =
            |it: Point| Point::on_board(it.x as i32 - corner, it.y as i32 - corner, SQUARE);
        if size.is_multiple_of(2) || stones[0] != Point::new(size / 2, size / 2) {
            return None;
        }
        let stones = [inside(stones[1])?, inside(stones[2])?];
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            let [second, third] =
                stones.map(|it| symmetry.apply(it, SQUARE)).map(|it| 10 * it.x + it.y);
            let first = SECOND.iter().position(|&it| it == second)? as u8 * FAMILY;
            (first..first + FAMILY).find(|&it| THIRD[usize::from(it)] == third).map(NamedOpening)
        })
    }

    pub fn all() -> impl Iterator<Item = NamedOpening> {
        (0..2 * FAMILY).map(NamedOpening)
    }

    /// From 0 for D1 to 25 for I13.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Such as `D4` or `I7`.
    pub fn code(self) -> String {
        format!("{}{}", if self.0 < FAMILY { 'D' } else { 'I' }, self.0 % FAMILY + 1)
    }
}

impl Record {
    /// That of the main line.
    pub fn opening(&self) -> Option<NamedOpening> {
        self.opening_of(&mut self.tree.main_line())
    }

    /// That of a `line` from the root. Its stones must be played in turn, and none set up.
    pub fn opening_of(&self, line: &mut dyn Iterator<Item = NodeId>) -> Option<NamedOpening> {
        let (mut stones, mut count) = ([Point::new(0, 0); 3], 0);
        while count < stones.len() {
            let node = line.next().filter(|&node| self.setup(node).next().is_none())?;
            if let Some(played) = self.tree.played(node) {
                stones[count] =
                    played.point.filter(|_| played.colour == Colour::BOTH[count % 2])?;
                count += 1;
            }
        }
        NamedOpening::of(stones, self.size)
    }
}
