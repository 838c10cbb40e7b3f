//! The command line of the real executable, with no display.

use std::io;
use std::process::{Command, Output};

fn game(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_happy-gomoku"));
    command.args(arguments).env_remove("DISPLAY").env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn stdout_of(arguments: &[&str]) -> String {
    let output = game(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_fails(output: Output, status: i32, cause: &str) {
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{stderr}");
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    assert!(stderr.starts_with("happy-gomoku: ") && stderr.contains(cause), "{stderr}");
    assert!(output.stdout.is_empty());
}

#[test]
fn bench_prints_nodes_and_speed() {
    let output = stdout_of(&["bench"]);
    let words: Vec<_> = output.split_whitespace().collect();
    let [nodes, "nodes", speed, "nodes/s"] = words[..] else { panic!("{output}") };
    assert!([nodes, speed].iter().all(|number| number.parse::<u64>().unwrap() > 0));
    assert_fails(game(&["bench", "now"]).output().unwrap(), 2, "now");
}

#[test]
fn help_lists_every_option_within_80_columns() {
    let help = stdout_of(&["--help"]);
    for option in "lang theme scale mute size rule opening undo computer level seed \
        move-time total-time increment data-dir help version"
        .split(' ')
    {
        assert!(help.contains(&format!("--{option} ")), "--{option} is missing");
    }
    assert!(help.lines().all(|line| line.chars().count() <= 80));
    assert_eq!(stdout_of(&["--mute", "-h", "--version"]), help);
}

#[test]
fn the_mini_takes_the_same_options_for_play_and_sends_records_to_the_whole_game() {
    let mini = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_happy-gomoku-mini"));
        command.args(line.split(' ')).env_remove("DISPLAY").output().unwrap()
    };
    let (help, whole) = (String::from_utf8(mini("--help").stdout).unwrap(), stdout_of(&["--help"]));
    let options = |help: &str| help.split_once("\nOptions:").unwrap().1.to_owned();
    assert_eq!(options(&help), options(&whole));
    assert!(help.contains("Usage: happy-gomoku-mini [OPTIONS]") && !help.contains("inspect"));
    assert!(mini("--level 8 --rule renju -V").stdout.starts_with(b"happy-gomoku-mini 0."));
    assert_fails(mini("--level 9"), 2, "from 1 to 8");
    for line in ["game.sgf", "inspect game.sgf", "bench", "--encoding gbk"] {
        assert_fails(mini(line), 2, "need happy-gomoku");
    }
}

#[test]
fn version_is_that_of_the_package() {
    assert_eq!(stdout_of(&["--version"]), format!("happy-gomoku {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistake_gets_one_line_that_names_it_and_status_2() {
    let mistakes: &[(&[&str], &str)] = &[
        (&["--colour"], "--colour"),
        (&["-x"], "-x"),
        (&["game.sgf", "stray"], "stray"),
        (&["--mute=yes"], "--mute"),
        (&["--help=me"], "--help"),
        (&["--lang"], "--lang"),
        (&["--lang", "fr"], "--lang takes zh, zh-TW or en, not 'fr'"),
        (&["--theme", "pink"], "--theme takes ink, wood, night or contrast"),
        (&["--size", "4"], "--size takes a number from 5 to 26"),
        (&["--size", "27"], "--size takes a number from 5 to 26"),
        (&["--rule", "go"], "--rule takes freestyle, standard or renju"),
        (&["--opening", "swap3"], "--opening takes none, swap, swap1, swap2, rif, yamaguchi"),
        (&["--opening", "rif", "--rule", "freestyle"], "--opening rif needs --rule renju"),
        (&["--size", "14", "--opening", "soosyrv8"], "an odd --size of 9 or more"),
        (&["--opening", "taraguchi10", "--size", "7"], "an odd --size of 9 or more"),
        (&["--increment", "-1"], "--increment takes whole seconds"),
        (&["--computer", "red"], "--computer takes none, black or white"),
        (&["--level", "0"], "--level takes a number from 1 to 8"),
        (&["--level", "9"], "--level takes a number from 1 to 8"),
        (&["--seed", "-1"], "--seed takes a whole number"),
        (&["--undo", "twice"], "--undo takes once or unlimited"),
        (&["--lang", "two\nlines\x1b"], r"'two\nlines\u{1b}'"),
        (&["--scale", "0.49"], "from 0.5 to 4"),
        (&["--scale", "4.01"], "from 0.5 to 4"),
        (&["--scale", "NaN"], "from 0.5 to 4"),
        (&["--move-time", "-1"], "--move-time takes whole seconds"),
        (&["--move-time", "1.5"], "--move-time takes whole seconds"),
        (&["--move-time="], "--move-time takes whole seconds"),
        (&["--total-time", "86401"], "--total-time takes whole seconds"),
        (&["--total-time", "99999999999999999999"], "--total-time takes whole seconds"),
        (&["--data-dir", ""], "--data-dir takes a path"),
    ];
    for (arguments, cause) in mistakes {
        assert_fails(game(arguments).output().unwrap(), 2, cause);
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (_, writer) = io::pipe().unwrap();
    let output = game(&["--help"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::fs::File;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn an_unusable_framebuffer_gets_its_remedy() {
        let output = |path: &str| game(&[&format!("--fbdev={path}")]).output().unwrap();
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/not-a-framebuffer");
        assert_fails(output(&format!("{path}-at-all")), 1, "load the display's driver");
        std::fs::write(path, "kept").unwrap();
        assert_fails(output(path), 1, "name one such as /dev/fb0");
        assert_eq!(std::fs::read(path).unwrap(), b"kept");
    }

    #[test]
    #[cfg(feature = "desktop")]
    fn no_display_gets_one_line_and_status_1() {
        assert_fails(game(&[]).output().unwrap(), 1, "DISPLAY is not set");
        assert_fails(game(&[]).env("DISPLAY", "").output().unwrap(), 1, "DISPLAY is not set");
        let output = game(&[]).env("DISPLAY", "nonsense").output().unwrap();
        assert_fails(output, 1, "cannot open display 'nonsense'");
    }

    #[test]
    fn a_full_disk_gets_one_line_and_status_1() {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_fails(game(&["--version"]).stdout(full).output().unwrap(), 1, "standard output");
    }

    #[test]
    fn an_argument_that_is_not_text_is_a_mistake() {
        let output = game(&["--lang"]).arg(OsStr::from_bytes(b"\xff")).output().unwrap();
        assert_fails(output, 2, "--lang takes");
    }
}
