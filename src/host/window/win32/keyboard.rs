//! From Windows's key messages to the game's keys, under any layout.

use windows_sys::Win32::Foundation::{LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{WM_CHAR, WM_KEYUP, WM_SYSKEYUP};

use crate::host::window::queue::Queue;
use crate::seam::{Key, Modifiers};

const EXTENDED_KEY: LPARAM = 1 << 24;
const WAS_DOWN: LPARAM = 1 << 30;

/// As they were when the message in hand was sent.
pub fn modifiers() -> Modifiers {
    // SAFETY: this takes only a number.
    let is_down = |key| unsafe { GetKeyState(i32::from(key)) < 0 };
    let (ctrl, alt) = (is_down(VK_CONTROL), is_down(VK_MENU));
    // Both together are AltGr, which types characters.
    Modifiers { shift: is_down(VK_SHIFT), ctrl: ctrl && !alt, alt: alt && !ctrl }
}

#[derive(Default)]
pub struct Keyboard {
    /// A character beyond U+FFFF comes in two messages.
    last_unit: u16,
}

impl Keyboard {
    pub fn hear(&mut self, queue: &mut Queue, message: u32, w: WPARAM, l: LPARAM, held: Modifiers) {
        let code = (l >> 16) as u8 & 0x7f | u8::from(l & EXTENDED_KEY != 0) << 7;
        let is_shortcut = held.ctrl || held.alt;
        let key = match message {
            WM_KEYUP | WM_SYSKEYUP => return queue.release(code),
            WM_CHAR => self.typed(w as u16).filter(|_| !is_shortcut),
            _ => named_key(w as u16).or(letter_or_digit(w as u8).filter(|_| is_shortcut)),
        };
        let Some(key) = key else { return };
        // Windows knows of keys that went up or down while another window had the keyboard.
        if l & WAS_DOWN != 0 {
            queue.press(code, None);
        } else {
            queue.release(code);
        }
        queue.press(code, Some((key, held)));
    }

    fn typed(&mut self, unit: u16) -> Option<Key> {
        let units = [std::mem::replace(&mut self.last_unit, unit), unit];
        let character = char::decode_utf16(units).last()?.ok()?;
        (!character.is_control()).then_some(Key::Char(character))
    }
}

/// These keys are numbered as in ASCII, also where they type another script.
fn letter_or_digit(key: u8) -> Option<Key> {
    matches!(key, b'0'..=b'9' | b'A'..=b'Z').then(|| Key::Char(key.to_ascii_lowercase().into()))
}

fn named_key(key: VIRTUAL_KEY) -> Option<Key> {
    Some(match key {
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_F1..=VK_F12 => Key::Function((key - VK_F1 + 1) as u8),
        _ => return None,
    })
}
