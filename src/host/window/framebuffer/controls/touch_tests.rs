use super::tests::{Bench, Raw};
use super::*;
use crate::seam::Event::{Calibrate, PointerMoved, PointerUp, Tapped, TouchDown};

const LIFT: Raw = (EV_KEY, BTN_TOUCH, 0);

fn screen(turns: u8, map: &str) -> Bench {
    let gadget = Gadget::new(Kind::TouchScreen, Some((ABS_X, [(0, 1000); 2])));
    let mut bench = Bench::new(gadget, turns);
    bench.controls.touch_map = TouchMap::from_name(map).unwrap();
    bench
}

fn at(x: i32, y: i32) -> [Raw; 3] {
    [(EV_KEY, BTN_TOUCH, 1), (EV_ABS, ABS_X, x), (EV_ABS, ABS_X + 1, y)]
}

fn tapped(reading: Reading, quarter_turns: u8) -> Event {
    Tapped(Tap { reading, quarter_turns })
}

#[test]
fn one_map_holds_under_every_rotation_and_a_tap_ignores_it() {
    for (turns, x, y) in [(0, 50, 25), (1, 25, 149), (2, 149, 74), (3, 74, 50)] {
        // Swapped, mirrored, and using half of one range.
        let mut screen = screen(turns, "0 20000 0 -10000 0 10000");
        assert_eq!(screen.report(&at(750, 125)), []);
        let expected = [TouchDown(x, y), PointerUp(x, y), tapped([7500, 1250], turns)];
        assert_eq!(screen.report(&[LIFT]), expected);
    }
}

#[test]
fn a_calibrated_panel_is_not_misled_by_landing_and_lifting() {
    let mut screen = screen(0, "20000 0 0 0 20000 0");
    let path = [[900, 0], [400, 90], [250, 250], [250, 250], [250, 250], [300, 400], [990, 990]];
    let mut events: Vec<_> = path.iter().flat_map(|&[x, y]| screen.report(&at(x, y))).collect();
    events.extend(screen.report(&[(EV_ABS, ABS_X, 0), LIFT]));
    assert_eq!(events, [TouchDown(100, 50), PointerUp(100, 50), tapped([2500, 2500], 0)]);
}

#[test]
fn a_calibrated_panel_follows_a_slide_to_its_edge() {
    let mut screen = screen(0, "20000 0 0 0 20000 0");
    let path = [[250; 5], [i32::MAX; 5]].concat();
    let events: Vec<_> = path.iter().flat_map(|&x| screen.report(&at(x, 250))).collect();
    assert_eq!(events, [TouchDown(100, 50), PointerMoved(199, 50)]);
}

#[test]
fn a_finger_that_rests_for_five_seconds_asks_once_for_a_calibration() {
    let mut screen = screen(0, "none");
    screen.report(&at(500, 500));
    assert_eq!(screen.wait(4999), []);
    screen.report(&at(510, 490));
    assert_eq!(screen.wait(1), [Calibrate]);
    screen.report(&at(500, 500));
    assert_eq!(screen.controls.next_due(), None);
    assert_eq!(screen.report(&[LIFT]), [PointerUp(100, 50)]);
    screen.report(&at(100, 100));
    assert_eq!(screen.report(&[LIFT]), [PointerUp(20, 10), tapped([1000, 1000], 0)]);
    assert_eq!(screen.controls.next_due(), None);
}

#[test]
fn a_finger_that_slides_or_is_lost_asks_for_nothing() {
    let mut screen = screen(0, "none");
    for x in (0..1000).step_by(20) {
        screen.report(&at(x, 500));
        assert_eq!(screen.wait(500), []);
    }
    screen.unplug();
    assert_eq!(screen.wait(9000), [Event::TouchCancelled]);
}
