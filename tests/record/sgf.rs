use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::record::{
    MAX_BYTES, Move, NodeId, Overrides, Record, Tree, Warnings, read, write_sgf,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{error, game, games, moves};

#[test]
fn ordinary_spellings_read_alike() {
    for text in [
        "(;SZ[15];B[hh];W[ig])",
        "\u{feff}(\r\n ; SZ [ 15:15 ]\r\n\r\n;B[hh]\r\n;W[ig]\r\n;)\r\n\x1a",
        "Round 3 (final) ;) (; wink\n(;B[hh];W[ig])\nThanks",
        "(;sz[15];b[HH];w[IG])",
        "（；ＳＺ［１５］；Ｂ［ｈｈ］；W[ig]）",
        "(;GaMe[4]SiZe[15]Website[x];Black[hh];White[ig])",
        "(GM[1]5A[]PW[[team]name]PB[[x]];B[hh]C[a [ b];W[ig])",
        "(;SZ[];B[hh](;W[ig])(;W[ii];B[ig]))",
    ] {
        let record = game(text);
        assert_eq!((record.size, moves(&record).as_str()), (15, "h8 i9"), "{text}");
        assert_eq!(record.warnings, Warnings::default(), "{text}");
    }
}

#[test]
fn damage_leaves_the_sound_moves_and_a_warning() {
    let cases: [(&[u8], &str, &str); 12] = [
        (b"(;B[hh]\n;W[i", "h8", "Line 2: the file ends"),
        (b"(;B[hh]\r;W[ig]\r", "h8 i9", "Line 3: the file ends"),
        (b"(;B[hh](;W[i9];B[aa])(;W[bb]))", "h8", "'i9' is not a point"),
        (b"(;B[hh];W[hh];B[aa])", "h8", "Move 2 is on the occupied point h8"),
        (b"(;SZ[15];B[hh];W[pp];B[aa])", "h8", "Move 2 is off the board"),
        (b"(;B[hh];B[ii])", "h8 i7", "Move 2 is Black's, out of turn"),
        (b"(;B[hh]W[ig])", "h8 i9", "two moves in one node"),
        (b"(;B[hh];Wig])", "h8", "stray 'Wig'"),
        (b"(;B[hh];[ig])", "h8", "has no property"),
        (b"(;B[hh]);W[ig])", "h8", "outside any game"),
        (b"(;B[hh](;W[ig]);W[aa])", "h8 i9", "after a variation"),
        (b"(;C[\x81];B[hh])", "", "is not closed, so the move after it is lost"),
    ];
    for (bytes, sound, warning) in cases {
        let record = game(bytes);
        assert_eq!(moves(&record), sound, "{warning}");
        assert!(record.warnings.sentences()[0].contains(warning), "{:?}", record.warnings);
    }
}

#[test]
fn what_cannot_be_read_is_an_error_with_its_cause() {
    assert_eq!(error(" \n"), "it is empty");
    assert!(error("Dear (club) members").contains("no SGF game"));
    for size in ["4", "27", "15:19", "big"] {
        let start = format!("line 2: the size '{size}'");
        assert!(error(format!("(;\nSZ[{size}])")).starts_with(&start));
    }
    assert!(error(vec![0; MAX_BYTES + 1]).contains("512 MiB"));
    assert!(error(format!("({})", ";AB[aa:zz]".repeat(75_000))).contains("property values"));
}

#[test]
fn sizes_passes_and_rules() {
    for (last, size) in [("oo", 15), ("pa", 19), ("at", 20), ("ua", 23), ("ax", 26)] {
        assert_eq!(game(format!("(;B[{last}])")).size, size);
        assert_eq!(game(format!("(;AW[{last}])")).size, size);
    }
    assert_eq!(moves(&game("(;SZ[19];B[];W[tt])")), "pass pass");
    assert_eq!(moves(&game("(;SZ[20];B[];W[tt])")), "pass t1");
    for (name, rule) in
        [("0", Rule::Freestyle), ("1", Rule::Standard), ("4", Rule::Renju), ("RIF", Rule::Renju)]
    {
        assert_eq!(game(format!("(;RU[{name}])")).rule, rule);
    }
}

#[test]
fn setup_stones_comments_and_labels() {
    let record = game("(;AB[aa:bb][hh]AW[cc]PL[B]LB[hh:a:\\]]C[one\r\ntw\\\r\no];AE[ab:bb])");
    let line = record.main_line();
    let stones: Vec<_> =
        line.board.stones().map(|(at, by)| format!("{}{by:?}", at.name(15))).collect();
    assert_eq!(stones, ["a15Black", "b15Black", "c13White", "h8Black"]);
    assert_eq!(line.to_move, Colour::Black);
    assert_eq!(game("(;AB[hh])").main_line().to_move, Colour::White);
    assert_eq!(record.comment(NodeId::ROOT), "one\ntwo");
    assert!(record.labels(NodeId::ROOT).eq([(Point::new(7, 7), "a:]".to_owned())]));
}

#[test]
fn writing_keeps_variations_and_what_is_not_understood() {
    let text =
        r"(;GM[1]CA[gb2312]RU[Soosyrv-8]5A[]AP[a\:b:1]PW[[x]y];B[hh]TR[aa][bb](;W[ig])(;W[]))";
    assert_eq!(
        write_sgf(&games(text)),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]5A[]AP[a\\:b:1]PW[[x\\]y];B[hh]TR[aa][bb]\n\
         (;W[ig])\n(;W[]))\n"
    );
}

