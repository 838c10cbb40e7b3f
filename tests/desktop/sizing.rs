//! The size of the window, when no option gives it.

use crate::harness::{Desktop, Process, assert_becomes, wait_for};

fn screen(size: &str) -> Desktop {
    Desktop::with_server_options(&["-screen", "0", &format!("{size}x24")])
}

fn set_dpi(desktop: &Desktop, dpi: &str) {
    let property = format!("-root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:{dpi}");
    desktop.run("xprop", &property);
}

/// Starts the game, and waits until its window has this size and reaches no lower than `floor`.
#[track_caller]
fn assert_window(desktop: &Desktop, options: &str, size: (i32, i32), floor: i32) {
    let _game = Process::spawn(desktop.game_command(options).arg("--mute"));
    let window = wait_for("the window", || {
        desktop.try_run("xdotool", "search --onlyvisible --class happy-gomoku")
    });
    let shape = || {
        let report = desktop.run("xwininfo", &format!("-id {window}"));
        let [width, height, top] = ["Width:", "Height:", "Absolute upper-left Y:"].map(|label| {
            let text = report.lines().find_map(|line| line.trim().strip_prefix(label));
            text.unwrap().trim().parse::<i32>().unwrap()
        });
        ((width, height), top >= 0 && top + height <= floor)
    };
    assert_becomes(shape, (size, true));
}

#[test]
fn a_bare_screen_is_filled_if_it_is_small() {
    for (width, height) in [(700, 700), (800, 480), (480, 320)] {
        assert_window(&screen(&format!("{width}x{height}")), "", (width, height), height);
    }
}

#[test]
fn the_window_follows_the_chosen_dpi_as_far_as_there_is_room() {
    for (dpi, options, side) in
        [("144", "", 1050), ("192.0", "", 1176), ("large", "", 700), ("192", "--scale 1", 700)]
    {
        let desktop = screen("1600x1200");
        set_dpi(&desktop, dpi);
        assert_window(&desktop, options, (side, side), 1200);
    }
}

#[test]
fn the_millimetres_of_the_server_are_ignored() {
    let desktop = Desktop::with_server_options(&["-screen", "0", "1600x1200x24", "-dpi", "200"]);
    assert_window(&desktop, "", (700, 700), 1200);
}

#[test]
fn on_a_laptop_the_window_and_its_title_bar_stay_clear_of_the_panel() {
    let desktop = screen("1366x768").with_window_manager();
    desktop.run("xprop", "-root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,1366,724");
    assert_window(&desktop, "", (672, 672), 724);
}

#[test]
fn a_netbook_gets_the_compact_layout() {
    assert_window(&screen("1024x600").with_window_manager(), "", (800, 480), 600);
}
