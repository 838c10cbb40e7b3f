//! RenLib's oldest files, its texts and its rule.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251};
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{Overrides, read, write_sgf};

use crate::{fixture, game, games, moves, warning};

const HEADER_BYTES: usize = 20;

#[test]
fn a_file_without_a_header_reads_like_one_with_it() {
    let tree = b"\x78\x00\x69\x88Best\0\0\x5a\x40\x79\x41\x00\x01a\0";
    let headed = games([&fixture("tree.lib")[..HEADER_BYTES], tree].concat());
    assert_eq!((moves(&headed[0]).as_str(), headed[0].tree.move_count()), ("h8 i9 j10", 4));
    for padding in [&b""[..], b"\0\0", b"\x1a"] {
        let bare = games([tree, padding].concat());
        assert_eq!(write_sgf(&bare), write_sgf(&headed));
        assert!(bare[0].warnings.is_empty());
    }
}

#[test]
fn one_whose_last_leaf_has_no_flag_opens_with_a_warning() {
    let record = game(b"\x78\x00\x69\x00");
    assert!(moves(&record) == "h8 i9" && warning(&record).contains("ends inside the tree"));
}

#[test]
fn other_files_that_start_with_an_x_are_not_taken_for_one() {
    assert_eq!(moves(&game("x5 h8")), "x5 h8");
    for bytes in [&b"xy"[..], b"x\0", b"x i ", b"\x78\x00\x60\x40", b"\x78\x00\x69\x40more"] {
        assert!(read(bytes, Overrides::default()).is_err(), "{bytes:?}");
    }
}

#[test]
fn short_texts_tell_their_encoding_together() {
    for (encoding, words) in [
        (GBK, ["李明", "好棋", "黑必胜", "唯一防点", "应该挡住"]),
        (BIG5, ["黑勝", "花月", "敗著", "唯一防點", "應該擋住"]),
        (SHIFT_JIS, ["中村茂", "名人戦", "定石表", "黒の勝ち", "四追い"]),
        (EUC_KR, ["흑승", "백승", "오목", "대국", "좋은 수"]),
        (WINDOWS_1251, ["Ход", "да", "нет", "ошибка", "победа"]),
    ] {
        let mut file = fixture("tree.lib")[..HEADER_BYTES].to_vec();
        for (place, word) in (0x71..).zip(words) {
            file.extend([place, if place == 0x75 { 0x48 } else { 0x08 }]);
            file.extend(encoding.encode(word).0.iter());
            file.resize((file.len() + 1).next_multiple_of(2), 0);
        }
        let record = game(file);
        let comments: Vec<_> = record.tree.main_line().map(|node| record.comment(node)).collect();
        assert_eq!(comments[1..], words);
    }
}

#[test]
fn a_rule_for_games_that_state_none_makes_a_library_renju() {
    let chosen = Overrides { unstated_rule: Some(Rule::Standard), ..Overrides::default() };
    let forced = Overrides { rule: Some(Rule::Freestyle), ..chosen };
    for (file, rules) in [
        (&fixture("tree.lib")[..], [Rule::Freestyle, Rule::Renju, Rule::Freestyle]),
        (b"(;B[hh])", [Rule::Freestyle, Rule::Standard, Rule::Freestyle]),
        (b"(;RU[renju])", [Rule::Renju, Rule::Renju, Rule::Freestyle]),
    ] {
        let rule = |overrides| read(file, overrides).unwrap()[0].rule;
        assert_eq!([Overrides::default(), chosen, forced].map(rule), rules);
    }
}
