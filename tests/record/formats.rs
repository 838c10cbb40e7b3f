//! PSQ, RenLib and move lists, and what each format can hold.

use happy_gomoku::unstable::game::{Point, Rule};
use happy_gomoku::unstable::record::{
    Format, Loss, MAX_NODES, NodeId, Overrides, Warnings, WriteError, losses, read, write,
    write_sgf,
};
use proptest::prelude::*;

use crate::{error, fixture, game, games, moves};

fn library(nodes: &[u8]) -> Vec<u8> {
    [&fixture("tree.lib")[..20], nodes].concat()
}

#[test]
fn each_format_is_known_by_its_content() {
    for name in ["game.psq", "game.txt", "tree.lib", "gbk.sgf", "big5.sgf"] {
        let record = game(fixture(name));
        assert_eq!((record.size, moves(&record).as_str()), (15, "h8 i9 j10"), "{name}");
        assert_eq!(record.warnings, Warnings::default(), "{name}");
    }
    assert_eq!(moves(&game("(;C[\nPiskvorky 20x20\n1,1,0 a1 b2];B[hh])")), "h8");
}

#[test]
fn psq_keeps_its_league_names_and_times() {
    assert_eq!(
        write_sgf(&games(fixture("game.psq"))),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]GN[first.zip / second.zip]\
         ;B[hh];W[ig]HGMILLIS[250];B[jf]HGMILLIS[31])\n"
    );
}

#[test]
fn psq_reads_the_same_after_a_spreadsheet_has_saved_it() {
    let text = String::from_utf8(fixture("game.psq")).unwrap();
    let padded: String = text.lines().map(|line| format!("{line},,\n,,\n")).collect();
    for saved in [text.replace(',', ";"), text.replace(',', "\t"), padded] {
        assert_eq!(write_sgf(&games(&saved)), write_sgf(&games(&text)));
        assert!(game(saved).warnings.is_empty());
    }
}

#[test]
fn a_written_psq_is_a_game_between_two_people() {
    let file = write(&games("(;SZ[19]RU[renju];B[jj];W[ab])"), Format::Psq).unwrap();
    let expected = "Piskvorky 19x19, 0:0, 0|10,10,0|1,2,0|homo-1|homo-2|-1|0,Renju|";
    assert_eq!(str::from_utf8(&file).unwrap(), expected.replace('|', "\r\n"));
    assert_eq!(write_sgf(&games(file)), "(;FF[4]GM[4]CA[UTF-8]SZ[19]RU[renju];B[jj];W[ab])\n");
}

#[test]
fn a_library_keeps_its_variations_comments_labels_marks_and_passes() {
    assert_eq!(
        write_sgf(&games(fixture("tree.lib"))),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]C[开局\n黑先胜];B[hh]LB[ig:A][ih:直]\n\
         (;W[ig]C[斜指];B[jf]HO[1])\n(;W[ih];B[];W[hi]))\n"
    );
    assert_eq!(game(library(b"\x78\xC0\x11\x40")).tree.children(NodeId::ROOT).count(), 2);
    assert_eq!(moves(&game(library(b"\x78\0\x11\x02\x69\x40"))), "h8 i9");
}

#[test]
fn ordinary_spellings_read_alike() {
    for text in [
        "h8i9j10",
        "H8 I9 J10\r\n\x1a",
        "h8_i9_j10",
        "h8, i9, j10.",
        "1.h8 2.i9 3.j10",
        "1: h8\r2: i9\r\r3: j10",
        "\u{feff}１．Ｈ８\u{3000}Ｉ９、Ｊ１０",
        "# a1\nRound 3, 2024-05-01\nMoves: h8-i9-j10 1-0",
        "棋谱：黑h8白i9黑j10 黑胜",
        "From a friend\n\npiskvorky 15X15\n\n 8, 8, 0\n９，７，０\r10,6,0\n0",
    ] {
        let record = game(text);
        assert_eq!((record.size, moves(&record).as_str()), (15, "h8 i9 j10"), "{text}");
        assert_eq!(record.warnings, Warnings::default(), "{text}");
    }
    assert_eq!(moves(&game("h8passpassi9")), "h8 pass pass i9");
    for (text, size) in [("o15", 15), ("a16", 19), ("t1", 20), ("a21", 23), ("z26", 26)] {
        assert_eq!((game(text).size, moves(&game(text)).as_str()), (size, text));
    }
}

