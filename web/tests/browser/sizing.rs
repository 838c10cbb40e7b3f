//! The picture fills the browser's window, and can take the whole screen.

use happy_gomoku::unstable::seam::Event;

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::wait_for;

fn choose_full_screen(tab: &mut Tab) {
    tab.click("View");
    tab.click("Full screen");
}

/// Waits for the browser to be so, and for the View menu to show it.
#[track_caller]
fn expect_full_screen(tab: &mut Tab, on: bool) {
    let is_so = || tab.run("Boolean(document.fullscreenElement)") == on;
    wait_for(&format!("full screen to be {on}"), || is_so().then_some(()));
    tab.twin.send(Event::FullScreen(on));
    // In some browsers a window without a screen changes its size too.
    wait_for("the new size", || {
        let size = serde_json::from_value(tab.run("[innerWidth, innerHeight, devicePixelRatio]"));
        tab.resize_twin(size.unwrap());
        tab.differences().is_empty().then_some(())
    });
    tab.click("View");
    tab.expect_twin("view-menu");
    tab.click("View");
}

#[test]
fn a_window_of_any_shape_is_filled_and_clicks_land_where_they_look() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    for (metrics @ (width, height, density), corner) in [
        ((1920, 1080, 1.0), "a1"),
        ((760, 1000, 1.25), "s19"),
        ((1366, 600, 1.0), "a19"),
        ((700, 700, 1.0), "s1"),
    ] {
        tab.resize(metrics);
        let name = format!("filled-{width}x{height}");
        tab.expect_twin(&name);
        let [across, down] = [width, height].map(|length| (length as f32 * density) as usize);
        assert_eq!(tab.twin.viewport.device_size(), (across, down));
        tab.play(corner);
        tab.expect_twin(&name);
    }
    assert_eq!(tab.twin.contest().moves().len(), 4);
}

#[test]
fn full_screen_is_entered_from_the_menu_and_left_by_either_side() {
    let browser = Browser::start();
    let settings = "move-time = 0\nfull-screen = on";
    let mut tab = Tab::open(&browser, &Visit { settings, ..Visit::default() });
    expect_full_screen(&mut tab, false);
    for on in [true, false, true] {
        choose_full_screen(&mut tab);
        expect_full_screen(&mut tab, on);
    }
    tab.run("document.exitFullscreen()");
    expect_full_screen(&mut tab, false);
}

#[test]
fn a_browser_without_full_screen_plays_on() {
    let browser = Browser::start();
    let script = "delete Element.prototype.requestFullscreen";
    let mut tab = Tab::open(&browser, &Visit { script, ..Visit::default() });
    choose_full_screen(&mut tab);
    expect_full_screen(&mut tab, false);
}
