use happy_gomoku::unstable::engine::protocol::Brain;

use super::{Board, GREETING, Log, after, answers, is_point};

/// Black, to move, has a five at either end of row 3.
const OPEN_FOUR: &str = "3,3 9,0 3,4 9,14 3,5 14,4 3,6 14,10";

fn stranger() -> Board {
    Board { brain: Brain::new(1), log: Log::default() }
}

#[test]
fn the_greeting_is_answered_with_the_limits_of_the_sliders() {
    let expected = [
        "MESSAGE INFO MAX_THREAD_NUM 64",
        "MESSAGE INFO MAX_HASH_SIZE 21",
        "OK",
        "MESSAGE DATABASE REFRESH",
        "MESSAGE DATABASE DONE",
    ];
    assert_eq!(stranger().say(GREETING), expected);
}

#[test]
fn threads_and_hash_size_are_taken_within_the_memory_limit() {
    for (settings, usage) in [
        ("INFO hash_size 524288;INFO thread_num 3", "524288 KB, threads 3"),
        ("INFO hash_size 0", "64 KB, threads 1"),
        ("INFO hash_size 524288;INFO max_memory 16777216", "11264 KB, threads 1"),
    ] {
        assert_eq!(after("MESSAGE hash ", &Board::new(settings).say("yxshowhashusage")), [usage]);
    }
}

#[test]
fn thinking_is_shown_after_each_depth_with_the_names_on_the_boards_edges() {
    let lines = Board::new("").ask("7,7 6,8", "turn 5,7");
    let depths: Vec<_> = lines.iter().filter(|line| line.contains(" val ")).collect();
    assert_eq!(depths.len(), 4, "{lines:?}");
    let best = *after("MESSAGE REALTIME BEST ", &lines).last().unwrap();
    assert_eq!(answers(&lines), [best]);
    let (row, column) = best.split_once(',').unwrap();
    let [row, column] = [row, column].map(|line| line.parse::<u8>().unwrap());
    let name = format!("{}{}", char::from(b'a' + column), 15 - row);
    assert!(depths[3].contains(&format!("| {name}")), "{name} in {lines:?}");
    assert!(after("MESSAGE REALTIME PV ", &lines)[3].starts_with(&name));
}

#[test]
fn a_manager_that_does_not_greet_hears_only_the_summary() {
    let lines =
        stranger().say("START 15;INFO max_depth 4;INFO hash_size 1;TURN 7,7;yxshowhashusage");
    assert_eq!(lines.len(), 4, "{lines:?}");
    assert!(lines[1].starts_with("MESSAGE depth 4 score ") && is_point(&lines[2]));
    assert_eq!(lines[3], "MESSAGE hash 16384 KB, threads 1");
}

#[test]
fn the_table_outlives_start_but_not_a_clearing_or_another_rule() {
    let mut board = Board::new("INFO max_depth 7");
    let mut think = |before: &str| {
        board.say(before);
        board.ask("7,7 6,8 5,7", "begin")
    };
    let first = think("");
    assert_ne!(think(""), first);
    assert_eq!(think("yxhashclear"), first);
    assert_eq!(think("INFO rule 1;INFO rule 0"), first);
}

#[test]
fn what_the_engine_lacks_gets_one_remark_and_changes_nothing() {
    let mut board = Board::new("");
    board.ask(OPEN_FOUR, "");
    let with_stones = "yxquerydatabaseone,yxdeletedatabaseone,yxdeletedatabaseall,\
        yxdeletedatabaseall nonwl,yxsetbestmovedatabase,yxclearbestmovedatabase,\
        yxeditlabeldatabase good,yxedittvddatabase 2 -1 50 0";
    let with_file = "yxsetdatabase,yxdbtopos,yxdbtotxt,yxtxttodb,yxhashdump,yxhashload";
    let alone = "yxdbcheck,yxdbfix,yxdraw,yxresign,yxprintfeature";
    for (commands, rest) in [(with_stones, ";7,7;6,8;done"), (with_file, ";begin"), (alone, "")] {
        for command in commands.split(',') {
            let lines = board.say(&format!("{command}{rest}"));
            assert!(lines.len() == 1 && answers(&lines).is_empty(), "{command}: {lines:?}");
        }
    }
    assert_eq!(answers(&board.say("yxblock;3,2;done;begin")), ["3,7"]);
}

#[test]
fn a_blocked_move_is_avoided_until_it_is_freed() {
    let path = OPEN_FOUR.replace(' ', ";");
    for (block, frees) in [
        ("yxblock;P;done", ["yxblockundo;P;done", "yxblockreset"]),
        ("yxblockpath;L;P;done", ["yxblockpathundo;L;P;done", "yxblockpathreset"]),
        ("yxforbid add Q 0", ["yxforbid del Q 0"; 2]),
    ] {
        let mut board = Board::new("");
        let mut play_after = |lines: &str, point: &str| {
            let lines = lines.replace('L', &path).replace('P', point);
            assert_eq!(board.say(&lines.replace('Q', &point.replace(',', " "))), [""; 0]);
            answers(&board.ask(OPEN_FOUR, "begin")).concat()
        };
        let best = play_after("", "");
        // For another colour, after other moves, and off the board.
        assert_eq!(
            play_after("yxforbid add Q 1;yxblockpath;P;done;yxblockpath;21,3;done", &best),
            best
        );
        for free in frees {
            assert_eq!(play_after(block, &best), if best == "3,2" { "3,7" } else { "3,2" });
            assert_eq!(play_after(free, &best), best);
        }
    }
}

#[test]
fn there_is_a_move_however_much_is_blocked() {
    let all_but = |spared: &str| -> String {
        let points = (0..225).map(|n| format!("{},{}", n / 15, n % 15));
        points.filter(|it| it != spared).map(|it| format!("yxblock;{it};done;")).collect()
    };
    for command in ["begin", "yxnbest 2", "yxsearchdefend", "yxbalanceone 0"] {
        assert_eq!(answers(&Board::new(&all_but("0,1")).ask("7,7", command)), ["0,1"]);
    }
    assert!(is_point(answers(&Board::new(&all_but("")).ask("7,7", "begin"))[0]));
}

#[test]
fn a_mistake_gets_one_line() {
    let mut board = Board::new("");
    for (lines, answer) in [
        ("yxnbest many", "ERROR 'many' is not a number"),
        ("yxforbid add 15 0 0", "ERROR 15,0 is off the board"),
        ("yxforbid 1 1 0", "ERROR '1 1 0' is not add or del, x y, and 0 or 1"),
        ("yxblock;h8;done", "ERROR 'h8' is not x,y"),
        ("yxswap2step2", "ERROR this step cannot follow 0 stones"),
        ("yxswap2step4", "UNKNOWN command 'yxswap2step4'"),
        ("yxsoosorvstep2;7,7;6,7;5,7;4,7;done", "ERROR this step cannot follow 4 stones"),
        ("yxsoosorvstep5 9;7,7;6,7;5,7;4,7;done", "ERROR there must be 1 to 8 fifth moves"),
        ("yxsoosorvstep6;7,7;6,7;5,7;4,7;done", "ERROR there must be 1 to 8 fifth moves"),
    ] {
        assert_eq!(board.say(lines), [answer]);
    }
}
