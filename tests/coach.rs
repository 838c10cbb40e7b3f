//! The coach's facts: rows, reasons and better moves.

use happy_gomoku::unstable::coach::{Ask, Finding, Idea, Mistake, Reason, Review, rows};
use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::from_name(name, 15).unwrap()).collect()
}

fn names(points: &[Point]) -> String {
    let mut names = Vec::from_iter(points.iter().map(|point| point.name(15)));
    names.sort();
    names.join(" ")
}

fn position(black: &str, white: &str, to_move: Colour, rule: Rule) -> Request {
    let mut board = Board::new(15);
    for (stones, colour) in [black, white].into_iter().zip(Colour::BOTH) {
        points(stones).into_iter().for_each(|point| board.set(point, Some(colour)));
    }
    Request::new(board, to_move, rule)
}

fn empty(rule: Rule) -> Request {
    position("", "", Colour::Black, rule)
}

fn finished(mut review: Review) -> Review {
    review.finish(&mut Engine::new(10 << 20));
    review
}

fn reviewed(moves: &str, rule: Rule) -> Review {
    finished(Review::of_moves(empty(rule), &points(moves), None))
}

fn judged(before: Request, played: &str) -> Option<Mistake> {
    finished(Review::of_move(before, points(played)[0])).mistakes.pop()
}

fn summary(mistake: &Mistake) -> String {
    format!("{} {} {}", mistake.index, mistake.reason.name(), names(&mistake.better))
}

#[test]
fn rows_are_fours_and_open_threes_under_the_rule_in_force() {
    use Rule::*;
    for (black, white, rule, expected) in [
        ("g8 h8 i8", "", Freestyle, "three f8 j8"),
        ("g8 h8 j8", "", Freestyle, "three i8"),
        ("g8 h8 i8", "e8", Freestyle, "three j8"),
        ("g8 h8 i8", "f8", Freestyle, ""),
        ("g8 h8 i8", "e8 k8", Freestyle, ""),
        ("a1 b2 c3", "", Freestyle, ""),
        ("g8 h8 i8 j8", "", Freestyle, "four f8 k8"),
        ("g8 h8 j8 k8", "f8 l8", Freestyle, "four i8"),
        ("f8 g8 h8 j8 k8", "e8 l8", Freestyle, "four i8"),
        ("f8 g8 h8 j8 k8", "e8 l8", Standard, ""),
        ("g8 h8 i8 l8", "e8", Renju, ""),
        // The only point that would open it is a double four.
        ("g8 h8 j8 i5 i6 i7", "i4", Freestyle, "three i8"),
        ("g8 h8 j8 i5 i6 i7", "i4", Renju, ""),
    ] {
        let board = position(black, white, Colour::Black, rule).board;
        let found = rows(&board, Colour::Black, rule).into_iter().map(|row| {
            format!("{} {}", if row.is_four { "four" } else { "three" }, names(&row.keys))
        });
        assert_eq!(Vec::from_iter(found).join(", "), expected, "{black}; {white}; {rule:?}");
    }
}

#[test]
fn an_open_three_that_is_left_loses_and_the_open_four_after_it_is_not_blamed() {
    let review = reviewed("h8 h9 i8 i9 j8 a1 k8 a2 l8", Rule::Freestyle);
    let mistake = review.decisive().unwrap();
    assert_eq!((mistake.index, mistake.reason), (6, Reason::ThreeNotBlocked));
    assert!(["g8", "k8", "g8 k8"].contains(&&*names(&mistake.better)), "{mistake:?}");
    assert_eq!(names(&mistake.rows[0].stones), "h8 i8 j8");
    assert_eq!((mistake.line.len(), review.mistakes.last()), (3, Some(mistake)));
}

#[test]
fn a_missed_five_outranks_a_four_that_is_not_blocked() {
    let before = position("a1 b1 c1 d1", "a3 b3 c3 d3", Colour::Black, Rule::Freestyle);
    assert_eq!(summary(&judged(before.clone(), "h8").unwrap()), "1 five-missed e1");
    assert_eq!(summary(&judged(before.clone(), "e3").unwrap()), "1 five-missed e1");
    assert_eq!(judged(before, "e1"), None);
}

#[test]
fn a_four_is_to_be_blocked_only_if_it_can_be() {
    let four = |black, white, to_move, rule| judged(position(black, white, to_move, rule), "o15");
    let closed = four("a1 b1 c1 d1", "h8 h9 k3", Colour::White, Rule::Freestyle).unwrap();
    assert_eq!((&*summary(&closed), closed.was_lost), ("1 four-not-blocked e1", false));
    assert_eq!(four("b1 c1 d1 e1", "h8 h9 k3", Colour::White, Rule::Freestyle), None);
    // h8 would be a double three.
    assert_eq!(four("h9 h10 i9 j10 c8", "d8 e8 f8 g8", Colour::Black, Rule::Renju), None);
}

