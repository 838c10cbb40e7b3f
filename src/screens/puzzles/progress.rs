//! A square for each puzzle, which opens it.

use super::PuzzleCommand;
use crate::gfx::{Rect, Rgba};
use crate::widgets::{Align, Painter, Part, SOLVED, Text, WIDE};

const SQUARE: (i32, i32) = (13, 11);
const LEGEND_HEIGHT: i32 = 18;
/// In less than this, the puzzle's own words need all the room.
const LEAST_ROOM: i32 = 260;

pub struct Progress {
    pub solved: Vec<bool>,
    pub shown: usize,
}

fn columns(painter: &Painter, room: Rect) -> i32 {
    (room.width - 2 * painter.metrics.padding.0) / SQUARE.0
}

impl Part for Progress {
    fn height(&self, painter: &Painter, room: Rect) -> i32 {
        if room.width < WIDE || room.height < LEAST_ROOM || painter.metrics.is_phone {
            return 0;
        }
        let rows = (self.solved.len() as i32 - 1) / columns(painter, room) + 1;
        rows * SQUARE.1 + LEGEND_HEIGHT + 2 * painter.metrics.padding.1
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (palette, (width, height), columns) = (painter.palette, SQUARE, columns(painter, rect));
        let mut inside = painter.card(rect);
        let (legend, style) = (inside.cut_bottom(LEGEND_HEIGHT, 0), painter.metrics.small);
        let words = painter.say(Text::ProgressLegend);
        painter.label(legend.shifted(0, 2), Align::Centre, words, style, palette.text);
        let first = Rect { width, height, ..inside.centred(columns * width, inside.height) };
        for (index, &is_solved) in self.solved.iter().enumerate() {
            let (column, row) = (index as i32 % columns, index as i32 / columns);
            let square = first.shifted(column * width, row * height);
            let is_hovered = painter.control(square, PuzzleCommand::Open(index).into());
            let fill = if is_solved { SOLVED } else { Rgba::CLEAR };
            painter.panel(square.inset(2, 1), 2, fill, palette.border);
            if is_hovered || index == self.shown {
                painter.panel(square.inset(1, 0), 2, Rgba::CLEAR, palette.accent);
                painter.panel(square.inset(0, -1), 3, Rgba::CLEAR, palette.accent);
            }
        }
    }
}
