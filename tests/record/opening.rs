//! The names of the renju openings.

use std::collections::HashSet;
use std::path::Path;

use happy_gomoku::unstable::game::{Point, Symmetry};
use happy_gomoku::unstable::record::NamedOpening;
use happy_gomoku::unstable::settings::Language;

use crate::game;

fn code(record: &str) -> Option<String> {
    game(record).opening().map(NamedOpening::code)
}

#[test]
fn every_start_within_the_central_square_has_one_of_26_names() {
    let points = || (0..225).map(|index| Point::new(index % 15, index / 15));
    let (centre, mut found) = (Point::new(7, 7), HashSet::new());
    let away = |point: Point| point.x.abs_diff(7).max(point.y.abs_diff(7));
    for (second, third) in points().flat_map(|second| points().map(move |third| (second, third))) {
        let opening = NamedOpening::of([centre, second, third], 15);
        let is_named = away(second) == 1 && matches!(away(third), 1 | 2) && second != third;
        assert_eq!(opening.is_some(), is_named);
        found.extend(opening.map(NamedOpening::code));
    }
    assert_eq!(found.len(), 26);
}

#[test]
fn an_opening_is_played_in_turn_from_the_centre_of_an_empty_board() {
    for (record, expected) in [
        ("(;SZ[15];B[hh];W[hg];B[ig];W[aa])", Some("D4")),
        ("(;SZ[15];C[A remark];B[hh];W[gi];B[gg])", Some("I7")),
        ("(;SZ[19];B[jj];W[ji];B[ki])", Some("D4")),
        ("(;SZ[19];B[hh];W[hg];B[ig])", None),
        ("(;SZ[20];B[kk];W[kj];B[lj])", None),
        ("(;SZ[15];B[hh];W[hg])", None),
        ("(;SZ[15];B[hh];W[];B[ig])", None),
        ("(;SZ[15];B[hh];B[hg];B[ig])", None),
        ("(;SZ[15]AB[aa];B[hh];W[hg];B[ig])", None),
    ] {
        assert_eq!(code(record).as_deref(), expected, "{record}");
    }
}

#[test]
fn codes_and_names_are_those_of_the_shared_table_however_the_board_is_turned() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/named-openings.tsv");
    let Ok(table) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: ../shared/data/named-openings.tsv is not there");
    };
    assert_eq!(table.lines().count(), 27);
    for row in table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))) {
        let moves = Vec::from_iter(row[1].split(' ').flat_map(|name| Point::from_name(name, 15)));
        for symmetry in Symmetry::ALL {
            let opening = NamedOpening::of([0, 1, 2].map(|n| symmetry.apply(moves[n], 15)), 15);
            let said = [Language::ALL[0], Language::English].map(|it| opening.unwrap().say(it));
            assert_eq!(said, [2, 4].map(|name| format!("{} {}", row[name], row[0])));
        }
    }
}
