//! What the page's unseen text element needs of the game, and what it brings.

use happy_gomoku::unstable::seam::{Event, Key, Modifiers};
use happy_gomoku::unstable::widgets::{Action, Keypad, Scene};

use super::{Page, browser};

impl Page {
    pub(super) fn tell_of_caret(&self, scene: &Scene) {
        let Some(caret) = scene.caret else { return browser::hide_caret() };
        let field = scene.fields.iter().find(|field| field.contains(caret.centre()));
        let [field, caret] =
            [*field.unwrap_or(&caret), caret].map(|it| self.renderer.viewport().rect(it));
        browser::show_caret(caret.x, caret.y, caret.bottom(), field.bottom(), scene.keypad as u32);
    }

    /// Says whether a phone's keyboard should come up: the tap was on a field, or opened an editor.
    pub(super) fn lift_pointer(&mut self, x: i32, y: i32) -> bool {
        let is_writing = |scene: &Scene| scene.caret.is_some() && scene.keypad == Keypad::Lines;
        let before = self.app.scene();
        self.handle(Event::PointerUp(x, y));
        let action = before.action_at(self.renderer.viewport().to_logical((x, y)));
        matches!(action, Some(Action::EditField(_)))
            || !is_writing(&before) && is_writing(&self.app.scene())
    }

    /// One character counts as a key, so that Undo takes back a word and not a letter.
    pub(super) fn type_text(&mut self, text: String) {
        match text.parse::<char>() {
            Ok(typed) if !typed.is_control() => self.key_in_field(Key::Char(typed)),
            _ if text.is_empty() => {}
            _ => self.attend(Event::Typed(text)),
        }
    }

    /// With no field to take it, it would be a shortcut.
    pub(super) fn key_in_field(&mut self, key: Key) {
        if self.app.scene().caret.is_some() {
            self.attend(Event::Key { key, modifiers: Modifiers::default(), repeat: false });
        }
    }
}
