//! Move lists as people type them, links, and copied moves.

use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::record::{
    Format, NodeId, Overrides, Verdict, copied_moves, read, write,
};
use proptest::prelude::*;

use crate::{error, game, games, moves, property, warning};

#[test]
fn the_ways_of_typing_a_list_read_alike() {
    for text in [
        "8h 9i 10j",
        "8H9I10J",
        "1. 8h 2. 9i 3. 10j",
        "1h8 2i9 3j10",
        "H-8 I-9 J-10",
        "(H,8) (I,9) (J,10)",
        "B(H,8);W(I,9);B(J,10)",
        "move,column,row\n1,H,8\n2,I,9\n3,J,10",
        "B:h8 W:i9 B:j10",
        "\"1\",\"H\",\"8\"\n\"2\",\"I\",\"9\"\n\"3\",\"J\",\"10\"",
        "X: h8 O: i9 X: j10",
        "●h8 ○i9 ●j10",
        "● h8\n● i9\n● j10",
        "先手 h8 后手 i9 先手 j10",
        "Чёрные h8, белые i9, черные j10",
        "1수 h8 2수 i9 3수 j10",
        "B h8\nW i9\nB j10",
        "Bh8 Wi9 Bj10",
        "Black: h8\nWhite: i9\nBlack: j10",
        "Black:\nWhite:\nh8 i9 j10",
        "Black: h8 i9 j10",
        "Black White\n1 h8 2 i9\n3 j10",
        "第1手 H8 第2手 I9 第3手 J10",
        "第1手：黑棋H8\n第2手：白棋I9\n第3手：黑棋J10",
        "黑1 h8 白1 i9 黑2 j10",
        "①h8 ②i9 ③j10",
        "1st h8, 2nd i9, 3rd j10",
        "Move 1: h8\nMove 2: i9\nMove 3: j10",
        "#1 h8\n#2 i9\n#3 j10",
        "1. h8 1... i9 2. j10",
        "1) h8\n\n2) i9\n\n3) j10",
        "(1) h8 (2) i9 (3) j10",
        "[\"h8\", \"i9\", \"j10\"]",
        "(h8, i9), (j10)",
        "h8! i9?! j10",
        "h8 (3s) i9 {a very common reply} j10",
        "1. h8 the centre\n2. i9 not the best\n3. j10",
        "1. h8 i9 # better was g8\n2. j10\t# g7 loses",
        "1. h8 0:05\n2. i9 0:12\n3. j10 1:02:30",
        "\u{41d}8 i9 j10",
        "h8 i9 j10 swap",
        "h8 i9 j10\n\nSent from my phone",
        "h8 i9 j10 White resigned",
        "15x15\nh8 i9 j10",
        "Board 7, time 3x30\nh8 i9 j10",
        "Source: https://example.org/a1/b2\nh8 i9 j10",
        "Could you please have a look at this: h8 i9 j10 and say what you think of it",
    ] {
        let records = games(text);
        let record = &records[0];
        assert_eq!(
            (records.len(), record.size, moves(record).as_str()),
            (1, 15, "h8 i9 j10"),
            "{text}"
        );
        assert_eq!(record.warnings.sentences(), [""; 0], "{text}");
    }
}

#[test]
fn cyrillic_letters_that_look_like_columns_are_those_columns() {
    let record = game("\u{430}1 \u{412}2 \u{441}7 \u{415}5 \u{43a}3 \u{41c}4 \u{43e}9");
    assert_eq!(moves(&record), "a1 b2 c7 e5 k3 m4 o9");
}

#[test]
fn a_letter_in_place_of_a_digit_makes_no_other_move() {
    for typo in ["j1O g7", "j1o", "j1l, g7", "j1I g7"] {
        let record = game(format!("h8 i9 {typo}"));
        assert_eq!(moves(&record), "h8 i9", "{typo}");
        assert!(record.warnings.sentences()[0].contains("is not move 3"), "{typo}");
    }
    assert_eq!(moves(&game("X:a1O:b2Xc1Od2")), "a1 b2 c1 d2");
}

#[test]
fn a_heading_gives_the_size_and_the_rule() {
    for (heading, size, rule) in [
        ("Renju\nSize: 19\n", 19, Rule::Renju),
        ("19x19\n", 19, Rule::Freestyle),
        ("20 × 20, Standard Gomoku\n", 20, Rule::Standard),
        ("Club evening (19x19)\n", 19, Rule::Freestyle),
        ("# board size 13\n", 13, Rule::Freestyle),
        ("１９路 有禁手\n", 19, Rule::Renju),
        ("Rule: Taraguchi-10\n", 15, Rule::Renju),
        ("Rule: renju, size: 11\n", 11, Rule::Renju),
        ("size=19 ", 19, Rule::Freestyle),
        ("renju 19x19 ", 19, Rule::Renju),
        ("At the Renju Club\n", 15, Rule::Freestyle),
    ] {
        let record = game(format!("{heading}h8 i9"));
        assert_eq!(
            (record.size, record.rule, moves(&record).as_str()),
            (size, rule, "h8 i9"),
            "{heading}"
        );
        assert_eq!(record.warnings.sentences(), [""; 0], "{heading}");
    }
    assert_eq!(game("h8 i9\nSize: 19").size, 19);
    assert!(error("15x19\nh8").starts_with("line 1: the size '15x19'"));
    assert!(error("Size: 40\nh8").contains("5 to 26"));
}

