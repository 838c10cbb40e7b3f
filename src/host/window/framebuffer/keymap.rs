//! From the kernel's key codes to the game's keys, in the US layout.

use crate::seam::{Key, Modifiers};

const CAPS_LOCK: u8 = 58;
/// Shift, Control and Alt, left and right.
const MODIFIERS: [u8; 6] = [42, 54, 29, 97, 56, 100];
/// The first code of a run of keys, and what they type without and with Shift.
const RUNS: [(u8, &[u8], &[u8]); 6] = [
    (2, b"1234567890-=", b"!@#$%^&*()_+"),
    (16, b"qwertyuiop[]", b"QWERTYUIOP{}"),
    (30, b"asdfghjkl;'`", b"ASDFGHJKL:\"~"),
    (43, b"\\zxcvbnm,./", b"|ZXCVBNM<>?"),
    (57, b" ", b" "),
    (71, b"789-456+1230.", b"789-456+1230."),
];

#[derive(Default)]
pub struct Keymap {
    held: [bool; MODIFIERS.len()],
    caps_lock: bool,
}

impl Keymap {
    /// `value` is 0 for a release, 1 for a press and 2 for a repeat.
    pub fn follow(&mut self, code: u8, value: i32) {
        if let Some(index) = MODIFIERS.iter().position(|&modifier| modifier == code) {
            self.held[index] = value != 0;
        }
        self.caps_lock ^= code == CAPS_LOCK && value == 1;
    }

    pub fn let_go(&mut self) {
        self.held = Default::default();
    }

    pub fn meaning(&self, code: u8) -> Option<(Key, Modifiers)> {
        let [shift, ctrl, alt] = [0, 2, 4].map(|left| self.held[left] || self.held[left + 1]);
        let key = match code {
            1 => Key::Escape,
            14 => Key::Backspace,
            15 => Key::Tab,
            28 | 96 => Key::Enter,
            59..=68 => Key::Function(code - 58),
            87 | 88 => Key::Function(code - 76),
            102 => Key::Home,
            103 => Key::Up,
            104 => Key::PageUp,
            105 => Key::Left,
            106 => Key::Right,
            107 => Key::End,
            108 => Key::Down,
            109 => Key::PageDown,
            111 => Key::Delete,
            _ => RUNS.iter().find_map(|&(first, plain, shifted)| {
                let index = usize::from(code.checked_sub(first)?);
                let capital = self.caps_lock && plain.get(index)?.is_ascii_alphabetic();
                let run = if shift != capital && !ctrl && !alt { shifted } else { plain };
                Some(Key::Char(char::from(*run.get(index)?)))
            })?,
        };
        Some((key, Modifiers { shift, ctrl, alt }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_follow_shift_caps_lock_and_control() {
        for (held, expected) in [
            (&[][..], ['q', '1', '/', ' ']),
            (&[54], ['Q', '!', '?', ' ']),
            (&[CAPS_LOCK], ['Q', '1', '/', ' ']),
            (&[CAPS_LOCK, 42], ['q', '!', '?', ' ']),
            (&[CAPS_LOCK, 29], ['q', '1', '/', ' ']),
        ] {
            let mut keymap = Keymap::default();
            held.iter().for_each(|&code| keymap.follow(code, 1));
            let typed = [16, 2, 53, 57].map(|code| keymap.meaning(code).unwrap().0);
            assert_eq!(typed, expected.map(Key::Char), "{held:?}");
            assert_eq!(keymap.meaning(88).unwrap().0, Key::Function(12));
            assert_eq!(keymap.meaning(42), None);
        }
    }
}
