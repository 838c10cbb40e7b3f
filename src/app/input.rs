//! Turns pointer and key events into actions.

use super::{App, Effect, Event, Key, Modifiers};
use crate::ui::{Action, Dialog, Edit, Sheet};

impl App {
    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Tick | Event::Wheel(_) => {}
            Event::PointerMoved(x, y) => _ = self.point_to(x, y),
            Event::PointerLeft => self.pointing.pointer = None,
            Event::PointerDown(x, y) => self.press(x, y),
            Event::PointerUp(x, y) => self.release(x, y),
            Event::Key { key, modifiers, repeat } => {
                if let Some(sheet) = self.sheet() {
                    self.key_in_dialog(&sheet, key, modifiers, repeat);
                }
            }
            Event::FocusLost => self.pointing.pressed = None,
            Event::CloseRequested => self.effects.push(Effect::Quit),
        }
    }

    fn point_to(&mut self, x: i32, y: i32) -> (i32, i32) {
        *self.pointing.pointer.insert(self.viewport.to_logical((x, y)))
    }

    /// A stone lands as the button goes down. A button acts when it comes up again on the spot.
    fn press(&mut self, x: i32, y: i32) {
        let position = self.point_to(x, y);
        self.pointing.pressed = None;
        match self.scene().action_at(position) {
            Some(action @ (Action::Place(_) | Action::EditField(_))) => self.act(action),
            action => self.pointing.pressed = action,
        }
    }

    fn release(&mut self, x: i32, y: i32) {
        let position = self.point_to(x, y);
        if let Some(action) = self.pointing.pressed.take()
            && self.scene().action_at(position) == Some(action)
        {
            self.act(action);
        }
    }

    fn key_in_dialog(&mut self, sheet: &Sheet, key: Key, modifiers: Modifiers, repeat: bool) {
        let controls = sheet.controls();
        let focused = controls[self.pointing.focus];
        let step = |back: bool| if back { controls.len() - 1 } else { 1 };
        if let (Action::EditField(index), Some(edit)) = (focused, edit_for(key, modifiers)) {
            return self.edit_field(index, edit);
        }
        let step = match key {
            Key::Tab => step(modifiers.shift),
            Key::Left | Key::Up => step(true),
            Key::Right | Key::Down => step(false),
            // A held key must not run through one dialog after another.
            _ if repeat => return,
            Key::Escape => return self.act(Action::Cancel),
            Key::Enter if matches!(focused, Action::EditField(_)) => {
                return self.act(Action::Confirm);
            }
            Key::Enter | Key::Char(' ') => return self.act(focused),
            _ => return,
        };
        self.focus((self.pointing.focus + step) % controls.len());
    }

    /// Gives the focus to a control of the open dialog. Fields come first, and arrive selected.
    pub(super) fn focus(&mut self, index: usize) {
        self.pointing.focus = index;
        self.edit_field(index, Edit::SelectAll);
    }

    fn edit_field(&mut self, index: usize, edit: Edit) {
        if let Some(Dialog::Limits(form)) = &mut self.dialog
            && let Some(field) = form.fields.get_mut(index)
        {
            field.edit(edit);
        }
    }
}

fn edit_for(key: Key, modifiers: Modifiers) -> Option<Edit> {
    Some(match key {
        Key::Char('a') if modifiers.ctrl => Edit::SelectAll,
        Key::Char(character) if !modifiers.ctrl && !modifiers.alt => Edit::Insert(character),
        Key::Backspace => Edit::Backspace,
        Key::Delete => Edit::Delete,
        Key::Left => Edit::Left,
        Key::Right => Edit::Right,
        Key::Home => Edit::Home,
        Key::End => Edit::End,
        _ => return None,
    })
}