#[test]
fn labels_give_the_names_and_the_result() {
    for text in [
        "Black: First\nWhite: Second\nResult: 0-1\nh8 i9",
        "先手：First\n后手：Second\nh8 i9 后手胜",
        "[Black \"First\"] [White \"Second\"] 1. h8 i9 0:1",
        "Black: First\nWhite: Second\nh8 i9 0–1",
        "黑方：First\n白方：Second\nh8 i9\n结果：白胜",
        "[Black \"First\"]\n[White \"Second\"]\n[Table \"B2\"]\n\n1. h8 i9 0-1",
    ] {
        let record = game(text);
        assert_eq!([property(&record, "PB"), property(&record, "PW")], ["First", "Second"]);
        assert_eq!(record.stated_verdict(), Some(Verdict::Won(Colour::White)), "{text}");
        assert!(moves(&record) == "h8 i9" && record.warnings.is_empty(), "{text}");
    }
}

#[test]
fn a_text_may_hold_several_games() {
    for text in [
        "1. h8 i9 2. j10\n\n1. h8 g7 2. f6",
        "h8i9j10\nh8g7f6",
        "h8 i9 j10 1-0\nh8 g7 f6 0-1",
        "h8 i9 j10\nBlack wins\nh8\ng7\nf6",
        "Game 1: h8 i9 j10\nGame 2: h8 g7\nf6",
        "第一局\nh8 i9 j10\n第二局\nh8\ng7 f6",
        "https://gomocalc.com/#/h8i9j10 https://gomocalc.com/#/h8g7f6",
    ] {
        let records = games(text);
        assert_eq!(
            records.iter().map(moves).collect::<Vec<_>>(),
            ["h8 i9 j10", "h8 g7 f6"],
            "{text}"
        );
        assert!(records.iter().all(|record| record.warnings.is_empty()), "{text}");
    }
    let records = games("Renju\n1. h8 i9\n19x19\nBlack: Second\n1. j10");
    let facts =
        |game: usize| (records[game].size, records[game].rule, property(&records[game], "PB"));
    assert_eq!(facts(0), (15, Rule::Renju, "".into()));
    assert_eq!(facts(1), (19, Rule::Freestyle, "Second".into()));
}

#[test]
fn an_ambiguous_list_names_the_cause() {
    for (text, played, cause) in [
        ("黑：h8 j10 k11\n白：i9 g7 f6", "h8 i9 j10 g7 k11 f6", "by colour"),
        ("●h8 j10 k11\n○i9 g7", "h8 i9 j10 g7 k11", "by colour"),
        ("X: h8 j10 k11\nO: i9 g7", "h8 i9 j10 g7 k11", "by colour"),
        ("Round 3 h8 i9", "h8 i9", "'round 3' is taken for a title"),
        ("White: i9 g7\nBlack: h8 j10 k11", "h8 i9 j10 g7 k11", "by colour"),
        ("Black (First): h8 j10 k11\nWhite (Second): i9 g7", "h8 i9 j10 g7 k11", "by colour"),
        ("Black stones:\nh8 j10 k11\nWhite stones:\ni9 g7", "h8 i9 j10 g7 k11", "by colour"),
        ("B: h8 j10 k11\nW: i9", "", "set up"),
        ("W:h8 B:i9", "h8 i9", "Move 1 is White's"),
        ("h8 i9 (g7 g8) j10", "h8 i9 j10", "'(g7 g8) j10' is in brackets"),
        ("h8 i9 (or\ng7 (g8)) j10", "h8 i9 j10", "Line 1: '(or' is in brackets"),
        ("H8 J9 K10 P15", "h8 i9 j10 o15", "no column I"),
        ("19x19\nK10 T19", "j10 s19", "no column I"),
        ("h8 j8 h9 j9 h10 j10", "h8 j8 h9 j9 h10 j10", "no column I"),
        ("h8 i9 j10\n\ng8 h9 f8", "h8 i9 j10 g8 h9 f8", "may start another game"),
        ("h8 i9\nand later\nj10", "h8 i9", "'and later' is not move 3"),
        ("h8 i9 or j10 k11", "h8 i9", "'or j10 k11' is not move 3"),
        ("h8 3s i9 5s j10", "h8", "'3s i9 5s j10' is not move 2"),
        ("1. h8 2. i9 4. j10", "h8 i9", "'4. j10' is not move 3"),
        ("1. h8 i9\nj99\n1. g7", "h8 i9", "'j99' is not move 3"),
        ("h8 i9 н10", "h8 i9", "is not move 3"),
        ("https://gomocalc.com/#/h8i9 then j10", "h8 i9", "'then j10'"),
        ("https://gomocalc.com/#/h8i9zz", "h8 i9", "'zz' is not move 3"),
    ] {
        let record = game(text);
        assert_eq!(moves(&record), played, "{text}");
        assert!(warning(&record).contains(cause), "{text}: {}", warning(&record));
    }
    assert_eq!(game("B: h8 j10 k11\nW: i9").setup(NodeId::ROOT).count(), 4);
    let stated = game("Size 19\nH8 J9 K10 P15");
    assert!(moves(&stated) == "h8 j9 k10 p15" && stated.warnings.is_empty());
    assert!(error("7,7 8,8 6,8").contains("from which corner"));
}

