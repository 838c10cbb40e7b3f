use super::tests::Bench;
use super::*;
use crate::seam::Key::{self, Down, Left, Right, Up};
use crate::seam::Modifiers;

const ABS_Y: u16 = 1;

fn pad(range: (i32, i32)) -> Bench {
    // A pad is held upright, however the panel is turned.
    Bench::new(Gadget::new(Kind::GamePad, Some((ABS_X, [range; 2]))), 1)
}

fn key(key: Key, repeat: bool) -> Event {
    let modifiers = Modifiers { ctrl: matches!(key, Key::Char(_)), ..Modifiers::default() };
    Event::Key { key, modifiers, repeat }
}

#[test]
fn every_kind_of_d_pad_gives_arrows_and_no_pointer() {
    let hat = |axis, value| ((EV_ABS, ABS_HAT0X + axis, value), 0);
    let axis = |axis, value| ((EV_ABS, axis, value), 127);
    for ways in [
        [hat(1, -1), hat(1, 1), hat(0, -1), hat(0, 1)],
        [0, 1, 2, 3].map(|index| ((EV_KEY, BTN_DPAD_UP + index, 1), 0)),
        [axis(ABS_Y, 0), axis(ABS_Y, 255), axis(ABS_X, 0), axis(ABS_X, 255)],
    ] {
        let mut pad = pad((0, 255));
        for (((kind, code, value), rest), arrow) in ways.into_iter().zip([Up, Down, Left, Right]) {
            assert_eq!(pad.report(&[(kind, code, value)]), [key(arrow, false)]);
            assert_eq!(pad.report(&[(kind, code, rest)]), []);
            assert_eq!((pad.controls.next_due(), pad.controls.pointer()), (None, None));
        }
    }
}

#[test]
fn a_stick_has_a_dead_zone_and_holds_one_direction_without_trembling() {
    let mut pad = pad((-32768, 32767));
    for (x, y, arrow) in [
        (9000, -12000, None),
        (25000, 20000, Some(Right)),
        (15000, 0, None),
        (20000, 25000, None),
        (5000, 30000, Some(Down)),
        (0, -32768, Some(Up)),
        (100, 100, None),
    ] {
        let events = pad.report(&[(EV_ABS, ABS_X, x), (EV_ABS, ABS_Y, y)]);
        assert_eq!(events, Vec::from_iter(arrow.map(|it| key(it, false))), "{x}, {y}");
    }
    // The triggers and the right stick.
    assert_eq!(pad.report(&[2, 3, 4, 5].map(|axis| (EV_ABS, axis, -32768))), []);
    assert_eq!(pad.controls.next_due(), None);
}

#[test]
fn a_held_direction_repeats_and_does_not_pile_up() {
    let mut pad = pad((0, 255));
    pad.report(&[(EV_ABS, ABS_HAT0X, 1)]);
    assert_eq!(pad.controls.next_due(), Some(pad.controls.now + FIRST_REPEAT));
    for (millis, count) in [(399, 0), (1, 1), (89, 0), (1, 1), (5000, 1)] {
        assert_eq!(pad.wait(millis), vec![key(Right, true); count]);
    }
    pad.unplug();
    assert_eq!((pad.wait(1000), pad.controls.next_due()), (vec![], None));
}

#[test]
fn buttons_act_once_for_each_press() {
    let shortcuts = ['z', 'h', 'p'].map(Key::Char);
    let keys = [&[Key::Enter, Key::Escape, Key::Function(10)][..], &shortcuts].concat();
    for codes in
        [[0x130, 0x131, 0x13b, 0x136, 0x137, 0x13a], [0x122, 0x121, 0x129, 0x124, 0x125, 0x128]]
    {
        let mut pad = pad((0, 255));
        for (code, &meaning) in codes.into_iter().zip(&keys) {
            assert_eq!(pad.report(&[(EV_KEY, code, 1)]), [key(meaning, false)]);
            assert_eq!(pad.controls.next_due(), None);
            assert_eq!(pad.report(&[(EV_KEY, code, 2), (EV_KEY, code, 0)]), []);
        }
    }
}
