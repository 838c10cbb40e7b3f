//! A square for each puzzle of the shown one's theme, which opens it.

use super::PuzzleCommand;
use crate::gfx::{Rect, Rgba};
use crate::puzzle::{Motif, Puzzles, Standing};
use crate::widgets::{Action, Align, Painter, Part, SOLVED, Text, WIDE};

const SQUARE: (i32, i32) = (13, 11);
const LEGEND_HEIGHT: i32 = 18;
/// In less than this, the puzzle's own words need all the room.
const LEAST_ROOM: i32 = 260;
const FAILED: Rgba = Rgba::rgb(0xe8a02c);

pub struct Progress {
    /// Each with its place in its book.
    pub squares: Vec<(usize, Standing)>,
    pub shown: usize,
    /// The squares of the largest theme. Every theme gets their room, so that nothing jumps.
    pub most: i32,
    pub legend: Text,
    pub open: fn(usize) -> Action,
}

impl Progress {
    pub fn of(puzzles: &Puzzles) -> Progress {
        let (mut squares, mut counts) = (Vec::new(), [0; Motif::ALL.len()]);
        for (index, &(puzzle, standing)) in puzzles.skill.standings.iter().enumerate() {
            counts[puzzle.motif as usize] += 1;
            if puzzle.motif == puzzles.puzzle().motif {
                squares.push((index, standing));
            }
        }
        Progress {
            squares,
            shown: puzzles.index(),
            most: counts.into_iter().fold(1, i32::max),
            legend: Text::ProgressLegend,
            open: |index| PuzzleCommand::Open(index).into(),
        }
    }
}

fn rows(painter: &Painter, room: Rect, squares: i32) -> i32 {
    (squares - 1) / ((room.width - 2 * painter.metrics.padding.0) / SQUARE.0) + 1
}

impl Part for Progress {
    fn height(&self, painter: &Painter, room: Rect) -> i32 {
        if room.width < WIDE || room.height < LEAST_ROOM || painter.metrics.is_phone {
            return 0;
        }
        rows(painter, room, self.most) * SQUARE.1 + LEGEND_HEIGHT + 2 * painter.metrics.padding.1
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (palette, (width, height), count) =
            (painter.palette, SQUARE, self.squares.len() as i32);
        let mut inside = painter.card(rect);
        let (legend, style) = (inside.cut_bottom(LEGEND_HEIGHT, 0), painter.metrics.small);
        let words = painter.say(self.legend);
        painter.label(legend.shifted(0, 2), Align::Centre, words, style, palette.text);
        let rows = rows(painter, rect, count);
        let columns = (count - 1) / rows + 1;
        let first = Rect { width, height, ..inside.centred(columns * width, rows * height) };
        for (place, &(index, standing)) in (0..).zip(&self.squares) {
            let square = first.shifted(place % columns * width, place / columns * height);
            let is_hovered = painter.control(square, (self.open)(index));
            let fill = match standing {
                Standing::Untried => Rgba::CLEAR,
                Standing::Failed(_) => FAILED,
                Standing::Solved => SOLVED,
            };
            painter.panel(square.inset(2, 1), 2, fill, palette.border);
            if is_hovered || index == self.shown {
                painter.panel(square.inset(1, 0), 2, Rgba::CLEAR, palette.accent);
                painter.panel(square.inset(0, -1), 3, Rgba::CLEAR, palette.accent);
            }
        }
    }
}
