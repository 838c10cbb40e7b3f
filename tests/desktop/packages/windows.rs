//! The Windows installer and what it installs, under Wine.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::wine::Wine;
use super::{assert_has_licences, given, play_a_round};
use crate::files::{offer, studied_moves};
use crate::harness::{Desktop, Game, Process, assert_becomes, wait_for, wait_until};
use crate::idle::sleeps_throughout;
use crate::input::{assert_all_land, quiet_moves};
use crate::resizing::{RESIZABLE, SIZE_150, assert_fills, choose, press, resize};

const FOLDER: &str = "AppData/Local/Programs/Happy Gomoku";
const DATA: &str = "AppData/Roaming/happy-gomoku";
const START_MENU: &str = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs";
const UNINSTALL_KEY: &str =
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\happy-gomoku";

/// One test, since setting up Wine takes longer than all its steps.
#[test]
#[ignore = "run by tools/test-windows"]
fn install_play_and_uninstall() {
    let desktop = Desktop::with_server_options(&["-screen", "0", "1400x1200x24"]);
    let wine = Wine::start(&desktop);
    it_installs_in_either_language(&wine);
    the_programs_carry_their_resources(&wine);
    subcommands_write_to_a_console_a_pipe_or_a_file(&wine);
    a_failure_with_no_console_is_shown_in_a_box(&wine);
    a_round_is_played_in_a_centred_window_that_sleeps(&wine);
    quick_clicks_land_and_the_computer_answers(&wine);
    the_window_takes_other_sizes_and_the_whole_screen(&wine);
    the_clipboard_and_the_file_browser_work(&wine);
    rare_characters_come_from_a_font_of_windows(&wine);
    signing_out_waits_until_the_game_has_saved(&wine);
    the_window_follows_the_language_and_the_dpi(&wine);
    uninstalling_leaves_the_saved_games(&wine);
}

fn installed(wine: &Wine, name: &str) -> PathBuf {
    wine.user_path(FOLDER).join(name)
}

fn game_command(wine: &Wine, options: &str) -> Command {
    let mut command = wine.command(installed(wine, "happy-gomoku.exe"));
    command.args(options.split_whitespace());
    command
}

fn launch<'a>(wine: &Wine<'a>, options: &str) -> Game<'a> {
    Game::start(wine.desktop, game_command(wine, options).args(["--mute", "--move-time=0"]))
}

#[track_caller]
fn close(mut game: Game) {
    game.hover((9, 9));
    game.keys("alt+F4");
    assert!(game.process.finish().0.success());
}

fn shortcuts(wine: &Wine) -> Vec<String> {
    let entries = fs::read_dir(wine.user_path(START_MENU)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| Some(name.strip_suffix(".lnk")?.to_owned())).collect()
}

fn is_registered(wine: &Wine) -> bool {
    wine.outcome(wine.command("reg").args(["query", UNINSTALL_KEY])).0 == Some(0)
}

fn it_installs_in_either_language(wine: &Wine) {
    wine.run(wine.in_chinese(wine.command(given("INSTALLER")).arg("/S")));
    assert_eq!(shortcuts(wine), ["欢乐五子棋"]);
    wine.run(wine.command(given("INSTALLER")).arg("/S"));
    assert_eq!(shortcuts(wine), ["Happy Gomoku"]);
    assert!(is_registered(wine) && installed(wine, "happy-gomoku.html").is_file());
    let parts = ["minifb", "windows-sys", "mingw-w64 project"];
    assert_has_licences(&installed(wine, "LICENCES.txt"), &parts);
}

