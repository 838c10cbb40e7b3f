//! The computer, thinking on its own thread.

use std::fs;
use std::time::Duration;

use crate::harness::{Desktop, Game, assert_becomes, wait_until};
use crate::idle::sleeps_throughout;

fn has_thinker(game: &Game) -> bool {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap();
    let mut names = threads.filter_map(|thread| fs::read(thread.ok()?.path().join("comm")).ok());
    names.any(|name| name == b"thinker\n")
}

#[test]
fn the_thinker_starts_when_needed_answers_and_then_sleeps() {
    let desktop = Desktop::new();
    let game = desktop.launch("--computer white --level 8 --seed 1 --move-time 0 --undo unlimited");
    assert!(!has_thinker(&game));
    game.play(&[(9, 9)]);
    assert_becomes(|| game.screenshot().stone_count(), 2);
    assert!(has_thinker(&game));
    game.play(&[(3, 3)]);
    game.keys("ctrl+z ctrl+z");
    wait_until("rest", || sleeps_throughout(&game, Duration::from_secs(2)));
    assert_eq!(game.screenshot().stone_count(), 0);
    game.play(&[(9, 9)]);
    assert_becomes(|| game.screenshot().stone_count(), 2);
}
