//! The process sleeps unless it has something to show, and being stopped costs nobody time.

use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::harness::{Desktop, Game, Stone, wait_until};

/// How often the kernel has switched away from any thread of the game.
fn activity(game: &Game) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap();
    let switches = |status: String| -> u64 {
        let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        counts.map(|(_, count)| count.trim().parse::<u64>().unwrap()).sum()
    };
    threads
        .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok())
        .map(switches)
        .sum()
}

pub fn sleeps_throughout(game: &Game, span: Duration) -> bool {
    let before = activity(game);
    thread::sleep(span);
    activity(game) == before
}

/// Showing one frame takes several switches, so those that come close together count as one.
fn wake_ups_within(game: &Game, span: Duration) -> usize {
    let start = Instant::now();
    let (mut count, mut last_active) = (0, start);
    while start.elapsed() < span {
        if !sleeps_throughout(game, Duration::from_millis(20)) {
            count += usize::from(last_active.elapsed() > Duration::from_millis(300));
            last_active = Instant::now();
        }
    }
    count
}

#[test]
fn with_no_clock_running_the_game_never_wakes() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.hover((9, 9));
    wait_until("the frame", || game.screenshot().has_hover_frame_at((9, 9)));
    wait_until("rest", || sleeps_throughout(&game, Duration::from_secs(1)));
    assert!(sleeps_throughout(&game, Duration::from_secs(4)));
}

#[test]
fn with_a_clock_running_it_wakes_about_once_a_second() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 600");
    game.play(&[(9, 9)]);
    game.wait_for_stone((9, 9), Stone::Black);
    // A busy machine can smear one measurement, so it may be taken again.
    wait_until("four to six wake-ups in five seconds", || {
        (4..=6).contains(&wake_ups_within(&game, Duration::from_secs(5)))
    });
}

#[test]
fn a_game_stopped_for_longer_than_the_move_limit_plays_on() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 6");
    game.play(&[(0, 0)]);
    game.wait_for_stone((0, 0), Stone::Black);
    assert!(game.process.signal("STOP"));
    thread::sleep(Duration::from_secs(7));
    // The dialog of a timeout would swallow this click.
    game.play(&[(1, 0)]);
    assert!(game.process.signal("CONT"));
    game.wait_for_stone((1, 0), Stone::White);
}
