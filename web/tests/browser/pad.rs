//! Game pads, which are stubs here.

use happy_gomoku::unstable::seam::{Event, Key, Modifiers};

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};

const STUB: &str = "
    window.pads = [null];
    window.polls = 0;
    navigator.getGamepads = () => (polls++, pads);
    window.plugIn = (mapping, count) => {
        const buttons = Array.from({ length: count }, () => ({ pressed: false }));
        pads[1] = { index: 1, connected: true, mapping, buttons, axes: [0, 0] };
        // A browser tells of a pad at its first press.
        buttons[0].pressed = true;
        dispatchEvent(new Event('gamepadconnected'));
        buttons[0].pressed = false;
    };";

/// Time stands still, so that nothing repeats unasked. A stone would never finish landing.
fn with_pad<'a>(browser: &'a Browser, mapping: &str, buttons: u8) -> Tab<'a> {
    let settings = "move-time = 0\nanimation = off";
    let tab = Tab::open(browser, &Visit { settings, script: STUB, ..Visit::default() });
    assert_eq!(polls_in_ten_frames(&tab), 0);
    change(&tab, &format!("window.heldTime = performance.now(); plugIn('{mapping}', {buttons})"));
    tab
}

/// Waits until the page has seen the change.
fn change(tab: &Tab, script: &str) {
    tab.run(&format!("(() => {{ {script}; polls = 0; }})()"));
    tab.wait_until("polls > 0");
}

fn polls_in_ten_frames(tab: &Tab) -> u64 {
    tab.run(
        "polls = 0, window.framesLeft = 10,
        (function count() { if (--framesLeft) requestAnimationFrame(count); })()",
    );
    tab.wait_until("framesLeft == 0");
    tab.run("polls").as_u64().unwrap()
}

fn tell_twin(tab: &mut Tab, key: Key, repeat: bool) {
    let modifiers = Modifiers { ctrl: matches!(key, Key::Char(_)), ..Modifiers::default() };
    tab.twin.send(Event::Key { key, modifiers, repeat });
}

fn push(tab: &mut Tab, button: u8, key: Key) {
    change(tab, &format!("pads[1].buttons[{button}].pressed = true"));
    tell_twin(tab, key, false);
    change(tab, &format!("pads[1].buttons[{button}].pressed = false"));
}

#[test]
fn a_standard_pad_plays_and_only_its_directions_repeat() {
    let browser = Browser::start();
    let mut tab = with_pad(&browser, "standard", 17);
    tab.expect_twin("pad-plugged-in");
    for (button, key) in [(12, Key::Up), (12, Key::Up), (14, Key::Left), (13, Key::Down)] {
        push(&mut tab, button, key);
    }
    change(&tab, "pads[1].buttons[0].pressed = true");
    tell_twin(&mut tab, Key::Enter, false);
    change(&tab, "pads[1].buttons[15].pressed = true");
    tell_twin(&mut tab, Key::Right, false);
    for millis in [390, 20, 80, 20] {
        change(&tab, &format!("heldTime += {millis}"));
    }
    (0..2).for_each(|_| tell_twin(&mut tab, Key::Right, true));
    change(&tab, "pads[1].buttons[0].pressed = pads[1].buttons[15].pressed = false");
    assert_eq!(tab.twin.contest().moves().len(), 1);
    tab.expect_twin("pad-repeated");
    for (button, key) in [(9, Key::Function(10)), (1, Key::Escape), (8, Key::Char('p'))] {
        push(&mut tab, button, key);
        tab.expect_twin("pad-button");
    }
}

#[test]
fn an_unknown_pad_plays_by_its_stick() {
    let browser = Browser::start();
    let mut tab = with_pad(&browser, "", 10);
    for (axes, key) in [
        ("0.3, -0.4", None),
        ("0, -1", Some(Key::Up)),
        ("0.8, 0.3", Some(Key::Right)),
        ("0.45, 0", None),
        ("0.6, 0.7", None),
        ("0.1, 0.9", Some(Key::Down)),
        ("0, 0", None),
    ] {
        change(&tab, &format!("pads[1].axes = [{axes}]"));
        key.into_iter().for_each(|key| tell_twin(&mut tab, key, false));
    }
    push(&mut tab, 2, Key::Enter);
    assert!(tab.twin.contest().has_stones());
    tab.expect_twin("pad-stick");
    push(&mut tab, 4, Key::Char('z'));
    tab.expect_twin("pad-undo");
}

#[test]
fn nothing_is_polled_while_the_page_is_hidden_or_once_the_pad_is_gone() {
    let browser = Browser::start();
    let tab = with_pad(&browser, "standard", 17);
    for is_hidden in [true, false] {
        tab.run(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }}),
            document.dispatchEvent(new Event('visibilitychange'))"
        ));
        assert_eq!(polls_in_ten_frames(&tab) == 0, is_hidden);
    }
    change(&tab, "pads[1] = null");
    assert_eq!(polls_in_ten_frames(&tab), 0);
}