#[test]
fn a_link_gives_its_moves() {
    for text in [
        "https://www.gomocalc.com/#/h8i9i7",
        "gomocalc.com/#/H8I9I7",
        "#/h8i9i7",
        "See <https://www.gomocalc.com/#/h8i9i7>, and tell me.",
        "Hello!\n看这局https://gomocalc.com/#/h8i9i7，黑胜吗\nThanks",
        "[the game](https://gomocalc.com/#/h8i9i7)",
        "https://example.org/out?to=https%3A%2F%2Fgomocalc.com%2F%23%2Fh8i9i7&from=a1",
        "https://renju-note.com/#g:H8I9I7,c:2,p:A1B2,l:C3C5",
        "https://renju-note.com/#g:H8I9I7/c:2",
        "https://example.org/board?moves=h8,i9,i7&theme=a1",
        "https://renju-note.com/#gid:12,g:H8I9I7",
        "https://renju-note.com/#g%3AH8I9I7%2Cc%3A3",
        "https://www.playok.com/p/?g=gm+h8i9i7#2",
        "https://www.playok.com/p/?g=gm%2Bh8i9i7.",
    ] {
        let records = games(text);
        assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["h8 i9 i7"], "{text}");
        assert_eq!(records[0].warnings.sentences(), [""; 0], "{text}");
    }
    let line = game("https://renju-note.com/#g:H8,o:i,b:A1A2,w:B1").main_line();
    let at = |name| line.board.at(Point::from_name(name, 15).unwrap()).unwrap();
    assert_eq!(
        ["a1", "a2", "b1", "h8"].map(at),
        [Colour::Black, Colour::Black, Colour::White, Colour::White]
    );
    for text in ["https://www.playok.com/p/?g=gm123456", "https://gomocalc.com/#/settings"] {
        assert!(error(text).contains("the link holds no list of moves"), "{text}");
    }
}

#[test]
fn copied_moves_are_plain_where_they_can_be() {
    for (text, copied) in [
        ("(;B[hh];W[ig])", "h8 i9"),
        ("(;RU[renju];B[hh];W[])", "renju: h8 pass"),
        ("(;SZ[19];B[jj])", "freestyle, size 19: j10"),
        (
            "(;AB[aa](;W[bb]C[first])(;W[cc]))",
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]AB[aa];W[bb]C[first])\n",
        ),
        ("(;RU[Caro];B[hh])", "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Caro];B[hh])\n"),
    ] {
        assert_eq!(copied_moves(&game(text)), copied);
    }
}

#[test]
fn a_written_list_states_its_size_where_it_would_pass_for_a_go_boards() {
    assert_eq!(write(&games("19x19 h8 p9"), Format::Text).unwrap(), b"Size 19\nh8 p9\n");
}

proptest! {
    #[test]
    fn copied_moves_come_back_on_the_same_board(
        size in 5..=26_u8,
        rule in prop::sample::select(&Rule::ALL[..]),
        places in prop::collection::vec(any::<(u8, u8)>(), 0..30),
    ) {
        let letter = |line: u8| char::from(b'a' + line % size);
        let node = |(index, &(x, y))| format!(";{}[{}{}]", ["B", "W"][index % 2_usize], letter(x), letter(y));
        let nodes: String = places.iter().enumerate().map(node).collect();
        let record = game(format!("(;SZ[{size}]RU[{}]{nodes})", rule.name()));
        let back = read(copied_moves(&record).as_bytes(), Overrides::default()).unwrap().remove(0);
        prop_assert_eq!((back.size, back.rule, back.main_line()), (size, rule, record.main_line()));
        prop_assert!(back.warnings.is_empty());
    }
}
