//! Writing RenLib libraries.

use std::fs;
use std::io::Write;
use std::path::Path;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::gfx::noise;
use happy_gomoku::unstable::record::{
    Format, Loss, Move, NodeId, Record, WriteError, losses, write_library, write_sgf,
};

use crate::{fixture, game, games, moves};

const HEADER_BYTES: usize = 20;

fn library(sgf: &str) -> Vec<u8> {
    write_library(&games(sgf)).unwrap()
}

/// The SGF of a record, without its header.
pub fn body(record: Record) -> String {
    let sgf = write_sgf(&[record]).replace(['\n'], "|").replace("|(", "(");
    sgf.split_once("RU[").unwrap().1.split_once(']').unwrap().1.trim_end_matches(")|").into()
}

/// Each node's move, comment, labels and mark, in the order of the tree. Labels have no order.
fn content(record: &Record) -> Vec<String> {
    let tree = &record.tree;
    let is_shown = |&node: &NodeId| node == NodeId::ROOT || tree.played(node).is_some();
    let describe = |node| {
        let mut labels: Vec<_> = record.labels(node).map(|it| format!("{it:?}")).collect();
        labels.sort();
        let ways = tree.children(node).filter(is_shown).count();
        format!(
            "{:?}",
            (tree.played(node), ways, record.comment(node), labels, record.is_hotspot(node))
        )
    };
    tree.nodes().filter(is_shown).map(describe).collect()
}

#[test]
fn the_bytes_are_laid_out_as_renlib_writes_them() {
    let file = library("(;B[hh]C[Title\nOne\nTwo]LB[gg:b][ii:aa](;W[ii]HO[1];B[oa])(;W[ao]))");
    assert_eq!(
        file[..HEADER_BYTES],
        *b"\xFFRenLib\xFF\x03\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
    );
    let tree =
        b"\x78\x08Title\x08One\r\nTwo\0\0\x89\x91\0\x01aa\0\0\x0F\x40\xE1\xC0\x67\x43\0\x01b\0";
    assert_eq!(file[HEADER_BYTES..], *tree);
    // RenLib takes the first entry without a point for the root, wherever that is.
    for (sgf, tree) in [
        ("(;B[hh];W[])", &b"\0\0\x78\0\0\x40"[..]),
        ("(;B[aa])", b"\0\0\x01\x40"),
        ("(;C[Hi];B[hh])", b"\0\x08Hi\0\0\x78\x40"),
        ("(;)", b"\0\x40"),
    ] {
        let file = library(sgf);
        assert_eq!((file[9], &file[HEADER_BYTES..]), (4, tree), "{sgf}");
    }
}

#[test]
fn steps_without_a_move_join_the_move_before_them() {
    for (sgf, back) in [
        (
            "(;;C[a];B[hh]C[b];C[c]LB[ii:x](;W[ii])(;(;W[jj])(;W[kk])))",
            "C[a];B[hh]C[b|c]LB[ii:x](;W[ii])(;W[jj])(;W[kk])",
        ),
        ("(;B[hh](;C[end])(;W[ii]))", ";B[hh]C[end](;)(;W[ii])"),
        ("(;B[hh];)", ";B[hh]"),
        ("(;B[hh]TR[hh][aa]SQ[jj](;W[ii])(;W[jj]))", ";B[hh]HO[1](;W[ii])(;W[jj]HO[1])"),
    ] {
        assert_eq!(body(game(library(sgf))), back);
    }
}

#[test]
fn text_is_in_the_code_page_of_its_language_and_always_comes_back() {
    let cases: [(&str, Option<&Encoding>); 14] = [
        ("黑棋必胜，白棋唯一的防点在这里。", Some(GBK)),
        ("黑棋必勝，白棋唯一的防點在這裡。", Some(BIG5)),
        ("この手で黒の勝ちです。表示", Some(SHIFT_JIS)),
        ("Чёрные выигрывают после этого хода", Some(WINDOWS_1251)),
        ("Très bien joué, c'est déjà gagné", Some(WINDOWS_1252)),
        ("好棋 и 😀", Some(UTF_8)),
        ("元", None),
        ("好", None),
        ("勝", None),
        ("да", None),
        ("Ход", None),
        ("の", None),
        ("흑승", None),
        ("CA[big5] 好棋", None),
    ];
    for (text, encoding) in cases {
        let file = library(&format!("(;B[hh]C[{}])", text.replace(']', "\\]")));
        let back = game(&file);
        assert_eq!(back.comment(back.tree.main_line().last().unwrap()), text);
        assert!(back.warnings.is_empty());
        if let Some(bytes) = encoding.map(|encoding| encoding.encode(text).0) {
            assert!(file.windows(bytes.len()).any(|part| part == &*bytes), "{text}");
        }
    }
}

