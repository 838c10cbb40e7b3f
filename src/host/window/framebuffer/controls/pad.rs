//! A game pad's buttons and directions, as keys.

use crate::seam::{Event, Key, Modifiers};

pub const ABS_HAT0X: u16 = 0x10;
/// Followed by down, left and right.
pub const BTN_DPAD_UP: u16 = 0x220;
/// In the order of their bits, which is that of the d-pad's buttons.
const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];
/// In percent of the stick's reach. The gap keeps a trembling thumb from pressing again.
const PUSHED: i32 = 55;
const RELEASED: i32 = 35;

/// Directions are sets of bits.
#[derive(Default)]
pub struct Pad {
    /// In percent of its reach, rightwards and downwards.
    pub stick: [i32; 2],
    pub hat: [i32; 2],
    buttons: u8,
    leaning: u8,
}

impl Pad {
    pub fn note_direction_button(&mut self, code: u16, is_down: bool) {
        let bit = 1 << (code - BTN_DPAD_UP);
        self.buttons = self.buttons & !bit | if is_down { bit } else { 0 };
    }

    /// Those that are held. The stick holds one at most, since nobody pushes it quite straight.
    pub fn directions(&mut self) -> u8 {
        let [x, y] = self.stick;
        if self.leaning & beyond(self.stick, RELEASED) == 0 {
            self.leaning = beyond(if x.abs() > y.abs() { [x, 0] } else { [0, y] }, PUSHED);
        }
        self.buttons | beyond(self.hat, 0) | self.leaning
    }
}

fn beyond([x, y]: [i32; 2], limit: i32) -> u8 {
    u8::from(y < -limit)
        | u8::from(y > limit) << 1
        | u8::from(x < -limit) << 2
        | u8::from(x > limit) << 3
}

pub fn arrows(directions: u8, repeat: bool) -> impl Iterator<Item = Event> {
    let held = (0..ARROWS.len()).filter(move |bit| directions >> bit & 1 == 1);
    held.map(move |bit| Event::Key { key: ARROWS[bit], modifiers: Modifiers::default(), repeat })
}

/// Codes from 0x130 name a place on the pad. Those from 0x120 only count the buttons of one that
/// calls itself a joystick, and whichever two of the first four it has must confirm and cancel.
pub fn press(code: u16) -> Option<Event> {
    let key = match code {
        0x130 | 0x132 | 0x120 | 0x122 => Key::Enter,
        0x131 | 0x121 | 0x123 => Key::Escape,
        // The shoulders undo and hint, Select pauses, and Start opens the menus.
        0x136 | 0x124 => Key::Char('z'),
        0x137 | 0x125 => Key::Char('h'),
        0x13a | 0x128 => Key::Char('p'),
        0x13b | 0x129 => Key::Function(10),
        _ => return None,
    };
    let modifiers = Modifiers { ctrl: matches!(key, Key::Char(_)), ..Modifiers::default() };
    Some(Event::Key { key, modifiers, repeat: false })
}
