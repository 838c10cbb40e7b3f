//! C5, `.pos`, `.sav`, `.bdt` and `.rec`.

use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{Overrides, read, write_sgf};

use crate::{error, game, games, moves, property, sample, warning};

fn sgf(name: &str) -> String {
    let records = games(sample(name));
    assert!(records.iter().all(|record| record.warnings.is_empty()), "{name}");
    write_sgf(&records).replace("FF[4]GM[4]CA[UTF-8]", "").replace("RU[freestyle]", "")
}

#[test]
fn each_keeps_all_that_it_holds() {
    assert_eq!(
        sgf("contest.c5"),
        "(;SZ[15]PB[红队]PW[蓝队]RE[W+]DT[2025.04.05 09:30 礼堂]EV[校赛];B[hh]MARK[1];W[ig];B[jf])\n"
    );
    assert_eq!(sgf("corners.pos"), "(;SZ[15];B[hh];W[aa];B[];W[oa];B[oo])\n");
    assert_eq!(sgf("yixin.sav"), "(;SZ[19];B[jj];W[sa];B[bc])\n");
    assert_eq!(
        sgf("early.rec"),
        "(;SZ[20]GN[alpha / beta2];B[kk]HGMILLIS[15];W[at];B[jk]HGMILLIS[700])\n"
    );
    assert_eq!(
        sgf("club.bdt"),
        "(;SZ[15]EV[Spring Cup, 2025]PB[One]PW[Two]RE[W+]HGFIFTHS[G9]HGSWAPS[R]C[short, sharp]\
         ;B[hh];W[ig];B[];W[oa])\n(;SZ[15]RE[0];B[ao])\n"
    );
}

#[test]
fn c5_may_lack_fields_and_break_its_lines() {
    for (fields, black, result, date) in [
        ("", "", "", ""),
        ("[][][][][]", "", "", ""),
        ("[先手胜]", "", "B+", ""),
        ("[[甲]队][乙][ ][2025-4-5]", "[甲]队", "", "2025-4-5"),
        ("[B][W][2025年4月]", "B", "", "2025年4月"),
        ("[甲][乙]平局[2025/4/5]", "甲", "0", "2025/4/5"),
        ("\n[甲]\n[乙][後手\r\n勝]", "甲", "W+", ""),
    ] {
        let record = game(format!("{{[C5]{fields};B(H,8);\r\nw（i，9）; B(J,\n10);}}"));
        assert_eq!(["PB", "RE", "DT"].map(|name| property(&record, name)), [black, result, date]);
        assert!(moves(&record) == "h8 i9 j10" && record.warnings.is_empty(), "{fields}");
    }
    let two = games("{[C5];B(H,8)}\n{[C5];B(A,1)}");
    assert_eq!(two.iter().map(moves).collect::<Vec<_>>(), ["h8", "a1"]);
    for record in games("{{C5}[甲][乙][后手胜];B(H,8)}".repeat(2)) {
        assert_eq!([moves(&record), property(&record, "RE")], ["h8", "W+"]);
        assert!(record.warnings.is_empty());
    }
}

#[test]
fn damage_leaves_the_sound_moves_and_a_warning() {
    for (text, played, cause) in [
        ("{[C5];B(H,8);\nW(9,9);B(J,10)}", "h8", "Line 2: 'W(9,9);B(J,10)}' is not move 2"),
        ("{[C5];B(H,8)", "h8", "ends inside a game"),
        ("{[C5];B(H,8)};W(I,9)", "h8", "outside any game"),
        ("{[C5];B(H,8);B(I,9)}", "h8 i9", "out of turn"),
        (",=[,,,889,,,]", "h8", "'9' is not move 2"),
        (",=[,,,880999,,,]", "h8", "'0999' is not move 2"),
        (",=[,,,88", "h8", "ends inside a game"),
        (",=[,,,88,,,]\n,=[,99]", "h8", "Line 2: ',=[,99]' is outside"),
        ("15\n15\n2\n7 7\n", "h8", "states 2 moves, but holds 1"),
        ("15\n15\n2\n7 7\n15 0", "h8", "Line 5: '15 0' is not a move"),
        ("one\ntwo\n7,12,0\n8,11,0\n20,0,0", "h8 i9", "Line 5: '20,0,0' is not a move"),
    ] {
        let record = game(text);
        assert_eq!(moves(&record), played, "{text}");
        assert!(warning(&record).contains(cause), "{text}: {}", warning(&record));
    }
    assert!(error("15\n19\n1\n7 7").contains("the size '19x15'"));
}

#[test]
fn formats_without_a_mark_take_nothing_else() {
    // Each has the shape of one of them, but for the meaning.
    for (list, played) in [
        ("\nh8,i9 j10\r", "h8 i9 j10"),
        ("moves=[h8,i9,j10,a1]", "h8 i9 j10 a1"),
        ("15\n15\n1\nh8 i9", "h8 i9"),
    ] {
        assert_eq!(moves(&game(list)), played);
    }
    for junk in [
        &b"\x03\x70\x70\x71"[..],
        b"\x03\x70\x71",
        b"\x01\x70\x71",
        b"15 15 3 7 7",
        b"x\ny\n#N/A,2,3\n1,2,3",
        b"x\ny\nz\n1,2,3",
    ] {
        assert!(read(junk, Overrides::default()).is_err(), "{junk:?}");
    }
    assert!(error("7,7,0\n8,8,0\n9,9,0").contains("from which corner"));
    assert_eq!(game(b"\npqoab`rcst").tree.move_count(), 10);
    let long: Vec<u8> = [0x78].into_iter().chain(0..0x78).collect();
    assert_eq!(game(long).tree.move_count(), 0x78);
    assert_eq!(game("20\n20\n0\n").size, 20);
}

#[test]
fn in_the_window_renlibs_databases_are_renju_and_the_others_take_the_chosen_rule() {
    let window = Overrides { unstated_rule: Some(Rule::Standard), ..Overrides::default() };
    let rule = |name| read(&sample(name), window).unwrap()[0].rule;
    assert_eq!(rule("club.bdt"), Rule::Renju);
    assert_eq!(
        ["contest.c5", "corners.pos", "yixin.sav", "early.rec"].map(rule),
        [Rule::Standard; 4]
    );
}
