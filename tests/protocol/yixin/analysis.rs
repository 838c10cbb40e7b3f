use super::{Board, after, answers, is_point};

/// White is to move against Black's open three in row 3, from d12 to f12.
const OPEN_THREE: &str = "3,3 9,0 3,4 12,12 3,5";
const QUIET: &str = "7,7 6,7 6,8";
const COMMANDS: [&str; 4] = ["yxnbest 3", "yxsearchdefend", "yxbalanceone 0", "yxbalancetwo 0"];

/// The score and first move of each line of the last ranking.
fn ranking(lines: &[String]) -> Vec<(&str, &str)> {
    let start = lines.iter().rposition(|line| line.starts_with("MESSAGE (1) ")).unwrap();
    let words = after("MESSAGE (", &lines[start..]).into_iter().map(|line| line.split(' '));
    words.map(|mut words| (words.nth(4).unwrap(), words.nth(1).unwrap())).collect()
}

fn final_score(lines: &[String]) -> i32 {
    let summary = lines.iter().rfind(|line| line.contains(" score ")).unwrap();
    summary.split(' ').nth(4).unwrap().parse().unwrap()
}

#[test]
fn the_best_moves_differ_and_come_in_order() {
    let lines = Board::new("").ask(QUIET, "info nbestsym 0;yxnbest 5");
    let (scores, mut moves): (Vec<_>, Vec<_>) = ranking(&lines).into_iter().unzip();
    assert!(scores.iter().rev().map(|score| score.parse::<i32>().unwrap()).is_sorted());
    moves.sort();
    moves.dedup();
    assert_eq!(moves.len(), 5, "{lines:?}");
    assert_eq!(after("MESSAGE (5) ", &lines).len(), 4, "one for each depth");
    assert_eq!(answers(&lines), [*after("MESSAGE REALTIME BEST ", &lines).last().unwrap()]);
}

#[test]
fn mirror_images_are_left_out_on_request() {
    let count = |setting| {
        let mut board = Board::new(&format!("INFO max_depth 1;info nbestsym {setting}"));
        ranking(&board.ask("7,7", "yxnbest 200")).len()
    };
    // Around a lone stone, each point has four or eight images.
    assert!((count(0) / 8..=count(0) / 4).contains(&count(1)), "{} of {}", count(1), count(0));
}

#[test]
fn an_open_three_has_its_two_ends_for_defences() {
    let lines = Board::new("INFO max_depth 3").ask(OPEN_THREE, "yxsearchdefend");
    let mut moves: Vec<_> = ranking(&lines).into_iter().map(|(_, name)| name).collect();
    moves.sort();
    assert_eq!(moves, ["c12", "g12"]);
    let lost = after("MESSAGE REALTIME LOSE ", &lines);
    assert!(["3,1", "3,7", "4,4"].iter().all(|point| lost.contains(point)), "{lost:?}");
    assert!(!lost.contains(&"3,2") && !lost.contains(&"3,6"));
    assert!(matches!(answers(&lines)[..], ["3,2" | "3,6"]));
}

#[test]
fn a_lost_position_has_no_defence_but_still_a_move() {
    let lines = Board::new("").ask(&format!("{OPEN_THREE} 14,7 3,6"), "yxsearchdefend");
    assert_eq!(after("MESSAGE depth 1 defences ", &lines), ["0 |"]);
    assert!(is_point(&answers(&lines).concat()));
}

#[test]
fn balanced_moves_reach_the_score_that_is_asked_for() {
    for (command, stones, target) in
        [("yxbalanceone", 1, 0), ("yxbalanceone -120", 1, -120), ("yxbalancetwo 100", 2, 100)]
    {
        let mut board = Board::new("INFO max_depth 3");
        let lines = board.ask("7,7 6,7", command);
        let moves = answers(&lines);
        assert!(moves.len() == stones && moves.iter().all(|point| is_point(point)), "{moves:?}");
        // A plain search of the result agrees, from the other side after a single stone.
        let check = final_score(
            &Board::new("INFO max_depth 3").ask(&format!("7,7 6,7 {}", moves.join(" ")), "begin"),
        );
        let score = if stones == 1 { -check } else { check };
        assert!((score - target).abs() <= 60, "{command}: {score}");
        assert_eq!(
            board.say(&format!("turn {}", moves[0])),
            [format!("ERROR {} is taken", moves[0])]
        );
    }
}

#[test]
fn each_limit_and_a_stop_end_an_analysis_with_an_answer() {
    for command in COMMANDS {
        for limit in ["INFO max_node 3000", "INFO timeout_turn 30", "stop"] {
            let mut board = Board::new(&format!("INFO max_depth 225;{limit}"));
            board.log.is_stopped = limit == "stop";
            let lines = board.ask(QUIET, command);
            assert!(answers(&lines).iter().all(|line| is_point(line)), "{command}: {lines:?}");
            assert_eq!(answers(&lines).len(), 1 + usize::from(command.contains("two")));
        }
    }
}
