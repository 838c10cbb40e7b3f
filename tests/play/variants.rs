//! Rule sets, swap openings and board sizes, as a player meets them.

use happy_gomoku::unstable::contest::{Choice, Opening, Seat, UndoRule};
use happy_gomoku::unstable::game::{Colour, Point, Rule, SIZES};
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::Key;
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Text, original_grid};

use crate::table::Table;

const BEFORE_SIX: &str = "h8 a1 h9 a3 h10 a5 h12 a7 h13 a9";

fn under(rule: Rule) -> Table {
    Table::with(Options { rule: Some(rule), size: Some(15), ..Options::default() })
}

fn opened(opening: Opening) -> Table {
    let undo = Some(UndoRule::Unlimited);
    Table::with(Options { opening: Some(opening), undo, ..Options::default() })
}

fn take(colour: Colour) -> PlayCommand {
    PlayCommand::Choose(Choice::Take(colour))
}

#[test]
fn standard_plays_on_past_six_and_says_why() {
    let mut table = under(Rule::Standard);
    table.play(&format!("{BEFORE_SIX} h11"));
    table.expect("must be exactly five");
    table.play("a11");
    assert_eq!((table.points(), table.stones(), table.has_dialog()), ([0, 0], 12, false));
}

#[test]
fn renju_marks_a_forbidden_point_and_refuses_it_with_the_reason() {
    let mut table = under(Rule::Renju);
    table.play(BEFORE_SIX);
    let is_stroke = |shape: &&Shape| matches!(shape, Shape::Line { .. });
    assert_eq!(table.app.scene().drawing.iter().filter(is_stroke).count(), 2);
    table.play("h11");
    table.expect("may not make six");
    assert_eq!(table.stones(), 10);
    table.play("o15 h11");
    assert_eq!(table.stones(), 12, "White may play there");
}

#[test]
fn after_a_swap_points_and_clocks_stay_with_the_player() {
    let mut table = opened(Opening::Swap);
    table.expect("Player 1, lay three stones");
    table.play("a1 a3");
    table.wait(7);
    table.play("b1");
    assert_eq!(table.control(PlayCommand::Choose(Choice::Extend)), None);
    assert!(table.app.scene().board.is_none());
    table.key(Key::Escape);
    table.click(take(Colour::Black));
    table.expect("Player 2 has Black and Player 1 has White");
    table.play("b3 c1 c3 d1 d3 e1");
    table.expect("Player 2 wins!");
    table.expect("Player 1 White 0 points 0:00:07");
    assert_eq!(table.points(), [0, 2]);
    table.key(Key::Enter);
    table.expect("Player 1, lay three stones");
}

#[test]
fn swap2_can_hand_the_choice_back_by_keyboard() {
    let mut table = opened(Opening::Swap2);
    table.play("a1 a3 b1");
    table.key(Key::Left);
    table.key(Key::Enter);
    table.expect("Player 2, lay two more");
    table.play("b3 c1");
    table.expect("Player 1, choose your colour");
    table.click(take(Colour::White));
    let round = table.contest().round();
    assert_eq!((round.turn(), round.next_colour()), (Seat::First, Colour::White));
}

#[test]
fn undoing_into_the_opening_reopens_the_choice() {
    let mut table = opened(Opening::Swap2);
    table.play("a1 a3 b1");
    table.click(take(Colour::Black));
    table.play("b3");
    table.ctrl('z');
    assert_eq!(table.contest().round().black(), Some(Seat::Second));
    table.ctrl('z');
    table.expect("Player 2, choose your colour");
    table.ctrl('z');
    table.play("c1");
    table.expect("Player 2, choose your colour");
}

#[test]
fn every_size_has_four_playable_corners_with_and_without_coordinates() {
    for (size, coordinates) in SIZES.flat_map(|size| [(size, false), (size, true)]) {
        let mut table = Table::with(Options { size: Some(size), ..Options::default() });
        if coordinates {
            table.pick(Text::MenuBoard, "Coordinates");
        }
        let last = size - 1;
        let corners = [(0, 0), (last, 0), (0, last), (last, last)].map(|(x, y)| Point::new(x, y));
        corners.into_iter().for_each(|corner| table.place(corner));
        assert_eq!(table.contest().moves(), corners);
    }
    assert_eq!([15, 19, 20, 23].map(|size| original_grid(size, false).pitch), [32, 25, 23, 20]);
}

#[test]
fn the_cards_name_no_colour_until_one_is_chosen() {
    for room in [crate::table::SQUARE, crate::table::PHONE] {
        let mut table =
            Table::on_panel(Options { opening: Some(Opening::Swap2), ..Options::default() }, room);
        let colours_named = |table: &Table| {
            let is_colour = |shape: &&Shape| matches!(shape, Shape::Text { text, .. } if text == "Black" || text == "White");
            table.app.scene().drawing.iter().filter(is_colour).count()
        };
        table.expect("Player 2");
        for (moves, choice) in
            [("j10 j11 j12", Choice::Extend), ("a1 a2", Choice::Take(Colour::White))]
        {
            assert_eq!(colours_named(&table), 0);
            table.play(moves);
            assert_eq!(colours_named(&table), 0);
            table.click(PlayCommand::Choose(choice));
        }
        assert_eq!(colours_named(&table), 2);
    }
}
