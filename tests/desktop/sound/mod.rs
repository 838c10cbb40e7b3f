//! What the game really plays, and that it plays on in silence when it cannot.

mod music;
mod recording;
mod server;

use std::time::Duration;
use std::{fs, thread};

use crate::harness::{Desktop, Game, Point, Stone, TempDir, wait_until};
use server::{SoundServer, connect};

const PULSE: &str = "type pulse";
const NO_LIMITS: &str = "--move-time 0";
const ABOUT_BUTTON: (i32, i32) = (582, 397);

fn launch<'a>(desktop: &'a Desktop, folder: &TempDir, options: &str) -> Game<'a> {
    let mut command = desktop.game_command(options);
    connect(&mut command, folder, PULSE);
    Game::start(desktop, &mut command)
}

/// Plays the `number`th stone of a game that nobody wins, and waits to see it.
fn place(game: &Game, number: i32) {
    let point = (number % 19, 2 * (number / 19));
    game.play(&[point]);
    game.wait_for_stone(point, if number % 2 == 0 { Stone::Black } else { Stone::White });
}

/// Closes the game, which must end well, and returns its standard error.
fn close(mut game: Game) -> String {
    game.xdotool(&format!("windowclose {}", game.window));
    let (status, stderr) = game.process.finish();
    assert_eq!(status.code(), Some(0), "{stderr}");
    stderr
}

fn assert_ends_quietly(game: Game) {
    assert_eq!(close(game), "");
}

/// The name, state and context switches of each of the game's threads.
fn threads(game: &Game) -> String {
    let tasks = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap();
    let statuses: String = tasks
        .filter_map(|task| fs::read_to_string(task.ok()?.path().join("status")).ok())
        .collect();
    let wanted = |line: &&str| ["Name:", "State:", "ctxt"].iter().any(|key| line.contains(key));
    statuses.lines().filter(wanted).collect()
}

/// Waits until the speaker has been at work and every thread has then slept for `seconds`. A
/// dialog is open meanwhile, since that stops the clocks.
fn wait_for_rest(game: &Game, seconds: u64) {
    game.click(ABOUT_BUTTON);
    wait_until("the speaker to rest", || {
        let before = threads(game);
        thread::sleep(Duration::from_secs(seconds));
        before.contains("speaker") && !before.contains("running") && threads(game) == before
    });
    game.keys("Escape");
}

/// Plays `points` in a new game, and expects exactly `sounds`. A starved machine can garble a
/// short sound, so there are several tries.
fn assert_sounds(options: &str, points: &[Point], sounds: &[&str]) {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let server = SoundServer::start(&desktop, &folder);
    let mut tries = Vec::new();
    for seconds in 3..8 {
        let game = launch(&desktop, &folder, options);
        let start = server.now();
        for &point in points {
            game.play(&[point]);
            // Stones that sound all at once could not be told apart.
            thread::sleep(Duration::from_millis(200));
        }
        let heard = server.listen(start, seconds).sounds();
        assert_ends_quietly(game);
        if heard == sounds {
            return;
        }
        tries.push(heard);
    }
    panic!("expected {sounds:?}, heard {tries:?}");
}

#[test]
fn a_stone_is_heard() {
    assert_sounds(NO_LIMITS, &[(9, 9)], &["stone"]);
}

#[test]
fn five_in_a_row_plays_the_victory() {
    let points = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0)];
    assert_sounds(NO_LIMITS, &points, &["stone", "victory"]);
}

#[test]
fn the_move_limit_knocks() {
    assert_sounds("--move-time 1", &[(9, 9)], &["stone", "hurry"]);
}

#[test]
fn the_total_limit_strikes_the_gong() {
    assert_sounds("--move-time 0 --total-time 1", &[(9, 9)], &["stone", "end"]);
}

#[test]
fn a_muted_game_makes_no_sound_and_starts_no_speaker() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let server = SoundServer::start(&desktop, &folder);
    let game = launch(&desktop, &folder, "--mute");
    place(&game, 0);
    assert!(server.listen(0, 2).is_silent());
    assert!(!threads(&game).contains("speaker"));
}

/// Places stones until one is heard.
fn play_until_heard(game: &Game, server: &SoundServer, numbers: &mut impl Iterator<Item = i32>) {
    wait_until("a stone to be heard", || {
        let start = server.now();
        place(game, numbers.next().unwrap());
        server.listen(start, 1).sounds() == ["stone"]
    });
}

#[test]
fn after_a_sound_every_thread_sleeps_until_the_next() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let server = SoundServer::start(&desktop, &folder);
    let game = launch(&desktop, &folder, NO_LIMITS);
    let mut numbers = 0..;
    play_until_heard(&game, &server, &mut numbers);
    wait_for_rest(&game, 4);
    play_until_heard(&game, &server, &mut numbers);
}

#[test]
fn a_server_that_comes_dies_and_returns_is_used_whenever_it_is_there() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let game = launch(&desktop, &folder, NO_LIMITS);
    let mut numbers = 0..;
    for _ in 0..2 {
        place(&game, numbers.next().unwrap());
        wait_for_rest(&game, 1);
        let server = SoundServer::start(&desktop, &folder);
        play_until_heard(&game, &server, &mut numbers);
        // This stone keeps the stream open while the server dies.
        place(&game, numbers.next().unwrap());
        assert!(server.process.signal("KILL"));
    }
    wait_for_rest(&game, 1);
    assert_ends_quietly(game);
}

#[test]
fn a_frozen_server_holds_up_neither_play_nor_exit() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let server = SoundServer::start(&desktop, &folder);
    let game = launch(&desktop, &folder, NO_LIMITS);
    let mut numbers = 0..;
    play_until_heard(&game, &server, &mut numbers);
    assert!(server.process.signal("STOP"));
    // By then the speaker has given up on the stream; more stones follow than it can queue.
    thread::sleep(Duration::from_secs(3));
    numbers.take(40).for_each(|number| place(&game, number));
    assert_ends_quietly(game);
}

/// Plays two stones through `device`, and returns the game's standard error.
fn play_on(device: &str, variables: &[(&str, &str)]) -> String {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let mut command = desktop.game_command(NO_LIMITS);
    connect(&mut command, &folder, device);
    let game = Game::start(&desktop, command.envs(variables.iter().copied()));
    place(&game, 0);
    wait_for_rest(&game, 1);
    place(&game, 1);
    close(game)
}

#[test]
fn no_sound_card_is_no_obstacle() {
    assert_eq!(play_on("type hw card NoSuchCard", &[]), "");
}

#[test]
fn a_broken_alsa_configuration_is_no_obstacle() {
    assert_eq!(play_on("{{ \"", &[]), "");
}

#[test]
fn a_missing_server_is_no_obstacle() {
    assert_eq!(play_on(PULSE, &[]), "");
}

#[test]
fn the_speaker_shares_standard_error_so_a_plug_in_can_be_debugged() {
    let stderr = play_on(PULSE, &[("PULSE_LOG", "4")]);
    assert!(!stderr.is_empty() && !stderr.contains("happy-gomoku: "), "{stderr}");
}

#[test]
fn the_game_starts_and_plays_without_libasound() {
    // The loader gives up at the first file of that name, so this hides the real library.
    let libraries = TempDir::new();
    fs::write(libraries.path().join("libasound.so.2"), "not a library").unwrap();
    assert_eq!(play_on(PULSE, &[("LD_LIBRARY_PATH", libraries.path().to_str().unwrap())]), "");
}
