use super::{Board, after, answers, is_point};

fn renju() -> Board {
    Board::new("INFO rule 2;INFO max_node 20000")
}

fn soosorv(board: &mut Board, step: &str, points: &str) -> Vec<String> {
    let lines = board.say(&format!("yxsoosorvstep{step};{};done", points.replace(' ', ";")));
    assert_eq!(after("MESSAGE SOOSORV ", &lines).len(), lines.len(), "{lines:?}");
    after("MESSAGE SOOSORV ", &lines).into_iter().map(String::from).collect()
}

/// The points of the lines for these stones, as the board would send them back.
fn laid(lines: &[String], prefix: &str, numbers: &[u8]) -> Vec<String> {
    assert_eq!(lines.len(), numbers.len(), "{lines:?}");
    let point = |(line, number): (&String, _)| {
        let point = line.strip_prefix(&format!("{prefix}MOVE{number} ")).filter(|it| is_point(it));
        point.unwrap_or_else(|| panic!("{lines:?}")).replace(' ', ",")
    };
    lines.iter().zip(numbers).map(point).collect()
}

#[test]
fn swap2_starts_on_an_empty_board_and_varies() {
    let mut board = Board::new("INFO rule 1;INFO max_node 20000");
    board.ask("7,7 6,7 6,8", "");
    let mut lay = || laid(&board.say("yxswap2step1"), "MESSAGE SWAP2 ", &[1, 2, 3]);
    assert_ne!(lay(), lay());
}

#[test]
fn swap2_takes_the_better_colour_in_the_boards_words() {
    let mut board = Board::new("INFO rule 1;INFO max_node 20000");
    for (stones, step, answer) in [
        ("7,7 0,0 8,7", 2, "SWAP1 YES"),
        ("0,0 7,7 0,14", 2, "SWAP1 NO"),
        ("0,0 7,7 0,14 8,7 14,0", 3, "SWAP2 NO"),
        ("7,7 0,0 8,7 0,14 8,8", 3, "SWAP2 YES"),
    ] {
        let lines = board.ask(stones, &format!("yxswap2step{step}"));
        assert_eq!(lines, [format!("MESSAGE SWAP2 {answer}")]);
    }
    assert!(is_point(&answers(&board.say("turn 6,6")).concat()));
}

#[test]
fn two_more_stones_of_swap2_stay_for_the_next_turn() {
    let mut board = Board::new("INFO rule 1;INFO max_node 10000");
    let extension = (0..20).find_map(|_| {
        let three = laid(&board.say("yxswap2step1"), "MESSAGE SWAP2 ", &[1, 2, 3]).join(" ");
        Some(board.ask(&three, "yxswap2step2")).filter(|lines| lines.len() > 1)
    });
    for point in laid(&extension.unwrap(), "MESSAGE SWAP2 ", &[4, 5]) {
        assert_eq!(board.say(&format!("turn {point}")), [format!("ERROR {point} is taken")]);
    }
}

#[test]
fn soosorv_is_played_through_every_step() {
    let mut board = renju();
    let three = laid(&board.say("yxsoosorvstep1"), "MESSAGE SOOSORV ", &[1, 2, 3]).join(" ");
    assert!(three.starts_with("7,7 "));
    assert!(matches!(&*soosorv(&mut board, "2", &three).concat(), "SWAP1 YES" | "SWAP1 NO"));

    let fourth = soosorv(&mut board, "3", &three).concat();
    let (stone, count) = fourth.rsplit_once(' ').unwrap();
    assert!((1..=8).contains(&count.parse().unwrap()), "{fourth}");
    let four = format!("{three} {}", laid(&[stone.into()], "", &[4])[0]);
    assert!(matches!(&*soosorv(&mut board, "4 8", &four).concat(), "SWAP2 YES" | "SWAP2 NO"));

    let lines = soosorv(&mut board, "5 8", &four);
    assert_eq!([&lines[0], &lines[9]], ["MOVE5 REFRESH", "MOVE5 DONE"]);
    let offers = laid(&lines[1..9], "", &[5; 8]);
    // The engine would refuse a point that came twice.
    let pick = soosorv(&mut board, "6", &format!("{four} {}", offers.join(" "))).concat();
    assert!(offers.contains(&pick.strip_prefix("MOVE5C ").unwrap().replace(' ', ",")));
}

#[test]
fn soosorv_swaps_to_the_better_colour_and_picks_the_worst_fifth() {
    let mut board = renju();
    assert_eq!(soosorv(&mut board, "4 1", "7,7 6,7 6,8 0,0"), ["SWAP2 NO"]);
    assert_eq!(soosorv(&mut board, "4 8", "7,7 6,6 9,9 6,7"), ["SWAP2 YES"]);
    assert_eq!(soosorv(&mut board, "6", "7,7 6,7 6,8 5,9 7,8 14,0 8,6"), ["MOVE5C 14 0"]);
}
