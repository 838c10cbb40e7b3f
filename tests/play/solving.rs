//! The study's solver: kinds of win, the shortest, and defences.

use happy_gomoku::unstable::engine::{Aim, Attack};
use happy_gomoku::unstable::game::Colour;
use happy_gomoku::unstable::seam::{Answer, Effect, Key, Task};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::Scene;

use crate::table::{Room, Table};

const OPEN_THREE: &str = "(;GM[4]AB[gh][hh][ih]AW[aa][ca][oo]PL[W]TR[fh])";

fn studying(sgf: &str) -> Table {
    let mut table = Table::with(Options { size: Some(15), ..Options::default() });
    table.study(sgf);
    table
}

/// Opens the card, and moves the choice in each row by so many steps.
fn choose(table: &mut Table, goal: i32, attack: i32) {
    table.type_text("x");
    for steps in [attack, goal] {
        table.key(Key::Up);
        (0..steps.abs()).for_each(|_| table.key(if steps > 0 { Key::Right } else { Key::Left }));
    }
}

fn ask(table: &mut Table, goal: i32, attack: i32) {
    choose(table, goal, attack);
    table.key(Key::Enter);
}

fn task(table: &Table) -> Option<Task> {
    table.job.as_ref().map(|job| job.task)
}

#[test]
fn the_card_remembers_its_choice_and_s_still_asks_for_any_win() {
    let mut table = studying(OPEN_THREE);
    let shortest = Some(Task::Solve(Aim { attack: Attack::Threats, shortest: true }));
    ask(&mut table, 1, -1);
    assert_eq!(task(&table), shortest);
    table.type_text("s");
    assert!(table.effects.contains(&Effect::StopThinking) && table.studied().proof.is_none());
    ask(&mut table, 0, 0);
    assert_eq!(task(&table), shortest);
    table.type_text("ss");
    assert_eq!(task(&table), Some(Task::Solve(Aim::default())));
}

#[test]
fn defences_are_named_and_last_only_as_long_as_their_position() {
    let mut table = studying(OPEN_THREE);
    ask(&mut table, 2, -2);
    table.work();
    table.expect("Black threatens a win by fours. Defences: f8 j8. No such win");
    table.play("j8");
    assert!(table.studied_moves() == "j8" && !table.text().contains("threatens"));
    ask(&mut table, 0, 0);
    table.work();
    table.expect("No win by fours was found for White, even with a free move.");
}

#[test]
fn kept_defences_leave_the_players_marks_alone_and_are_one_edit() {
    let mut table = studying(OPEN_THREE);
    let before = table.sgf();
    ask(&mut table, 2, -2);
    table.work();
    table.type_text("l");
    for part in ["C[Black threatens a win by fours.", "CR[jh]", "TR[fh]"] {
        assert!(table.sgf().contains(part), "{}", table.sgf());
    }
    table.ctrl('z');
    assert_eq!(table.sgf(), before);
}

#[test]
fn only_a_finished_search_says_that_there_is_no_win_by_fours() {
    let mut table = studying(OPEN_THREE);
    ask(&mut table, 0, -2);
    table.answer_with(Answer::Solved { winner: None, line: Vec::new(), is_exact: false });
    table.expect("No win by fours was found for White. There may still be one.");
    ask(&mut table, 0, 0);
    table.work();
    table.expect("White has no win by fours.");
}

#[test]
fn after_a_win_was_shown_the_next_question_is_about_its_start() {
    let mut table = studying(&OPEN_THREE.replace("PL[W]", "PL[B]"));
    table.type_text("s");
    table.work();
    table.wait(60);
    ask(&mut table, 1, -2);
    table.work();
    table.wait(60);
    table.type_text("l");
    assert!(table.sgf().contains("C[Black has a win by fours in 2, and none is shorter.]"));
    assert!(!table.sgf().contains("(;)"), "a problem's solution is its main line");
}

#[test]
fn escape_stops_a_search() {
    let mut table = studying(OPEN_THREE);
    table.type_text("s");
    assert!(table.studied().proof.is_some());
    table.key(Key::Escape);
    assert_eq!(table.studied().proof, None);
}

#[test]
fn what_was_found_within_a_line_goes_with_a_step_along_it() {
    let mut table = studying(OPEN_THREE);
    table.type_text("s");
    let line = ["a1", "a2", "a3"].map(|name| table.point(name)).to_vec();
    table.answer_with(Answer::Solved { winner: Some(Colour::White), line, is_exact: false });
    table.wait(5);
    table.key(Key::Left);
    ask(&mut table, 2, 0);
    table.answer_with(Answer::Defences(Some(Vec::new())));
    table.expect("Black threatens a forced win, and no move stops it.");
    table.key(Key::Left);
    assert!(table.studied_moves() == "a1" && !table.text().contains("threatens"));
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    table.study(OPEN_THREE);
    let solved = |winner, is_exact| Answer::Solved { winner, line: Vec::new(), is_exact };
    let defences = |names: &[&str]| Some(names.iter().map(|name| table.point(name)).collect());
    let mut scenes = Vec::new();
    for (goal, attack, answer) in [
        (0, 0, solved(None, false)),
        (0, -1, solved(None, false)),
        (0, -1, solved(None, true)),
        (0, 0, solved(Some(Colour::White), false)),
        (1, 0, solved(Some(Colour::White), true)),
        (0, 1, solved(Some(Colour::White), false)),
        (1, 1, Answer::Defences(None)),
        (0, 0, Answer::Defences(defences(&[]))),
        (0, 0, Answer::Defences(defences(&["f8", "j8"]))),
    ] {
        choose(&mut table, goal, attack);
        scenes.push(table.app.scene());
        table.key(Key::Enter);
        scenes.push(table.app.scene());
        table.answer_with(answer);
        scenes.push(table.app.scene());
    }
    scenes
}
