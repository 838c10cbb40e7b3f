//! The packages, used as a player uses them. These tests run only through the scripts that build
//! what they try.

mod linux;
mod windows;
mod wine;

use std::path::{Path, PathBuf};
use std::{env, fs};

use happy_gomoku::unstable::record::read_match;

use crate::harness::{Game, Point, assert_becomes};
use crate::input::assert_all_land;

/// Black's five along the top edge, against White's four below it.
const ROUND: [Point; 9] = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0)];

/// A path that the script has passed on.
fn given(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

/// Plays [`ROUND`] on an empty board, and waits until it is saved in the folder `data`.
fn play_a_round(game: &Game, data: &Path) {
    game.play(&ROUND[..8]);
    assert_all_land(game, &ROUND[..8]);
    game.play(&ROUND[8..]);
    let saved_moves = || {
        let contest = read_match(&fs::read(data.join("current.sgf")).ok()?).unwrap();
        Some(contest.moves().len())
    };
    assert_becomes(saved_moves, Some(ROUND.len()));
}

fn assert_has_licences(file: &Path, crates: &[&str]) {
    let text = fs::read_to_string(file).unwrap();
    for wanted in ["MIT License", "SIL OPEN FONT LICENSE"].iter().chain(crates) {
        assert!(text.contains(wanted), "{} lacks {wanted}", file.display());
    }
}
