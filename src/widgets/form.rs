//! A dialog's fields: numbers between arrows, or else lines of words and rows of options.

use super::metrics::DialogMetrics;
use super::{Action, Align, Keypad, Painter, SheetField, choice};
use crate::gfx::Rect;

/// In a dialog narrower than this, a complaint stands under its number and not beside it.
const COMPLAINT_BESIDE: i32 = 468;
const COMPLAINT_HEIGHT: i32 = 12;

pub fn is_of_words(fields: &[SheetField]) -> bool {
    fields.first().is_some_and(|entry| entry.rungs.is_empty())
}

/// From one field to the next. Many close up to fit the window.
pub fn pitch(painter: &Painter, fields: &[SheetField], metrics: &DialogMetrics) -> i32 {
    if !is_of_words(fields) {
        return metrics.field_row
            + COMPLAINT_HEIGHT * i32::from(metrics.widths[1] < COMPLAINT_BESIDE);
    }
    let room = painter.window.height - 8 - metrics.header - metrics.control - metrics.footer;
    metrics.field_row.min(room / fields.len() as i32)
}

/// Words leave no room beside them, so a complaint takes the title's place. It waits until the
/// player has left the field, or has been sent back to it.
pub fn complaint_for_title(painter: &Painter, fields: &[SheetField]) -> Option<&'static str> {
    let is_due = |&(index, entry): &(usize, &SheetField)| {
        entry.rungs.is_empty()
            && (painter.pointing.focus != Some(index) || entry.field.is_selected())
    };
    let complaint = fields.iter().enumerate().filter(is_due).find_map(|(_, it)| it.complaint());
    complaint.map(|text| painter.say(text))
}

/// Draws them from the top of `body`, and gives the y below the last.
pub fn draw(
    painter: &mut Painter,
    body: Rect,
    fields: &[SheetField],
    metrics: &DialogMetrics,
) -> i32 {
    let (pitch, palette) = (pitch(painter, fields, metrics), painter.palette);
    let height = (metrics.control - 2 * i32::from(!painter.metrics.is_phone)).min(pitch - 3);
    let widths = fields.iter().map(|entry| metrics.body.width(painter.say(entry.label)));
    let label_width = match is_of_words(fields) {
        true => widths.fold(0, i32::max) + 2 * painter.metrics.gap + 2,
        false => metrics.field_widths[0],
    };
    let mut line = Rect { height, ..body };
    for (row, entry) in fields.iter().enumerate() {
        let mut rest = line;
        let is_wrong = entry.rungs.is_empty() && entry.complaint().is_some();
        let ink = if is_wrong { palette.accent } else { palette.text };
        let label = rest.cut_left(label_width, 0);
        painter.label(label, Align::Left, painter.say(entry.label), metrics.body, ink);
        if !entry.options.is_empty() {
            painter.stop(&Action::Step { row, is_on: true });
            choice::options(painter, rest, &entry.as_choice(painter.language), row);
        } else if entry.rungs.is_empty() {
            entry.field.draw(painter, rest);
        } else {
            number(painter, line, entry, metrics);
        }
        line.y += pitch;
    }
    line.y
}

fn number(painter: &mut Painter, row: Rect, entry: &SheetField, metrics: &DialogMetrics) {
    let well = Rect { x: row.x + metrics.field_widths[0], width: metrics.field_widths[1], ..row };
    let mut between = well;
    // These are for those who may have no digits to type.
    if painter.pointing.has_pushed_on || painter.metrics.is_tiny {
        let field = painter.scene.stops.len();
        for (rect, way) in [(between.cut_left(24, 2), -1), (between.cut_right(24, 2), 1)] {
            painter.arrow(rect, Action::Nudge { field, is_up: way > 0 }, (way, 0), false);
        }
    }
    entry.field.draw(painter, between);
    if painter.scene.caret.is_some_and(|caret| between.contains(caret.centre())) {
        painter.scene.keypad = Keypad::Digits;
    }
    if let Some(complaint) = entry.complaint() {
        let place = match metrics.widths[1] < COMPLAINT_BESIDE {
            true => Rect { y: well.bottom(), height: 18, ..row },
            false => Rect::from_edges(well.right() + 10, row.y, row.right() + 16, row.bottom()),
        };
        let (style, ink) = (painter.metrics.small, painter.palette.accent);
        painter.label(place, Align::Left, painter.say(complaint), style, ink);
    }
}
