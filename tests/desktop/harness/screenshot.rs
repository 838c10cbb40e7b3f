//! Reading the game off the screen. The coordinates are stated here, not taken from the game, so
//! that a layout that moves is noticed.

use std::ops::Range;

pub const WINDOW_SIDE: i32 = 700;
const LINES: i32 = 19;

/// Column and row on the board, from its top left.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

/// A point's position in logical pixels.
pub fn position_of((column, row): Point) -> (i32, i32) {
    (32 + 25 * column, 158 + 25 * row)
}

/// The device pixel in the middle of a logical one, in a window of this side.
pub fn to_device(logical: i32, side: usize) -> usize {
    (2 * logical as usize + 1) * side / (2 * WINDOW_SIDE as usize)
}

#[derive(PartialEq)]
pub struct Screenshot {
    pub(super) pixels: Vec<u32>,
    pub(super) side: usize,
}

impl Screenshot {
    /// The colour at a logical position.
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        self.pixels[to_device(y, self.side) * self.side + to_device(x, self.side)]
    }

    /// The colours of a logical rectangle, row by row.
    pub fn region(&self, columns: Range<i32>, rows: Range<i32>) -> Vec<u32> {
        rows.flat_map(|y| columns.clone().map(move |x| self.pixel(x, y))).collect()
    }

    /// Looks across the grid line beside the point: a stone hides it, and is dark or light.
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        let (x, y) = position_of(point);
        let x = if point.0 == LINES - 1 { x - 6 } else { x + 6 };
        let greens: Vec<u8> =
            self.region(x..x + 1, y - 2..y + 3).iter().map(|pixel| (pixel >> 8) as u8).collect();
        if greens.iter().all(|&green| green < 110) {
            Some(Stone::Black)
        } else if greens.iter().all(|&green| green > 160) {
            Some(Stone::White)
        } else {
            None
        }
    }

    pub fn stone_count(&self) -> usize {
        let points = (0..LINES).flat_map(|row| (0..LINES).map(move |column| (column, row)));
        points.filter_map(|point| self.stone_at(point)).count()
    }

    pub fn has_hover_frame_at(&self, point: Point) -> bool {
        let (x, y) = position_of(point);
        self.region(x + 5..x + 6, y - 13..y - 10).contains(&0xff_0000)
    }
}
