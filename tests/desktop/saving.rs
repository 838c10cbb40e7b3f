//! The match outlives the process, however that ends.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;
use std::{fs, thread};

use happy_gomoku::unstable::contest::Contest;
use happy_gomoku::unstable::record::read_match;

use crate::harness::{
    Desktop, Game, Point, Process, Stone, assert_becomes, position_of, wait_until,
};

fn current(desktop: &Desktop) -> Option<Contest> {
    let bytes = fs::read(desktop.data_dir().join("current.sgf")).ok()?;
    Some(read_match(&bytes).expect("a whole match"))
}

fn stones(contest: &Contest) -> Vec<Point> {
    contest.moves().iter().map(|point| (point.x.into(), point.y.into())).collect()
}

fn current_stones(desktop: &Desktop) -> Vec<Point> {
    current(desktop).as_ref().map(stones).unwrap_or_default()
}

fn finished_stones(desktop: &Desktop) -> Vec<Vec<Point>> {
    let entries = fs::read_dir(desktop.data_dir().join("games")).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let matches = paths.filter(|path| path.extension().is_some_and(|end| end == "sgf"));
    matches.map(|path| stones(&read_match(&fs::read(path).unwrap()).unwrap())).collect()
}

fn dismiss_notice(game: &Game) {
    // A dialog's backing hides the grid line that would cross the middle of the board.
    let is_open = || {
        let screenshot = game.screenshot();
        (233..=533).step_by(25).any(|y| screenshot.pixel(270, y) >> 8 & 0xff > 160)
    };
    wait_until("a notice", is_open);
    game.hover((0, 0));
    game.keys("Escape");
    wait_until("the notice to go", || !is_open());
}

/// Nearly the whole board, in an order that never makes five.
pub fn endless_game() -> Vec<Point> {
    let points = (0..19).flat_map(|row| (0..19).map(move |column| (column, row)));
    let (black, white): (Vec<Point>, Vec<Point>) = points.partition(|(x, y)| (x + 2 * y) % 4 < 2);
    black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect()
}

/// Clicks on the point and kills the game a random moment later, which it gives.
pub fn kill_near_a_click(desktop: &Desktop, game: &mut Game, point: Point) -> Duration {
    // xdotool prints a line just before it clicks, so the kill falls close to the save.
    let click = game.click_command(position_of(point));
    let mut xdotool = desktop.command("xdotool");
    xdotool.args(format!("exec --sync --args 1 echo {click}").split(' '));
    xdotool.stdout(std::process::Stdio::piped());
    let mut hand = Process::spawn(&mut xdotool);
    hand.first_line();
    let delay = Duration::from_micros(RandomState::new().hash_one(point) % 8000);
    thread::sleep(delay);
    game.process.kill();
    hand.finish();
    wait_until("the window to go", || {
        desktop.try_run("xdotool", "search --class happy-gomoku").is_none()
    });
    delay
}

#[test]
fn killed_at_100_random_moments_it_resumes_each_time() {
    let desktop = Desktop::new();
    let script = endless_game();
    let mut saved = 0;
    for kill in 0..100 {
        let mut game = desktop.launch("--move-time 0");
        assert_becomes(|| game.screenshot().stone_count(), saved);
        game.play(&script[saved..=saved]);
        assert_becomes(|| current_stones(&desktop).len(), saved + 1);
        let delay = kill_near_a_click(&desktop, &mut game, script[saved + 1]);

        let found = current_stones(&desktop);
        assert!([saved + 1, saved + 2].contains(&found.len()), "kill {kill} after {delay:?}");
        assert_eq!(found, script[..found.len()], "kill {kill} after {delay:?}");
        saved = found.len();
    }
    println!("{} of 100 kills came before the last stone was saved", 200 - saved);
    let game = desktop.launch("");
    assert_becomes(|| game.screenshot().stone_count(), saved);
    assert!(finished_stones(&desktop).is_empty());
}

#[test]
fn a_signal_closes_the_game_with_its_clocks_saved() {
    for signal in ["TERM", "INT", "HUP"] {
        let desktop = Desktop::new();
        let mut command = desktop.command("env");
        // The tests may themselves have been started with some signals ignored.
        let inner = desktop.game_command("--mute");
        command.arg("--default-signal").arg(inner.get_program()).args(inner.get_args());
        let mut game = Game::start(&desktop, &mut command);
        game.play(&[(3, 3)]);
        assert_becomes(|| current_stones(&desktop), vec![(3, 3)]);
        let at_the_move = current(&desktop).unwrap();
        assert!(game.process.signal(signal));
        assert!(game.process.finish().0.success(), "{signal}");
        assert_ne!(current(&desktop).unwrap().clocks(), at_the_move.clocks(), "{signal}");
    }
}

