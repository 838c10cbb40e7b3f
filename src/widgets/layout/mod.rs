//! Arranges a page for the room that there is.

mod aside;
mod flow;
mod original;
mod regions;
mod tiny;

pub use original::{BUTTONS, original_grid};

use super::metrics::fits_original;
use super::{Page, Painter, Pointing, menu_view, notepad, texture};
use crate::gfx::Rect;

/// Draws the page, the menu bar and the page's sheet.
pub fn draw_page(painter: &mut Painter, page: &Page, mut pointing: Pointing) {
    let spot = pointing.spot;
    if spot.is_some() {
        // That control alone is lit, as if the pointer were on it.
        (pointing.pointer, pointing.cursor, pointing.focus) = (spot, None, Some(usize::MAX));
    }
    painter.pointing = pointing;
    texture::backdrop(painter);
    let original = page.scoreboard.as_ref().filter(|_| fits_original(painter.window));
    let (place, draw_sheet) = match original {
        _ if page.cover.is_some() => (cover(painter, page), flow::sheet as _),
        Some(scoreboard) => (original::draw(painter, page, scoreboard), original::sheet as _),
        None if painter.metrics.is_tiny => (tiny::draw(painter, page), flow::sheet as _),
        None => (flow::draw(painter, page), flow::sheet as fn(&mut Painter, &_, _)),
    };
    if painter.metrics.has_bar {
        menu_view::bar(painter, None);
    }
    if let Some(notepad) = page.notepad.as_ref().filter(|_| page.cover.is_none()) {
        notepad::draw(painter, notepad, place);
    }
    if let Some(sheet) = &page.sheet {
        // While the board takes stones the keys are its own, and reach these buttons past its edge.
        if page.board.takes_clicks {
            painter.pointing.focus = Some(usize::MAX);
        }
        draw_sheet(painter, sheet, place);
        if page.board.takes_clicks {
            painter.scene.stops.clear();
        }
    }
    if let Some(place) = spot.and_then(|spot| painter.scene.place_at(spot)) {
        painter.ring(place);
    }
}

fn cover(painter: &mut Painter, page: &Page) -> Rect {
    let (mut room, metrics) = (painter.window, painter.metrics);
    room.cut_top(metrics.bar * i32::from(metrics.has_bar), 0);
    if let Some(part) = &page.cover {
        part.draw(painter, room.inset(metrics.margin, metrics.margin));
    }
    room
}
