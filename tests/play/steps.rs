//! Swaps, declarations, offers and passes in a study.

use happy_gomoku::unstable::game::{Point, Symmetry};
use happy_gomoku::unstable::record::{Format, Overrides, read, write_sgf};
use happy_gomoku::unstable::seam::Key;
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::{Document, Study};
use happy_gomoku::unstable::widgets::{Mark, Scene, export};

use crate::table::{Room, Table};

/// As version 0.1.0 converted it from a database.
const SOOSYRV: &str =
    "(;SZ[15]HGFIFTHS[g9,j7]HGSWAPS[-R]RU[Soosyrv-8];B[hh];W[hg];B[ig];W[gi];B[if];W[ih])";
const UNCLEAR: &str = "(;SZ[15]HGFIFTHS[51]HGSWAPS[R?]RU[Soosyrv-8];B[hh];W[hg];B[ig];W[gi])";
const TARAGUCHI: &str = "(;SZ[15]HGSWAPS[R--R-]RU[Taraguchi-10];B[hh];W[hg];B[ig];W[gi];B[if])";
const AGREED: &str = "(;SZ[15]RU[renju]RE[0]HGOUTCOME[draw:agreed]HGEXTENDED[yes]HGBLACK[first]\
    ;B[hh];W[hg];B[ig];W[gi];B[if];W[ih];B[])";

fn at_move(sgf: &str, number: usize) -> Table {
    let mut table =
        Table::with(Options { language: Some(Language::English), ..Options::default() });
    table.study(sgf);
    (0..number).for_each(|_| table.key(Key::Right));
    table
}

fn point(name: &str) -> Point {
    Point::from_name(name, 15).unwrap()
}

fn offers(study: &Study) -> String {
    let marks = Mark::offers(study.record(), &study.position().moves);
    Vec::from_iter(marks.iter().map(|mark| format!("{}={}", mark.text, mark.point.name(15))))
        .join(", ")
}

/// What the notes say of the steps, and the offers on the board.
fn shown(table: &Table) -> [String; 2] {
    let text = table.text().split_whitespace().collect::<Vec<_>>().join(" ");
    let starts = ["Swap", "No swap", "Fifth", "Offers", "White picked", "Player 2", "Black pass"];
    let start = starts.iter().filter_map(|start| text.find(start)).min();
    let words = start.map_or("", |start| text[start..].split(" Click").next().unwrap());
    [words.into(), offers(table.studied())]
}

#[test]
fn each_step_shows_at_its_move_and_all_of_them_at_the_start() {
    let mut table = at_move(SOOSYRV, 0);
    for expected in [
        ["Swapped after move 4. Fifth moves declared: 3. Fifth moves offered: g9, j7, i10.", ""],
        ["", ""],
        ["", ""],
        ["No swap after move 3.", ""],
        [
            "Swapped after move 4. Fifth moves declared: 3. Fifth moves offered: A=g9, B=j7, C=i10.",
            "A=g9, B=j7, C=i10",
        ],
        ["White picked C=i10. Fifth moves offered: A=g9, B=j7, C=i10.", "A=g9, B=j7"],
        ["", ""],
    ] {
        assert_eq!(shown(&table), expected);
        table.key(Key::Right);
    }
    assert_eq!(shown(&at_move(TARAGUCHI, 0))[0], "Swapped after moves 1, 4.");
    assert_eq!(
        shown(&at_move(&TARAGUCHI.replace("R--R", "----"), 0))[0],
        "No swap in the opening."
    );
    assert_eq!(shown(&at_move(UNCLEAR, 3)), ["Swaps are noted as “R?”.", ""]);
    assert_eq!(shown(&at_move(UNCLEAR, 4)), ["Offers are noted as “51”.", ""]);
    assert_eq!(shown(&at_move(AGREED, 3))[0], "Player 2 chose two more stones.");
    assert_eq!(shown(&at_move(AGREED, 7))[0], "Black passed. A draw was agreed.");
}

#[test]
fn a_click_tries_an_offer_and_other_lines_have_none() {
    let mut table = at_move(SOOSYRV, 4);
    table.place(point("j7"));
    assert_eq!(
        shown(&table),
        ["White picked C=i10. Fifth moves offered: A=g9, B=j7, C=i10.", "A=g9, C=i10"]
    );
    table.key(Key::Left);
    table.place(point("a1"));
    assert_eq!(shown(&table), ["", ""]);

    let mut table = at_move(SOOSYRV, 2);
    for name in ["h10", "g7", "i10"] {
        table.place(point(name));
        assert_eq!(shown(&table), ["", ""]);
    }
}

#[test]
fn the_steps_stay_with_the_moves_that_were_played_through_every_edit() {
    let open = |sgf: &str| {
        Study::new(read(sgf.as_bytes(), Overrides::default()).unwrap().into(), Document::default())
    };
    let sgf = |study: &Study| write_sgf(study.records());
    let play = |study: &mut Study, names: &str| {
        for name in names.split(' ') {
            assert!(study.play(point(name)));
        }
    };
    let mut study = open(SOOSYRV);
    play(&mut study, "h8 h9 h10 g7");
    let before = sgf(&study);
    study.make_main_line();
    assert_eq!(offers(&study), "");

    let mut reopened = open(&sgf(&study));
    play(&mut reopened, "h8 h9 i9 g7");
    assert_eq!(offers(&reopened), "A=g9, B=j7, C=i10");
    reopened.turn(Symmetry::ALL[1]);
    assert_eq!(offers(&reopened), "A=i9, B=f7, C=g10");
    reopened.undo();
    play(&mut reopened, "i10");
    reopened.delete();
    assert_eq!(offers(&reopened), "A=g9, B=j7, C=i10");

    study.undo();
    assert_eq!(sgf(&study), before);
}

#[test]
fn a_diagram_letters_the_offers() {
    let letters = |number| {
        let line = at_move(SOOSYRV, number).studied().shown_line();
        let svg = String::from_utf8(export(&[line], Format::Svg).unwrap()).unwrap();
        ["A", "B", "C"].map(|letter| svg.matches(&format!(">{letter}<")).count())
    };
    // The columns have letters too.
    let [a, b, c] = letters(3);
    assert_eq!([letters(4), letters(5)], [[a + 1, b + 1, c + 1], [a + 1, b + 1, c]]);
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (sgf, numbers) in
        [(SOOSYRV, [0, 3, 5]), (UNCLEAR, [0, 3, 4]), (AGREED, [0, 5, 7]), (TARAGUCHI, [0, 1, 2])]
    {
        let mut table =
            Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
        table.study(sgf);
        table.type_text("o");
        for number in 0..=numbers[2] {
            scenes.extend(numbers.contains(&number).then(|| table.app.scene()));
            table.key(Key::Right);
        }
    }
    scenes
}
