//! Turns pointer events into actions.

use super::{App, Overlay};
use crate::ui::{Action, Browse, OpenMenu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Touch {
    /// Until it lifts, the finger carries the aim with it.
    Aiming,
    Pressing,
}

impl App {
    fn point_to(&mut self, x: i32, y: i32) -> (i32, i32) {
        *self.pointing.pointer.insert(self.viewport.to_logical((x, y)))
    }

    pub(super) fn hover(&mut self, x: i32, y: i32) {
        let position = self.point_to(x, y);
        if self.pointing.pressed == Some(Action::Browse(Browse::Scrollbar)) {
            return self.browse(Browse::Scrollbar);
        }
        if self.menu().is_none() && self.pointing.cursor.is_none() {
            return;
        }
        match (self.scene().action_at(position), &mut self.overlay) {
            (Some(Action::Place(point)), _) if self.touch == Some(Touch::Aiming) => {
                self.pointing.cursor = Some(point)
            }
            (Some(Action::Place(_)), _) if self.touch.is_none() => self.pointing.cursor = None,
            (Some(Action::MenuItem(item)), Some(Overlay::Menu(menu))) => menu.item = Some(item),
            (Some(Action::OpenMenu(index)), Some(Overlay::Menu(menu))) => {
                *menu = OpenMenu { index, item: None }
            }
            (_, Some(Overlay::Menu(menu))) => menu.item = None,
            _ => {}
        }
    }

    /// A stone lands and a menu opens as the button goes down. Anything else acts as it comes up.
    pub(super) fn press(&mut self, x: i32, y: i32) {
        let (position, scene) = (self.point_to(x, y), self.scene());
        self.pointing.pressed = None;
        match scene.action_at(position) {
            Some(action @ Action::Place(_)) => {
                self.pointing.cursor = None;
                self.act(action);
            }
            Some(Action::Browse(entry @ Browse::Entry(_))) => self.browse(entry),
            Some(action @ Action::Browse(Browse::Scrollbar)) => {
                self.pointing.pressed = Some(action);
                self.act(action);
            }
            Some(action @ (Action::EditField(_) | Action::OpenMenu(_))) => self.act(action),
            None if scene.menu.is_some_and(|panel| !panel.contains(position)) => {
                self.act(Action::Cancel)
            }
            action => self.pointing.pressed = action,
        }
    }

    /// A compact board's points are smaller than a finger, so the first touch of one only aims.
    pub(super) fn touch(&mut self, x: i32, y: i32) {
        let position = self.point_to(x, y);
        match self.scene().action_at(position) {
            Some(Action::Place(point))
                if self.layout().is_compact() && self.pointing.cursor != Some(point) =>
            {
                (self.pointing.cursor, self.pointing.pressed) = (Some(point), None);
                self.touch = Some(Touch::Aiming);
            }
            _ => {
                self.press(x, y);
                self.touch = Some(Touch::Pressing);
            }
        }
    }

    pub(super) fn release(&mut self, x: i32, y: i32) {
        let (position, pressed) = (self.point_to(x, y), self.pointing.pressed.take());
        match self.scene().action_at(position) {
            // A menu item can be reached by dragging down from its title.
            Some(action @ Action::MenuItem(_)) => self.act(action),
            Some(action) if pressed == Some(action) => self.act(action),
            _ => {}
        }
        if self.touch.take().is_some() {
            self.pointing.pointer = None;
        }
    }
}