#[test]
fn what_a_library_cannot_hold_is_refused() {
    for (sgf, error) in [
        ("(;SZ[19];B[hh])", WriteError::Size),
        ("(;B[hh])(;SZ[9];B[aa])", WriteError::Size),
        ("(;B[hh](;W[ii])(;AB[aa]))", WriteError::SetupStones),
        ("(;B[hh](;W[ii])(;B[aa]))", WriteError::OutOfTurn),
        ("(;B[hh];PL[B])", WriteError::OutOfTurn),
    ] {
        assert_eq!(write_library(&games(sgf)), Err(error), "{sgf}");
    }
}

#[test]
fn every_loss_is_named() {
    use Format::*;
    use Loss::*;
    for (sgf, format, lost) in [
        ("(;B[hh]C[a]LB[aa:b](;W[ii])(;W[jj]HO[1]))", Lib, &[][..]),
        ("(;B[hh](;W[ii])(;W[jj]TR[jj]DO[]BL[3]))", Lib, &[Shapes, Judgements, Details]),
        ("(;B[hh])(;RU[standard]PB[Li];B[ii])", Lib, &[Division, Details, Rule]),
        ("(;B[hh]IT[];W[ii]CR[aa])", Text, &[Marks, Judgements]),
        ("(;B[hh]HO[1];W[ii]TE[1])", Psq, &[Marks, Judgements]),
        ("(;B[hh];W[ii]TE[1]MA[aa]LB[bb:x])", Svg, &[]),
        ("(;B[hh]BM[1]SQ[aa]LB[bb:x];W[ii])", Png, &[Labels, Marks, Judgements]),
        ("(;B[hh]BM[1]SQ[aa])(;PB[Li])", Sgf, &[]),
    ] {
        assert_eq!(losses(&games(sgf), format), lost, "{sgf}");
    }
}

#[test]
fn a_deleted_variation_is_neither_refused_nor_named() {
    let mut record = game("(;B[hh](;W[ii])(;AB[aa]TE[1]))");
    record.tree.remove(record.tree.nodes().last().unwrap());
    let records = [record];
    assert_eq!(moves(&game(write_library(&records).unwrap())), "h8 i7");
    assert_eq!(losses(&records, Format::Lib), []);
}

#[test]
fn any_tree_comes_back() {
    const TEXTS: [&str; 10] = [
        "a",
        "12",
        "好",
        "黑胜",
        "да",
        "の",
        "x]\\:y",
        "one\n\ntwo",
        "é",
        "A line that is too long to be the title of a comment in RenLib\nb",
    ];
    for seed in 0..120 {
        let mut draws = 0;
        let mut draw = |below: usize| {
            draws += 1;
            (noise(draws, seed) * below as f32) as usize % below
        };
        let texts = [TEXTS[draw(10)], TEXTS[draw(10)]];
        let (mut record, mut paths) = (Record::default(), vec![(NodeId::ROOT, Vec::new())]);
        for _ in 0..draw(60) {
            let (node, mut path) = paths[draw(paths.len())].clone();
            let point = Point::new(draw(3) as u8 * 7, draw(3) as u8 * 7);
            let properties = &mut record.tree.properties;
            match draw(8) {
                0 if properties.get(node, "C").is_none() => {
                    properties.add(node, "C", texts[draw(2)])
                }
                1 => properties.add(node, "HO", "1"),
                2 | 3 => {
                    let [x, y] = [point.x, point.y].map(|line| char::from(b'a' + line));
                    properties.add(node, "LB", &format!("{x}{y}:{}", texts[draw(2)]));
                }
                _ => {
                    let point = Some(point).filter(|&point| !path.contains(&Some(point)));
                    let played = Move { colour: Colour::of_move(path.len()), point };
                    path.push(point);
                    paths.push((record.tree.add(node, Some(played)), path));
                }
            }
        }
        let file = write_library(&[record.clone()]).unwrap();
        let back = game(&file);
        assert!(back.warnings.is_empty(), "seed {seed}");
        assert_eq!(
            (content(&back), moves(&back)),
            (content(&record), moves(&record)),
            "seed {seed}"
        );
    }
}

#[test]
fn a_line_of_any_depth_is_written() {
    let sgf = format!("(;{})", ";B[];W[]".repeat(50_000));
    assert_eq!(library(&sgf).len(), HEADER_BYTES + 2 * 100_001);
}

#[test]
fn real_libraries_survive_a_round_trip_directly_and_through_sgf() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let listed = ["records/lib", "intake"].map(|folder| fs::read_dir(shared.join(folder)));
    let paths = listed.into_iter().flatten().flatten().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|ending| ending == "lib"));
    let outside: Vec<_> = paths.map(|path| fs::read(path).unwrap()).collect();
    for file in outside.iter().chain([&fixture("tree.lib")]) {
        let original = games(file);
        for records in [original.clone(), games(write_sgf(&original))] {
            assert_eq!(losses(&records, Format::Lib), []);
            let back = games(write_library(&records).unwrap());
            assert!(back[0].warnings.is_empty());
            assert_eq!(write_sgf(&back), write_sgf(&original));
        }
    }
    let report = match outside.len() {
        0 => "No outside libraries: skipped.".into(),
        count => format!("Wrote {count} outside libraries again."),
    };
    writeln!(std::io::stderr(), "{report}").unwrap();
}
