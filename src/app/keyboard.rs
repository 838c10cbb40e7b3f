//! Turns keys into actions, and moves the focus.

use super::steering::direction_of;
use super::{App, Overlay};
use crate::screens::General;
use crate::seam::{Key, Keystroke, Modifiers};
use crate::widgets::{Action, Edit, Emphasis, Motion, Scene, Text};

impl App {
    /// Whether the key is the game's, where a browser would have a use for it too.
    pub fn claims(&self, key: Key, held: Modifiers) -> bool {
        match key {
            _ if self.shortcut(Keystroke { key, held, repeat: false }).is_some() => true,
            Key::Char('a') if held.ctrl => true,
            Key::Function(_) => false,
            _ if held.ctrl && self.scene().caret.is_some() => {
                matches!(key, Key::Char('c' | 'v' | 'x'))
                    || Edit::of(Keystroke { key, held, repeat: false }).is_some()
            }
            Key::Tab if !self.is_covered() => {
                let scene = self.scene();
                !(held.ctrl || held.alt || scene.stops.is_empty() && scene.fields.is_empty())
            }
            _ => !held.ctrl && !held.alt,
        }
    }

    pub(super) fn key(&mut self, stroke: Keystroke) {
        let (scene, menu) = (self.scene(), self.menu());
        let (layer, has_choices) = (self.echoes.layer, !scene.choice_pages.is_empty());
        if !matches!(stroke.key, Key::Enter | Key::Char(' ')) {
            self.echoes.forget();
        } else if self.echoes.is_enter_echo(self.now, &scene)
            // The defaults of dialogs and menus lose nothing, so those can be hurried through.
            // Choices are the exception, as their default is to act on them.
            && (self.overlay.is_none() || has_choices)
            && self.browser_in_front().is_none()
        {
            return;
        }
        match (self.shortcut(stroke), menu) {
            _ if self.shortcut_in_field(stroke) => {}
            (Some(_), _) if stroke.repeat => {}
            (Some(action), None) if scene.is_modal => self.shortcut_in_dialog(&scene, action),
            (Some(action), _) => self.press_by_key(action),
            (None, Some(menu)) => self.key_in_menu(&scene, menu, stroke),
            (None, None) if !scene.is_modal && self.key_in_list(stroke) => {}
            (None, None) if !scene.is_modal && self.key_in_own_field(&scene, stroke) => {}
            (None, None) if !scene.is_modal && self.steer(&scene, stroke) => {}
            (None, None) if scene.stops.is_empty() => self.key_on_page(&scene, stroke),
            (None, None) if has_choices => self.key_among_choices(&scene, stroke),
            (None, None) => self.key_in_dialog(&scene, stroke),
        }
        if layer != self.echoes.layer || scene.is_modal {
            // It rests wherever it was left, which is no aim for a later Enter.
            (self.pointing.pointer, self.pointing.spot) = (None, None);
        }
    }

    /// Only those of the dialog's own buttons work, and one that leaves it open.
    fn shortcut_in_dialog(&mut self, scene: &Scene, action: Action) {
        let general = if let Action::Command(command) = &action { command.get() } else { None };
        match general {
            Some(General::Set(full_screen)) => self.set(full_screen),
            _ if scene.stops.contains(&action) => self.act(action),
            _ => {}
        }
    }

    fn open_menu(&mut self, index: usize) {
        self.press_by_key(Action::OpenMenu(index));
    }

    pub(super) fn step_focus(&mut self, scene: &Scene, is_back: bool) {
        let count = scene.stops.len().max(1);
        self.focus(match self.pointing.focus {
            // A menu's last stop closes it, and is no item.
            None if self.menu().is_some() => {
                if is_back {
                    count.saturating_sub(2)
                } else {
                    0
                }
            }
            focus => (focus.unwrap_or(0) + if is_back { count - 1 } else { 1 }) % count,
        });
    }

    fn key_in_menu(&mut self, scene: &Scene, menu: usize, stroke: Keystroke) {
        let focused = self.pointing.focus.and_then(|index| scene.stops.get(index));
        match stroke.key {
            Key::Left | Key::Right => {
                let menus = self.menus();
                let step = if stroke.key == Key::Left { menus.len() - 1 } else { 1 };
                let at = menus.iter().position(|&index| index == menu).unwrap_or(0);
                self.open_menu(menus[(at + step) % menus.len()]);
            }
            Key::Down | Key::Tab | Key::Up => self.step_focus(scene, stroke.key == Key::Up),
            Key::Home => self.focus(0),
            Key::End => self.focus(scene.stops.len().saturating_sub(2)),
            Key::Escape => self.act(Action::Cancel),
            Key::Enter | Key::Char(' ') if !stroke.repeat => {
                self.act(focused.cloned().unwrap_or(Action::Cancel))
            }
            _ => {}
        }
    }

