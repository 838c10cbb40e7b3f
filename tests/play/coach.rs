//! The coach in a match, and the review's turning points in a study.

use happy_gomoku::unstable::coach::{self, Reason};
use happy_gomoku::unstable::contest::{Computer, UndoRule};
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::screens::study::{StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Event, Key, Task};
use happy_gomoku::unstable::settings::{Language, Options, Setting};
use happy_gomoku::unstable::study::Retry;
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::study_tour::WHITE_BLUNDERS;
use crate::table::{ROOMS, Room, SQUARE, Table};

/// The person has Black and has ignored White's three, which White has yet to use.
pub const THREE_IGNORED: &str = "j10 j9 k12 k9 i11 l9 a1";

fn coached(computer: Computer, language: Language, room: Room) -> Table {
    let (computer, undo) = (Some(computer), Some(UndoRule::Unlimited));
    let options = Options { computer, undo, language: Some(language), ..Options::default() };
    let mut table = Table::on_panel(options, room);
    table.run(General::Set(Setting::Coach(true)));
    table
}

impl Table {
    pub fn run(&mut self, command: impl Into<Action>) {
        self.app.act(command.into());
        self.send(Event::Tick);
    }

    /// Plays the computer's stones too.
    pub fn script(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            if self.contest().is_computers_turn() {
                self.answer_with_stones(name);
                self.wait(1);
            } else {
                self.run(PlayCommand::Place(self.point(name)));
            }
        }
    }

    fn bands(&self) -> usize {
        let is_band = |shape: &&Shape| matches!(shape, Shape::Line { width: 20.., .. });
        self.app.scene().drawing.iter().filter(is_band).count()
    }

    fn match_review(&mut self) -> &mut coach::Review {
        self.app.screen_mut::<PlayScreen>().unwrap().coach.review.as_mut().unwrap()
    }

    fn study_review(&mut self) -> &mut coach::Review {
        &mut self.app.screen_mut::<StudyScreen>().unwrap().study.review.as_mut().unwrap().found
    }
}

fn against_computer() -> Table {
    coached(Computer::White, Language::English, SQUARE)
}

#[test]
fn unless_it_is_chosen_two_players_get_no_coach() {
    let mut table = Table::new();
    table.play("j10 j9 k10 k9 l10");
    assert_eq!(table.bands(), 0);
    table.play("a1 m10 i10 n10");
    assert_eq!(table.job, None);
    table.expect("Five in a row, for 2 points.");
}

#[test]
fn threes_and_fours_are_marked_until_that_is_turned_off() {
    let mut table = coached(Computer::None, Language::English, SQUARE);
    table.play("j10 j9 k10 k9");
    assert_eq!(table.bands(), 0);
    table.play("l10 l9");
    assert_eq!(table.bands(), 2);
    table.pick(Text::MenuBoard, "Mark threes and fours");
    assert_eq!(table.bands(), 0);
}

#[test]
fn the_computer_moves_first_and_then_the_coach_offers_the_move_back() {
    let mut table = against_computer();
    table.script(THREE_IGNORED);
    assert_eq!(table.job.as_ref().unwrap().task, Task::Move);
    table.answer_with_stones("m9");
    assert_eq!(table.job.as_ref().unwrap().task, Task::Judge);
    table.wait(1);
    assert_eq!(table.stones(), 8);
    table.work();
    table.expect("You did not block an open three.");
    table.run(PlayCommand::Undo);
    table.work();
    assert_eq!(table.stones(), 6);
    table.expect("Block the open three.");
}

#[test]
fn the_numbers_follow_the_open_four_that_the_computer_made() {
    for (reply, ends) in [("m9", ["i9", "n9"]), ("i9", ["h9", "m9"])] {
        let mut table = against_computer();
        table.script(&format!("{THREE_IGNORED} {reply}"));
        table.work();
        let scene = table.app.scene();
        let numbered = |number: &str| {
            scene.drawing.iter().find_map(|shape| match shape {
                Shape::Text { text, origin, .. } if text == number => scene.point_at(*origin),
                _ => None,
            })
        };
        let expected = [reply, ends[0], ends[1]].map(|name| Some(table.point(name)));
        assert_eq!(["1", "2", "3"].map(numbered), expected);
    }
}

#[test]
fn the_offer_takes_no_key_from_the_board_and_leaves_with_the_next_stone() {
    let mut table = against_computer();
    table.script(&format!("{THREE_IGNORED} s19"));
    table.work();
    table.expect("Take it back");
    table.send(Event::PointerLeft);
    for key in [Key::Left, Key::Left, Key::Enter] {
        table.key(key);
    }
    assert_eq!(table.stones(), 9);
    assert!(!table.text().contains("Take it back"));
}

#[test]
fn a_hint_gives_the_idea_and_then_the_point() {
    let mut table = coached(Computer::None, Language::English, SQUARE);
    table.play("a1 a3 b1 b3 c1 c3 d1");
    let has_mark = |table: &Table| table.text().split(' ').any(|word| word == "!");
    // Impatience does not skip the idea.
    table.click(PlayCommand::Hint);
    table.click(PlayCommand::Hint);
    table.work();
    table.expect("There is a four to block!");
    assert!(!has_mark(&table));
    table.click(PlayCommand::Hint);
    assert!(has_mark(&table));
    assert_eq!(table.hint(), Some(Some(table.point("e1"))));
}

