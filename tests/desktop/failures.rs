//! A display that cannot be used gives one line and status 1.

use std::fs;

use crate::harness::{Desktop, Process, TempDir};

#[track_caller]
fn assert_fails(game: &mut Process, cause: &str) {
    let (status, stderr) = game.finish();
    assert_eq!((status.code(), stderr.lines().count()), (Some(1), 1), "{status}: {stderr}");
    assert!(stderr.starts_with("happy-gomoku: ") && stderr.contains(cause), "{stderr}");
}

#[test]
fn a_display_of_another_depth() {
    for depth in [8, 16, 30] {
        let desktop = Desktop::with_server_options(&["-screen", "0", &format!("800x800x{depth}")]);
        let mut game = Process::spawn(&mut desktop.game_command("--mute"));
        assert_fails(&mut game, &format!("{depth}-bit colour"));
    }
}

#[test]
fn no_display() {
    let desktop = Desktop::new();
    let mut game = Process::spawn(desktop.game_command("--mute").env_remove("DISPLAY"));
    assert_fails(&mut game, "no display");
}

#[test]
fn a_display_that_wants_a_cookie() {
    let folder = TempDir::new();
    let path = folder.path().join("authority");
    // Any family, no address, no display number, then the scheme and its key.
    fs::write(&path, b"\xff\xff\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x100123456789abcdef").unwrap();
    let desktop = Desktop::with_server_options(&["-auth", path.to_str().unwrap()]);
    assert_fails(&mut Process::spawn(&mut desktop.game_command("--mute")), "Authorization");
}

#[test]
fn a_display_that_dies() {
    let desktop = Desktop::new();
    let mut game = desktop.launch("");
    assert!(desktop.server.signal("TERM"));
    assert_fails(&mut game.process, "lost the connection");
}
