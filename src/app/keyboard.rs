//! Turns keys into actions.

use super::{App, Key, Modifiers, Overlay};
use crate::game::Point;
use crate::ui::{
    Action, Dialog, Edit, MENUS, OpenMenu, Platform, Screen, Sheet, SheetKind, Shortcut,
};

impl App {
    /// Whether the key is the game's, where a browser would have a use for it too.
    pub fn claims(&self, key: Key, modifiers: Modifiers) -> bool {
        let has_buttons = || self.sheet().is_some_and(|sheet| !sheet.buttons.is_empty());
        match key {
            _ if shortcut_action(key, modifiers, self.platform).is_some() => true,
            Key::Char('a') if modifiers.ctrl => true,
            Key::Function(_) => false,
            Key::Tab if self.overlay.is_none() && !has_buttons() => false,
            _ => !modifiers.ctrl && !modifiers.alt,
        }
    }

    pub(super) fn key(&mut self, key: Key, modifiers: Modifiers, repeat: bool) {
        if self.key_for_files(key, modifiers, repeat) {
            return;
        }
        let sheet = self.sheet().filter(|sheet| !sheet.buttons.is_empty());
        let modal = sheet.as_ref().filter(|sheet| sheet.kind != SheetKind::Prompt);
        // Under a dialog, only the shortcuts of its own buttons work.
        let full_screen = crate::ui::Setting::FullScreen(!self.preferences.window.full_screen);
        if key == Key::Function(11) && !repeat && self.platform == Platform::Desktop {
            return self.act(Action::Set(full_screen));
        }
        let shortcut = shortcut_action(key, modifiers, self.platform)
            .filter(|action| modal.is_none_or(|sheet| sheet.controls().contains(action)));
        match (shortcut, self.menu(), sheet) {
            (Some(_), ..) if repeat => {}
            (Some(action @ Action::OpenMenu(_)), ..) => {
                self.act(action);
                self.step_in_menu(None, 1);
            }
            (Some(action), ..) => self.act(action),
            (None, Some(menu), _) => self.key_in_menu(menu, key, repeat),
            (None, None, Some(sheet)) => self.key_in_dialog(&sheet, key, modifiers, repeat),
            (None, None, None) => {
                let taken = match self.screen {
                    Screen::Match => false,
                    Screen::Study => self.key_in_study(key, modifiers, repeat),
                    Screen::Puzzles => self.key_in_puzzles(key, modifiers, repeat),
                };
                if !taken {
                    self.key_on_board(key, repeat);
                }
            }
        }
    }

    fn key_on_board(&mut self, key: Key, repeat: bool) {
        let Some(board) = self.scene().board else { return };
        let direction = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            Key::Enter | Key::Char(' ') if !repeat => (0, 0),
            _ => return,
        };
        match self.pointing.aim(board) {
            // The first key only shows the frame, so that no stone lands unseen.
            None => {
                let centre = Point::new(board.lines / 2, board.lines / 2);
                let last =
                    self.contest.round().moves().last().filter(|_| self.screen == Screen::Match);
                self.pointing.cursor = Some(last.map_or(centre, |&point| point));
            }
            Some(aim) if direction == (0, 0) => self.act(Action::Place(aim)),
            Some(aim) => self.pointing.cursor = aim.step(direction, 1, board.lines).or(Some(aim)),
        }
    }

    fn key_in_menu(&mut self, menu: OpenMenu, key: Key, repeat: bool) {
        match key {
            Key::Left | Key::Right => {
                let step = if key == Key::Left { MENUS.len() - 1 } else { 1 };
                self.act(Action::OpenMenu((menu.index + step) % MENUS.len()));
                self.step_in_menu(None, 1);
            }
            Key::Down | Key::Tab => self.step_in_menu(menu.item, 1),
            Key::Up => self.step_in_menu(menu.item, -1),
            Key::Home => self.step_in_menu(None, 1),
            Key::End => self.step_in_menu(None, -1),
            Key::Escape => self.act(Action::Cancel),
            Key::Enter | Key::Char(' ') if !repeat => {
                self.act(menu.item.map_or(Action::Cancel, Action::MenuItem))
            }
            _ => {}
        }
    }

    /// Highlights the next enabled item after `from`, or the first from that end.
    fn step_in_menu(&mut self, from: Option<usize>, step: isize) {
        let Some(menu) = self.menu() else { return };
        let items = self.menu_items(menu.index);
        let (count, start) =
            (items.len() as isize, from.map_or(-step.max(0), |item| item as isize));
        let mut order = (1..=count).map(|n| (start + n * step).rem_euclid(count) as usize);
        let item = order.find(|&item| items[item].enabled);
        self.overlay = Some(Overlay::Menu(OpenMenu { item, ..menu }));
    }

    fn key_in_dialog(&mut self, sheet: &Sheet, key: Key, modifiers: Modifiers, repeat: bool) {
        let controls = sheet.controls();
        let focused = controls[self.pointing.focus.min(controls.len() - 1)];
        let step = |back: bool| if back { controls.len() - 1 } else { 1 };
        if let (Action::EditField(index), Some(edit)) = (focused, edit_for(key, modifiers)) {
            return self.edit_field(index, edit);
        }
        let step = match key {
            Key::PageUp => return self.turn_page(-1),
            Key::PageDown => return self.turn_page(1),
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

    pub(super) fn edit_field(&mut self, index: usize, edit: Edit) {
        if let Some(Overlay::Dialog(Dialog::Limits(form))) = &mut self.overlay
            && let Some(field) = form.fields.get_mut(index)
        {
            field.edit(edit);
        }
    }
}

pub(super) fn edit_for(key: Key, modifiers: Modifiers) -> Option<Edit> {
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

fn shortcut_action(key: Key, modifiers: Modifiers, platform: Platform) -> Option<Action> {
    let shortcut = match key {
        Key::Function(10) => return Some(Action::OpenMenu(0)),
        Key::Char(letter) if modifiers.alt => {
            return MENUS.iter().position(|menu| menu.letter == letter).map(Action::OpenMenu);
        }
        Key::Char(letter) if modifiers.ctrl => Shortcut::Ctrl(letter),
        Key::Function(number) => Shortcut::Function(number),
        _ => return None,
    };
    platform.shortcuts().find(|(bound, _)| *bound == shortcut).map(|(_, action)| action)
}
