//! A coach's collection as puzzles.

use happy_gomoku::unstable::engine::{Engine, Unhurried};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::screens::exercises::{ExerciseCommand, ExerciseScreen};
use happy_gomoku::unstable::screens::puzzles::PuzzleScreen;
use happy_gomoku::unstable::screens::study::{StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Answer, Event, Key, Reply};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::{Document, Games};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::puzzles::stores;
use crate::table::{Room, Table};

/// Black has an open three, from f8 to h8. The record knows i8, but not e8.
const THREE: &str = "(;AB[fh:hh]AW[aa][ca][ea]C[Win quickly.]LB[ih:SECRET]\
    (;B[ih]C[Open four];W[jh];B[eh])(;B[ao]BM[1]C[Too slow];W[ih])(;B[jh]TE[1];W[ih]))";
const NO_ANSWER: &str = "(;AB[fh:ih]AW[aa][ca][ea][ga]PL[B])";
const QUIET: &str = "(;SZ[5]AB[aa]AW[bb])";
const OVER: &str = "(;AB[aa:ea])";
const PLAIN: &str = "(;B[hh];W[ii])";

fn games(sgf: &str) -> Games {
    read(sgf.as_bytes(), Overrides::default()).unwrap().into()
}

fn act(table: &mut Table, command: impl Into<Action>) {
    table.app.act(command.into());
    table.send(Event::Tick);
}

fn solving(sgf: &str) -> Table {
    let mut table = Table::new();
    table.app.study(games(sgf), Document::named("club.sgf".into()));
    table.pick(Text::MenuCollection, "Solve as puzzles");
    table
}

fn think(table: &mut Table) {
    while let Some(mut job) = table.job.take() {
        job.request.max_nodes = Some(5000);
        table.send(Event::Thought(job.run(&mut Engine::new(1 << 20), &mut Unhurried)));
    }
    table.wait(1);
}

fn play(table: &mut Table, name: &str) {
    act(table, ExerciseCommand::Place(Point::from_name(name, 15).unwrap()));
    think(table);
}

#[test]
fn the_recorded_line_solves_it_and_nothing_is_stored() {
    let mut table = solving(&[THREE, PLAIN, NO_ANSWER].concat());
    for words in ["Puzzle 1/2", "Black to play", "Win quickly.", "set no puzzle: 1"] {
        table.expect(words);
    }
    assert!(!table.text().contains("SEC") && !table.text().contains("Open four"));
    table.place(Point::from_name("i8", 15).unwrap());
    assert!(table.job.is_none());
    table.wait(1);
    table.expect("Right! Play on. 1. Open four");
    play(&mut table, "e8");
    table.expect("1 of 2 solved");
    table.key(Key::Enter);
    think(&mut table);
    play(&mut table, "j8");
    table.expect("so are all the others");
    table.click(StudyCommand::Enter);
    assert!(table.app.shows::<StudyScreen>() && !table.studied().document.is_changed());
    assert_eq!(stores(&table), []);
    table.pick(Text::MenuCollection, "Solve as puzzles");
    table.expect("2 of 2 solved");
    table.ctrl('u');
    assert!(table.app.shows::<PuzzleScreen>());
}

#[test]
fn other_moves_are_judged_by_the_record_and_then_by_the_solver() {
    for (moves, words) in [
        ("a1", "That is a mistake. Try again. 1. Too slow"),
        ("j8", "1 of 1 solved"),
        ("o1", "That is not the answer"),
        ("e8", "Now make five"),
    ] {
        let mut table = solving(THREE);
        moves.split(' ').for_each(|name| play(&mut table, name));
        table.expect(words);
    }
}

#[test]
fn a_wrong_move_is_taken_back_and_a_shown_answer_earns_no_tick() {
    let mut table = solving(THREE);
    for name in ["i8", "o1"] {
        play(&mut table, name);
    }
    table.key(Key::Enter);
    play(&mut table, "e8");
    table.expect("1 of 1 solved");

    let mut table = solving(THREE);
    table.key(Key::Char('s'));
    table.expect("1. Open four");
    table.key(Key::Enter);
    play(&mut table, "j8");
    table.expect("0 of 1 solved");
    table.expect("Solved!");
}

#[test]
fn labels_show_only_if_the_task_offers_a_choice_between_them() {
    let count = |sgf: &str| solving(sgf).text().matches("Q7").count();
    assert_eq!(count("(;AB[hh]C[Q7 or R7?]LB[ii:Q7][jj:R7];W[ii])"), 2);
    assert_eq!(count("(;AB[hh]C[Like Q7.]LB[ii:Q7][jj:R7];W[ii])"), 1);
}

