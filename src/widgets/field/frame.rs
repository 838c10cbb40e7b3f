//! Where a field's text lies in the room that it was given.

use crate::gfx::{Rect, TextStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldFrame {
    pub(super) inside: Rect,
    pub(super) style: TextStyle,
    /// The height of a row.
    pub(super) pitch: i32,
    /// The first row in view. In a field of one line, the offset of the first character in view.
    pub(super) first: usize,
}

impl FieldFrame {
    pub(super) const UNSEEN: FieldFrame = FieldFrame {
        inside: Rect::new(0, 0, 1, 1),
        style: TextStyle::regular(1),
        pitch: 1,
        first: 0,
    };

    pub(super) fn rows_in_view(&self) -> usize {
        (self.inside.height / self.pitch).max(1) as usize
    }

    /// The offset in `row` that is nearest to `x`.
    pub(super) fn offset_at(&self, row: &str, x: i32) -> usize {
        let mut left = 0;
        for (offset, character) in row.char_indices() {
            let right = self.style.width(&row[..offset + character.len_utf8()]);
            if 2 * x < left + right || left > self.inside.width {
                return offset;
            }
            left = right;
        }
        row.len()
    }
}

/// A text as it is shown, cut into rows.
pub struct Rows {
    pub text: String,
    pub starts: Vec<usize>,
}

impl Rows {
    /// It is one row unless it `wraps`.
    pub fn new(text: &str, frame: &FieldFrame, wraps: bool) -> Rows {
        // A blank of the same length, so that offsets hold.
        let is_blank = |it: char| it.is_ascii_control() && !(wraps && it == '\n');
        let text = text.replace(is_blank, " ");
        let rows = if wraps { frame.style.wrap(&text, frame.inside.width) } else { vec![&*text] };
        let starts = rows.iter().map(|row| row.as_ptr().addr() - text.as_ptr().addr()).collect();
        Rows { text, starts }
    }

    /// Without its line break.
    pub fn row(&self, index: usize) -> &str {
        let end = self.starts.get(index + 1).copied().unwrap_or(self.text.len());
        let row = &self.text[self.starts[index]..end];
        row.strip_suffix('\n').unwrap_or(row)
    }

    /// Where the text wraps, an offset is on two rows: this gives the upper if it `trails`.
    pub fn row_of(&self, offset: usize, trails: bool) -> usize {
        self.starts.partition_point(|&start| start + usize::from(trails) <= offset).max(1) - 1
    }
}
