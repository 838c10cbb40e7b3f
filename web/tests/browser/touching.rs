//! Phones.

use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::seam::{Event, Key, Modifiers};
use happy_gomoku::unstable::widgets::Action;

use crate::drivers::{Browser, Touch};
use crate::tab::{Tab, Visit};

fn phone(browser: &Browser) -> Tab<'_> {
    Tab::open(browser, &Visit { screen: (390, 664, 3.0), ..Visit::default() })
}

#[test]
fn a_phone_is_played_by_touch_either_way_up() {
    let browser = Browser::start();
    let mut tab = phone(&browser);
    tab.play("j10 j10 k11 k11 h9");
    assert_eq!(tab.twin.contest().moves().len(), 2);
    tab.expect_twin("phone");
    tab.click("Menu");
    tab.expect_twin("phone-menu");
    tab.click("Rules");
    tab.click("Time limits…");
    let controls = tab.twin.app.scene().controls;
    let field = controls.iter().find(|(_, action)| *action == Action::EditField(1));
    tab.click_at(field.unwrap().0.centre());
    assert_eq!(tab.run("document.activeElement.inputMode"), "numeric");
    // A phone's keyboard sends text, not keys.
    tab.run("document.execCommand('insertText', false, '9x')");
    for key in ['9', 'x'].map(Key::Char) {
        tab.twin.send(Event::Key { key, modifiers: Modifiers::default(), repeat: false });
    }
    tab.expect_twin("phone-typing");
    tab.click("Cancel");
    tab.keys("Ctrl+e");
    tab.expect_twin("phone-study");
    tab.keys("Ctrl+u");
    tab.expect_twin("phone-puzzle");
    tab.keys("Ctrl+m");
    tab.resize((844, 340, 3.0));
    tab.expect_twin("phone-turned");
    tab.play("a1 a1");
    tab.expect_twin("phone-turned");
}

#[test]
fn the_page_heeds_a_coarse_pointer_and_a_wish_for_less_motion() {
    let browser = Browser::start();
    let script = "const ask = matchMedia.bind(window);
        window.matchMedia = (query) => /coarse|reduce/.test(query) ? { matches: true } : ask(query)";
    let mut tab = Tab::open(&browser, &Visit { script, ..Visit::default() });
    tab.keys("Ctrl+e");
    assert!(format!("{:?}", tab.twin.app.scene().drawing).contains("Tap the board"));
    tab.expect_twin("touch-words");
    tab.click("View");
    tab.expect_twin("less-motion");
}

#[test]
fn a_touch_does_nothing_once_a_second_finger_joins_or_the_browser_takes_it() {
    let browser = Browser::start();
    let mut tab = phone(&browser);
    tab.play("j10");
    let board = tab.twin.app.scene().board.unwrap();
    let [aimed, other] = ["j10", "c3"].map(|name| Point::from_name(name, 19).unwrap());
    let second_finger = tab.place(board.centre_of(other));
    for logical in [tab.twin.find("Menu"), board.centre_of(aimed)] {
        let (x, y) = tab.twin.viewport.to_device(logical);
        let down = Touch::Down(0, tab.place(logical));
        tab.touch(&[down, Touch::Down(1, second_finger), Touch::Up(1), Touch::Up(0)]);
        tab.run(
            "document.querySelector('canvas').addEventListener('pointerdown', (down) =>
                down.target.dispatchEvent(new PointerEvent('pointercancel', down)), { once: true })",
        );
        tab.touch(&[down, Touch::Up(0)]);
        for _ in 0..2 {
            tab.twin.send(Event::TouchDown(x, y));
            tab.twin.send(Event::TouchCancelled);
        }
    }
    tab.play("k11 k11");
    assert_eq!(tab.twin.contest().moves().len(), 1);
    tab.expect_twin("gestures");
}

#[test]
fn a_finger_that_slides_from_the_aimed_point_places_nothing() {
    let browser = Browser::start();
    let mut tab = phone(&browser);
    tab.play("j10");
    let board = tab.twin.app.scene().board.unwrap();
    let [from, to] =
        ["j10", "o10"].map(|name| board.centre_of(Point::from_name(name, 19).unwrap()));
    tab.touch(&[Touch::Down(0, tab.place(from)), Touch::Move(0, tab.place(to)), Touch::Up(0)]);
    let [from, to] = [from, to].map(|logical| tab.twin.viewport.to_device(logical));
    tab.twin.send(Event::TouchDown(from.0, from.1));
    tab.twin.send(Event::PointerMoved(to.0, to.1));
    tab.twin.send(Event::PointerUp(to.0, to.1));
    assert!(!tab.twin.contest().has_stones());
    tab.expect_twin("slid");
    // The aim has gone along.
    tab.play("o10");
    assert!(tab.twin.contest().has_stones());
    tab.expect_twin("placed-after-sliding");
}
