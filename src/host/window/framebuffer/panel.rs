//! What the screen shows: the frame and the pointer on top, turned to suit the panel.
//!
//! Upright positions are as the player sees them; native ones are as the screen stores them.

use std::{io, mem};

use super::format::Format;
use crate::gfx::Rect;

const POINTER_SIZE: i32 = 16;
/// The pointer grows by its own size for each so many rows of the screen.
const ROWS_PER_ZOOM: i32 = 700;

#[derive(Clone, Copy)]
pub struct Orientation {
    /// Native.
    pub size: (i32, i32),
    /// Quarter turns of the picture, clockwise.
    pub turns: u8,
}

impl Orientation {
    pub fn upright_size(self) -> (i32, i32) {
        let (width, height) = self.size;
        if self.turns % 2 == 1 { (height, width) } else { (width, height) }
    }

    pub fn to_upright(self, (x, y): (i32, i32)) -> (i32, i32) {
        let (right, bottom) = (self.size.0 - 1, self.size.1 - 1);
        match self.turns {
            1 => (y, right - x),
            2 => (right - x, bottom - y),
            3 => (bottom - y, x),
            _ => (x, y),
        }
    }

    fn to_native(self, upright: (i32, i32)) -> (i32, i32) {
        Orientation { size: self.upright_size(), turns: (4 - self.turns) % 4 }.to_upright(upright)
    }
}

/// Takes packed pixels of one native row, and the position of the first.
type WriteRow<'a> = dyn FnMut((i32, i32), &[u8]) -> io::Result<()> + 'a;

pub struct Panel {
    orientation: Orientation,
    format: Format,
    /// Empty while the pointer is hidden.
    pointer: Rect,
    /// The columns of each native row that are out of date, from and up to.
    damage: Vec<(i32, i32)>,
}

impl Panel {
    pub fn new(orientation: Orientation, format: Format) -> Panel {
        Panel {
            orientation,
            format,
            pointer: Rect::default(),
            damage: vec![(0, orientation.size.0); orientation.size.1 as usize],
        }
    }

    /// Takes note of what changed in the frame, and of where the pointer is, upright.
    pub fn note(&mut self, changed: &[Rect], pointer: Option<(i32, i32)>) {
        for &rect in changed {
            self.spoil(rect);
        }
        let size = POINTER_SIZE * (self.orientation.upright_size().1 / ROWS_PER_ZOOM).max(1);
        let pointer = pointer.map_or(Rect::default(), |(x, y)| Rect::new(x, y, size, size));
        if pointer != self.pointer {
            self.spoil(self.pointer);
            self.spoil(pointer);
            self.pointer = pointer;
        }
    }

    /// Makes a flush of no pixels leave nothing but black.
    pub fn clear(&mut self) {
        self.pointer = Rect::default();
        self.damage.fill((0, self.orientation.size.0));
    }

    fn spoil(&mut self, upright: Rect) {
        let (width, height) = self.orientation.upright_size();
        let rect = upright.intersection(Rect::new(0, 0, width, height));
        if rect.is_empty() {
            return;
        }
        let a = self.orientation.to_native((rect.x, rect.y));
        let b = self.orientation.to_native((rect.right() - 1, rect.bottom() - 1));
        for (from, to) in &mut self.damage[a.1.min(b.1) as usize..=a.1.max(b.1) as usize] {
            (*from, *to) = (a.0.min(b.0).min(*from), (a.0.max(b.0) + 1).max(*to));
        }
    }

    /// Writes what is out of date.
    pub fn flush(&mut self, pixels: &[u32], write: &mut WriteRow) -> io::Result<()> {
        let mut row = Vec::new();
        for y in 0..self.orientation.size.1 {
            let (from, to) = mem::replace(&mut self.damage[y as usize], (i32::MAX, 0));
            if from < to {
                row.clear();
                for x in from..to {
                    let pixel = self.pixel(pixels, self.orientation.to_upright((x, y)));
                    self.format.pack(pixel, &mut row);
                }
                write((from, y), &row)?;
            }
        }
        Ok(())
    }

    fn pixel(&self, pixels: &[u32], (x, y): (i32, i32)) -> u32 {
        let pointer = self.pointer;
        if pointer.contains((x, y)) {
            let zoom = pointer.width / POINTER_SIZE;
            if let Some(pixel) = arrow((x - pointer.x) / zoom, (y - pointer.y) / zoom) {
                return pixel;
            }
        }
        pixels.get((y * self.orientation.upright_size().0 + x) as usize).copied().unwrap_or(0)
    }
}

/// A black arrowhead with a white edge, whose tip is at the origin.
fn arrow(x: i32, y: i32) -> Option<u32> {
    let inside = |x, y| (0..=y).contains(&x) && (x + y < POINTER_SIZE || y < 12);
    let deep = inside(x - 1, y) && inside(x + 1, y) && inside(x, y + 1);
    inside(x, y).then_some(if deep { 0 } else { 0xff_ffff })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn panel(size: (i32, i32), turns: u8) -> Panel {
        let format = Format::of(24, [(0, 8), (8, 8), (16, 8), (0, 0)]).unwrap();
        Panel::new(Orientation { size, turns }, format)
    }

    /// Each write's position, and the blue of its pixels.
    fn writes(panel: &mut Panel, pixels: &[u32]) -> Vec<((i32, i32), Vec<u8>)> {
        let mut writes = Vec::new();
        let mut write = |start, bytes: &[u8]| {
            writes.push((start, bytes.chunks(3).map(|pixel| pixel[2]).collect()));
            Ok(())
        };
        panel.flush(pixels, &mut write).unwrap();
        writes
    }

    #[test]
    fn the_frame_is_turned_clockwise() {
        for (turns, expected) in [
            (0, [[1, 2, 3], [4, 5, 6]]),
            (1, [[5, 3, 1], [6, 4, 2]]),
            (2, [[6, 5, 4], [3, 2, 1]]),
            (3, [[2, 4, 6], [1, 3, 5]]),
        ] {
            let written = writes(&mut panel((3, 2), turns), &[1, 2, 3, 4, 5, 6]);
            assert_eq!(written, [((0, 0), expected[0].into()), ((0, 1), expected[1].into())]);
        }
    }

    #[test]
    fn only_damage_is_written() {
        for (turns, start) in [(0, (1, 0)), (1, (2, 1)), (2, (1, 1)), (3, (0, 0))] {
            let mut panel = panel((3, 2), turns);
            writes(&mut panel, &[1, 2, 3, 4, 5, 6]);
            panel.note(&[Rect::new(1, 0, 1, 1)], None);
            assert_eq!(writes(&mut panel, &[1, 9, 3, 4, 5, 6]), [(start, vec![9])]);
            assert_eq!(writes(&mut panel, &[1, 9, 3, 4, 5, 6]), []);
        }
    }

    #[test]
    fn the_pointer_is_cut_at_the_edge_and_leaves_no_trail() {
        let (mut panel, pixels) = (panel((40, 40), 0), [7; 1600]);
        writes(&mut panel, &pixels);
        panel.note(&[], Some((38, 38)));
        let arrow = [((38, 38), vec![255, 7]), ((38, 39), vec![255, 255])];
        assert_eq!(writes(&mut panel, &pixels), arrow);
        panel.note(&[], None);
        assert_eq!(writes(&mut panel, &pixels), [((38, 38), vec![7, 7]), ((38, 39), vec![7, 7])]);
    }
}
