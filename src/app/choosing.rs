//! Works the rows of choices in a dialog.

use super::{App, Overlay};
use crate::seam::{Key, Keystroke};
use crate::widgets::{Scene, SheetChoice};

impl App {
    fn choice(&self, row: usize) -> Option<&SheetChoice> {
        let Some(Overlay::Dialog(sheet)) = &self.overlay else { return None };
        sheet.choices.get(row)
    }

    /// The dialog's owner opens it again, and to the player it is still the same one.
    pub(super) fn pick(&mut self, row: usize, option: usize) {
        if let Some(Overlay::Dialog(sheet)) = &mut self.overlay
            && let Some(entry) = sheet.fields.get_mut(row)
        {
            entry.field.set(&option.to_string());
            self.pointing.focus = Some(row);
        } else if let Some((_, action)) = self.choice(row).and_then(|it| it.options.get(option)) {
            let before = (self.pointing.focus, self.pointing.page, self.echoes.layer);
            self.act(action.clone());
            (self.pointing.focus, self.pointing.page, self.echoes.layer) = before;
        }
    }

    pub(super) fn step(&mut self, row: usize, is_on: bool) {
        if let Some(option) = self.choice(row).and_then(|choice| choice.neighbour(is_on)) {
            self.pick(row, option);
        } else if let Some(Overlay::Dialog(sheet)) = &self.overlay
            && let Some(entry) = sheet.fields.get(row)
            && let Some(option) = entry.as_choice(self.language()).neighbour(is_on)
        {
            self.pick(row, option);
        }
    }

    /// Up and Down go from row to row, and Left and Right along one.
    pub(super) fn key_among_choices(&mut self, scene: &Scene, stroke: Keystroke) {
        let row = self.pointing.focus.filter(|&row| row < scene.choice_pages.len());
        match (stroke.key, row) {
            (Key::PageUp | Key::PageDown, _) => return self.key_in_dialog(scene, stroke),
            (Key::Up | Key::Down, _) => self.step_focus(scene, stroke.key == Key::Up),
            (Key::Left | Key::Right, Some(row)) => self.step(row, stroke.key == Key::Right),
            (Key::Char(' '), Some(_)) => {}
            _ => self.key_in_dialog(scene, stroke),
        }
        if let Some(&page) = self.pointing.focus.and_then(|row| scene.choice_pages.get(row)) {
            self.pointing.page = page;
        }
    }
}