#[test]
fn a_round_lost_to_the_computer_is_explained_even_without_the_coach() {
    for room in ROOMS {
        let options = Options { computer: Some(Computer::White), ..Options::default() };
        let mut table = Table::on_panel(options, room);
        table.script(&format!("{THREE_IGNORED} m9 n9 i9"));
        let buttons = table.app.scene().controls;
        table.work();
        table.expect("At move 7, you did not block an open three.");
        assert_eq!(table.app.scene().controls, buttons, "{room:?}");
        table.click(Action::Confirm);
        assert!(!table.text().contains("At move"));
    }
}

fn reviewing_blunders() -> Table {
    let mut table = Table::new();
    table.play(WHITE_BLUNDERS);
    table.click(PlayCommand::Review);
    table.expect("Going through the game");
    table.work();
    table
}

#[test]
fn a_review_tells_the_move_that_lost_and_a_click_plays_the_better_one() {
    let mut table = reviewing_blunders();
    table.expect("At move 6, White did not block an open three.");
    table.expect("Move 6 of 9");
    let better = table.study_review().decisive().unwrap().better[0];
    assert!(["i10", "m10"].contains(&&*better.name(19)), "{better:?}");
    table.place(better);
    assert_eq!(table.studied_moves(), format!("j10 j9 k10 k9 l10 {}", better.name(19)));
    table.click(StudyCommand::Reviewed(9));
    table.expect("Black 100% · White 0%");
    table.type_text("m");
    table.expect("Black wins!");
    assert_eq!(table.points(), [2, 0]);
}

#[test]
fn a_turning_point_can_be_tried_until_it_is_right() {
    let mut table = reviewing_blunders();
    let better = table.study_review().decisive().unwrap().better[0];
    table.click(StudyCommand::TryAgain);
    table.expect("Find a better move for White.");
    assert_eq!((&*table.studied_moves(), table.bands()), ("j10 j9 k10 k9 l10", 0));
    table.play("s19");
    table.work();
    table.wait(1);
    table.work();
    table.expect("White did not block an open three.");
    assert_eq!(table.studied().position().number, 7);
    table.click(StudyCommand::TryAgain);
    table.place(better);
    table.expect("That is it!");
    table.click(StudyCommand::NextMistake);
    table.expect("At move 6");
    assert!(!table.studied().document.is_changed());
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut shoot = |table: &Table| scenes.push(table.app.scene());
    for computer in [Computer::White, Computer::None] {
        let mut table = coached(computer, language, room);
        shoot(&table);
        for menu in [Text::MenuMode, Text::MenuBoard] {
            table.run(Action::OpenMenu(Table::menu_index(menu)));
            shoot(&table);
        }
        table.key(Key::Escape);
        table.script(THREE_IGNORED);
        if computer == Computer::White {
            table.script("m9");
        }
        table.work();
        for reason in Reason::ALL {
            table.match_review().mistakes[0].reason = reason;
            shoot(&table);
        }
        table.script(if computer == Computer::White { "n9 i9" } else { "m9 n9 i9" });
        table.work();
        let decisive = table.match_review().decisive().unwrap().clone();
        for reason in Reason::ALL {
            table.match_review().mistakes = vec![coach::Mistake { reason, ..decisive.clone() }];
            shoot(&table);
        }
        let oversight = coach::Mistake { index: 99, was_lost: true, ..decisive };
        table.match_review().mistakes.push(oversight);
        shoot(&table);
    }
    let mut alone = coached(Computer::None, language, room);
    alone.script("j10");
    alone.wait(21);
    shoot(&alone);
    for (moves, hint) in [
        ("a1 a3 b1 b3 c1 c3 d1 d3", "e1"),
        ("a1 a3 b1 b3 c1 c3 d1", "e1"),
        ("g8 a1 h8 a3 i8 a5", "j8"),
        ("g8 a1 h8 a3 i8 a5 j8", "k8"),
        ("f8 a1 g8 a3 h9 a9 h10 s1", "h8"),
        ("a1 a3 b1 b3 c1 h8", "d1"),
        ("g8 a1 h8 a3 i8", "j8"),
        ("g8 a1 h8 a3", "i8"),
        ("f8 a1 g8 a3 h9 a9 h10", "h8"),
        ("", "h8"),
    ] {
        let mut table = coached(Computer::None, language, room);
        table.script(moves);
        table.run(PlayCommand::Hint);
        table.answer_with_stones(hint);
        shoot(&table);
    }
    scenes.extend(review_scenes(language, room));
    scenes
}

fn review_scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table = coached(Computer::None, language, room);
    table.script(WHITE_BLUNDERS);
    table.run(PlayCommand::Review);
    table.work();
    let decisive = table.study_review().decisive().unwrap().clone();
    let better = vec![table.point("i10"), table.point("m10")];
    let decisive = coach::Mistake { better, ..decisive };
    let mut scenes = Vec::new();
    for (was_lost, is_better_estimated) in [(true, false), (false, true), (false, false)] {
        let shown = coach::Mistake { was_lost, is_better_estimated, ..decisive.clone() };
        table.study_review().mistakes =
            vec![coach::Mistake { index: 5, ..decisive.clone() }, shown];
        scenes.push(table.app.scene());
    }
    for (point, was_lost) in [("m10", true), ("m10", false), ("l9", false)] {
        table.study_review().mistakes[1].was_lost = was_lost;
        table.run(StudyCommand::TryAgain);
        scenes.push(table.app.scene());
        table.run(StudyCommand::Place(table.point(point)));
        table.answer_with_stones("s19");
        table.wait(1);
        table.work();
        if let Some(Retry::Judged(found)) =
            &mut table.app.screen_mut::<StudyScreen>().unwrap().study.retry
        {
            found.mistakes.clear();
        }
        scenes.push(table.app.scene());
    }
    scenes
}
