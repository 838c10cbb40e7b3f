//! The buttons that greet a newcomer.

use super::{Align, Painter, Text, Tool, buttons};
use crate::gfx::Rect;

/// Draws them at the top of `room`, on a card with a heading if there is room for one.
pub fn draw(painter: &mut Painter, mut room: Rect, tools: &[Tool]) {
    let (metrics, palette) = (painter.metrics, painter.palette);
    let (padding, heading) = metrics.usual_or_tiny((6, 22), (3, 18));
    let rows = buttons::rows(painter, tools, room.width - 2 * padding);
    let height = heading + buttons::height(painter, rows.len()) + 2 * padding;
    if height <= room.height {
        room.height = height;
        painter.panel(room, 7, palette.sheet, palette.accent);
        room = room.inset(padding, padding);
        let (line, words) = (room.cut_top(heading, 0).shifted(0, -2), painter.say(Text::NewHere));
        painter.label(line, Align::Centre, words, metrics.button, palette.accent);
        buttons::draw(painter, room, &rows, false);
    } else {
        room.height = room.height.min(metrics.control + metrics.gap);
        buttons::button_row(painter, room, tools, false);
    }
}
