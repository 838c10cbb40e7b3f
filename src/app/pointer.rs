//! Turns the pointer, a finger and the wheel into actions.

use super::{App, Browse, Overlay, Touch};
use crate::widgets::{Action, Scene};

const LINES_A_NOTCH: isize = 3;

impl App {
    fn point_to(&mut self, x: i32, y: i32) -> (i32, i32) {
        *self.pointing.pointer.insert(self.viewport.to_logical((x, y)))
    }

    pub(super) fn hover(&mut self, x: i32, y: i32) {
        let (position, is_in_menu) = (self.point_to(x, y), self.menu().is_some());
        if self.pointing.pressed == Some(Action::Scrollbar) {
            return self.act(Action::Scrollbar);
        }
        if !is_in_menu && self.pointing.cursor.is_none() {
            return;
        }
        let scene = self.scene();
        match scene.action_at(position) {
            Some(Action::Place(point)) if self.touch == Some(Touch::Aiming) => {
                self.pointing.cursor = Some(point)
            }
            Some(Action::Place(_)) if self.touch.is_none() => self.pointing.cursor = None,
            Some(Action::OpenMenu(index)) if is_in_menu => {
                (self.overlay, self.pointing.focus) = (Some(Overlay::Menu(index)), None)
            }
            action if is_in_menu => self.pointing.focus = action.and_then(|it| scene.stop_of(&it)),
            _ => {}
        }
    }

    /// A stone lands and a menu opens as the button goes down. A button acts as it comes up.
    pub(super) fn press(&mut self, x: i32, y: i32) {
        let (position, scene) = (self.point_to(x, y), self.scene());
        self.pointing.pressed = None;
        match scene.action_at(position) {
            Some(action @ Action::Place(_)) => {
                self.pointing.cursor = None;
                self.act(action);
            }
            Some(Action::Scrollbar) => {
                self.pointing.pressed = Some(Action::Scrollbar);
                self.act(Action::Scrollbar);
            }
            Some(action @ (Action::Row(_) | Action::EditField(_) | Action::OpenMenu(_))) => {
                self.act(action)
            }
            None if scene.menu.is_some_and(|panel| !panel.contains(position)) => {
                self.act(Action::Cancel)
            }
            action => self.pointing.pressed = action,
        }
    }

    pub(super) fn touch(&mut self, x: i32, y: i32) {
        let (position, scene) = (self.point_to(x, y), self.scene());
        match scene.action_at(position) {
            Some(Action::Place(point))
                if scene.touch_aims_first && self.pointing.cursor != Some(point) =>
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
            Some(action) if pressed.as_ref() == Some(&action) => self.act(action),
            _ => {}
        }
        if self.touch.take().is_some() {
            self.pointing.pointer = None;
        }
    }

    pub(super) fn wheel(&mut self, notches: isize) {
        let (scene, pointer) = (self.scene(), self.pointing.pointer);
        if self.browser_in_front().is_some() {
            self.browse(Browse::Wheel(notches));
        } else if scene.is_modal {
            self.turn_page(&scene, notches.signum());
        } else if scene.scrolling.zip(pointer).is_some_and(|(notes, at)| notes.rect.contains(at)) {
            self.scroll_notes(&scene, notches.saturating_mul(LINES_A_NOTCH));
        } else if let Some(action) = self.page().wheel {
            self.act(action(notches));
        }
    }

    pub(super) fn turn_page(&mut self, scene: &Scene, step: isize) {
        let last = scene.pages.saturating_sub(1);
        self.pointing.page = self.pointing.page.saturating_add_signed(step).min(last);
    }

    pub(super) fn scroll_notes(&mut self, scene: &Scene, lines: isize) {
        let (limit, scroll) = (scene.scrolling.map_or(0, |it| it.limit), &mut self.pointing.scroll);
        *scroll = limit.min(*scroll).saturating_add_signed(lines).min(limit);
    }
}
