//! Brings keys, the wheel and a sliding finger to the list in front: the browser's or a screen's.

use super::App;
use crate::seam::{Key, Keystroke};
use crate::widgets::List;

impl App {
    pub(super) fn list(&mut self) -> Option<&mut List> {
        match self.is_covered() {
            false => self.screens[self.shown].list(),
            true if self.browser_in_front().is_some() => {
                Some(&mut self.files.browser.as_mut()?.list)
            }
            true => None,
        }
    }

    /// Tells the list how it is shown, before an event that may refer to that.
    pub(super) fn fit_list(&mut self) {
        if self.list().is_some() {
            let frame = self.scene().list;
            self.list().into_iter().for_each(|list| list.fit(frame));
        }
    }

    /// Takes a key that selects a row of a screen's list, unless it is to steer among controls.
    pub(super) fn key_in_list(&mut self, stroke: Keystroke) -> bool {
        let steers = self.pointing.spot.is_some() && matches!(stroke.key, Key::Up | Key::Down);
        let Some(list) = self.list().filter(|_| !steers) else { return false };
        let Some(row) = list.row_for(stroke) else { return false };
        list.select(row);
        (self.pointing.spot, self.pointing.pointer) = (None, None);
        true
    }

    /// Has the rows follow a finger that went down on them. It then presses none.
    pub(super) fn slide_list(&mut self, y: i32) {
        let Some(down) = self.finger.down else { return };
        if let Some(moved) = self.list().and_then(|list| list.slide(down, y)) {
            self.finger.down = Some(moved);
            (self.pointing.pressed, self.pointing.pointer) = (None, None);
        }
    }
}
