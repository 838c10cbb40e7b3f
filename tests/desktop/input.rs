//! Clicks and keys arrive whole, in order and on target.

use crate::harness::Stone::{Black, White};
use crate::harness::{Desktop, Game, Point, assert_becomes, wait_until};

const SETTINGS_BUTTON: (i32, i32) = (580, 276);
const EXIT_BUTTON: (i32, i32) = (583, 437);

/// 200 moves that make no five: colours alternate by row, and by pairs of columns.
pub fn quiet_moves() -> Vec<Point> {
    let points = (0..19).flat_map(|row| (0..19).map(move |column| (column, row)));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    black.into_iter().zip(white).take(100).flat_map(|(black, white)| [black, white]).collect()
}

/// One lost or swapped click would give every later stone the wrong colour.
pub fn assert_all_land(game: &Game, moves: &[Point]) {
    let landed = || {
        let screenshot = game.screenshot();
        let stones = moves.iter().zip([Black, White].into_iter().cycle());
        let right = stones.filter(|&(&point, stone)| screenshot.stone_at(point) == Some(stone));
        (right.count(), screenshot.stone_count())
    };
    assert_becomes(landed, (moves.len(), moves.len()));
}

#[test]
fn all_of_200_quick_clicks_land() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 0");
    assert_eq!(game.screenshot().stone_count(), 0);
    let moves = quiet_moves();
    assert_eq!(moves.len(), 200);
    game.play(&moves);
    assert_all_land(&game, &moves);
}

#[test]
fn clicks_made_while_the_game_is_stalled_land_afterwards() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 0");
    assert!(game.process.signal("STOP"));
    game.play(&quiet_moves());
    assert!(game.process.signal("CONT"));
    assert_all_land(&game, &quiet_moves());
}

#[test]
fn the_four_corners_can_be_played_at_every_scale() {
    let desktop = Desktop::with_server_options(&["-screen", "0", "1500x1500x24"]);
    for (scale, side) in [("1", 700), ("1.5", 1050), ("2", 1400)] {
        let game = desktop.launch(&format!("--move-time 0 --scale {scale} --data-dir {scale}"));
        assert_eq!(game.side, side);
        let corners = [(0, 0), (18, 0), (0, 18), (18, 18)];
        game.play(&corners);
        assert_all_land(&game, &corners);
    }
}

#[test]
fn five_in_a_row_scores_and_enter_starts_the_next_round() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 0");
    let points_from = |left| game.screenshot().region(left..left + 90, 620..642);
    let (black_before, white_before) = (points_from(150), points_from(367));

    game.play(&[(3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2), (6, 1), (6, 2), (7, 1)]);
    game.wait_for_stone((7, 1), Black);
    game.keys("Return");
    assert_becomes(|| game.screenshot().stone_count(), 0);
    wait_until("new points for Black alone", || {
        points_from(150) != black_before && points_from(367) == white_before
    });
    game.play(&[(9, 9)]);
    assert_all_land(&game, &[(9, 9)]);
}

#[test]
fn pressing_a_button_and_releasing_elsewhere_does_nothing() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 0");
    let press = format!("{} mousedown 1", game.move_command(EXIT_BUTTON));
    let (over_the_board, outside_the_window) = (game.move_command((257, 383)), "mousemove 5 5");
    game.xdotool(&format!("{press} {over_the_board} mouseup 1"));
    game.xdotool(&format!("{press} {outside_the_window} mouseup 1"));
    // An exit would lose this click, and a stray stone would make this one white.
    game.play(&[(0, 0)]);
    assert_all_land(&game, &[(0, 0)]);
}

#[test]
fn the_hover_frame_follows_the_pointer_and_leaves_with_it() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.hover((2, 2));
    wait_until("the frame", || game.screenshot().has_hover_frame_at((2, 2)));
    game.xdotool("mousemove 5 5");
    wait_until("the frame to go", || !game.screenshot().has_hover_frame_at((2, 2)));
}

#[test]
fn plain_keypad_and_full_width_digits_set_a_limit() {
    let desktop = Desktop::new();
    let countdown = |game: &Game| game.screenshot().region(305..480, 102..126);
    let expected = countdown(&desktop.launch("--move-time 345 --data-dir other"));

    let game = desktop.launch("");
    game.click(SETTINGS_BUTTON);
    // The layout gains a full-width 5 while the game runs.
    let remap = desktop.command("xmodmap").args(["-e", "keycode 248 = UFF15"]).status();
    assert!(remap.unwrap().success());
    game.keys("End BackSpace BackSpace 3 KP_4 248 Return");
    wait_until("a limit of 345 seconds", || countdown(&game) == expected);
}