#[test]
fn damage_leaves_the_sound_moves_and_a_warning() {
    let psq = |rest: &str| format!("Piskvorky 15x15\n8,8,0\n{rest}").into_bytes();
    let cases = [
        (psq("9,7\n10,6,0"), "Line 3: '9,7'"),
        (psq("9,x,0"), "Line 3: '9,x,0'"),
        (psq("9"), "Line 3: '9'"),
        (psq("oops\n10,6,0"), "Line 3: 'oops'"),
        (psq("16,1,0"), "Line 3: '16,1,0'"),
        (psq("0,1,0"), "Line 3: '0,1,0'"),
        (psq("8,8,0\n1,1,0"), "occupied point h8"),
        ("h8 9 j10".into(), "'9 j10' is not move 2"),
        ("h8\ni99 j10".into(), "Line 2: 'i99 j10'"),
        ("h8 黑 j10".into(), "is not move 2"),
        ("h8\nb".into(), "'b' is not move 2"),
        ("h8 h8 j10".into(), "occupied point h8"),
        ("Table: B2\nh8".into(), "'b2' is taken for a title"),
        (library(b"\x78\0\x69"), "Byte 22: the file ends"),
        (library(b"\x78\0\x69\x48no end"), "Byte 22: the file ends"),
        (library(b"\x78\x40\x69\x40"), "Byte 22: what follows"),
        (library(b"\x78\0\x60\x40"), "Move 2 is off the board"),
        (library(b"\x78\0\xF1\x40"), "Move 2 is off the board"),
    ];
    for (bytes, warning) in cases {
        let record = game(bytes);
        assert_eq!(moves(&record), "h8", "{warning}");
        assert!(record.warnings.sentences()[0].contains(warning), "{:?}", record.warnings);
    }
    let small = read(b"a1 a10", Overrides { size: Some(9), ..Overrides::default() }).unwrap();
    assert!(moves(&small[0]) == "a1" && small[0].warnings.sentences()[0].contains("off the board"));
}

#[test]
fn what_cannot_be_read_is_an_error_with_its_cause() {
    assert!(error("\nPiskvorky 20x15, 1:1, 0").starts_with("line 2: the size '20x15'"));
    assert_eq!(error("8 i9 j10"), "line 1: '8 i9 j10' is not move 1");
    assert!(error(b"\x89PNG\0\x01\x02\x03\x04\x05\x06\x07 h8 i9").contains("no SGF game"));
    assert!(error(&library(b"")[..19]).contains("header"));
    assert!(error(library(&vec![0; 2 * MAX_NODES + 4])).contains("50000000 nodes"));
}

#[test]
fn a_deep_library_costs_no_stack() {
    assert_eq!(game(library(&[0, 0x80].repeat(300_001))).tree.move_count(), 300_000);
}

#[test]
fn a_format_refuses_a_game_that_it_would_change_and_names_what_it_leaves_out() {
    for (text, format, error) in [
        ("(;AB[aa];W[bb])", Format::Psq, WriteError::SetupStones),
        ("(;AB[aa];W[bb])", Format::Text, WriteError::SetupStones),
        ("h8 pass", Format::Psq, WriteError::Passes),
        ("(;W[hh])", Format::Text, WriteError::OutOfTurn),
        ("(;PL[W])", Format::Psq, WriteError::OutOfTurn),
        ("(;)", Format::Text, WriteError::NoMoves),
    ] {
        assert_eq!(write(&games(text), format), Err(error), "{text}");
    }
    let rich = games("(;SZ[19]RU[renju]PB[Li]C[good](;B[jj])(;B[aa]))(;)");
    let all =
        [Loss::OtherGames, Loss::Variations, Loss::Comments, Loss::Details, Loss::Size, Loss::Rule];
    assert_eq!(losses(&rich, Format::Text), all);
    assert_eq!(losses(&rich, Format::Psq), all[..4]);
    assert_eq!(losses(&rich, Format::Sgf), []);
    assert_eq!(losses(&games("h8 i9"), Format::Text), []);
}

proptest! {
    #[test]
    fn any_game_reads_back_from_every_text_format(
        size in 5..=26_u8,
        rule in prop::sample::select(&Rule::ALL[..]),
        places in prop::collection::vec(any::<(u8, u8)>(), 1..60),
    ) {
        let names = places.iter().map(|(x, y)| Point::new(x % size, y % size).name(size));
        let stated = Overrides { size: Some(size), rule: Some(rule), ..Overrides::default() };
        let records = read(names.collect::<String>().as_bytes(), stated).unwrap();
        for format in [Format::Sgf, Format::Psq, Format::Text] {
            let lost = losses(&records, format);
            let size = stated.size.filter(|_| lost.contains(&Loss::Size));
            let overrides = Overrides { size, rule: stated.rule.filter(|_| lost.contains(&Loss::Rule)), ..stated };
            let back = read(&write(&records, format).unwrap(), overrides).unwrap().remove(0);
            prop_assert_eq!((back.rule, back.main_line()), (rule, records[0].main_line()));
            prop_assert_eq!(back.warnings, Warnings::default());
        }
    }
}
