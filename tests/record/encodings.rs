//! Chinese text in the encodings that real files have, declared or not.

use encoding_rs::{BIG5, Encoding, GBK, UTF_8, WINDOWS_1252};
use happy_gomoku::unstable::record::{NodeId, Warnings, write_sgf};
use proptest::prelude::*;

use crate::{fixture, game, moves};

fn reads_back(encoding: &'static Encoding, declared: &str, comment: &str) {
    let text = format!("(;{declared}C[{comment}];B[hh])");
    let record = game(encoding.encode(&text).0);
    assert_eq!(record.comment(NodeId::ROOT), comment, "{encoding:?} {declared}");
    assert_eq!((moves(&record).as_str(), record.warnings), ("h8", Warnings::default()));
}

#[test]
fn a_second_byte_is_never_taken_for_syntax() {
    assert_eq!(game(fixture("gbk.sgf")).comment(NodeId::ROOT), "黑先胜，淺談開局");
    assert_eq!(game(fixture("big5.sgf")).comment(NodeId::ROOT), "黑先勝，也許會成功");
}

#[test]
fn encodings_are_told_apart_when_undeclared_or_misdeclared() {
    for declared in ["", "CA[UTF-8]"] {
        reads_back(GBK, declared, "这一手很坏，应该挡在下面");
        reads_back(BIG5, declared, "這一手很壞，應該擋在下面");
        reads_back(WINDOWS_1252, declared, "Jürgen Müller");
    }
    for text in ["黑胜", "Игорь", "René", "שלום"] {
        reads_back(UTF_8, "CA[gb2312]", text);
    }
}

#[test]
fn zeros_in_a_comment_do_not_make_a_file_utf_16() {
    reads_back(UTF_8, "", &"a\0".repeat(50));
}

#[test]
fn every_chinese_character_of_both_tables_is_read() {
    for (encoding, declared, least) in [(GBK, "CA[GBK]", 20_902), (BIG5, "CA[Big5]", 13_000)] {
        let is_held = |character: &char| {
            let text = character.to_string();
            let (bytes, _, is_missing) = encoding.encode(&text);
            !is_missing && bytes[0] <= if encoding == BIG5 { 0xF9 } else { 0xFE }
        };
        let all: String = ('\u{3000}'..='\u{9FA5}').filter(is_held).collect();
        assert!(all.chars().count() >= least);
        reads_back(encoding, declared, &all);
    }
}

#[test]
fn what_cannot_be_decoded_costs_only_itself_and_is_told() {
    let broken_utf8 = ["(;C[黑棋".as_bytes(), b"\xE5", "必胜])".as_bytes()].concat();
    let record = game(broken_utf8);
    assert_eq!(record.comment(NodeId::ROOT), "黑棋\u{fffd}必胜");
    assert!(record.warnings.sentences()[0].contains("characters are lost"));
}

proptest! {
    #[test]
    fn names_and_comments_survive_any_characters(text in "[^\r]{0,40}") {
        let mut record = game("h8");
        for name in ["PB", "C"] {
            record.tree.properties.add(NodeId::ROOT, name, &text);
        }
        let back = game(write_sgf(&[record]));
        prop_assert_eq!(&back.tree.properties.get(NodeId::ROOT, "PB").unwrap(), &text);
        prop_assert_eq!(back.comment(NodeId::ROOT), text);
    }
}
