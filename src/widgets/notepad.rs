//! Notes that can be written in, and the editor that then takes their place.

use super::{Action, Align, Emphasis, Field, Painter, Text};
use crate::gfx::Rect;

/// An editor needs this much room, across and down.
const LEAST: (i32, i32) = (150, 104);
/// The least height of one over the top of the window.
const LOWEST: i32 = 140;
const WIDEST: i32 = 640;

pub struct Notepad {
    /// What a click on the notes does.
    pub write: Action,
    pub is_touch: bool,
    pub editor: Option<Editor>,
}

pub struct Editor {
    pub field: Field,
    pub caption: String,
    pub done: Action,
}

/// Draws the editor in the `place` of the notes, or else over what is least needed.
pub fn draw(painter: &mut Painter, notepad: &Notepad, place: Rect) {
    let Some(Editor { field, caption, done }) = &notepad.editor else { return };
    let (window, metrics, palette) = (painter.window, painter.metrics, painter.palette);
    let is_wide_enough = place.width >= LEAST.0 && !notepad.is_touch;
    let rect = if is_wide_enough && place.height >= LEAST.1 {
        place
    } else if is_wide_enough && place.x > window.width / 3 {
        // All the column beside the board.
        let top = metrics.margin + metrics.bar * i32::from(metrics.has_bar);
        Rect::from_edges(place.x, top, place.right(), window.height - metrics.margin)
    } else {
        // A keyboard on the screen covers the lower half.
        let (width, height) = (WIDEST.min(window.width - 4), LOWEST.max(window.height * 9 / 20));
        let rect = Rect { y: 2, ..window.centred(width, height) };
        painter.fill(window, palette.veil);
        painter.shadow(rect);
        painter.scene.board = None;
        rect
    };
    let scene = &mut painter.scene;
    let hidden = if scene.board.is_some() { rect } else { window };
    scene.controls.retain(|control| !control.0.overlaps(hidden));
    scene.places.retain(|place| !place.overlaps(hidden));
    (scene.elsewhere, scene.panning) = (Some(done.clone()), None);

    painter.panel(rect, 7, palette.sheet, palette.border);
    let edge = metrics.gap.clamp(3, 6);
    let (mut well, label) = (rect.inset(edge, edge), painter.say(Text::Done));
    let mut foot = well.cut_bottom(if metrics.has_bar { 28 } else { metrics.dialog.control }, edge);
    let button = foot.cut_right(metrics.dialog.button.width(label) + 3 * edge + 8, 2);
    field.draw_on_page(painter, well, painter.say(Text::CommentHint));
    let caption = super::elide(caption, metrics.small, foot.width - 4);
    painter.label(
        foot.inset(2, 0),
        Align::Left,
        caption,
        metrics.small,
        palette.text.with_alpha(185),
    );
    painter.button(button, Text::Done, done, Emphasis::Main);
}
