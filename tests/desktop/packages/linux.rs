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
fn it_comes_with_the_other_files() {
    let folder = given("GAME").with_file_name("");
    let [page, service, licences] = if folder.ends_with("usr/games") {
        [
            "../share/happy-gomoku/happy-gomoku.html",
            "../lib/systemd/system/happy-gomoku.service",
            "../share/doc/happy-gomoku/copyright",
        ]
    } else {
        ["happy-gomoku.html", "happy-gomoku.service", "LICENCES.txt"]
    };
    for name in [page, service, "happy-gomoku-mini", "pbrain-happy-gomoku"] {
        assert!(folder.join(name).is_file(), "{} lacks {name}", folder.display());
    }
    let is_static = folder.file_name().unwrap().to_str().unwrap().ends_with("-static");
    let parts: &[_] = if is_static { &["musl"] } else { &["minifb", "x11-dl"] };
    assert_has_licences(&folder.join(licences), parts);
}
