//! A list of rows that scrolls, with at most one selected. Its owner says what a row shows.

use super::{Action, ListFrame, Painter};
use crate::gfx::{Rect, Rgba};
use crate::seam::{Key, Keystroke};

const ROWS_A_NOTCH: isize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    count: usize,
    pub selected: Option<usize>,
    top: usize,
    /// As in the scene that the input to come is aimed at.
    frame: ListFrame,
}

impl List {
    /// The width of the scrollbar.
    pub const TRACK: i32 = 14;

    pub fn new(count: usize) -> List {
        List { count, ..List::default() }
    }

    /// Selects nothing, and stays where it is as far as it can.
    pub fn set_count(&mut self, count: usize) {
        (self.count, self.selected) = (count, None);
        self.scroll_to(self.top);
    }

    /// The first row in view.
    pub fn top(&self) -> usize {
        self.top
    }

    /// Takes note of the room that the list now has.
    pub fn fit(&mut self, frame: ListFrame) {
        self.frame = frame;
        self.scroll_to(self.top);
    }

    /// Selects the row nearest to `index`.
    pub fn select(&mut self, index: usize) {
        self.selected = self.count.checked_sub(1).map(|last| index.min(last));
        self.reveal(index);
    }

    pub fn reveal(&mut self, index: usize) {
        let above = self.frame.rows.saturating_sub(1);
        self.scroll_to(self.top.clamp(index.saturating_sub(above), index));
    }

    pub fn wheel(&mut self, notches: isize) {
        self.scroll_to(self.top.saturating_add_signed(notches.saturating_mul(ROWS_A_NOTCH)));
    }

    /// Follows a finger that has slid from `from` to `y`, if that is a row or more. Gives where the
    /// row that it holds is then.
    pub fn slide(&mut self, from: (i32, i32), y: i32) -> Option<(i32, i32)> {
        let ListFrame { rect, row_height, .. } = self.frame;
        let rows = (from.1 - y.min(rect.bottom() - 1).max(rect.y)) / row_height.max(1);
        (rect.contains(from) && rows != 0).then(|| {
            self.scroll_to(self.top.saturating_add_signed(rows as isize));
            (from.0, from.1 - rows * row_height)
        })
    }

    /// The row that a key would select, if it is one of the list's.
    pub fn row_for(&self, Keystroke { key, held, .. }: Keystroke) -> Option<usize> {
        let page = self.frame.rows as isize - 1;
        let rows = match key {
            Key::Home if held.ctrl => return Some(0),
            Key::End if held.ctrl => return Some(usize::MAX),
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -page,
            Key::PageDown => page,
            _ => return None,
        };
        Some(self.selected.map_or(self.top, |at| at.saturating_add_signed(rows)))
    }

    /// Brings the middle of the scrollbar's thumb to `y`.
    pub fn drag_thumb(&mut self, y: i32) {
        if let Some((length, hidden)) = self.thumb(self.frame) {
            let travel = (self.frame.track.height - length).max(1);
            let along = y.saturating_sub(self.frame.track.y + length / 2).clamp(0, travel);
            self.scroll_to(scaled(along, hidden as i64, travel) as usize);
        }
    }

    /// `row` is given each row in view, with its index and whether it is selected.
    pub fn draw(
        &self,
        painter: &mut Painter,
        mut rect: Rect,
        height: i32,
        click: &dyn Fn(usize) -> Action,
        row: &dyn Fn(&mut Painter, Rect, usize, bool),
    ) {
        let (palette, track) = (painter.palette, rect.cut_right(List::TRACK, 0));
        let frame =
            ListFrame { rows: (rect.height / height) as usize, row_height: height, rect, track };
        let top = self.top.min(self.count.saturating_sub(frame.rows));
        painter.scene.list = frame;
        let places = painter.scene.places.len();
        for index in (top..self.count).take(frame.rows) {
            let (rect, selected) = (rect.cut_top(height, 0), self.selected == Some(index));
            if painter.control(rect, click(index)) || selected {
                let fill = palette.accent.with_alpha(if selected { 255 } else { 36 });
                painter.panel(rect, 4, fill, Rgba::CLEAR);
            }
            row(painter, rect, index, selected);
        }
        if let Some((length, hidden)) = self.thumb(frame) {
            let hovered = painter.control(track, Action::Scrollbar);
            let y = track.y + scaled(track.height - length, top as i64, hidden as i32);
            let groove = track.inset(3, 0);
            painter.panel(groove, 4, palette.border.with_alpha(50), Rgba::CLEAR);
            let colour = if hovered { palette.accent } else { palette.border };
            painter.panel(Rect { y, height: length, ..groove }, 4, colour, Rgba::CLEAR);
        }
        // To the arrow keys it is all one place.
        painter.scene.places.truncate(places);
        painter.scene.places.push(frame.rect);
    }

    fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.count.saturating_sub(self.frame.rows));
    }

    /// The length of the scrollbar's thumb, and how many rows are out of view.
    fn thumb(&self, ListFrame { rows, track, .. }: ListFrame) -> Option<(i32, usize)> {
        let length = || scaled(track.height, rows as i64, self.count as i32).max(28);
        (self.count > rows).then(|| (length(), self.count - rows))
    }
}

/// `length * part / whole`, rounded, for lists of millions too.
fn scaled(length: i32, part: i64, whole: i32) -> i32 {
    ((i64::from(length) * part + i64::from(whole / 2)) / i64::from(whole)) as i32
}
