//! Turns the pointer, a finger and the wheel into actions.

use super::echo::is_near;
use super::{App, Overlay};
use crate::widgets::{Action, Edit, Scene, Text};

const LINES_A_NOTCH: isize = 3;
/// How far a mouse, and a finger, may stray and still be in the same place.
const MOUSE_SLOP: i32 = 8;
const FINGER_SLOP: i32 = 20;
/// A finger that moves further than this is sliding.
const SLIDE: i32 = 10;

impl App {
    fn point_to(&mut self, x: i32, y: i32) -> (i32, i32) {
        self.pointing.spot = None;
        *self.pointing.pointer.insert(self.viewport.to_logical((x, y)))
    }

    pub(super) fn hover(&mut self, x: i32, y: i32) {
        let (position, is_in_menu) = (self.point_to(x, y), self.menu().is_some());
        if self.pointing.pressed == Some(Action::Scrollbar) {
            return self.act(Action::Scrollbar);
        }
        if let Some(Action::EditField(_)) = self.pointing.pressed {
            return self.drag_in_field(position);
        }
        self.slide_list(position.1);
        self.drag_to(position);
        if let Some(Action::Place(point)) = self.pointing.pressed
            && self.finger.down.is_some_and(|down| !is_near(down, position, SLIDE))
        {
            (self.pointing.pressed, self.pointing.cursor) = (None, Some(point));
            self.finger.is_aiming = true;
        }
        if !is_in_menu && self.pointing.cursor.is_none() {
            return;
        }
        let scene = self.scene();
        match scene.action_at(position) {
            Some(Action::Place(point)) if self.finger.is_aiming => {
                self.pointing.cursor = Some(point)
            }
            Some(Action::Place(_)) if self.finger.down.is_none() => self.pointing.cursor = None,
            Some(Action::OpenMenu(index)) if is_in_menu => {
                (self.overlay, self.pointing.focus) = (Some(Overlay::Menu(index)), None)
            }
            action if is_in_menu => self.pointing.focus = action.and_then(|it| scene.stop_of(&it)),
            _ => {}
        }
    }

    pub(super) fn leave(&mut self) {
        self.pointing.pointer = None;
        // A finger leaves with every tap.
        if !self.finger.is_the_pointer {
            self.echoes.forget();
        }
    }

    /// A menu opens as the mouse's button goes down, and a stone lands. A button acts as it comes
    /// up, and so does a finger on the board, which may yet slide or be joined by another.
    pub(super) fn press(&mut self, x: i32, y: i32, is_finger: bool) {
        self.cancel_press();
        let (position, scene) = (self.point_to(x, y), self.scene());
        // Only now, so that the press cannot reach a control that the remark hid.
        self.remark = None;
        (self.finger.is_the_pointer, self.finger.down) = (is_finger, is_finger.then_some(position));
        let slop = if is_finger { FINGER_SLOP } else { MOUSE_SLOP };
        if self.echoes.is_click_echo(self.now, position, slop, &scene) {
            // Whatever opens a menu also closes it.
            return self.menu().into_iter().for_each(|_| self.act(Action::Cancel));
        }
        self.drag = scene.panning.filter(|it| it.rect.contains(position)).map(|it| (position, it));
        match scene.action_at(position) {
            Some(Action::Place(point))
                if is_finger && scene.touch_aims_first && self.pointing.cursor != Some(point) =>
            {
                (self.pointing.cursor, self.finger.is_aiming) = (Some(point), true);
                self.remark = (!self.finger.knows_to_tap_twice).then_some(Text::TapAgain);
            }
            Some(action @ Action::Place(_)) if !is_finger => {
                self.pointing.cursor = None;
                self.act(action);
            }
            Some(Action::Scrollbar) => {
                self.pointing.pressed = Some(Action::Scrollbar);
                self.act(Action::Scrollbar);
            }
            Some(Action::EditField(index)) => self.press_in_field(&scene, index, position),
            Some(action @ (Action::Row(_) | Action::OpenMenu(_))) => self.act(action),
            None if scene.menu.is_some_and(|panel| !panel.contains(position)) => {
                self.act(Action::Cancel)
            }
            action => self.pointing.pressed = action,
        }
    }

    pub(super) fn release(&mut self, x: i32, y: i32) {
        let (position, pressed) = (self.point_to(x, y), self.pointing.pressed.take());
        let (scene, down) = (self.scene(), self.finger.down);
        // A finger rolls a little as it lifts, perhaps on to the next point.
        let tapped = down.filter(|&down| is_near(down, position, SLIDE));
        match scene.action_at(tapped.unwrap_or(position)) {
            Some(action @ Action::Place(_))
                if tapped.is_some() && pressed.as_ref() == Some(&action) =>
            {
                self.finger.knows_to_tap_twice |= self.pointing.cursor.take().is_some();
                self.act(action);
            }
            Some(Action::Place(_) | Action::EditField(_)) => {}
            // With a mouse, a menu item can be reached by dragging down from its title.
            Some(action @ Action::MenuItem(_)) if !self.finger.is_the_pointer => self.act(action),
            Some(action) if pressed.as_ref() == Some(&action) => self.act(action),
            _ => {}
        }
        self.cancel_press();
    }

    pub(super) fn cancel_press(&mut self) {
        self.drag = None;
        (self.pointing.pressed, self.finger.is_aiming) = (None, false);
        if self.finger.down.take().is_some() {
            self.pointing.pointer = None;
        }
    }

    pub(super) fn wheel(&mut self, notches: isize) {
        let (scene, pointer) = (self.scene(), self.pointing.pointer);
        if let Some(list) = self.list() {
            list.wheel(notches);
        } else if scene.is_modal {
            self.turn_page(&scene, notches.signum());
        } else if self.field().is_some_and(|(_, field)| field.has_lines()) {
            self.edit(Edit::Scroll(notches.saturating_mul(LINES_A_NOTCH)));
        } else if scene.scrolling.zip(pointer).is_some_and(|(notes, at)| notes.rect.contains(at)) {
            self.scroll_notes(&scene, notches.saturating_mul(LINES_A_NOTCH));
        } else if let Some((list, at)) = scene.panning.zip(pointer)
            && (list.takes_wheel && list.rect.contains(at))
        {
            self.act((list.to)((list.offset.0, list.offset.1.saturating_add(notches as i32))));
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