fn the_programs_carry_their_resources(wine: &Wine) {
    for (name, subsystem) in [
        ("happy-gomoku.exe", "GUI"),
        ("happy-gomoku-mini.exe", "GUI"),
        ("pbrain-happy-gomoku.exe", "CUI"),
    ] {
        let read_with = |tool: &str, option: &str| {
            let mut tool = wine.through(&format!("x86_64-w64-mingw32-{tool}"), option);
            wine.run(tool.arg(installed(wine, name)))
        };
        assert!(read_with("objdump", "-p").contains(&format!("(Windows {subsystem})")), "{name}");
        let resources = read_with("windres", "-i");
        let version = format!(r#""FileVersion", "{}""#, env!("CARGO_PKG_VERSION"));
        for wanted in ["RT_GROUP_ICON", "RT_MANIFEST", &version, name] {
            assert!(resources.contains(wanted), "{name} lacks {wanted}");
        }
    }
}

fn subcommands_write_to_a_console_a_pipe_or_a_file(wine: &Wine) {
    fs::write(wine.home.join("棋.txt"), "h8 i9").unwrap();
    let moves = r#""moves":["h8","i9"]"#;
    assert!(wine.run(&mut game_command(wine, "inspect 棋.txt")).contains(moves));
    assert_eq!(wine.outcome(&mut game_command(wine, "--size 99")), (Some(2), String::new()));

    let programs = r"%LOCALAPPDATA%\Programs\Happy Gomoku";
    let batch = [
        &format!("@set PATH={programs};%PATH%"),
        "@happy-gomoku --version",
        "@happy-gomoku inspect none.sgf",
        "@happy-gomoku inspect - <moves.txt >report.json",
        "@pbrain-happy-gomoku <requests.txt >answers.txt",
    ];
    fs::write(wine.home.join("try.bat"), batch.join("\r\n")).unwrap();
    fs::write(wine.home.join("moves.txt"), "h8 i9").unwrap();
    fs::write(wine.home.join("requests.txt"), "START 15\r\nBEGIN\r\n").unwrap();
    // `script` gives Wine a terminal, and Wine then gives cmd a console.
    let line = "stty cols 200 rows 50; wine cmd /c try.bat";
    let screen = wine.run(wine.through("script", "-qec").args([line, "/dev/null"]));
    assert!(screen.contains(env!("CARGO_PKG_VERSION")) && screen.contains("none.sgf"), "{screen}");
    assert!(!screen.contains("h8"), "{screen}");
    let read = |name| fs::read_to_string(wine.home.join(name)).unwrap();
    assert!(read("report.json").contains(moves));
    let answers = read("answers.txt");
    assert!(answers.starts_with("OK") && answers.lines().last().unwrap().contains(','));

    let mut piped = wine.through("sh", "-c");
    piped.arg(r#"echo h8 i9 | wine "$0" inspect - | cat"#).arg(installed(wine, "happy-gomoku.exe"));
    assert!(wine.run(&mut piped).contains(moves));
}

fn a_failure_with_no_console_is_shown_in_a_box(wine: &Wine) {
    let mut start = wine.command("start");
    start.args(["/wait", "/unix"]).arg(installed(wine, "happy-gomoku.exe")).arg("none.sgf");
    let mut start = Process::spawn(&mut start);
    let find = || wine.desktop.try_run("xdotool", "search --onlyvisible --class happy-gomoku");
    let window = wait_for("the message box", find);
    wait_until("the box to close", || {
        wine.desktop.try_run("xdotool", &format!("mousemove --window {window} 9 9 key Return"));
        !start.is_running()
    });
    assert_eq!(start.finish().0.code(), Some(1));
}

fn a_round_is_played_in_a_centred_window_that_sleeps(wine: &Wine) {
    let game = launch(wine, "");
    // The title bar pushes the picture down by half its height.
    assert!(game.origin.0 == 350 && (250..270).contains(&game.origin.1), "{:?}", game.origin);
    game.hover((9, 9));
    wait_until("the frame", || game.screenshot().has_hover_frame_at((9, 9)));
    // While the pointer is inside, Wine polls to see whether it has left.
    game.xdotool("mousemove 0 0");
    wait_until("the frame to go", || !game.screenshot().has_hover_frame_at((9, 9)));
    wait_until("rest", || sleeps_throughout(&game, Duration::from_secs(2)));
    play_a_round(&game, &wine.user_path(DATA));
    close(game);
}

fn quick_clicks_land_and_the_computer_answers(wine: &Wine) {
    let game = launch(wine, "--data-dir clicks");
    game.play(&quiet_moves());
    assert_all_land(&game, &quiet_moves());
    close(game);

    let game = launch(wine, "--data-dir computer --computer white");
    game.play(&[(9, 9)]);
    assert_becomes(|| game.screenshot().stone_count(), 2);
    close(game);
}

fn the_window_takes_other_sizes_and_the_whole_screen(wine: &Wine) {
    let mut game = launch(wine, "--data-dir sizes");
    press(&game, "F11");
    assert_fills(&mut game, (1400, 1200));
    press(&game, "F11");
    assert_fills(&mut game, (700, 700));
    choose(&game, SIZE_150);
    assert_fills(&mut game, (1050, 1050));
    game.play(&[(18, 18)]);
    assert_all_land(&game, &[(18, 18)]);
    close(game);

    let mut game = launch(wine, "--data-dir sizes");
    assert_fills(&mut game, (1050, 1050));
    choose(&game, RESIZABLE);
    wait_until("free edges", || !game.property("WM_NORMAL_HINTS").contains("maximum size: 1050"));
    resize(&game, (1100, 760));
    assert_fills(&mut game, (1100, 760));
    close(game);
}

fn the_clipboard_and_the_file_browser_work(wine: &Wine) {
    // Offered before the game starts, since Wine takes a moment to notice.
    let _owner = offer(wine.desktop, "UTF8_STRING", "ｈ８ i9");
    let game = launch(wine, "--data-dir files");
    game.play(&[(0, 0)]);
    assert_all_land(&game, &[(0, 0)]);
    game.keys("ctrl+v");
    studied_moves(wine.desktop, &game, "h8 i9");

    game.keys("ctrl+s c colon backslash y Return");
    let saved = wine.home.join(".wine/drive_c/y.sgf");
    wait_until("the file", || fs::read_to_string(&saved).is_ok_and(|text| text.contains("W[ig]")));
    close(game);
}

fn rare_characters_come_from_a_font_of_windows(wine: &Wine) {
    fs::write(wine.home.join("x.sgf"), "(;GM[4]SZ[15]C[饕餮])").unwrap();
    let game = launch(wine, "--data-dir fonts x.sgf");
    let boxes = game.screenshot();
    close(game);
    let fonts = wine.home.join(".wine/drive_c/windows/Fonts");
    let font = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf";
    fs::copy(font, fonts.join("simkai.ttf")).unwrap();
    let game = launch(wine, "--data-dir fonts x.sgf");
    assert!(game.screenshot() != boxes);
    close(game);
}

fn the_window_follows_the_language_and_the_dpi(wine: &Wine) {
    let dpi = ["add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"];
    wine.run(wine.command("reg").args(dpi).args(["/d", "144", "/f"]));
    // Windows itself sets no LANG.
    let batch = "set LANG=\r\n\"%LOCALAPPDATA%\\Programs\\Happy Gomoku\\happy-gomoku\" --mute";
    fs::write(wine.home.join("play.bat"), batch).unwrap();
    let mut command = wine.command("cmd");
    command.args(["/c", "play.bat"]).stdout(Stdio::null());
    let game = Game::start(wine.desktop, wine.in_chinese(&mut command));
    assert_eq!(game.side, 1050);
    assert!(game.property("_NET_WM_NAME").contains("欢乐五子棋"));
    close(game);
}

/// Wine ends a process the moment that its windows have answered.
fn signing_out_waits_until_the_game_has_saved(wine: &Wine) {
    let mut game = launch(wine, "--data-dir sizes");
    resize(&game, (1111, 777));
    assert_fills(&mut game, (1111, 777));
    // The window's size is written only as the game ends.
    let settings = || fs::read_to_string(wine.home.join("sizes/settings.conf")).unwrap();
    assert!(!settings().contains("1111"));
    // Wine's tool fails on rare occasions. What counts is that the game ends, and has saved.
    wait_until("the game to end", || {
        wine.outcome(wine.command("wineboot").args(["--end-session", "--shutdown"]));
        !game.process.is_running()
    });
    assert!(settings().contains("1111"), "{}", settings());
}

fn uninstalling_leaves_the_saved_games(wine: &Wine) {
    let saved = wine.user_path(DATA).join("current.sgf");
    let before = fs::read(&saved).unwrap();
    fs::write(installed(wine, "mine.sgf"), "(;)").unwrap();
    // It returns at once, and goes on as a copy of itself that can delete the original.
    wine.run(wine.command(installed(wine, "uninstall.exe")).arg("/S"));
    wait_until("the uninstaller", || !is_registered(wine));
    let left = fs::read_dir(wine.user_path(FOLDER)).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(left.collect::<Vec<_>>(), ["mine.sgf"]);
    assert!(shortcuts(wine).is_empty());
    assert_eq!(fs::read(saved).unwrap(), before);
}
