//! A Linux executable, from whichever package.

use super::{assert_has_licences, given, play_a_round};
use crate::harness::{Desktop, Game};

#[test]
#[ignore = "run by tools/test-install"]
fn it_plays_from_another_folder() {
    let desktop = Desktop::new();
    let mut command = desktop.command(given("GAME").to_str().unwrap());
    let game = Game::start(&desktop, command.args(["--mute", "--move-time=0"]));
    play_a_round(&game, &desktop.data_dir().with_file_name(".local/share/happy-gomoku"));
}

#[test]
#[ignore = "run by tools/test-install"]
fn it_comes_with_the_page_and_the_licences() {
    let folder = given("GAME").with_file_name("");
    let (page, licences) = if folder.ends_with("usr/games") {
        ("../share/happy-gomoku/happy-gomoku.html", "../share/doc/happy-gomoku/copyright")
    } else {
        ("happy-gomoku.html", "LICENCES.txt")
    };
    assert!(folder.join(page).is_file() && folder.join("pbrain-happy-gomoku").is_file());
    assert_has_licences(&folder.join(licences), &["x11-dl"]);
}
