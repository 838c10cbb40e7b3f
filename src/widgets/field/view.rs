//! Draws a field: the rows in view, the selection, the caret and the text in the making.

use std::ops::Range;

use super::frame::{FieldFrame, Rows};
use super::state::Field;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::widgets::{Action, Align, Keypad, Painter};

impl Field {
    /// Draws the field as its dialog's next one.
    pub fn draw(&self, painter: &mut Painter, well: Rect) {
        let action = Action::EditField(painter.scene.stops.len());
        let is_focused = painter.stop(&action);
        painter.control(well, action);
        self.draw_well(painter, well, painter.metrics.dialog.body, is_focused, "");
    }

    /// Draws the field that a screen owns. `hint` shows while it is empty.
    pub fn draw_on_page(&self, painter: &mut Painter, well: Rect, hint: &'static str) {
        painter.control(well, Action::EditField(0));
        let is_focused = painter.pointing.spot.is_none();
        self.draw_well(painter, well, painter.metrics.body, is_focused, hint);
    }

    fn draw_well(
        &self,
        painter: &mut Painter,
        well: Rect,
        style: TextStyle,
        is_focused: bool,
        hint: &'static str,
    ) {
        let (palette, pitch) = (painter.palette, painter.line_height(style));
        let border = if is_focused { palette.accent } else { palette.border };
        painter.panel(well, 4, palette.button, border);
        let inside = well.inset(painter.metrics.usual_or_tiny(8, 5), 4);
        let inside = if self.has_lines() { inside } else { inside.centred(inside.width, pitch) };
        let mut frame = FieldFrame { inside, style, pitch, first: self.frame.first };

        // The text in the making stands in for the selection.
        let (mut text, mut marked, mut caret) =
            (self.text().to_string(), self.selection(), self.caret);
        if is_focused && !self.composing.is_empty() {
            text.replace_range(marked.clone(), &self.composing);
            caret = marked.start + self.composing.len();
            marked.end = caret;
        }
        let rows = Rows::new(&text, &frame, self.has_lines());
        let caret_row = rows.row_of(caret, self.latest.trails);
        let mut spans = Vec::new();
        if self.has_lines() {
            let (count, in_view) = (rows.starts.len(), frame.rows_in_view());
            if !self.latest.is_scrolled {
                frame.first =
                    frame.first.min(caret_row).max((caret_row + 1).saturating_sub(in_view));
            }
            frame.first = frame.first.min(count.saturating_sub(in_view));
            for row in frame.first..count.min(frame.first + in_view) {
                spans.push((row, rows.starts[row]..rows.starts[row] + rows.row(row).len()));
            }
            if count > in_view {
                thumb(painter, &frame, count);
            }
        } else {
            let span = span_in_view(&rows.text, &frame, if is_focused { caret } else { 0 });
            frame.first = span.start;
            spans.push((0, span));
        }

        let mut line = Rect { height: pitch, ..inside };
        if text.is_empty() {
            painter.label(line.inset(2, 0), Align::Left, hint, style, palette.disabled);
        }
        // The input method stays on while the caret is scrolled out of view.
        let mut caret_place = Rect { width: 1, ..line };
        for (row, span) in spans {
            let x_of = |offset: usize| {
                let before = &rows.text[span.start..offset.clamp(span.start, span.end)];
                line.x + style.width(before).min(line.width)
            };
            let mark =
                Rect::from_edges(x_of(marked.start), line.y, x_of(marked.end), line.bottom());
            if is_focused && !self.composing.is_empty() {
                painter.fill(Rect { y: mark.bottom() - 2, height: 1, ..mark }, palette.accent);
            } else if is_focused && !marked.is_empty() {
                // A selected line break has a width of its own.
                let width = mark.width + 4 * i32::from(marked.contains(&span.end));
                painter.fill(Rect { width, ..mark }, palette.accent.with_alpha(70));
            }
            if row == caret_row {
                caret_place = Rect { x: x_of(caret), width: 1, ..line }.inset(0, 2);
                if is_focused && (marked.is_empty() || !self.composing.is_empty()) {
                    painter.fill(caret_place, palette.text);
                }
            }
            let words = rows.text[span].trim_end_matches(' ').to_string();
            painter.label(line, Align::Left, words, style, palette.text);
            line.y += pitch;
        }
        painter.scene.fields.push(well);
        painter.scene.field_frames.push(frame);
        if is_focused {
            painter.scene.caret = Some(caret_place);
            painter.scene.keypad = if self.has_lines() { Keypad::Lines } else { Keypad::Line };
        }
    }
}

/// As much of one line as fits. It begins where it did, if that shows the caret and wastes no room.
fn span_in_view(text: &str, frame: &FieldFrame, caret: usize) -> Range<usize> {
    let fits = |start, end| frame.style.width(&text[start..end]) <= frame.inside.width;
    let earliest_for = |end: usize| {
        let starts = text[..end].char_indices().rev().map(|(start, _)| start);
        starts.take_while(|&start| fits(start, end)).last().unwrap_or(end)
    };
    let start = text.floor_char_boundary(frame.first).min(caret).min(earliest_for(text.len()));
    let start = start.max(earliest_for(caret));
    let ends = (caret..=text.len()).filter(|&end| text.is_char_boundary(end));
    start..ends.take_while(|&end| fits(start, end)).last().unwrap_or(caret)
}

fn thumb(painter: &mut Painter, frame: &FieldFrame, rows: usize) {
    let (track, in_view) = (frame.inside, frame.rows_in_view());
    let share = |length: i32, part: usize, whole: usize| (length as usize * part / whole) as i32;
    let length = share(track.height, in_view, rows).max(12).min(track.height);
    let top = track.y + share(track.height - length, frame.first, rows - in_view);
    let colour = painter.palette.accent.with_alpha(170);
    painter.panel(Rect::new(track.right() + 1, top, 3, length), 1, colour, Rgba::CLEAR);
}
