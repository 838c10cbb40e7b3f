//! Files, the clipboard and the system's fonts, in a real window.

use std::fs;
use std::process::Stdio;

use crate::harness::{Desktop, Game, Process, Stone, assert_becomes, wait_until};

fn clipboard(desktop: &Desktop, target: &str) -> Option<String> {
    desktop.try_run("xclip", &format!("-selection clipboard -o -t {target}"))
}

/// Another program, which holds `text` on the clipboard.
pub fn offer(desktop: &Desktop, target: &str, text: &str) -> Process {
    let file = desktop.data_dir().with_file_name("offered");
    fs::write(&file, text).unwrap();
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "-t", target]).arg(file);
    let owner = Process::spawn(xclip.stdout(Stdio::null()).stderr(Stdio::null()));
    wait_until("xclip", || clipboard(desktop, target).as_deref() == Some(text.trim()));
    owner
}

/// Goes to the end of the study and copies its moves, once the board has changed to 15 lines.
pub fn studied_moves(desktop: &Desktop, game: &Game, expected: &str) {
    wait_until("the study", || game.screenshot().stone_at((0, 0)) != Some(Stone::Black));
    game.keys("End ctrl+c");
    assert_becomes(|| clipboard(desktop, "UTF8_STRING"), Some(expected.into()));
}

fn with_a_stone(desktop: &Desktop) -> Game<'_> {
    let game = desktop.launch("--lang en --move-time 0");
    game.play(&[(0, 0)]);
    game.wait_for_stone((0, 0), Stone::Black);
    game
}

#[test]
fn moves_are_copied_in_each_form_and_pasted_whole_or_in_pieces() {
    let long = format!("(;GM[4]SZ[15]XX[{}];B[hh];W[ig])", "x".repeat(2 << 20));
    for (target, text) in [("UTF8_STRING", "ｈ８ i9"), ("STRING", "h8 i9 "), ("UTF8_STRING", &long)]
    {
        let desktop = Desktop::new();
        let game = with_a_stone(&desktop);
        game.keys("ctrl+c");
        assert_becomes(|| clipboard(&desktop, "STRING"), Some("freestyle, size 19: a19".into()));
        let targets = "TARGETS\nTIMESTAMP\nMULTIPLE\nUTF8_STRING\nSTRING";
        assert_eq!(clipboard(&desktop, "TARGETS").unwrap(), targets);
        assert_eq!(clipboard(&desktop, "image/png"), None);
        let _owner = offer(&desktop, target, text);
        game.keys("ctrl+v");
        studied_moves(&desktop, &game, "h8 i9");
    }
}

#[test]
fn a_record_is_saved_and_another_opened_by_keyboard() {
    let desktop = Desktop::new();
    fs::write(desktop.data_dir().with_file_name("x.txt"), "h8 g7").unwrap();
    let mut game = with_a_stone(&desktop);
    game.keys("ctrl+o asciitilde slash x period t x t Return");
    wait_until("the study", || {
        game.keys("End ctrl+c");
        clipboard(&desktop, "STRING").as_deref() == Some("h8 g7")
    });
    game.keys("ctrl+shift+s y Return");
    let saved = desktop.data_dir().with_file_name("y.sgf");
    wait_until("the file", || saved.exists());
    assert!(fs::read_to_string(saved).unwrap().contains("W[gi]"));
    assert!(game.process.is_running());
}

#[test]
fn a_bad_file_is_one_line_before_any_window() {
    let desktop = Desktop::new();
    let output = desktop.game_command("none.sgf").env_remove("DISPLAY").output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.starts_with("happy-gomoku: cannot read 'none.sgf'"), "{error}");
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1));
    assert!(!desktop.data_dir().exists());
}

#[test]
fn rare_characters_come_from_a_system_font_or_are_all_the_same_box() {
    let desktop = Desktop::new();
    let show = |comment: &str, fonts: &str| {
        let file = desktop.data_dir().with_file_name("x.sgf");
        fs::write(file, format!("(;GM[4]SZ[15]C[{comment}])")).unwrap();
        let mut command = desktop.game_command("--mute x.sgf");
        Game::start(&desktop, command.env("XDG_DATA_DIRS", fonts))
    };
    let boxes = show("饕餮", "/none").screenshot();
    assert!(boxes == show("魑魅", "/none").screenshot());
    assert!(boxes != show("饕餮", "/usr/share").screenshot());
}