#[test]
fn depth_and_width_cost_no_stack() {
    let deep = "(;B[](;W[]".repeat(100_000) + &")".repeat(200_000);
    let wide = format!("(;{})", "(;B[hh])".repeat(200_000));
    for text in [deep, wide] {
        assert_eq!(game(write_sgf(&games(text))).tree.move_count(), 200_000);
    }
}

proptest! {
    #[test]
    fn any_tree_reads_back_as_it_was(
        nodes in prop::collection::vec((any::<Index>(), any::<bool>(), r"[\[\]\\();:\n a棋）］]{0,9}"), 0..40),
    ) {
        let mut tree = Tree::default();
        let mut known = vec![NodeId::ROOT];
        for (number, (parent, passes, comment)) in (0..).zip(nodes) {
            let point = (!passes).then(|| Point::new(number % 26, 19 + number / 26));
            let played = Move { colour: Colour::of_move(number.into()), point };
            known.push(tree.add(*parent.get(&known), Some(played)));
            tree.properties.add(*parent.get(&known), "C", &comment);
        }
        let record = Record { size: 26, rule: Rule::Standard, tree, ..Record::default() };
        let shape = |record: &Record| -> Vec<_> {
            let tree = &record.tree;
            let describe = |at| (tree.played(at), tree.children(at).count(), record.comment(at));
            tree.nodes().map(describe).collect()
        };
        let back = game(write_sgf(std::slice::from_ref(&record)));
        prop_assert_eq!((back.size, back.rule, shape(&back)), (26, Rule::Standard, shape(&record)));
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(
        text in r"\(;([();\[\]\\ 棋（［］]|;[BW]\[[a-ct]{0,2}\]|A[BWE]\[a[a-z](:cc)?\]|C\[|SZ\[9\]){0,40}",
    ) {
        if let Ok(records) = read(text.as_bytes(), Overrides::default()) {
            let lines = |records: &[Record]| records.iter().map(Record::main_line).collect::<Vec<_>>();
            prop_assert_eq!(lines(&games(write_sgf(&records))), lines(&records));
        }
    }
}

#[test]
fn old_long_names_are_read_by_their_capitals() {
    let text = "(;FileFormat[3]PlayerBlack[One]EVent[Cup]Winner[Two]PlayerName[x];Black[hh])";
    let written = write_sgf(&[game(text)]);
    assert!(written.ends_with("PB[One]EV[Cup]Winner[Two]PlayerName[x];B[hh])\n"), "{written}");
}
