use super::*;
use crate::seam::Event::{PointerDown, PointerMoved, PointerUp, TouchCancelled, TouchDown, Wheel};
use crate::seam::{Key, Modifiers};

pub type Raw = (u16, u16, i32);

const REPORT: Raw = (EV_SYN, SYN_REPORT, 0);
const RANGES: [(i32, i32); 2] = [(100, 900), (0, 400)];

/// One device on a screen of 200x100, with fake time.
pub struct Bench {
    pub controls: Controls,
    gadget: Gadget,
}

impl Bench {
    pub fn new(gadget: Gadget, turns: u8) -> Bench {
        let orientation = Orientation { size: (200, 100), turns };
        Bench { controls: Controls::new(orientation, Instant::now()), gadget }
    }

    pub fn report(&mut self, report: &[Raw]) -> Vec<Event> {
        for &(kind, code, value) in report.iter().chain([&REPORT]) {
            self.controls.hear(&mut self.gadget, kind, code, value);
        }
        self.wait(0)
    }

    pub fn wait(&mut self, millis: u64) -> Vec<Event> {
        self.controls.now += Duration::from_millis(millis);
        self.controls.act_on_what_is_held();
        self.controls.queue.take()
    }

    pub fn unplug(&mut self) {
        self.controls.let_go(&mut self.gadget);
    }
}

fn play(gadget: Gadget, turns: u8, reports: &[&[Raw]]) -> (Vec<Event>, Option<(i32, i32)>) {
    let mut bench = Bench::new(gadget, turns);
    let events = reports.iter().flat_map(|report| bench.report(report));
    (events.filter(|event| !matches!(event, Event::Tapped(_))).collect(), bench.controls.pointer())
}

#[test]
fn a_mouse_moves_as_the_player_sees_it_and_stays_on_the_screen() {
    let reports: [&[Raw]; 4] = [
        &[(EV_REL, 0, 5), (EV_REL, 1, -5)],
        &[(EV_KEY, BTN_LEFT, 1), (EV_REL, 0, 1)],
        &[(EV_KEY, BTN_LEFT, 0), (EV_REL, REL_WHEEL, 1)],
        &[(EV_REL, 0, i32::MAX), (EV_REL, 1, i32::MIN)],
    ];
    let (events, pointer) = play(Gadget::default(), 1, &reports);
    let (down, up) = (PointerDown(56, 95), PointerUp(56, 95));
    assert_eq!(events, [PointerMoved(55, 95), down, Wheel(-1), up, PointerMoved(99, 0)]);
    assert_eq!(pointer, Some((99, 0)));
}

#[test]
fn touches_turn_with_the_panel_and_show_no_pointer() {
    let (press, lift) = ((EV_KEY, BTN_TOUCH, 1), (EV_KEY, BTN_TOUCH, 0));
    let reports: [&[Raw]; 3] = [&[press, (EV_ABS, 0, 300), (EV_ABS, 1, 100)], &[lift], &[press]];
    for (turns, x, y) in [(0, 50, 25), (1, 25, 149), (2, 149, 74), (3, 74, 50)] {
        let screen = Gadget::new(Kind::TouchScreen, Some((ABS_X, RANGES)));
        let expected = vec![TouchDown(x, y), PointerUp(x, y), TouchDown(x, y)];
        assert_eq!(play(screen, turns, &reports), (expected, None));
    }
}

#[test]
fn a_second_finger_cancels_the_touch_until_all_have_lifted() {
    let (slot, id) = (|n| (EV_ABS, ABS_MT_SLOT, n), |n| (EV_ABS, ABS_MT_TRACKING_ID, n));
    let reports: [&[Raw]; 9] = [
        &[id(7), (EV_ABS, ABS_MT_X, 300), (EV_ABS, ABS_MT_X + 1, 100)],
        &[slot(1), id(8), (EV_ABS, ABS_MT_X, 800)],
        &[slot(0), id(-1)],
        &[id(9)],
        &[slot(1), id(-1)],
        &[slot(0), (EV_ABS, ABS_MT_X, 500)],
        &[id(-1)],
        &[id(10)],
        &[id(-1)],
    ];
    let screen = Gadget::new(Kind::TouchScreen, Some((ABS_MT_X, RANGES)));
    let expected = [TouchDown(50, 25), TouchCancelled, TouchDown(100, 25), PointerUp(100, 25)];
    assert_eq!(play(screen, 0, &reports).0, expected);
}

#[test]
fn a_touch_that_is_lost_or_counted_as_two_never_lifts() {
    let (press, lift) = ((EV_KEY, BTN_TOUCH, 1), (EV_KEY, BTN_TOUCH, 0));
    for mishap in [(EV_SYN, SYN_DROPPED, 0), (EV_KEY, BTN_TOOL_DOUBLETAP, 1)] {
        let reports: [&[Raw]; 4] = [
            &[press, (EV_ABS, 0, 300), (EV_ABS, 1, 100)],
            &[mishap],
            &[lift, (EV_KEY, BTN_TOOL_DOUBLETAP, 0)],
            &[press],
        ];
        let screen = Gadget::new(Kind::TouchScreen, Some((ABS_X, RANGES)));
        let expected = [TouchDown(50, 25), TouchCancelled, TouchDown(50, 25)];
        assert_eq!(play(screen, 0, &reports).0, expected);
    }
}

#[test]
fn a_touchpad_moves_by_strokes_and_does_not_jump() {
    let (press, lift) = ((EV_KEY, BTN_TOUCH, 1), (EV_KEY, BTN_TOUCH, 0));
    let reports: [&[Raw]; 4] =
        [&[press, (EV_ABS, 0, 300)], &[(EV_ABS, 0, 500)], &[lift], &[press, (EV_ABS, 0, 100)]];
    let pad = Gadget::new(Kind::Touchpad, Some((ABS_X, RANGES)));
    assert_eq!(play(pad, 0, &reports).0, [PointerMoved(150, 50)]);
}

#[test]
fn keys_repeat_and_nothing_stays_held_after_lost_events() {
    let reports: [&[Raw]; 5] = [
        &[(EV_KEY, 28, 2), (EV_KEY, 28, 0)],
        &[(EV_KEY, 29, 1), (EV_KEY, 44, 1)],
        &[(EV_KEY, 44, 2)],
        &[(EV_SYN, SYN_DROPPED, 0)],
        &[(EV_KEY, 44, 1)],
    ];
    let z = |ctrl, repeat| {
        let modifiers = Modifiers { ctrl, ..Modifiers::default() };
        Event::Key { key: Key::Char('z'), modifiers, repeat }
    };
    let expected = [z(true, false), z(true, true), z(false, false)];
    assert_eq!(play(Gadget::default(), 0, &reports).0, expected);
}
