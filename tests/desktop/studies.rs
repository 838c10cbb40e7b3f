//! A study outlives the process too, and its own file changes only on Save.

use std::fs;

use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::study::Study;

use crate::harness::{Desktop, Game, Point, assert_becomes, wait_until};
use crate::saving::{endless_game, kill_near_a_click};

/// An empty game on 19 lines, and so many more of 40 moves each.
pub fn collection(more_games: usize) -> String {
    let letter = |index: i32| char::from(b'a' + index as u8);
    let moves = endless_game().into_iter().take(40).zip("BW".chars().cycle());
    let moves = moves.map(|((x, y), colour)| format!(";{colour}[{}{}]", letter(x), letter(y)));
    let game = format!("(;GM[4]SZ[19]PB[Li Ming]PW[Wang Fang]{})\n", String::from_iter(moves));
    format!("(;GM[4]SZ[19])\n{}", game.repeat(more_games))
}

/// The moves of the first game, as the data folder has them.
pub fn drafted_stones(desktop: &Desktop) -> Vec<Point> {
    let file = |name| fs::read(desktop.data_dir().join(name));
    let Ok(draft) = file("study.sgf") else { return Vec::new() };
    let (study, _) = Study::of_draft(&draft, &file("study.base").unwrap_or_default()).unwrap();
    let points = study.records()[0].main_line().moves.into_iter().filter_map(|played| played.point);
    points.map(|point| (point.x.into(), point.y.into())).collect()
}

/// Waits for a study with so many stones. Its board lies a little off the match's.
pub fn studying(mut game: Game, stones: usize) -> Game {
    game.origin = (game.origin.0 - 6, game.origin.1 + 3);
    assert_becomes(|| game.screenshot().stone_count(), stones);
    game
}

/// Opens the first game of a collection that starts on its list.
pub fn past_the_list(game: Game) -> Game {
    // The list's paper covers the board, and is as pale as a white stone.
    wait_until("the list", || game.screenshot().stone_count() > 300);
    game.hover((0, 0));
    game.keys("Return");
    game
}

fn survives_50_kills(more_games: usize) {
    let (desktop, script, original) = (Desktop::new(), endless_game(), collection(more_games));
    let file = desktop.data_dir().with_file_name("club.sgf");
    fs::write(&file, &original).unwrap();
    let first = desktop.launch("club.sgf");
    let first = studying(if more_games > 1 { past_the_list(first) } else { first }, 0);
    first.play(&script[..1]);
    assert_becomes(|| drafted_stones(&desktop).len(), 1);
    drop(first);

    let mut saved = 1;
    for kill in 0..50 {
        let mut game = studying(desktop.launch(""), saved);
        game.play(&script[saved..=saved]);
        assert_becomes(|| drafted_stones(&desktop).len(), saved + 1);
        let delay = kill_near_a_click(&desktop, &mut game, script[saved + 1]);
        let found = drafted_stones(&desktop);
        assert!([saved + 1, saved + 2].contains(&found.len()), "kill {kill} after {delay:?}");
        assert_eq!(found, script[..found.len()], "kill {kill} after {delay:?}");
        saved = found.len();
    }
    println!("{} of 50 kills came before the last stone was saved", 101 - saved);
    assert_eq!(fs::read_to_string(&file).unwrap(), original);

    let game = studying(desktop.launch(""), saved);
    game.hover(script[saved]);
    game.keys("ctrl+s");
    wait_until("the draft to go", || !desktop.data_dir().join("study.sgf").exists());
    let games = read(&fs::read(&file).unwrap(), Overrides::default()).unwrap();
    assert_eq!((games.len(), games[0].main_line().moves.len()), (1 + more_games, saved));
}

#[test]
fn a_small_study_is_killed_at_50_random_moments_and_resumes_each_time() {
    survives_50_kills(1);
}

#[test]
fn a_large_study_is_killed_at_50_random_moments_and_resumes_each_time() {
    survives_50_kills(1000);
}
