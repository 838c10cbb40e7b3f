//! The mini and the whole game, in one data folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{Desktop, Game, assert_becomes};
use crate::saving::endless_game;
use crate::studies::{collection, drafted_stones, studying};

fn mini(desktop: &Desktop) -> Game<'_> {
    let mut command = desktop.command(env!("CARGO_BIN_EXE_happy-gomoku-mini"));
    Game::start(desktop, command.arg("--mute").arg("--data-dir").arg(desktop.data_dir()))
}

fn saved_stones(desktop: &Desktop) -> usize {
    let text = fs::read_to_string(desktop.data_dir().join("current.sgf")).unwrap_or_default();
    text.matches(";B[").count() + text.matches(";W[").count()
}

fn all_but_the_match(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.is_file() && path.file_stem().unwrap() != "current");
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[test]
fn the_match_goes_back_and_forth_and_a_study_and_puzzles_are_left_alone() {
    let (desktop, script) = (Desktop::new(), endless_game());
    let whole = desktop.launch("");
    whole.play(&script[..2]);
    assert_becomes(|| saved_stones(&desktop), 2);
    drop(whole);
    fs::write(desktop.data_dir().with_file_name("club.sgf"), collection(0)).unwrap();
    let whole = studying(desktop.launch("club.sgf"), 0);
    whole.play(&script[..1]);
    assert_becomes(|| drafted_stones(&desktop).len(), 1);
    drop(whole);
    // The whole game would set this aside.
    fs::write(desktop.data_dir().join("puzzles.conf"), "format = 99\n").unwrap();
    let before = all_but_the_match(&desktop.data_dir());

    let game = mini(&desktop);
    assert_becomes(|| game.screenshot().stone_count(), 2);
    game.play(&script[2..3]);
    assert_becomes(|| saved_stones(&desktop), 3);
    let lock = fs::File::open(desktop.data_dir().join("study.lock")).unwrap();
    assert!(lock.try_lock().is_ok(), "the whole game could not take up its draft");
    drop((game, lock));
    assert_eq!(all_but_the_match(&desktop.data_dir()), before);

    fs::remove_file(desktop.data_dir().join("puzzles.conf")).unwrap();
    let mut whole = studying(desktop.launch(""), 1);
    desktop.run("xdotool", "mousemove 500 200 key ctrl+m");
    whole.locate();
    assert_becomes(|| whole.screenshot().stone_count(), 3);
}
