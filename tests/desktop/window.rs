//! The window itself: name, place, repainting and closing.

use crate::harness::{Desktop, Game, Stone, assert_becomes, wait_until};

fn assert_title(game: &Game, title: &str) {
    for name in ["WM_NAME", "_NET_WM_NAME"] {
        assert_eq!(game.property(name), format!("{name}(UTF8_STRING) = \"{title}\""));
    }
}

#[test]
fn the_title_follows_the_option_or_else_the_locale() {
    let desktop = Desktop::new();
    for (locale, options, title) in [
        ("en_US.UTF-8", "", "Happy Gomoku"),
        ("zh_CN.UTF-8", "", "欢乐五子棋"),
        ("en_US.UTF-8", "--lang zh", "欢乐五子棋"),
        ("zh_CN.UTF-8", "--lang en", "Happy Gomoku"),
    ] {
        let mut command = desktop.game_command(options);
        assert_title(&Game::start(&desktop, command.arg("--mute").env("LANG", locale)), title);
    }
}

#[test]
fn the_window_has_a_class_an_icon_and_a_fixed_size() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    assert!(game.property("WM_CLASS").ends_with(r#""happy-gomoku", "happy-gomoku""#));
    assert!(game.property("_NET_WM_ICON").contains("Icon ("));
    let hints = game.property("WM_NORMAL_HINTS");
    assert!(hints.contains("minimum size: 700 by 700"), "{hints}");
    assert!(hints.contains("maximum size: 700 by 700"), "{hints}");
}

#[test]
fn the_window_is_centred_with_or_without_a_window_manager() {
    for desktop in [Desktop::new(), Desktop::new().with_window_manager()] {
        let mut game = desktop.launch("");
        let origin = || {
            game.locate();
            game.origin
        };
        assert_becomes(origin, (150, 50));
    }
}

#[test]
fn of_two_monitors_the_window_is_centred_on_the_primary() {
    let desktop = Desktop::with_server_options(&["-screen", "0", "1800x800x24"]);
    desktop.run("xrandr", "--setmonitor left 800/200x800/200+0+0 screen");
    desktop.run("xrandr", "--setmonitor *right 1000/250x800/200+800+0 none");
    assert_eq!(desktop.launch("").origin, (950, 50));
}

#[test]
fn the_picture_returns_after_the_window_was_hidden() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    let before = game.screenshot();
    game.xdotool(&format!("windowunmap --sync {}", game.window));
    assert!(game.screenshot() != before);
    game.xdotool(&format!("windowmap --sync {}", game.window));
    wait_until("the same picture", || game.screenshot() == before);
}

#[test]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::new();
    let mut command = desktop.game_command("--mute");
    let game = Game::start(&desktop, command.env("XMODIFIERS", "@im=fcitx"));
    game.play(&[(9, 9)]);
    game.wait_for_stone((9, 9), Stone::Black);
}

#[test]
fn under_a_window_manager_a_click_lands_and_closing_ends_the_game_quietly() {
    let desktop = Desktop::new().with_window_manager();
    let mut game = desktop.launch("");
    game.play(&[(9, 9)]);
    game.wait_for_stone((9, 9), Stone::Black);
    game.keys("alt+F4");
    let (status, stderr) = game.process.finish();
    assert_eq!((status.code(), stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_window_destroyed_from_outside_ends_the_game_quietly() {
    let desktop = Desktop::new();
    let mut game = desktop.launch("");
    game.xdotool(&format!("windowclose {}", game.window));
    let (status, stderr) = game.process.finish();
    assert_eq!((status.code(), stderr.as_str()), (Some(0), ""));
}
