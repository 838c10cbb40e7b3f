//! PlayOK's text.

use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{Record, write_sgf};

use crate::{error, game, games, moves, property, sample, warning};

fn played(actions: &str) -> Record {
    let tags =
        r#"[Site "PlayOK"]|[Black "opener"]|[White "chooser"]|[Result "1-0"]|[BlackElo "1200"]||"#;
    game(tags.replace('|', "\r\n") + actions)
}

#[test]
fn names_and_the_result_follow_the_choice_of_colour() {
    for (actions, stones, is_swapped) in [
        ("1. h8 i9 2. j10 g7 1-0", "h8 i9 j10 g7", false),
        ("1. h8 i9 2. j10 white 3. -- g7 4. f6 1-0", "h8 i9 j10 g7 f6", false),
        ("1. h8 i9 2. j10 black 3. g7 f6 1-0", "h8 i9 j10 g7 f6", true),
        ("1. h8 i9 2. j10 black 1-0", "h8 i9 j10", true),
        ("1. h8 i9 2. j10 g7 3. f6 -- 4. white -- 5. e5 d4", "h8 i9 j10 g7 f6 e5 d4", true),
        ("1. h8 i9 2. j10 g7 3. f6 -- 4. black e5 5. d4", "h8 i9 j10 g7 f6 e5 d4", false),
        ("1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. j8 --", "h8 h9 h7 h6 j8", true),
        (
            "1. h8 -- 2. h9 -- 3. h7 white 4. -- h6 5. i8 -- 6. j8 i8 7. -- j8",
            "h8 h9 h7 h6 i8 j8",
            false,
        ),
    ] {
        let record = played(actions);
        assert_eq!(moves(&record), stones);
        let expected = if is_swapped {
            ["chooser", "opener", "W+", ""]
        } else {
            ["opener", "chooser", "B+", "1200"]
        };
        assert_eq!(
            ["PB", "PW", "RE", "BR"].map(|name| property(&record, name)),
            expected,
            "{actions}"
        );
        assert!(record.warnings.is_empty(), "{actions}");
    }
}

#[test]
fn a_file_holds_games_of_either_rule_with_lines_broken_anywhere() {
    let records = games(sample("playok.txt"));
    assert_eq!(
        records.iter().map(moves).collect::<Vec<_>>(),
        ["h8 i9 j10 g7 f7 f8", "c3 d4 e3 k10 k11"]
    );
    let facts = |record: &Record| (record.size, record.rule, property(record, "RE"));
    assert_eq!(facts(&records[0]), (15, Rule::Renju, "0".into()));
    assert_eq!(facts(&records[1]), (19, Rule::Standard, "B+".into()));
    assert_eq!(
        ["HGFIFTHS", "DT", "EV"].map(|name| property(&records[0], name)),
        ["g9", "2025-04-05", ""]
    );
    assert!(records.iter().all(|record| record.warnings.is_empty()));
}

#[test]
fn a_copy_whose_lines_run_together_reads_the_same() {
    let text = String::from_utf8(sample("playok.txt")).unwrap();
    assert_eq!(write_sgf(&games(text.replace('\n', " "))), write_sgf(&games(text)));
}

#[test]
fn older_files_call_a_rating_a_rank() {
    assert_eq!(property(&played("[WhiteRank \"1300\"]\n1. h8 i9"), "WR"), "1300");
}

#[test]
fn the_moves_read_without_their_tags() {
    let record = game("1. h8 i9 2. j10 black 3. g7 f6 0-1");
    assert_eq!([moves(&record), property(&record, "RE")], ["h8 i9 j10 g7 f6", "B+"]);
}

#[test]
fn damage_ends_the_game_with_a_warning() {
    for (actions, stones, cause) in [
        ("1. h8 i9 3. j10 g7", "h8 i9", "Line 7: '3.' is not move 3"),
        ("1. h8 i9 2. j1\n0 g7", "h8 i9 j1", "Line 8: '0' is not move 4"),
        ("1. h8 i9 1-0\nj10", "h8 i9", "'j10' is not move 3"),
        (
            "1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. k8",
            "h8 h9 h7 h6",
            "'k8' is not move 5",
        ),
    ] {
        let record = played(actions);
        assert!(
            moves(&record) == stones && warning(&record).contains(cause),
            "{}",
            warning(&record)
        );
    }
    assert!(error("[GameType \"60,99\"]\n1. h8").starts_with("line 1: the size '99'"));
}
