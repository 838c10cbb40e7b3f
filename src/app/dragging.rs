//! Drags a part that is larger than its pane, with the mouse or a finger.

use super::App;
use crate::widgets::Panning;

impl App {
    pub(super) fn drag_to(&mut self, (x, y): (i32, i32)) {
        let Some((from, Panning { pitch, offset, to, .. })) = self.drag else { return };
        let moved = ((from.0 - x) / pitch, (from.1 - y) / pitch);
        // Until the part has moved, the press may still be a click.
        if moved != (0, 0) || self.pointing.pressed.is_none() {
            self.act(to((offset.0 + moved.0, offset.1 + moved.1)));
        }
    }
}
