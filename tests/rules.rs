//! Who wins under each rule, and what renju forbids.

use std::fs;
use std::io::{self, Write};

use happy_gomoku::unstable::contest::{Contest, Placed, Refusal, Terms};
use happy_gomoku::unstable::game::Forbidden::{self, DoubleFour, DoubleThree, Overline};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

const SIZE: u8 = 15;

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::from_name(name, SIZE).unwrap()).collect()
}

fn board(black: &str, white: &str, place: impl Fn(Point) -> Point) -> Board {
    let mut board = Board::new(SIZE);
    for (names, colour) in [(black, Colour::Black), (white, Colour::White)] {
        points(names).into_iter().for_each(|point| board.set(place(point), Some(colour)));
    }
    board
}

/// Checks Black's stone on `name` in all eight turns and mirror images of the board.
#[track_caller]
fn assert_judged(black: &str, white: &str, name: &str, expected: Option<Forbidden>) {
    for symmetry in 0..8 {
        let place = |point: Point| {
            let flip = |line, bit: u8| if symmetry & bit == 0 { line } else { SIZE - 1 - line };
            let (x, y) = (flip(point.x, 1), flip(point.y, 2));
            if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
        };
        let judged = board(black, white, place).forbidden(place(points(name)[0]));
        assert_eq!(judged, expected, "symmetry {symmetry}");
    }
}

#[test]
fn an_overline_is_forbidden() {
    assert_judged("e8 f8 g8 i8 j8", "", "h8", Some(Overline));
    assert_judged("a1 b2 c3 e5 f6 g7", "", "d4", Some(Overline));
}

#[test]
fn a_five_outranks_whatever_else_the_stone_makes() {
    assert_judged("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", "h8", None);
    assert_judged("f8 g8 f6 g7 h4 h5 h6 h7", "", "h8", None);
    assert_judged("e8 f8 g8 e5 f6 g7 h4 h5 h6 h7", "", "h8", None);
}

#[test]
fn two_fours_are_forbidden_even_on_one_line() {
    assert_judged("e8 f8 g8 h5 h6 h7", "d8 h4", "h8", Some(DoubleFour));
    assert_judged("e8 g8 i8 k8", "", "h8", Some(DoubleFour));
    assert_judged("e8 f8 i8 k8 l8", "", "h8", Some(DoubleFour));
    assert_judged("d8 e8 f8 j8 k8 l8", "", "h8", Some(DoubleFour));
}

#[test]
fn one_four_is_allowed_even_with_a_three() {
    assert_judged("e8 f8 g8", "", "h8", None);
    assert_judged("e8 f8 g8 h6 h7", "", "h8", None);
    // The row is dead, and then it could only become six.
    assert_judged("e8 f8 g8 h5 h6 h7", "d8 i8", "h8", None);
    assert_judged("e8 f8 g8 j8 h5 h6 h7", "d8", "h8", None);
}

#[test]
fn two_threes_are_forbidden_whole_or_split() {
    assert_judged("f8 g8 h6 h7", "", "h8", Some(DoubleThree));
    assert_judged("e8 f8 h5 h7", "", "h8", Some(DoubleThree));
}

#[test]
fn a_three_that_cannot_become_a_straight_four_is_false() {
    assert_judged("f8 g8 h6 h7", "e8", "h8", None);
    assert_judged("f8 g8 h6 h7", "d8 j8", "h8", None);
    // Either way, one end of the four would make six.
    assert_judged("c8 f8 g8 k8 h6 h7", "", "h8", None);
}

#[test]
fn a_three_is_false_if_its_only_straight_four_is_forbidden_or_makes_five() {
    // The row needs g8, which makes an overline, a second four, and a five.
    assert_judged("e8 f8 h6 h7 g5 g6 g7 g9 g10", "", "h8", None);
    assert_judged("e8 f8 h6 h7 g9 g10 g11", "", "h8", None);
    assert_judged("e8 f8 h6 h7 g9 g10 g11 g12", "", "h8", None);
}

#[test]
fn threes_are_judged_recursively() {
    // The row needs g8, which makes threes on column g and towards d11.
    let black = "e8 f8 h5 h6 g10 g11 f9 e10";
    assert_judged(black, "", "h8", None);
    // That column needs g9. Once g9 makes an overline, g8 is allowed and the row counts again.
    assert_judged(&format!("{black} b9 c9 d9 e9"), "", "h8", Some(DoubleThree));
}

#[test]
fn the_edge_blocks_like_a_white_stone() {
    assert_judged("a8 b8 c6 c7", "", "c8", None);
    assert_judged("b8 c8 d6 d7", "", "d8", Some(DoubleThree));
    assert_judged("b8 c8 d6 d7", "f8", "d8", None);
    assert_judged("b1 c1 d1 a2 a3 a4", "", "a1", Some(DoubleFour));
}

#[test]
fn six_in_a_row_is_judged_by_the_rule_in_force() {
    let last_move = |rule, moves: &str| {
        let mut contest = Contest::new(Terms { size: SIZE, rule, ..Terms::default() });
        let mut results: Vec<_> = points(moves).into_iter().map(|at| contest.place(at)).collect();
        let last = results.pop().unwrap();
        assert!(results.iter().all(|result| *result == Ok(Placed::PlaysOn)));
        last
    };
    let black_six = "h8 a1 h9 a3 h10 a5 h12 a7 h13 a9 h11";
    assert_eq!(last_move(Rule::Freestyle, black_six), Ok(Placed::Won));
    assert_eq!(last_move(Rule::Standard, black_six), Ok(Placed::Overline));
    assert_eq!(last_move(Rule::Renju, black_six), Err(Refusal::Forbidden(Overline)));
    let white_six = format!("o15 {black_six}");
    assert_eq!(last_move(Rule::Freestyle, &white_six), Ok(Placed::Won));
    assert_eq!(last_move(Rule::Standard, &white_six), Ok(Placed::Overline));
    assert_eq!(last_move(Rule::Renju, &white_six), Ok(Placed::Won));
}

#[test]
fn outside_positions_are_all_judged_right() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/renju-forbidden.txt");
    let Ok(text) = fs::read_to_string(path) else {
        return eprintln!("No outside renju positions: skipped.");
    };
    for line in text.lines() {
        let fields: Vec<_> = line.split(';').collect();
        let mut expected = points(fields[2]);
        expected.sort_by_key(|point| (point.y, point.x));
        assert_eq!(board(fields[0], fields[1], |at| at).forbidden_points(), expected, "{line}");
    }
    assert_eq!(text.lines().count(), 2000);
    // Written past the test harness's capture, so that a passing run says it too.
    writeln!(io::stderr(), "Checked 2000 outside renju positions.").unwrap();
}