#[test]
fn a_four_left_beside_an_open_three_is_only_an_oversight() {
    let before = position("a1 b1 c1 d1 g8 h8 i8", "a15 c14 o1", Colour::White, Rule::Freestyle);
    assert!(judged(before, "o15").unwrap().was_lost);
    let two_threes = position("g8 h8 i8 k3 k4 k5", "a15 c14 o1", Colour::White, Rule::Freestyle);
    assert_eq!(judged(two_threes, "o15"), None);
}

#[test]
fn a_four_may_come_before_the_block_of_a_three() {
    let before = position("g8 h8 i8", "a1 b1 c1 h9 h7 i9", Colour::White, Rule::Freestyle);
    assert_eq!(judged(before, "d1"), None);
}

#[test]
fn wins_that_are_missed_and_allowed_have_their_reasons_and_are_proved() {
    use {Colour::*, Reason::*, Rule::*};
    for (black, white, to_move, rule, played, reason) in [
        ("g8 h8 i8", "g10 h10 i10", Black, Freestyle, "f10", OpenFourMissed),
        ("e8 f8 g8 h9 h10 j2", "d8 k2 l2 m2 n3 n4", Black, Freestyle, "a15", ForcedWinMissed),
        ("e8 f8 g8 h9 h10", "d8 f9 g10 i11 g7", White, Freestyle, "a15", DoubleThreatAllowed),
        ("h9 h10 i9 j10 c8", "d8 e8 f8 h12 l12 j9", Black, Renju, "a15", ForbiddenTrapAllowed),
    ] {
        let before = position(black, white, to_move, rule);
        let mistake = judged(before.clone(), played).unwrap_or_else(|| panic!("{reason:?}"));
        assert_eq!(mistake.reason, reason, "{mistake:?}");
        let after = |point| {
            let mut after = Request { max_nodes: Some(200_000), ..before.clone() };
            after.advance(point);
            after
        };
        let verdict = |point| Engine::new(1 << 20).solve(&after(point), &mut Unhurried).verdict;
        if reason.is_missed_win() {
            assert!(mistake.better.iter().all(|&point| verdict(point) == Verdict::Loss));
        } else {
            assert_eq!(verdict(mistake.played), Verdict::Win);
            assert_ne!(verdict(mistake.better[0]), Verdict::Win);
        }
    }
}

/// A game between levels 1 and 2.
fn beginners_game(engine: &mut Engine, seed: u64, rule: Rule) -> Vec<Point> {
    let (mut position, mut moves) = (Request { seed: Some(seed), ..empty(rule) }, Vec::new());
    while moves.last().is_none_or(|&last| position.board.winning_stones(last, rule).is_empty()) {
        position.level = 1 + (seed as u8 + moves.len() as u8) % 2;
        let Some(thought) = engine.play(&position, &mut Unhurried) else { break };
        position.advance(thought.best);
        moves.push(thought.best);
    }
    moves
}

