//! The Web version menu item, with a stand-in for the browser.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::harness::{Desktop, Game, assert_becomes};

#[test]
fn the_page_beside_the_game_or_else_the_shared_one_is_opened() {
    let desktop = Desktop::new();
    let prefix = desktop.data_dir().with_file_name("a b; 棋");
    let (bin, share) = (prefix.join("bin"), prefix.join("share/happy-gomoku"));
    fs::create_dir_all(&bin).unwrap();
    fs::create_dir_all(&share).unwrap();
    // Copied by another process, so that no thread of this one holds it open for writing.
    let mut copy = Command::new("cp");
    assert!(copy.arg(env!("CARGO_BIN_EXE_happy-gomoku")).arg(&bin).status().unwrap().success());
    let link = desktop.data_dir().with_file_name("link");
    symlink(bin.join("happy-gomoku"), &link).unwrap();
    let opener = bin.join("xdg-open");
    fs::write(&opener, "#!/bin/sh\nprintf '%s\\n' \"$@\" \"$XMODIFIERS\" >>\"$HOME/opened\"\n")
        .unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();

    let mut command = desktop.command(link.to_str().unwrap());
    // The browser needs the input method that the game does without.
    command.env("XMODIFIERS", "@im=fcitx");
    let game =
        Game::start(&desktop, command.arg("--mute").env("PATH", &bin).stderr(Stdio::piped()));
    // Without a window manager, keys go to the window under the pointer.
    game.hover((0, 0));
    let mut expected = String::new();
    for page in [share, bin].map(|folder| folder.join("happy-gomoku.html")) {
        fs::write(&page, "").unwrap();
        game.keys("F10 End Up Return Escape");
        expected += &format!("{}\n@im=fcitx\n", page.canonicalize().unwrap().display());
        let opened = || fs::read_to_string(link.with_file_name("opened")).ok();
        assert_becomes(opened, Some(expected.clone()));
    }
}
