use happy_gomoku::unstable::engine::Unhurried;
use happy_gomoku::unstable::engine::protocol::{Brain, Command};

/// Black's two open twos, which cross at 7,7, and four scattered white stones.
const DOUBLE_THREE: [&str; 2] = ["5,7 6,7 7,5 7,6", "0,0 14,0 0,14 14,14"];

struct Manager(Brain);

impl Manager {
    fn new(settings: &str) -> Manager {
        let mut manager = Manager(Brain::new(1));
        assert_eq!(manager.say(&format!("INFO max_node 2000;START 15;{settings}")), "OK");
        manager
    }

    /// Lines and answers are joined by semicolons, and messages are left out.
    fn say(&mut self, lines: &str) -> String {
        let handle = |line| self.0.handle(Command::parse(line), &mut Unhurried);
        let answers: Vec<_> = lines.split(';').filter_map(handle).collect();
        let lines = answers.iter().flat_map(|answer| answer.lines());
        lines.filter(|line| !line.starts_with("MESSAGE ")).collect::<Vec<_>>().join(";")
    }
}

fn stones(points: &str, owner: u8) -> String {
    points.split(' ').map(|point| format!("{point},{owner};")).collect()
}

fn list(own: &str, others: &str) -> String {
    format!("{}{}DONE", stones(own, 1), stones(others, 2))
}

fn point_count(answer: &str) -> usize {
    let is_point = |word: &str| {
        word.split_once(',').is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<u8>().is_ok()))
    };
    if answer.split(' ').all(is_point) { answer.split(' ').count() } else { 0 }
}

#[test]
fn only_square_boards_of_5_to_26_lines_start() {
    let mut manager = Manager(Brain::new(1));
    assert!(manager.say("about").starts_with("name=\"Happy Gomoku\", version=\""));
    for early in ["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", "BOARD;1,1,2;DONE"] {
        assert_eq!(manager.say(early), "ERROR START must come first");
    }
    for bad in ["START 4", "START 27", "START 271", "START", "START x", "RECTSTART 15,20"] {
        assert!(manager.say(bad).starts_with("ERROR the board"), "{bad}");
    }
    assert_eq!(manager.say("start 5\r;Start 26;RECTSTART 20,20;START 15 15"), "OK;OK;OK;OK");
}

