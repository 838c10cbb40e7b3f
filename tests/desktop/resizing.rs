//! A window whose size changes: unasked, by the View menu, or into full screen.

use std::fs;

use crate::harness::{Desktop, Game, Process, Stone, assert_becomes, wait_until};

const SCREEN: (usize, usize) = (1600, 1200);
/// Places in the View menu.
const SIZE_100: usize = 0;
pub const SIZE_150: usize = 2;
const SIZE_200: usize = 3;
pub const RESIZABLE: usize = 4;

fn bare() -> Desktop {
    Desktop::with_server_options(&["-screen", "0", &format!("{}x{}x24", SCREEN.0, SCREEN.1)])
}

fn bare_and_managed() -> [Desktop; 2] {
    [bare(), bare().with_window_manager()]
}

pub fn press(game: &Game, keys: &str) {
    // With no window manager, keys go where the pointer is.
    game.xdotool(&format!("mousemove --window {} 2 60 key {keys}", game.window));
}

pub fn choose(game: &Game, item: usize) {
    press(game, &format!("alt+v {}Return", "Down ".repeat(item)));
}

pub fn resize(game: &Game, (width, height): (usize, usize)) {
    game.xdotool(&format!("windowsize {} {width} {height}", game.window));
}

/// Waits until the window has this size, and the paper's grain reaches its far corners.
#[track_caller]
pub fn assert_fills(game: &mut Game, size: (usize, usize)) {
    let look = || {
        game.locate();
        (game.size, game.size == size && game.is_painted_to_the_edges())
    };
    assert_becomes(look, (size, true));
}

#[track_caller]
fn assert_limits(game: &Game, least: &str, most: &str) {
    wait_until("the size hints", || {
        let hints = game.property("WM_NORMAL_HINTS");
        hints.contains(&format!("minimum size: {least}"))
            && hints.contains(&format!("maximum size: {most}"))
    });
}

fn quit(mut game: Game) {
    assert!(game.process.signal("TERM"));
    let (status, stderr) = game.process.finish();
    assert_eq!((status.code(), stderr.as_str()), (Some(0), ""));
}

fn resident_kib(process: &Process) -> usize {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn a_size_given_unasked_is_filled_and_clicks_land_where_they_look() {
    let desktop = bare();
    let mut game = desktop.launch("--move-time 0");
    game.xdotool(&format!("windowmove {} 0 0", game.window));
    for (row, size) in [(0, (1500, 900)), (18, (800, 1150)), (9, (700, 700))] {
        resize(&game, size);
        assert_fills(&mut game, size);
        game.play(&[(0, row), (18, row)]);
        game.wait_for_stone((0, row), Stone::Black);
        game.wait_for_stone((18, row), Stone::White);
    }
    assert_eq!(game.screenshot().stone_count(), 6);
}

#[test]
fn the_view_menu_gives_fixed_sizes_as_far_as_there_is_room_and_they_are_remembered() {
    for (desktop, largest) in bare_and_managed().iter().zip([1176, 1148]) {
        let mut game = desktop.launch("--move-time 0");
        choose(&game, SIZE_200);
        assert_fills(&mut game, (largest, largest));
        choose(&game, SIZE_150);
        assert_fills(&mut game, (1050, 1050));
        assert_eq!(game.origin, (275, 75));
        assert_limits(&game, "1050 by 1050", "1050 by 1050");
        game.play(&[(18, 18)]);
        game.wait_for_stone((18, 18), Stone::Black);
        quit(game);
        assert_fills(&mut desktop.launch(""), (1050, 1050));

        let mut game = desktop.launch("--scale 1.2");
        assert_fills(&mut game, (840, 840));
        choose(&game, SIZE_100);
        assert_fills(&mut game, (700, 700));
    }
}

#[test]
fn f11_takes_the_screen_and_gives_the_window_back() {
    for desktop in &bare_and_managed() {
        let mut game = desktop.launch("--scale 1.2");
        assert_fills(&mut game, (840, 840));
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        press(&game, "F11");
        assert_fills(&mut game, (840, 840));
        assert_eq!(game.origin, (380, 180));
        assert_limits(&game, "840 by 840", "840 by 840");
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        choose(&game, SIZE_150);
        assert_fills(&mut game, (1050, 1050));
    }
}

#[test]
fn a_window_as_high_as_the_desktop_keeps_its_title_bar_after_full_screen() {
    let desktop = bare().with_window_manager();
    let mut game = desktop.launch("");
    choose(&game, SIZE_200);
    assert_fills(&mut game, (1148, 1148));
    let origin = game.origin;
    press(&game, "F11");
    assert_fills(&mut game, SCREEN);
    press(&game, "F11");
    assert_fills(&mut game, (1148, 1148));
    assert_eq!(game.origin, origin);
}

#[test]
fn full_screen_is_remembered_and_a_scale_overrides_it() {
    for desktop in &bare_and_managed() {
        let mut game = desktop.launch("");
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        quit(game);

        let mut game = desktop.launch("");
        assert_fills(&mut game, SCREEN);
        press(&game, "F11");
        assert_fills(&mut game, (700, 700));
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        quit(game);

        let mut game = desktop.launch("--scale 1.2");
        assert_fills(&mut game, (840, 840));
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
    }
}

#[test]
fn the_game_knows_when_the_window_manager_ends_full_screen() {
    let keys = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
        <keybind key="F9"><action name="ToggleFullscreen"/></keybind></keyboard></openbox_config>"#;
    let desktop = bare();
    let folder = desktop.data_dir().with_file_name(".config/openbox");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("rc.xml"), keys).unwrap();
    let desktop = desktop.with_window_manager();
    let mut game = desktop.launch("");
    for _ in 0..2 {
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        press(&game, "F9");
        assert_fills(&mut game, (700, 700));
        assert_limits(&game, "700 by 700", "700 by 700");
    }
}

