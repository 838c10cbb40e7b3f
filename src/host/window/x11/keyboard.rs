//! From X key presses to the game's keys, under any layout.

use std::ptr::null_mut;
use std::rc::Rc;

use x11_dl::keysym::*;
use x11_dl::xlib::{self, XKeyEvent, XMappingEvent, Xlib};

use super::connection::Connection;
use super::input_method::InputMethod;
use crate::host::Failure;
use crate::seam::{Key, Modifiers};

const DEAD_KEYS: std::ops::RangeInclusive<u32> = XK_dead_grave..=0xfe93;

/// It must be dropped before its connection.
pub struct Keyboard {
    xlib: Rc<Xlib>,
    method: InputMethod,
    /// Whether the method has the whole table of sequences. That is slow to read, so it waits for
    /// the first dead key.
    composes: bool,
}

impl Keyboard {
    /// Where this fails, minifb would crash.
    pub fn open(connection: &Connection) -> Result<Self, Failure> {
        let (xlib, display) = (Rc::clone(&connection.xlib), connection.display);
        // SAFETY: the display is open.
        let method = unsafe {
            // A held key then sends presses alone, which tells repeats from quick taps.
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            InputMethod::open(&xlib, display, connection.root())
        };
        let failure = || Failure::new("cannot read the keyboard: X11's locale data is missing");
        Ok(Self { xlib, method: method.ok_or_else(failure)?, composes: false })
    }

    /// Takes note of a new layout.
    pub fn refresh(&self, mut change: XMappingEvent) {
        // SAFETY: the event came from our open connection.
        unsafe { (self.xlib.XRefreshKeyboardMapping)(&mut change) };
    }

    pub fn translate(&mut self, press: XKeyEvent) -> Option<(Key, Modifiers)> {
        let modifiers = Modifiers {
            shift: press.state & xlib::ShiftMask != 0,
            ctrl: press.state & xlib::ControlMask != 0,
            alt: press.state & xlib::Mod1Mask != 0,
        };
        // With Control, a letter would type a control character.
        let state = press.state & !(xlib::ControlMask | xlib::Mod1Mask);
        let (symbol, typed) = self.look_up(XKeyEvent { state, ..press });
        if !self.composes && (DEAD_KEYS.contains(&symbol) || symbol == XK_Multi_key) {
            self.composes = true;
            // SAFETY: the event came from our open connection.
            let method = unsafe { InputMethod::open(&self.xlib, press.display, press.window) };
            self.method = method?;
        }
        if self.composes && self.method.takes(press) {
            return self.translate(self.method.result_of(press)?);
        }
        let key = match named_key(symbol) {
            Some(key) => key,
            None if modifiers.ctrl || modifiers.alt => {
                Key::Char(self.shortcut_character(press, typed?))
            }
            None => Key::Char(typed?),
        };
        Some((key, modifiers))
    }

    /// Shortcuts are Latin letters, so a key that types another script borrows its letter from
    /// one of the user's other layouts.
    fn shortcut_character(&self, press: XKeyEvent, typed: char) -> char {
        const LAYOUT_SHIFT: u32 = 13;
        if typed.is_ascii() {
            return typed.to_ascii_lowercase();
        }
        (0..4)
            .filter_map(|layout| {
                self.look_up(XKeyEvent { state: layout << LAYOUT_SHIFT, ..press }).1
            })
            .find(char::is_ascii_lowercase)
            .unwrap_or(typed)
    }

    /// The key's symbol, and the printable character that it types.
    fn look_up(&self, press: XKeyEvent) -> (u32, Option<char>) {
        let (symbol, typed) = self.method.look_up(press);
        (symbol, typed.or(unicode_character(symbol)).filter(|typed| !typed.is_control()))
    }
}

/// Xlib gives no text for a character that its current locale lacks, but the symbol still names it.
fn unicode_character(symbol: u32) -> Option<char> {
    const UNICODE_BASE: u32 = 0x0100_0000;
    char::from_u32(if symbol <= 0xff { symbol } else { symbol.checked_sub(UNICODE_BASE)? })
}

#[expect(non_upper_case_globals)]
fn named_key(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_Tab | XK_KP_Tab | XK_ISO_Left_Tab => Key::Tab,
        XK_BackSpace => Key::Backspace,
        XK_Delete | XK_KP_Delete => Key::Delete,
        XK_Left | XK_KP_Left => Key::Left,
        XK_Right | XK_KP_Right => Key::Right,
        XK_Up | XK_KP_Up => Key::Up,
        XK_Down | XK_KP_Down => Key::Down,
        XK_Home | XK_KP_Home => Key::Home,
        XK_End | XK_KP_End => Key::End,
        XK_Page_Up | XK_KP_Page_Up => Key::PageUp,
        XK_Page_Down | XK_KP_Page_Down => Key::PageDown,
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1 + 1) as u8),
        _ => return None,
    })
}