    pub(super) fn key_in_dialog(&mut self, scene: &Scene, stroke: Keystroke) {
        let focused = &scene.stops[self.pointing.focus.unwrap_or(0).min(scene.stops.len() - 1)];
        if let Some(command) = self.browser_in_front().and_then(|it| it.key(stroke, focused)) {
            return self.browse(command);
        }
        let is_in_field = matches!(focused, Action::EditField(_));
        let row = if let &Action::Step { row, .. } = focused { Some(row) } else { None };
        match (stroke.key, Edit::of(stroke)) {
            (Key::Left | Key::Right, _) if row.is_some() => {
                self.step(row.unwrap_or(0), stroke.key == Key::Right)
            }
            (_, Some(edit)) if is_in_field => self.key_in_field(scene, edit, stroke.repeat),
            (Key::PageUp, _) => self.turn_page(scene, -1),
            (Key::PageDown, _) => self.turn_page(scene, 1),
            (Key::Tab, _) => self.step_focus(scene, stroke.held.shift),
            (Key::Left | Key::Up, _) if self.pointing.page > 0 => self.turn_page(scene, -1),
            (Key::Right | Key::Down, _) if self.pointing.page + 1 < scene.pages => {
                self.turn_page(scene, 1)
            }
            (Key::Left | Key::Up, _) => self.step_focus(scene, true),
            (Key::Right | Key::Down, _) => self.step_focus(scene, false),
            // A held key must not run through one dialog after another.
            _ if stroke.repeat => {}
            (Key::Escape, _) => self.act(Action::Cancel),
            (Key::Enter, _) if is_in_field || row.is_some() => self.act(Action::Confirm),
            (Key::Enter | Key::Char(' '), _) => self.press_by_key(focused.clone()),
            _ => {}
        }
    }

    /// Pushed past an end of the text, an arrow changes a form's number, or leaves a file's name.
    fn key_in_field(&mut self, scene: &Scene, edit: Edit, repeat: bool) {
        let (index, is_up) =
            (self.pointing.focus.unwrap_or(0), matches!(edit, Edit::Move { is_on: true, .. }));
        let is_arrow = matches!(edit, Edit::Move { by: Motion::Character, selects: false, .. });
        let field = match (&self.overlay, &self.files.browser) {
            (Some(Overlay::Dialog(sheet)), _) if sheet.fields[index].rungs.is_empty() => {
                return self.edit(edit);
            }
            (Some(Overlay::Dialog(sheet)), _) => &sheet.fields[index].field,
            (_, Some(browser)) => &browser.name,
            _ => return,
        };
        let is_pushed = !repeat && field.is_pushed_past_end(edit);
        // While its arrows are shown, a number answers at once.
        let is_ready =
            field.is_selected() && scene.place_of(&Action::Nudge { field: index, is_up }).is_some();
        if is_pushed && self.overlay.is_none() {
            self.step_focus(scene, !is_up);
        } else if is_pushed || is_ready && is_arrow {
            self.pointing.has_pushed_on = true;
            self.nudge(index, is_up);
        } else {
            self.edit(edit);
        }
    }

    pub(super) fn nudge(&mut self, field: usize, is_up: bool) {
        self.pointing.focus = Some(field);
        if let Some(Overlay::Dialog(sheet)) = &mut self.overlay {
            sheet.fields[field].nudge(is_up);
        }
    }

    fn key_on_page(&mut self, scene: &Scene, stroke: Keystroke) {
        let is_aiming = self.pointing.cursor.is_some();
        if let Some(action) = self.shown_screen().key(stroke, is_aiming) {
            return self.act(action);
        }
        let (page, lines) = (self.page(), scene.scrolling.map_or(0, |notes| notes.lines as isize));
        let arrow = direction_of(stroke.key);
        let direction = match stroke.key {
            Key::PageUp => return self.scroll_notes(scene, -lines),
            Key::PageDown => return self.scroll_notes(scene, lines),
            _ if arrow.is_some() => arrow,
            _ if stroke.repeat || stroke.held.ctrl || stroke.held.alt => return,
            Key::Escape => return self.act(Action::Aim(None)),
            Key::Enter | Key::Char(' ') => None,
            Key::Char(letter) => {
                let letter = Some(letter.to_ascii_lowercase());
                let tool = page.tools.into_iter().find(|tool| tool.key == letter);
                return tool.into_iter().for_each(|tool| self.act(tool.action));
            }
            _ => return,
        };
        let Some(grid) = scene.board else {
            // The board is done with, and a highlighted tool is what comes next.
            let main = page.tools.iter().find(|tool| tool.emphasis == Emphasis::Main);
            let place = main.and_then(|tool| scene.place_of(&tool.action));
            return place.into_iter().for_each(|place| self.focus_place(place));
        };
        match (self.pointing.aim(grid), direction) {
            // The first key only shows the frame, so that no stone lands unseen.
            (None, _) => {
                self.pointing.cursor = Some(page.board.first_aim());
                self.remark = (!self.pointing.has_pushed_on).then_some(Text::PushPastEdge);
            }
            (Some(aim), None) => self.act(Action::Place(aim)),
            (Some(aim), Some(way)) => {
                let next = aim.step(way, 1, grid.lines);
                self.pointing.cursor = next.or(Some(aim));
                // A held arrow stops at the edge.
                if next.is_none() && !stroke.repeat {
                    self.leave_board(scene, grid.centre_of(aim), way);
                }
            }
        }
    }
}