#[test]
fn positions_on_the_worksheet_are_puzzles() {
    let mut table = solving("(;B[hh]HGSHEET[1];W[ii];B[jj];W[kk]HGSHEET[2];B[ll])");
    table.expect("White to play");
    table.click(ExerciseCommand::Open(1));
    table.expect("Black to play");
    play(&mut table, "l4");
    table.expect("1 of 2 solved");
}

#[test]
fn a_variation_is_right_only_if_the_record_vouches_for_it() {
    let lost = "(;W[ao];B[ih];W[jh];B[eh])";
    for main in ["(;W[ih])", "(;W[oo]BM[1])"] {
        let sgf = format!("(;AB[fh:hh]PL[W]{main}{lost}(;W[eh]TE[1]))");
        for (name, words) in [("a1", "0 of 1 solved"), ("e8", "1 of 1 solved")] {
            let mut table = solving(&sgf);
            play(&mut table, name);
            table.expect(words);
            assert!(!table.text().contains("Right!"));
        }
    }
    let mut table = solving("(;AB[fh:hh](;B[aa])(;B[ih];W[jh];B[eh]))");
    play(&mut table, "i8");
    table.expect("Right!");
}

#[test]
fn the_rest_of_a_game_is_no_answer() {
    let mut table = solving(&long_game(""));
    play(&mut table, "a15");
    table.expect("1 of 1 solved");
    let mut table = solving(&long_game("C[The point.]"));
    play(&mut table, "a15");
    table.expect("Right!");
    play(&mut table, "c15");
    table.expect("1 of 1 solved");
}

/// A problem that twelve quiet moves follow. The third has the `properties`.
pub fn long_game(properties: &str) -> String {
    let rest = ";W[da];B[ea];W[fa];B[ga];W[ha];B[ia];W[ja];B[ka];W[la]C[Too late to count.]";
    format!("(;SZ[15]HGSHEET[1];B[aa];W[ba];B[ca]{properties}{rest})")
}

#[test]
fn puzzles_have_the_worksheets_order_and_other_games_go_unmentioned() {
    let mut table = solving(&[PLAIN, "(;B[hh]HGSHEET[2];W[ii]HGSHEET[1];B[jj])"].concat());
    table.expect("Puzzle 1/2");
    table.expect("Black to play");
    assert!(!table.text().contains("no puzzle"));
    table.key(Key::Char('n'));
    table.expect("White to play");
}

#[test]
fn what_is_no_puzzle_says_so() {
    let table = solving(PLAIN);
    assert!(table.has_dialog() && table.app.shows::<StudyScreen>());
    table.expect("There is no puzzle here yet.");
    for (sgf, words) in [(QUIET, "no recorded answer"), (OVER, "the game is over")] {
        let mut table = solving(sgf);
        think(&mut table);
        table.expect(words);
        assert!(table.app.scene().board.is_none());
    }
}

#[test]
fn unsaved_changes_are_not_asked_about() {
    let mut table = Table::new();
    table.app.study(games(THREE), Document::named("club.sgf".into()));
    act(&mut table, StudyCommand::Place(Point::new(9, 9)));
    table.pick(Text::MenuCollection, "Solve as puzzles");
    assert!(table.app.shows::<ExerciseScreen>() && !table.has_dialog());
    table.key(Key::Char('b'));
    assert!(table.studied().document.is_changed() && table.studied_moves() == "j6");
}

#[test]
fn those_of_the_command_line_wait_in_the_menu() {
    let mut table = Table::new();
    table.app.solve(games(THREE));
    assert_eq!(table.control(StudyCommand::Enter), None);
    play(&mut table, "i8");
    table.key(Key::Char('m'));
    table.pick(Text::MenuGame, "Coach's puzzles");
    table.expect("Right!");
}

/// Every state of a puzzle. The solver's answers are made up, since only the words matter.
pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    let mut scenes = Vec::new();
    let unworded = "(;AB[hh]PL[W];W[ii])";
    for (sgf, steps) in [
        (PLAIN.into(), ""),
        (unworded.into(), "i7"),
        ([THREE, PLAIN, QUIET, OVER].concat(), "a1 r o1 r i8 e8 s n n"),
    ] {
        table.app.study(games(&sgf), Document::named("club.sgf".into()));
        act(&mut table, StudyCommand::SolveAsPuzzles);
        scenes.push(table.app.scene());
        for step in steps.split_whitespace() {
            match Point::from_name(step, 15) {
                Some(point) => act(&mut table, ExerciseCommand::Place(point)),
                None => table.type_text(step),
            }
            if let Some(job) = table.job.take() {
                let answer = Answer::Solved { winner: None, line: Vec::new(), is_exact: false };
                table.send(Event::Thought(Reply { ticket: job.ticket, answer }));
            }
            table.wait(1);
            scenes.push(table.app.scene());
        }
    }
    scenes
}
