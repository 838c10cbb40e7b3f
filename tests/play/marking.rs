//! Marks, labels and judgements, and the computer's findings when they are kept.

use happy_gomoku::unstable::engine::Thought;
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::seam::{Answer, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::Scene;

use crate::study_tour::{TOOLS, WHITE_BLUNDERS, moves};
use crate::table::{Room, Table};

const WIN_IN_FIVE_PLIES: i32 = 29_995;

fn at_second_move(properties: &str) -> Table {
    let mut table = Table::new();
    table.study(&format!("(;GM[4]SZ[19];B[hh];W[ii]{properties})"));
    table.key(Key::End);
    table
}

impl Table {
    /// The game's SGF from White's first move on.
    fn after_second_move(&self) -> String {
        self.sgf().split_once(";W[ii]").unwrap().1.into()
    }
}

#[test]
fn a_point_bears_one_mark_and_a_second_click_takes_it_away() {
    let mut table = at_second_move("CR[aa:ba]");
    table.type_text("k");
    table.play("h12 c3");
    assert_eq!(table.after_second_move(), "CR[aa:ba]TR[hh][cq])");
    table.type_text("x");
    table.play("a19");
    table.type_text("t");
    table.play("h12");
    let marks = table.studied().record().marks(table.studied().node());
    let mut marks = Vec::from_iter(marks.map(|(at, it)| format!("{} {it:?}", at.name(19))));
    marks.sort();
    assert_eq!(marks, ["a19 Cross", "b19 Circle", "c3 Triangle"]);
    assert_eq!(table.studied().position().number, 2, "no stone was played");

    table.type_text("n");
    assert_eq!(table.after_second_move(), ")");
    table.key(Key::Escape);
    table.play("c3");
    assert_eq!(table.studied().position().number, 3);
}

#[test]
fn letters_and_numbers_take_the_first_that_is_free() {
    let mut table = at_second_move("LB[aa:B]");
    table.type_text("ka");
    table.play("b1 c1 b1 d1");
    table.type_text("1");
    table.play("e1 f1");
    assert_eq!(table.after_second_move(), "LB[aa:B][cs:C][ds:A][es:1][fs:2])");
}

#[test]
fn a_typed_label_stays_text_and_an_empty_one_goes() {
    let mut table = at_second_move("TR[aa]");
    table.type_text("kl");
    table.play("a19");
    table.type_text("要]:\\");
    table.key(Key::Enter);
    let labels = Vec::from_iter(table.studied().record().labels(table.studied().node()));
    assert_eq!(labels, [(table.point("a19"), "要]:\\".into())]);
    assert!(!table.sgf().contains("TR"));

    table.play("a19");
    table.key(Key::Backspace);
    table.key(Key::Enter);
    assert_eq!(table.after_second_move(), ")");
}

#[test]
fn a_move_has_one_judgement() {
    let mut table = at_second_move("");
    for (sign, kept) in
        [("!", "TE[1]"), ("!", "TE[2]"), ("?", "BM[1]"), ("?", "BM[2]"), ("?", "DO[]"), ("?", "")]
    {
        table.type_text(sign);
        assert_eq!(table.after_second_move(), format!("{kept})"));
    }
    table.type_text("kj");
    [Key::Right, Key::Down, Key::Right].into_iter().for_each(|key| table.key(key));
    assert_eq!(table.after_second_move(), "TE[1]HO[1])");
}

#[test]
fn a_proof_is_kept_whole_though_it_is_still_being_shown() {
    let mut table = at_second_move(";B[aa]");
    table.key(Key::Left);
    table.type_text("s");
    let line = ["c1", "c2", "c3"].map(|name| table.point(name)).into();
    table.answer_with(Answer::Solved { winner: Some(Colour::Black), line, is_exact: false });
    table.wait_millis(600);
    table.type_text("l");
    table.wait(3);
    assert_eq!(
        table.after_second_move(),
        "(;B[aa])(;B[cs]C[The computer found a forced win for Black.];W[cr];B[cq]))"
    );
    table.expect("The computer found a forced win for Black.");
}

#[test]
fn a_line_that_the_record_has_is_marked_once_and_keeps_its_comment() {
    let mut table = at_second_move(";B[aa]C[Mine.]");
    table.type_text("a");
    for _ in 0..2 {
        table.key(Key::Left);
        let best = table.point("a19");
        let best = vec![Thought { best, score: 0, depth: 1, nodes: 1, line: vec![best] }];
        table.answer_with(Answer::Moves { best, finished: true });
        table.type_text("l");
        assert_eq!(
            table.after_second_move(),
            ";B[aa]C[Mine.The computer's line for Black: a19 · 50%])"
        );
    }
}

#[test]
fn a_kept_win_goes_on_to_the_five_or_ends_on_the_winners_move() {
    // The four that h8 makes comes with an open three only where h9 is Black's too.
    for (stones, kept, winner) in [("[hg]", 5, Some(Colour::Black)), ("", 1, None)] {
        let mut table = Table::new();
        table.study(&format!("(;SZ[15]AB[eh:gh][hf]{stones}AW[dh]PL[B])"));
        table.type_text("a");
        let line = vec![Point::new(7, 7), Point::new(8, 7)];
        let best =
            vec![Thought { best: line[0], score: WIN_IN_FIVE_PLIES, depth: 2, nodes: 1, line }];
        table.answer_with(Answer::Moves { best, finished: true });
        table.type_text("l");
        table.key(Key::End);
        let position = table.studied().position();
        assert_eq!((position.number, position.winner()), (kept, winner));
    }
}

#[test]
fn a_review_is_kept_as_one_edit() {
    let mut table = Table::new();
    table.play(WHITE_BLUNDERS);
    table.ctrl('d');
    table.work();
    let (before, shown) = (table.sgf(), table.studied().node());
    table.type_text("l");
    let study = table.studied();
    assert_eq!(study.node(), shown);
    assert!(study.record().judgement(shown).is_some_and(|it| it.is_bad()));
    assert!(study.record().comment(shown).starts_with("Computer: At move 6, White did not block"));
    table.key(Key::Down);
    table.expect("The computer would play here.");
    table.ctrl('z');
    assert_eq!(table.sgf(), before);
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    let steps: &[fn(&mut Table)] = &[
        |table| table.play(WHITE_BLUNDERS),
        |table| table.ctrl('d'),
        |table| table.work(),
        |table| table.type_text("l"),
        |table| table.key(Key::Down),
        |table| table.type_text("a"),
        |table| table.answer_with(moves(&[0], true)),
        |table| table.type_text("la"),
        |table| table.type_text("kl"),
        |table| table.play("a1"),
        |table| table.key(Key::Escape),
        |table| table.type_text("j"),
    ];
    let mut scenes = Vec::new();
    let turns = [(|table| table.key(Key::Right)) as fn(&mut Table); 6];
    let last: [fn(&mut Table); 4] = [
        |table| table.key(Key::Down),
        |table| table.key(Key::Right),
        |table| table.key(Key::Escape),
        |table| _ = table.control(TOOLS).map(|button| table.click_at(button)),
    ];
    for step in steps.iter().chain(&turns).chain(&last) {
        step(&mut table);
        scenes.push(table.app.scene());
    }
    scenes
}