#[test]
fn a_mistake_gets_one_line_and_changes_nothing() {
    let mut manager = Manager::new("yxboard;0,0,2;1,0,2;2,0,2;3,0,2;9,9,1;DONE");
    for (lines, answer) in [
        ("TURN 0,0", "ERROR 0,0 is taken"),
        ("TURN 15,-1", "ERROR 15,-1 is off the board"),
        ("TURN 1,2,3", "ERROR '1,2,3' is not x,y"),
        ("TAKEBACK 8,8", "ERROR 8,8 is empty"),
        ("BOARD;1,1,3;2,2,1;what;DONE", "ERROR '1,1,3' is not x,y,1 or x,y,2"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 is taken"),
        ("SWAP2BOARD;1,1;DONE", "ERROR SWAP2BOARD takes 0, 3 or 5 points"),
        ("DONE", "ERROR DONE must follow BOARD"),
        ("BOARD;TURN 0,0;1,1,1", "ERROR 0,0 is taken;UNKNOWN command '1,1,1'"),
        ("黑\rOK", "UNKNOWN command '??OK'"),
        ("INFO;INFO folder c:\\x y;INFO thread_num 4;INFO level 99;;yxstop;yxhashclear", ""),
    ] {
        assert_eq!(manager.say(lines), answer);
    }
    assert_eq!(manager.say("TURN 12,12"), "4,0");
}

#[test]
fn an_unsupported_rule_is_refused_when_a_move_is_asked_for() {
    for rule in ["2", "8", "9", "-1", "caro"] {
        let mut manager = Manager::new(&format!("INFO rule {rule}"));
        assert!(manager.say("TURN 7,7").starts_with("ERROR the rule"), "{rule}");
        assert_eq!(point_count(&manager.say("INFO rule 0;TURN 7,7")), 1);
    }
}

#[test]
fn an_overline_wins_only_for_those_whom_the_rule_allows_it() {
    let own = "0,0 1,0 2,0 4,0 5,0";
    let (as_black, as_white) = ("1,9 2,9 3,9 4,9 0,14", "1,9 2,9 3,9 4,9 0,14 14,14");
    for (rule, others, wins) in [
        (0, as_black, true),
        (1, as_black, false),
        (1, as_white, false),
        (4, as_black, false),
        (4, as_white, true),
    ] {
        let mut manager = Manager::new(&format!("INFO rule {rule}"));
        let answer = manager.say(&format!("RESTART;BOARD;{}", list(own, others)));
        assert_eq!(answer == "OK;3,0", wins, "rule {rule}, {others}: {answer}");
    }
}

#[test]
fn forbidden_points_follow_the_colours_of_the_list() {
    let [black, white] = DOUBLE_THREE;
    let forbidden = |settings: &str, stones: String| {
        Manager::new(settings).say(&format!("yxboard;{stones};yxshowforbid"))
    };
    assert_eq!(forbidden("yxshowinfo;INFO rule 2", list(black, white)), "FORBID 0707.");
    assert_eq!(forbidden("INFO rule 0", list(black, white)), "FORBID .");
    assert_eq!(forbidden("INFO rule 4", list(white, black)), "FORBID .");
    assert_eq!(forbidden("INFO rule 4", list("0,0 14,0 0,14", black)), "FORBID 0707.");
    // White has passed three times, so only the order tells.
    assert_eq!(forbidden("INFO rule 4", list(black, "0,0")), "FORBID 0707.");
    assert_eq!(forbidden("INFO rule 4", stones(black, 2) + "0,0,1;DONE"), "FORBID 0707.");
}

#[test]
fn moves_can_be_taken_back_and_played_again() {
    let mut manager = Manager::new("");
    let position = list("0,0 1,0 2,0 3,0", "9,9 9,1 5,5 14,14");
    assert_eq!(manager.say(&format!("BOARD;{position}")), "4,0");
    assert_eq!(manager.say("TAKEBACK 4,0;TAKEBACK 14,14;TURN 13,14"), "OK;OK;4,0");
    assert_eq!(manager.say("RESTART;TAKEBACK 0,0"), "OK;ERROR 0,0 is empty");
}

#[test]
fn a_full_board_has_no_move() {
    let stone = |n: u8| format!("{},{},{};", n % 5, n / 5, 1 + (n % 5 / 2 + n / 5) % 2);
    let lines = format!("START 5;BOARD;{}DONE", (0..25).map(stone).collect::<String>());
    assert_eq!(Manager::new("").say(&lines), "OK;ERROR there is no legal point");
}

#[test]
fn swap2_lays_three_stones_and_takes_the_better_side() {
    let mut manager = Manager::new("");
    let laid = manager.say("SWAP2BOARD;DONE");
    assert_eq!(point_count(&laid), 3, "{laid}");
    assert!(laid.split(' ').all(|point| manager.say(&format!("TAKEBACK {point}")) == "OK"));
    assert_eq!(manager.say("SWAP2BOARD;7,7;0,0;8,7;DONE"), "SWAP");
    assert_eq!(manager.say("SWAP2BOARD;7,7;0,0;8,7;0,14;8,8;DONE"), "SWAP");
    assert_eq!(point_count(&manager.say("TURN 6,6")), 1);
    assert_eq!(point_count(&manager.say("SWAP2BOARD;0,0;7,7;0,14;8,7;14,0;DONE")), 1);
}

#[test]
fn a_level_repeats_under_a_seed_and_varies_without() {
    let games = |settings| {
        let mut manager = Manager::new(settings);
        [(); 6].map(|()| manager.say("RESTART;TURN 7,7;BEGIN;BEGIN;BEGIN;BEGIN"))
    };
    assert!(games("INFO level 2;INFO seed 5").windows(2).all(|pair| pair[0] == pair[1]));
    assert!(games("INFO level 2").windows(2).any(|pair| pair[0] != pair[1]));
}
