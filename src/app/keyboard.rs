//! Turns keys into actions, and moves the focus.

use super::App;
use crate::screens::General;
use crate::seam::{Key, Keystroke, Modifiers};
use crate::widgets::{Action, Edit, MENUS, Scene};

impl App {
    /// Whether the key is the game's, where a browser would have a use for it too.
    pub fn claims(&self, key: Key, held: Modifiers) -> bool {
        match key {
            _ if self.shortcut(Keystroke { key, held, repeat: false }).is_some() => true,
            Key::Char('a') if held.ctrl => true,
            Key::Function(_) => false,
            Key::Tab if !self.is_covered() && self.scene().stops.is_empty() => false,
            _ => !held.ctrl && !held.alt,
        }
    }

    pub(super) fn key(&mut self, stroke: Keystroke) {
        let (scene, menu) = (self.scene(), self.menu());
        let layer = self.echoes.layer;
        if !matches!(stroke.key, Key::Enter | Key::Char(' ')) {
            self.echoes.forget();
        } else if self.echoes.is_enter_echo(self.now, &scene)
            // The defaults of dialogs and menus lose nothing, so those can be hurried through.
            && self.overlay.is_none()
            && self.browser_in_front().is_none()
        {
            return;
        }
        match (self.shortcut(stroke), menu) {
            (Some(_), _) if stroke.repeat => {}
            (Some(action), None) if scene.is_modal => self.shortcut_in_dialog(&scene, action),
            (Some(Action::OpenMenu(index)), _) => self.open_menu(index),
            (Some(action), _) => self.act(action),
            (None, Some(menu)) => self.key_in_menu(&scene, menu, stroke),
            (None, None) if scene.stops.is_empty() => self.key_on_page(&scene, stroke),
            (None, None) => self.key_in_dialog(&scene, stroke),
        }
        if layer != self.echoes.layer || scene.is_modal {
            // It rests wherever it was left, which is no aim for a later Enter.
            self.pointing.pointer = None;
        }
    }

    /// Only those of the dialog's own buttons work, and two that leave it open.
    fn shortcut_in_dialog(&mut self, scene: &Scene, action: Action) {
        let general = if let Action::Command(command) = &action { command.get() } else { None };
        match general {
            Some(General::Paste) if scene.stops.contains(&Action::EditField(0)) => {
                self.with_files(|files, context| files.ask_to_paste(context))
            }
            Some(General::Set(full_screen)) => self.set(full_screen),
            _ if scene.stops.contains(&action) => self.act(action),
            _ => {}
        }
    }

    fn open_menu(&mut self, index: usize) {
        self.act(Action::OpenMenu(index));
        self.pointing.focus = Some(0);
    }

    fn step_focus(&mut self, scene: &Scene, is_back: bool) {
        let count = scene.stops.len().max(1);
        self.focus(match self.pointing.focus {
            None if self.menu().is_some() && !is_back => 0,
            focus => (focus.unwrap_or(0) + if is_back { count - 1 } else { 1 }) % count,
        });
    }

    fn key_in_menu(&mut self, scene: &Scene, menu: usize, stroke: Keystroke) {
        let focused = self.pointing.focus.and_then(|index| scene.stops.get(index));
        match stroke.key {
            Key::Left => self.open_menu((menu + MENUS.len() - 1) % MENUS.len()),
            Key::Right => self.open_menu((menu + 1) % MENUS.len()),
            Key::Down | Key::Tab | Key::Up => self.step_focus(scene, stroke.key == Key::Up),
            Key::Home => self.focus(0),
            Key::End => self.focus(scene.stops.len().saturating_sub(1)),
            Key::Escape => self.act(Action::Cancel),
            Key::Enter | Key::Char(' ') if !stroke.repeat => {
                self.act(focused.cloned().unwrap_or(Action::Cancel))
            }
            _ => {}
        }
    }

    fn key_in_dialog(&mut self, scene: &Scene, stroke: Keystroke) {
        let focused = &scene.stops[self.pointing.focus.unwrap_or(0).min(scene.stops.len() - 1)];
        if let Some(command) = self.browser_in_front().and_then(|it| it.key(stroke, focused)) {
            return self.browse(command);
        }
        let is_in_field = matches!(focused, Action::EditField(_));
        match (stroke.key, Edit::of(stroke)) {
            (_, Some(edit)) if is_in_field => self.edit(edit),
            (Key::PageUp, _) => self.turn_page(scene, -1),
            (Key::PageDown, _) => self.turn_page(scene, 1),
            (Key::Tab, _) => self.step_focus(scene, stroke.held.shift),
            (Key::Left | Key::Up, _) => self.step_focus(scene, true),
            (Key::Right | Key::Down, _) => self.step_focus(scene, false),
            // A held key must not run through one dialog after another.
            _ if stroke.repeat => {}
            (Key::Escape, _) => self.act(Action::Cancel),
            (Key::Enter, _) if is_in_field => self.act(Action::Confirm),
            (Key::Enter | Key::Char(' '), _) => self.act(focused.clone()),
            _ => {}
        }
    }

    fn key_on_page(&mut self, scene: &Scene, stroke: Keystroke) {
        let is_aiming = self.pointing.cursor.is_some();
        if let Some(action) = self.screens[self.shown].key(stroke, is_aiming) {
            return self.act(action);
        }
        let (page, lines) = (self.page(), scene.scrolling.map_or(0, |notes| notes.lines as isize));
        let direction = match stroke.key {
            Key::PageUp => return self.scroll_notes(scene, -lines),
            Key::PageDown => return self.scroll_notes(scene, lines),
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            _ if stroke.repeat || stroke.held.ctrl || stroke.held.alt => return,
            Key::Escape => return self.act(Action::Aim(None)),
            Key::Enter | Key::Char(' ') => (0, 0),
            Key::Char(letter) => {
                let letter = Some(letter.to_ascii_lowercase());
                let tool = page.tools.into_iter().find(|tool| tool.key == letter);
                return tool.into_iter().for_each(|tool| self.act(tool.action));
            }
            _ => return,
        };
        let Some(grid) = scene.board else { return };
        self.act(match self.pointing.aim(grid) {
            // The first key only shows the frame, so that no stone lands unseen.
            None => Action::Aim(Some(page.board.first_aim())),
            Some(aim) if direction == (0, 0) => Action::Place(aim),
            Some(aim) => Action::Aim(aim.step(direction, 1, grid.lines).or(Some(aim))),
        });
    }
}