#[test]
fn beginners_games_are_explained_by_legal_lines_that_end_in_a_five() {
    let (mut engine, mut reasons) = (Engine::new(10 << 20), Vec::new());
    for (seed, rule) in (0..12).zip(Rule::ALL.into_iter().cycle()) {
        let moves = beginners_game(&mut engine, seed, rule);
        let mut review = Review::of_moves(empty(rule), &moves, None);
        review.finish(&mut engine);
        assert_eq!(review.plainest_cause().map(|it| it.colour), review.loser, "{seed}");
        for mistake in review.mistakes.iter().filter(|it| it.reason != Reason::PositionWeakened) {
            let mut position = empty(rule);
            let before_line = mistake.index - usize::from(mistake.reason.is_missed_win());
            for &point in moves[..before_line].iter().chain(&mistake.line) {
                assert!(position.board.allows(point, position.to_move, rule), "{mistake:?}");
                position.advance(point);
            }
            let five = position.board.winning_stones(*mistake.line.last().unwrap(), rule);
            assert!(!five.is_empty() && mistake.line.len() % 2 == 1, "{mistake:?}");
            reasons.push(mistake.reason);
        }
    }
    for reason in [Reason::FourNotBlocked, Reason::ThreeNotBlocked, Reason::ForcedWinMissed] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn a_block_that_loses_in_nineteen_moves_is_not_named() {
    let game =
        "h8 i8 i9 j10 j7 k10 h10 h7 k7 h12 j9 j8 k9 l9 l7 m7 m8 g9 k6 j5 i6 k8 j6 i5 l6 h6 m6";
    let review = reviewed(game, Rule::Freestyle);
    assert_eq!(summary(review.decisive().unwrap()), "24 three-not-blocked l6");
}

#[test]
fn a_second_try_that_loses_slowly_is_not_passed() {
    let mut before = empty(Rule::Freestyle);
    points("h8 h7 i8 g8 j8 g7").into_iter().for_each(|point| before.advance(point));
    let reason = |name| {
        let review = finished(Review::of_suspect_move(before.clone(), points(name)[0]));
        review.mistakes.first().map(|mistake| mistake.reason)
    };
    assert_eq!([reason("m13"), reason("i6")], [Some(Reason::ForcedWinAllowed), None]);
}

#[test]
fn a_block_at_the_wrong_end_is_named() {
    let mut before = empty(Rule::Renju);
    points("h8 i8 h7 h9 g10 i9 g9 i7").into_iter().for_each(|point| before.advance(point));
    let review = finished(Review::of_moves(before, &points("i6"), Some(Colour::Black)));
    assert_eq!(summary(review.decisive().unwrap()), "1 wrong-block i10");
}

#[test]
fn a_four_that_makes_five_at_one_end_and_six_at_the_other_is_open() {
    let before = position("b8 c8 d8 g8", "c10 d9 c6 h3 k7", Colour::White, Rule::Freestyle);
    assert_eq!(judged(before, "o15").unwrap().line, points("e8 a8 f8"));
}

#[test]
fn a_defence_that_only_loses_more_slowly_is_not_recommended() {
    // A short search prefers f9 to the eighth move, but every eighth move loses.
    let review = reviewed("h8 i9 h7 h9 g9 i7 g8 f8 g6", Rule::Renju);
    assert!(review.decisive().unwrap().index < 8, "{:?}", review.mistakes);
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_move() {
    let start = position("f8 g8 h8 i8", "", Colour::White, Rule::Freestyle);
    let review = finished(Review::of_moves(start, &points("a15 j8"), None));
    assert_eq!((review.already_lost(), review.mistakes), (Some(Colour::White), Vec::new()));
}

/// At a glance White's a1, a2 and a3 all hold, at move 2 and at move 4. A closer look finds
/// Black's score after each in `after`. The solver proves nothing.
fn scripted(after: [[i32; 3]; 2]) -> Option<String> {
    let tries = points("a1 a2 a3");
    let mut review = Review::of_moves(empty(Rule::Freestyle), &points("h8 i9 h7 h9"), None);
    while let Some(ask) = review.asking.clone() {
        let Ask::Search(request) = ask else {
            review.hear(Finding::default());
            continue;
        };
        let stones = request.board.stones().count();
        let best = tries.iter().find(|point| !request.excluded.contains(point));
        let score = match tries.iter().position(|&point| request.board.at(point).is_some()) {
            Some(tried) => after[stones / 2 - 1][tried],
            None if stones == 4 => WON,
            None => 0,
        };
        review.hear(Finding { score, line: Vec::from_iter(best.copied()), nodes: 1 });
    }
    review.decisive().map(summary)
}

const WON: i32 = 29_980;

#[test]
fn a_better_move_that_loses_gives_way_to_another_or_to_an_earlier_one() {
    let hopeless = 1600;
    assert_eq!(scripted([[0; 3], [0; 3]]).unwrap(), "4 position-weakened a1");
    assert_eq!(scripted([[0; 3], [WON, hopeless, 0]]).unwrap(), "4 position-weakened a3");
    assert_eq!(scripted([[WON, 0, 0], [WON, hopeless, WON]]).unwrap(), "2 position-weakened a2");
    assert_eq!(scripted([[WON; 3], [WON; 3]]), None);
}

#[test]
fn an_idea_says_what_a_move_does() {
    for (black, white, point, idea) in [
        ("a1 b1 c1 d1", "a3 b3 c3 d3", "e1", Idea::MakeFive),
        ("a1 b1 c1", "a3 b3 c3 d3", "e3", Idea::BlockFour),
        ("a1", "b3 c3 d3 e3", "f3", Idea::TooLate),
        ("g8 h8 i8", "g3 h3 i3", "j8", Idea::MakeOpenFour),
        ("e8 f8 g8 h9 h10", "d8", "h8", Idea::MakeDoubleThreat),
        ("f8 g8 h9 h10", "", "h8", Idea::MakeDoubleThreat),
        ("e8 f8 g8", "d8", "h8", Idea::MakeFour),
        ("a1", "g8 h8 i8", "j8", Idea::BlockThree),
        ("f8 g8", "", "h8", Idea::MakeThree),
        ("a1", "f8 g8 h9 h10", "h8", Idea::PreventDoubleThreat),
        ("g8", "g9", "h8", Idea::Build),
    ] {
        let before = position(black, white, Colour::Black, Rule::Freestyle);
        assert_eq!(Idea::of(&before, points(point)[0]), idea);
    }
}
