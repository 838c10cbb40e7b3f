//! Brings keys, typed text, the clipboard and the pointer to the field that has the keyboard: a
//! dialog's, the file browser's or a screen's own.

use super::steering::direction_of;
use super::{App, Overlay};
use crate::gfx::Rect;
use crate::seam::{Effect, Key, Keystroke, Trouble};
use crate::widgets::{Action, Edit, Field, Scene};

/// How far a finger slides for each row that it scrolls.
const ROW_OF_A_SLIDE: i32 = 18;

impl App {
    /// Which of the scene's fields has the keyboard, and that field.
    pub(super) fn field(&mut self) -> Option<(usize, &mut Field)> {
        let (is_covered, focus) = (self.is_covered(), self.pointing.focus.unwrap_or(0));
        match &mut self.overlay {
            Some(Overlay::Dialog(sheet)) => {
                let entry = sheet.fields.get_mut(focus).filter(|it| it.options.is_empty())?;
                Some((focus, &mut entry.field))
            }
            None if self.files.progress.is_none() && is_covered => {
                Some((0, &mut self.files.browser.as_mut()?.name))
            }
            _ if is_covered => None,
            _ => Some((0, self.screens[self.shown].field()?)),
        }
    }

    /// Tells the field how it is shown, before an event that may refer to that.
    pub(super) fn fit_field(&mut self) {
        if self.field().is_some() {
            let frames = self.scene().field_frames;
            if let Some((index, field)) = self.field() {
                frames.get(index).into_iter().for_each(|&frame| field.fit(frame));
            }
        }
    }

    pub(super) fn change_field(&mut self, change: &dyn Fn(&mut Field)) {
        if self.browser_in_front().is_some() {
            self.pointing.focus = Some(0);
            self.files.browser.iter_mut().for_each(|browser| browser.edit(change));
        } else if let Some((_, field)) = self.field() {
            change(field);
            self.pointing.spot = None;
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.change_field(&|field| field.edit(edit));
    }

    pub(super) fn paste(&mut self, text: Result<String, Trouble>) {
        let is_typed = self.is_covered() || self.field().is_some();
        let text = self.with_files(|files, context| files.hear_paste(text, is_typed, context));
        let line = text.trim().lines().next().unwrap_or("");
        if !text.is_empty() {
            self.change_field(&|field| field.insert(if field.has_lines() { &text } else { line }));
        }
    }

    /// Takes Ctrl with a letter if that is for the field, whatever a menu would make of it.
    pub(super) fn shortcut_in_field(&mut self, stroke: Keystroke) -> bool {
        let (Key::Char(letter), true, Some((_, field))) =
            (stroke.key, stroke.held.ctrl && !stroke.held.alt, self.field())
        else {
            return false;
        };
        let selected = field.text()[field.selection()].to_string();
        match (letter, Edit::of(stroke)) {
            (_, Some(edit)) => self.edit(edit),
            ('v', _) => self.with_files(|files, context| files.ask_to_paste(context)),
            ('c' | 'x', _) if selected.is_empty() => {}
            ('c' | 'x', _) => {
                self.effects.push(Effect::Copy(selected));
                if letter == 'x' {
                    self.edit(Edit::BACKSPACE);
                }
            }
            _ => return false,
        }
        true
    }

    /// Takes a key if the shown screen has a field. The screen has the first say on those keys
    /// that a line of text has no use for.
    pub(super) fn key_in_own_field(&mut self, scene: &Scene, stroke: Keystroke) -> bool {
        let Some(has_lines) = self.field().map(|(_, field)| field.has_lines()) else {
            return false;
        };
        let mut edit = Edit::of(stroke);
        if !matches!(edit, Some(Edit::Insert(_))) && self.steer(scene, stroke) {
            return true;
        }
        if edit.is_none() && !matches!(stroke.key, Key::Char(_)) {
            if let Some(action) = self.shown_screen().key(stroke, false) {
                self.act(action);
                return true;
            }
            edit = Edit::among_lines(stroke).filter(|_| has_lines);
        }
        // Among lines, Enter is next typed and not pressed, except by those with five keys.
        let may_leave = !has_lines || self.pointing.has_pushed_on;
        let field = self.field().map(|(_, field)| field);
        let is_pushed = edit.zip(field).map(|(edit, it)| may_leave && it.is_pushed_past_end(edit));
        let way = direction_of(stroke.key).or((stroke.key == Key::Tab).then_some((0, 1)));
        if let Some(way) = way.filter(|_| !stroke.repeat && is_pushed != Some(false)) {
            let well = scene.fields.first().copied().unwrap_or(Rect::default());
            self.leave_for_control(scene, well, way);
        } else if let Some(edit) = edit {
            self.edit(edit);
        }
        true
    }

    /// Places the caret, or with a second click selects a word. A number is selected whole.
    pub(super) fn press_in_field(&mut self, scene: &Scene, index: usize, at: (i32, i32)) {
        if let Some(Overlay::Dialog(sheet)) = &self.overlay
            && !sheet.fields[index].rungs.is_empty()
        {
            return self.focus(index);
        }
        (self.pointing.focus, self.pointing.pressed) =
            (Some(index), Some(Action::EditField(index)));
        self.change_field(&|field| {
            field.fit(scene.field_frames[index]);
            field.edit(Edit::Point { at, selects: false });
        });
        if self.echoes.is_double {
            // Or else the least slip would select something else.
            self.pointing.pressed = None;
            self.edit(Edit::SelectWord);
        }
    }

    /// Selects, except that a finger scrolls what has many lines.
    pub(super) fn drag_in_field(&mut self, at: (i32, i32)) {
        self.fit_field();
        let has_lines = self.field().is_some_and(|(_, field)| field.has_lines());
        let edit = match &mut self.finger.down {
            Some((_, y)) if has_lines => {
                let rows = (*y - at.1) / ROW_OF_A_SLIDE;
                *y -= rows * ROW_OF_A_SLIDE;
                Edit::Scroll(rows as isize)
            }
            _ => Edit::Point { at, selects: true },
        };
        self.edit(edit);
    }
}