#[test]
fn a_conflicting_option_moves_the_match_to_games() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.play(&[(3, 3)]);
    game.wait_for_stone((3, 3), Stone::Black);
    drop(game);
    let game = desktop.launch("--rule renju");
    assert_becomes(|| finished_stones(&desktop), vec![vec![(3, 3)]]);
    assert_eq!((game.screenshot().stone_count(), current(&desktop)), (0, None));
    assert!(!desktop.data_dir().join("settings.conf").exists());
}

#[test]
fn a_second_copy_says_so_and_saves_in_games() {
    let (desktop, other_desktop) = (Desktop::new(), Desktop::new());
    let first = desktop.launch("--move-time 0");
    first.play(&[(3, 3)]);
    assert_becomes(|| current_stones(&desktop), vec![(3, 3)]);

    let mut command = other_desktop.game_command("--mute --data-dir");
    let second = Game::start(&other_desktop, command.arg(desktop.data_dir()));
    dismiss_notice(&second);
    second.play(&[(5, 5), (6, 6)]);
    assert_becomes(|| finished_stones(&desktop), vec![vec![(5, 5), (6, 6)]]);
    assert_eq!(current_stones(&desktop), [(3, 3)]);
}

#[test]
fn a_damaged_match_is_set_aside_and_the_player_is_told() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.data_dir()).unwrap();
    fs::write(desktop.data_dir().join("current.sgf"), "(;FF[4]GM[4").unwrap();
    let game = desktop.launch("");
    let kept = desktop.data_dir().join("current-unreadable.sgf");
    assert_becomes(|| fs::read_to_string(&kept).ok(), Some("(;FF[4]GM[4".into()));
    dismiss_notice(&game);
    game.play(&[(3, 3)]);
    assert_becomes(|| current_stones(&desktop), vec![(3, 3)]);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice_and_is_tried_again() {
    let desktop = Desktop::new();
    fs::write(desktop.data_dir(), "a file in the way").unwrap();
    let game = desktop.launch("");
    dismiss_notice(&game);
    for (point, stone) in [((0, 0), Stone::Black), ((1, 0), Stone::White)] {
        game.play(&[point]);
        game.wait_for_stone(point, stone);
    }
    fs::remove_file(desktop.data_dir()).unwrap();
    game.play(&[(2, 0)]);
    assert_becomes(|| current_stones(&desktop), vec![(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_stuck_disk_stalls_no_stone_and_is_waited_for_when_the_display_dies() {
    let desktop = Desktop::new();
    let mut game = desktop.launch("--move-time 0");
    // Opening a named pipe to write waits until somebody reads it.
    let draft = desktop.data_dir().join(".draft");
    wait_until("the data folder", || desktop.data_dir().exists());
    desktop.run("mkfifo", "data/.draft");
    for (point, stone) in [((0, 0), Stone::Black), ((1, 0), Stone::White), ((2, 0), Stone::Black)] {
        game.play(&[point]);
        game.wait_for_stone(point, stone);
    }
    assert_eq!(current(&desktop), None);
    assert!(desktop.server.signal("TERM"));
    thread::sleep(Duration::from_millis(500));
    assert!(game.process.is_running());
    fs::read(draft).unwrap();
    assert_eq!(game.process.finish().0.code(), Some(1));
    assert_eq!(current_stones(&desktop), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_disk_that_fills_up_in_mid_write_spares_the_last_save() {
    let desktop = Desktop::new();
    let mut game = desktop.launch("--move-time 0");
    game.play(&[(3, 3)]);
    assert_becomes(|| current_stones(&desktop), vec![(3, 3)]);
    desktop.run("prlimit", &format!("--pid {} --fsize=20", game.process.id()));
    game.play(&[(4, 4)]);
    dismiss_notice(&game);
    game.play(&[(5, 5)]);
    game.wait_for_stone((5, 5), Stone::Black);
    assert!(game.process.signal("TERM"));
    let (_, stderr) = game.process.finish();
    assert_eq!(stderr.matches("cannot save in").count(), 1, "{stderr}");
    assert_eq!(current_stones(&desktop), [(3, 3)]);
    assert!(!desktop.data_dir().join(".draft").exists());
}
