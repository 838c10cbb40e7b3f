//! A field's text, caret and selection, and all that changes them.

use std::ops::Range;

use super::edit::{Edit, Motion};
use super::frame::{FieldFrame, Rows};
use super::history::History;
use super::words;

/// What holds only until the next edit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Latest {
    /// Whether the caret is at the end of a wrapped row, and not at the start of the next.
    pub trails: bool,
    /// Whether the view has been moved away from the caret.
    pub is_scrolled: bool,
    /// Where across the row the caret was when it began to go up or down.
    column: Option<i32>,
    is_typing: bool,
    is_erasing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    text: String,
    /// Byte offsets. What lies between the two is selected.
    pub(super) caret: usize,
    anchor: usize,
    /// Only a field of one line has a limit.
    max_characters: Option<usize>,
    /// What an input method is still making.
    pub(super) composing: String,
    pub(super) frame: FieldFrame,
    pub(super) latest: Latest,
    history: History,
}

impl Field {
    /// One line. It starts selected, so that typing replaces it.
    pub fn new(text: String, max_characters: usize) -> Field {
        Field { anchor: 0, max_characters: Some(max_characters), ..Field::of_lines(text) }
    }

    /// Any number of lines, which wrap. The caret starts at their end.
    pub fn of_lines(text: String) -> Field {
        Field {
            caret: text.len(),
            anchor: text.len(),
            text,
            max_characters: None,
            composing: String::new(),
            frame: FieldFrame::UNSEEN,
            latest: Latest::default(),
            history: History::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn has_lines(&self) -> bool {
        self.max_characters.is_none()
    }

    pub fn is_edited(&self) -> bool {
        !self.history.is_at_start()
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Whether all of it is.
    pub fn is_selected(&self) -> bool {
        self.selection().len() == self.text.len()
    }

    /// Whether `edit` pushes the caret out: past a side of one line, or the bottom of many.
    pub fn is_pushed_past_end(&self, edit: Edit) -> bool {
        let Edit::Move { by, is_on, selects: false } = edit else { return false };
        let end = if is_on { self.text.len() } else { 0 };
        let is_way_out =
            if self.has_lines() { by == Motion::Row && is_on } else { by == Motion::Character };
        is_way_out && self.selection() == (end..end)
    }

    /// Takes note of how it was last drawn, which is what rows and pixels then refer to.
    pub fn fit(&mut self, frame: FieldFrame) {
        self.frame = frame;
    }

    /// Replaces the text, and selects it.
    pub fn set(&mut self, text: &str) {
        self.edit(Edit::SelectAll);
        self.replace(text, false);
        self.anchor = 0;
    }

    pub fn compose(&mut self, text: &str) {
        (self.composing, self.latest) = (self.admitted(text), Latest::default());
    }

    /// Types text in place of the selection, as one step to undo.
    pub fn insert(&mut self, text: &str) {
        self.compose("");
        self.type_in(text, false);
    }

    pub fn edit(&mut self, edit: Edit) {
        let (before, selection) = (std::mem::take(&mut self.latest), self.selection());
        self.composing.clear();
        match edit {
            Edit::Insert(character) => {
                let goes_on = before.is_typing && !character.is_whitespace();
                self.type_in(character.encode_utf8(&mut [0; 4]), goes_on);
                self.latest.is_typing = true;
            }
            Edit::Move { by: Motion::Character, is_on, selects: false }
                if !selection.is_empty() =>
            {
                self.place(if is_on { selection.end } else { selection.start }, false)
            }
            Edit::Move { by, is_on, selects } => {
                let to = self.reach(by, is_on, before);
                self.place(to, selects);
            }
            Edit::Erase { by, is_on } => {
                if selection.is_empty() {
                    self.caret = self.reach(by, is_on, before);
                }
                if self.caret != self.anchor {
                    self.replace("", before.is_erasing);
                    self.latest.is_erasing = true;
                }
            }
            Edit::Point { at, selects } => {
                let to = self.offset_at(at);
                self.place(to, selects);
            }
            Edit::SelectWord => (self.anchor, self.caret) = words::around(&self.text, self.caret),
            Edit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            Edit::Scroll(rows) => {
                self.frame.first = self.frame.first.saturating_add_signed(rows);
                self.latest = Latest { is_scrolled: true, ..before };
            }
            Edit::Undo | Edit::Redo => {
                if let Some(end) = self.history.step(&mut self.text, edit == Edit::Redo) {
                    self.place(end, false);
                }
            }
        }
    }

    fn place(&mut self, caret: usize, selects: bool) {
        self.caret = caret;
        if !selects {
            self.anchor = caret;
        }
    }

    /// `text` with plain line breaks and spaces in place of other control characters, or without.
    fn admitted(&self, text: &str) -> String {
        let admit = |character| match character {
            '\r' | '\n' => self.has_lines().then_some('\n'),
            '\t' => Some(' '),
            _ => Some(character).filter(|it| !it.is_control()),
        };
        text.replace("\r\n", "\n").chars().filter_map(admit).collect()
    }

    fn type_in(&mut self, text: &str, goes_on: bool) {
        let mut text = self.admitted(text);
        if let Some(most) = self.max_characters {
            let kept = self.text.chars().count() - self.text[self.selection()].chars().count();
            text = text.chars().take(most.saturating_sub(kept)).collect();
        }
        if !text.is_empty() {
            self.replace(&text, goes_on);
        }
    }

    fn replace(&mut self, text: &str, goes_on: bool) {
        let selection = self.selection();
        self.place(selection.start + text.len(), false);
        self.history.replace(&mut self.text, selection, text, goes_on);
    }

    fn rows(&self) -> Rows {
        Rows::new(&self.text, &self.frame, self.has_lines())
    }

    /// Where a motion takes the caret.
    fn reach(&mut self, by: Motion, is_on: bool, before: Latest) -> usize {
        let (caret, end) = (self.caret, if is_on { self.text.len() } else { 0 });
        match by {
            Motion::Character if is_on => self.text.ceil_char_boundary(caret + 1),
            Motion::Character => self.text.floor_char_boundary(caret.saturating_sub(1)),
            Motion::Word => words::past(&self.text, caret, is_on),
            Motion::All => end,
            Motion::Edge | Motion::Row | Motion::Page => {
                let rows = self.rows();
                let row = rows.row_of(caret, before.trails);
                if by == Motion::Edge {
                    return self.on_row(&rows, row, if is_on { rows.row(row).len() } else { 0 });
                }
                let column = self.frame.style.width(&rows.text[rows.starts[row]..caret]);
                let column = *self.latest.column.insert(before.column.unwrap_or(column));
                let step = if by == Motion::Page { self.frame.rows_in_view() } else { 1 };
                let to = if is_on { row + step } else { row.wrapping_sub(step) };
                match to < rows.starts.len() {
                    true => self.on_row(&rows, to, self.frame.offset_at(rows.row(to), column)),
                    false => end,
                }
            }
        }
    }

    fn on_row(&mut self, rows: &Rows, row: usize, offset: usize) -> usize {
        self.latest.trails = offset > 0;
        rows.starts[row] + offset
    }

    /// A pixel outside the field gives what is just out of view, so that a drag scrolls.
    fn offset_at(&mut self, (x, y): (i32, i32)) -> usize {
        let (rows, frame) = (self.rows(), self.frame);
        let (x, y) = (x - frame.inside.x, y - frame.inside.y);
        if !self.has_lines() {
            let first =
                rows.text.floor_char_boundary(frame.first.saturating_sub(usize::from(x < 0)));
            return first + frame.offset_at(&rows.text[first..], x);
        }
        let row = frame.first.saturating_add_signed(y.div_euclid(frame.pitch) as isize);
        match row < rows.starts.len() {
            true => self.on_row(&rows, row, frame.offset_at(rows.row(row), x)),
            false => self.text.len(),
        }
    }
}
