//! The heads and the rows: as columns where there is room, and else two lines to a game.

use super::ListCommand;
use super::words::{HEADS, Row};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::record::Verdict;
use crate::screens::study::command::StudyCommand;
use crate::study::{Column, Sort};
use crate::widgets::{Align, Painter, Text, elide};

/// The least width for columns, and the least for all of them.
const WIDE: i32 = 500;
const VERY_WIDE: i32 = 800;
/// Before a cell's words, and after a head's for its arrow.
const INDENT: i32 = 7;
const ARROW: i32 = 14;

/// The width of each column. One that is left out has none.
pub struct Table {
    widths: [i32; Column::ALL.len()],
    has_columns: bool,
}

impl Table {
    /// `last` is the greatest number of a game.
    pub fn new(painter: &Painter, width: i32, mut is_filled: [bool; 8], last: usize) -> Table {
        // The players' columns stay together, and give way only to titles.
        let [_, black, white, _, event, ..] = is_filled;
        is_filled[1..3].fill(black || white || !event);
        let (has_columns, style) = (width >= WIDE, painter.metrics.small);
        let head = |index: usize| style.width(painter.say(HEADS[index]));
        let number = style.width(&last.to_string()).max(head(0) + ARROW - 3) + INDENT + 3;
        // A negative width is a share of what the others leave.
        let mut widths = [number, -6, -6, 58, -5, 84, 0, 0];
        if width >= VERY_WIDE {
            widths[3..].copy_from_slice(&[70, -8, 104, 124, 66]);
        } else if !is_filled[Column::Opening as usize] {
            widths[7] = 66 * i32::from(width >= WIDE + 100);
        } else {
            widths[6] = 86;
        }
        let mut left = width;
        for index in 0..widths.len() {
            if !has_columns {
                // They are only heads then, as many as fit.
                let need = head(index) + INDENT;
                widths[index] = if need <= left { need } else { 0 };
            }
            widths[index] *= i32::from(is_filled[index]);
            left -= widths[index].max(0);
        }
        let shares: i32 = widths.iter().map(|&width| width.min(0)).sum();
        widths.iter_mut().filter(|width| **width < 0).for_each(|it| *it = left * *it / shares);
        Table { widths, has_columns }
    }

    pub fn row_height(&self, painter: &Painter) -> i32 {
        match self.has_columns {
            true if painter.metrics.is_phone => 36,
            true => 29,
            false => painter.metrics.usual_or_tiny(44, 33),
        }
    }

    pub fn heads(&self, painter: &mut Painter, mut line: Rect, sort: Sort) {
        let (palette, style) = (painter.palette, painter.metrics.small);
        let count = self.widths.iter().filter(|&&width| width > 0).count() as i32;
        let spare = (line.width - INDENT - self.widths.iter().sum::<i32>()) / count;
        for (index, column) in Column::ALL.into_iter().enumerate() {
            let (mut width, is_sorted) = (self.widths[index], sort.column == column);
            if width == 0 {
                continue;
            } else if !self.has_columns {
                width += spare;
            }
            let mut cell = line.cut_left(width, 0);
            if painter.control(cell, StudyCommand::List(ListCommand::Sort(column)).into()) {
                painter.panel(cell.inset(0, 2), 4, palette.accent.with_alpha(36), Rgba::CLEAR);
            }
            let ink = if is_sorted { palette.accent } else { faint(palette.text) };
            let words = painter.say(HEADS[index]);
            cell.cut_left(INDENT, 0);
            painter.label(cell.cut_left(style.width(words), 0), Align::Left, words, style, ink);
            if is_sorted {
                let y = cell.centre().1;
                let under =
                    (cell.x - style.width(words) / 2, y + painter.metrics.usual_or_tiny(11, 8));
                let (x, y) = if self.has_columns { (cell.x + 6, y) } else { under };
                for step in 0..4 {
                    let y = if sort.is_reversed { y + 2 - step } else { y - 1 + step };
                    painter.fill(Rect::new(x - step, y, 2 * step + 1, 1), ink);
                }
            }
        }
    }

    pub fn row(&self, painter: &mut Painter, mut rect: Rect, row: &Row, is_selected: bool) {
        let (palette, metrics) = (painter.palette, painter.metrics);
        let ink = if is_selected { palette.on_accent } else { palette.text };
        let aside = if is_selected { ink } else { faint(ink) };
        let write = |painter: &mut Painter, mut cell: Rect, text: &str, style, ink| {
            cell.cut_left(INDENT, 0);
            painter.label(cell, Align::Left, elide(text, style, cell.width), style, ink);
        };
        let name = |painter: &mut Painter, mut cell: Rect, colour: Colour| {
            let (text, size) = (&row.cells[1 + colour as usize], metrics.body.size.min(14));
            let has_won = row.verdict == Some(Verdict::Won(colour));
            let style = if has_won { TextStyle::bold(size) } else { TextStyle::regular(size) };
            if !self.has_columns {
                let (x, y) = cell.cut_left(i32::from(size) + 2, 0).centre();
                painter.stone((x + 5, y), i32::from(size) - 2, colour);
            }
            match text.is_empty() {
                true => write(painter, cell, painter.say(Text::of_colour(colour)), style, aside),
                false => write(painter, cell, text, style, ink),
            }
        };
        let [number, black, white, result, event, date, opening, _] = &row.cells;
        // A game that names no players has its title in their place.
        let is_titled = black.is_empty() && white.is_empty() && !event.is_empty();
        let title = |painter: &mut Painter, cell| {
            write(painter, cell, event, TextStyle::regular(metrics.body.size.min(14)), ink)
        };
        if self.has_columns {
            for (index, &width) in self.widths.iter().enumerate() {
                let cell = rect.cut_left(width, 0);
                match index {
                    _ if width == 0 => {}
                    1 if is_titled => title(painter, Rect { width: 2 * width, ..cell }),
                    4 if self.widths[1] == 0 => title(painter, cell),
                    2 | 4 if is_titled => {}
                    1 | 2 => name(painter, cell, Colour::BOTH[index - 1]),
                    _ => write(painter, cell, &row.cells[index], metrics.small, aside),
                }
            }
            return;
        }
        rect = rect.inset(0, metrics.usual_or_tiny(3, 1));
        let mut players = rect.cut_top(rect.height / 2, 0);
        write(painter, players.cut_right(42, 0), result, metrics.small, aside);
        if is_titled {
            title(painter, players);
        } else {
            name(painter, players.cut_left(players.width / 2, 0), Colour::Black);
            name(painter, players, Colour::White);
        }
        let mut details = number.clone();
        for detail in [date.as_str(), opening, if is_titled { "" } else { event }] {
            if !detail.is_empty() {
                details.extend([" · ", detail]);
            }
        }
        write(painter, rect, &details, metrics.small, aside);
    }
}

pub fn faint(ink: Rgba) -> Rgba {
    ink.with_alpha(195)
}