#[test]
fn a_resizable_window_keeps_its_size_through_full_screen() {
    for desktop in &bare_and_managed() {
        let mut game = desktop.launch("");
        choose(&game, RESIZABLE);
        assert_limits(&game, "240 by 260", "8192 by 8192");
        resize(&game, (1000, 750));
        assert_fills(&mut game, (1000, 750));
        press(&game, "F11");
        assert_fills(&mut game, SCREEN);
        press(&game, "F11");
        assert_fills(&mut game, (1000, 750));
    }
}

#[test]
fn a_resizable_window_opens_as_it_was_closed() {
    let desktop = bare().with_window_manager();
    let mut game = desktop.launch("");
    choose(&game, RESIZABLE);
    assert_limits(&game, "240 by 260", "8192 by 8192");
    resize(&game, (1000, 750));
    assert_fills(&mut game, (1000, 750));
    quit(game);
    assert_fills(&mut desktop.launch(""), (1000, 750));
}

#[test]
fn a_remembered_size_is_limited_to_the_desktop() {
    let desktop = bare();
    fs::create_dir(desktop.data_dir()).unwrap();
    let settings = "window = resizable\nwindow-pixels = 60000x800\n";
    fs::write(desktop.data_dir().join("settings.conf"), settings).unwrap();
    assert_fills(&mut desktop.launch(""), (SCREEN.0, 800));
}

#[test]
fn dragging_the_edge_loses_no_move_and_leaks_nothing() {
    let desktop = bare();
    let mut game = desktop.launch("--move-time 0");
    game.xdotool(&format!("windowmove {} 0 0", game.window));
    let mut drag = |round: usize| {
        for step in 0..12 {
            // Every size is new, and so is the scale of each small one.
            let size = (400 + 90 * step + round, 330 + 70 * step + round);
            resize(&game, size);
            assert_fills(&mut game, size);
        }
        let burst = (0..200).map(|n| format!("windowsize {} {} 800", game.window, 500 + 5 * n));
        game.xdotool(&burst.collect::<Vec<_>>().join(" "));
        resize(&game, (700, 700));
        game.locate();
        // Sent at once, while the game may still be behind with the sizes.
        game.play(&[(round as i32, 0)]);
        assert_becomes(|| game.screenshot().stone_count(), round + 1);
        let files = fs::read_dir(format!("/proc/{}/fd", game.process.id())).unwrap().count();
        let windows = desktop.run("xwininfo", "-root -tree").lines().count();
        ([&game.process, &desktop.server].map(resident_kib), files, windows)
    };
    let (memory, files, windows) = drag(0);
    let (later_memory, later_files, later_windows) =
        (1..5).map(drag).reduce(|_, last| last).unwrap();
    // A save may have a file or two open.
    assert!(later_files <= files + 2 && later_windows == windows);
    for (before, after) in memory.into_iter().zip(later_memory) {
        assert!(after < before + 1024, "{before} KiB grew to {after}");
    }
}

#[test]
fn a_size_too_small_or_too_large_to_use_does_no_harm() {
    let desktop = bare();
    let mut game = desktop.launch("--move-time 0");
    game.xdotool(&format!("windowmove {} 0 0", game.window));
    for size in [(1, 1), (30, 20), (1, 30000), (30000, 1), (30000, 300), (300, 30000)] {
        resize(&game, size);
        game.xdotool(&format!("mousemove --window {} 0 0 key alt+v Escape", game.window));
        resize(&game, (200, 150));
        assert_fills(&mut game, (200, 150));
    }
    resize(&game, (700, 700));
    assert_fills(&mut game, (700, 700));
    game.play(&[(9, 9)]);
    game.wait_for_stone((9, 9), Stone::Black);
    quit(game);
}
