//! The game does with the memory that it can get.

use std::fs;
use std::process::{Command, Stdio};

use crate::harness::{Desktop, Game, assert_becomes, wait_until};
use crate::studies::{collection, drafted_stones, past_the_list, studying};

fn capped(desktop: &Desktop, mebibytes: u32, options: &str) -> Command {
    let mut command = desktop.command("sh");
    let script = format!("ulimit -v {} && exec \"$0\" {options}", mebibytes << 10);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_happy-gomoku")]).stderr(Stdio::piped());
    command
}

#[test]
fn the_computer_answers_with_more_threads_than_fit() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.data_dir()).unwrap();
    fs::write(desktop.data_dir().join("settings.conf"), "threads = 64\n").unwrap();
    let options = "--data-dir data --mute --computer white --level 8 --move-time 0";
    let game = Game::start(&desktop, &mut capped(&desktop, 256, options));
    game.play(&[(9, 9)]);
    assert_becomes(|| game.screenshot().stone_count(), 2);
}

#[test]
fn a_win_is_proved_with_no_room_for_the_usual_table() {
    let desktop = Desktop::new();
    fs::write(desktop.data_dir().with_file_name("x.txt"), "h8 a1 i8 a15 h9 o1 i9 o15").unwrap();
    let output = capped(&desktop, 22, "solve --time 60000 x.txt").output().unwrap();
    assert!(output.stdout.starts_with(br#"{"result":"win""#), "{output:?}");
}

#[test]
fn a_collection_of_120_000_games_is_changed_and_saved_under_another_name() {
    let desktop = Desktop::new();
    fs::write(desktop.data_dir().with_file_name("all.sgf"), collection(120_000)).unwrap();
    let game = Game::start(&desktop, &mut capped(&desktop, 256, "--data-dir data --mute all.sgf"));
    let game = studying(past_the_list(game), 0);
    game.play(&[(9, 9)]);
    assert_becomes(|| drafted_stones(&desktop), vec![(9, 9)]);
    game.keys("ctrl+shift+s y Return");
    let copy = desktop.data_dir().with_file_name("y.sgf");
    wait_until("the copy", || copy.exists());
    let text = fs::read_to_string(copy).unwrap();
    assert_eq!((text.matches("B[jj]").count(), text.matches("PB[Li Ming]").count()), (1, 120_000));
}
