//! The pointer, the wheel and the keys in the file browser.

use std::ffi::OsString;

use crate::app::keyboard::edit_for;
use crate::app::{App, Key, Modifiers};
use crate::record::Format;
use crate::ui::{Action, Browse, Browser, Edit, Place};

const DOUBLE_CLICK_MILLIS: u64 = 500;
const ROWS_A_NOTCH: i32 = 3;

impl App {
    /// The browser, unless an alert lies over it.
    fn browser_in_front(&mut self) -> Option<&mut Browser> {
        self.browser().filter(|browser| browser.alert.is_none())
    }

    pub(in crate::app) fn browse(&mut self, control: Browse) {
        let (now, pointer) = (self.now, self.pointing.pointer);
        let Some(browser) = self.browser_in_front() else { return };
        match control {
            Browse::Up => {
                if let Some(parent) = browser.parent() {
                    let place = Place::At(parent.into());
                    self.visit(place, OsString::new());
                }
            }
            Browse::Games => self.visit(Place::Games, OsString::new()),
            Browse::Home => self.visit(Place::Home, OsString::new()),
            Browse::Name => browser.edit(Edit::End),
            Browse::Format(format) => browser.set_format(format),
            Browse::Scrollbar => browser.drag_thumb(pointer.map_or(0, |(_, y)| y)),
            Browse::Entry(index) => {
                browser.select(index);
                match self.files.clicked.take() {
                    Some((same, at))
                        if same == index && now.millis_since(at) <= DOUBLE_CLICK_MILLIS =>
                    {
                        self.submit(false)
                    }
                    _ => self.files.clicked = Some((index, now)),
                }
            }
        }
    }

    pub(in crate::app) fn wheel_in_browser(&mut self, notches: i32) {
        if let Some(browser) = self.browser_in_front() {
            let rows = notches.saturating_mul(ROWS_A_NOTCH) as isize;
            browser.scroll_to(browser.top.saturating_add_signed(rows));
        }
    }

    /// Takes a key that pastes into a field or is meant for the browser, and says whether it did.
    pub(in crate::app) fn key_for_files(
        &mut self,
        key: Key,
        held: Modifiers,
        repeat: bool,
    ) -> bool {
        let has_field = |app: &App| app.sheet().is_some_and(|sheet| !sheet.fields.is_empty());
        if key == Key::Char('v')
            && held.ctrl
            && (self.browser_in_front().is_some() || has_field(self))
        {
            self.ask_to_paste();
            return true;
        }
        let Some(browser) = self.browser_in_front() else { return false };
        let (focus, page) = (browser.focus, browser.rows() as isize - 1);
        let in_name = focus == Action::Browse(Browse::Name);
        let step = |browser: &mut Browser, rows| {
            browser
                .select(browser.selected.map_or(browser.top, |at| at.saturating_add_signed(rows)))
        };
        match (key, focus) {
            (Key::Up, _) if held.alt => self.browse(Browse::Up),
            (Key::Home, _) if held.alt => self.browse(Browse::Home),
            (Key::Home, _) if held.ctrl => browser.select(0),
            (Key::End, _) if held.ctrl => browser.select(usize::MAX),
            (Key::Up, _) => step(browser, -1),
            (Key::Down, _) => step(browser, 1),
            (Key::PageUp, _) => step(browser, -page),
            (Key::PageDown, _) => step(browser, page),
            (Key::Tab, _) => browser.focus = neighbour(&browser.controls(), focus, held.shift),
            (Key::Left | Key::Right, Action::Browse(Browse::Format(format))) => {
                browser.set_format(neighbour(&Format::ALL, format, key == Key::Left));
            }
            (Key::Left | Key::Right, _) if !in_name => {
                browser.focus = neighbour(&browser.controls(), focus, key == Key::Left)
            }
            // A held key must not run through one folder or dialog after another.
            (Key::Enter | Key::Escape, _) if repeat => {}
            (Key::Escape, _) => self.act(Action::Cancel),
            (Key::Enter, Action::Browse(Browse::Name | Browse::Format(_))) => {
                self.act(Action::Confirm)
            }
            (Key::Enter | Key::Char(' '), _) if !in_name && !repeat => self.act(focus),
            (Key::Backspace, _)
                if browser.name.text().is_empty() && !repeat && browser.saving.is_none() =>
            {
                self.browse(Browse::Up)
            }
            _ => edit_for(key, held).into_iter().for_each(|edit| browser.edit(edit)),
        }
        true
    }
}

fn neighbour<T: Copy + PartialEq>(ring: &[T], of: T, back: bool) -> T {
    let index = ring.iter().position(|&item| item == of).unwrap_or(0);
    ring[(index + if back { ring.len() - 1 } else { 1 }) % ring.len()]
}
