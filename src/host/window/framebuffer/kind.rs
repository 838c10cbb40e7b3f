//! Tells what an input device is from what it can report.

use std::ffi::c_ulong;

pub const BTN_LEFT: u16 = 0x110;
pub const BTN_TOUCH: u16 = 0x14a;
const BTN_TOOL_FINGER: u16 = 0x145;
/// Escape, Enter and the arrows. A kiosk's buttons may each be a device of their own.
const KEYS: [u16; 6] = [1, 28, 103, 105, 106, 108];
const PROPERTY_DIRECT: u16 = 1;
const PROPERTY_ACCELEROMETER: u16 = 6;

pub type Bits = [c_ulong; 96 / size_of::<c_ulong>()];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// A keyboard, a mouse, or a virtual machine's absolute pointer.
    #[default]
    Plain,
    TouchScreen,
    Touchpad,
    /// Its axes are a stick, and point at nothing. It may have a keyboard's keys too.
    GamePad,
}

impl Kind {
    /// `None` for what is no use in the game, such as the power button or a motion sensor.
    pub fn of(keys: &Bits, properties: &Bits, has_axes: bool) -> Option<Kind> {
        let has_key = |code| has(keys, code);
        Some(if has(properties, PROPERTY_ACCELEROMETER) {
            return None;
        } else if has_axes && has(properties, PROPERTY_DIRECT) {
            Kind::TouchScreen
        // The buttons of joysticks and pads, and of a d-pad.
        } else if (0x120..0x140).any(has_key) || (0x220..0x224).any(has_key) {
            Kind::GamePad
        } else if has_axes && has_key(BTN_TOOL_FINGER) {
            Kind::Touchpad
        } else if has_axes && has_key(BTN_TOUCH) {
            Kind::TouchScreen
        } else if has_key(BTN_LEFT) || KEYS.into_iter().any(has_key) {
            Kind::Plain
        } else {
            return None;
        })
    }
}

fn has(bits: &Bits, bit: u16) -> bool {
    bits[usize::from(bit) / c_ulong::BITS as usize] >> (u32::from(bit) % c_ulong::BITS) & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

    fn bits(set: &[u16]) -> Bits {
        let mut bits = Bits::default();
        for &bit in set {
            bits[usize::from(bit) / c_ulong::BITS as usize] |=
                1 << (u32::from(bit) % c_ulong::BITS);
        }
        bits
    }

    #[test]
    fn devices_are_told_apart() {
        for (name, keys, properties, has_axes, kind) in [
            ("pad", &[0x130, 0x131][..], &[][..], true, Some(GamePad)),
            ("joystick", &[0x121, 0x122], &[], true, Some(GamePad)),
            ("d-pad alone", &[0x220], &[], false, Some(GamePad)),
            ("pad with a mouse mode", &[0x130, BTN_LEFT, 28], &[], true, Some(GamePad)),
            ("pad with a touchpad", &[0x130, BTN_TOUCH], &[], true, Some(GamePad)),
            ("motion sensor", &[], &[PROPERTY_ACCELEROMETER], true, None),
            ("sensor with buttons", &[0x130], &[PROPERTY_ACCELEROMETER], true, None),
            ("sensor that does not say so", &[], &[], true, None),
            ("resistive panel", &[BTN_TOUCH], &[], true, Some(TouchScreen)),
            ("capacitive panel", &[BTN_TOOL_FINGER], &[PROPERTY_DIRECT], true, Some(TouchScreen)),
            ("touchpad", &[BTN_TOOL_FINGER, BTN_TOUCH], &[], true, Some(Touchpad)),
            ("tablet", &[BTN_LEFT], &[], true, Some(Plain)),
            ("one button of a kiosk", &[105], &[], false, Some(Plain)),
            ("power button", &[116], &[], false, None),
        ] {
            assert_eq!(Kind::of(&bits(keys), &bits(properties), has_axes), kind, "{name}");
        }
    }
}
