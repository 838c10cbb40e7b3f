use happy_gomoku::unstable::contest::{
    Act, Choice, Clocks, Computer, Contest, Limits, Opening, Outcome, Round, Seat, Stage, Terms,
    UndoRule,
};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::record::{
    self, MatchFileError, Overrides, read_match, records_of_match, write_match,
};
use proptest::prelude::*;
use proptest::sample::select;

/// Frozen: every later version must open it.
const WITH_INCREMENT: &str = include_str!("../fixtures/format-2/current-with-increment.sgf");
const FORMAT_1: &str = include_str!("../fixtures/format-1/current.sgf");

/// Takes points, and the choices `black`, `white` and `extend`.
fn round(acts: &str, penalties: [u32; 2], undos: [u32; 2], outcome: Option<Outcome>) -> Round {
    let mut round = Round::new(Opening::Swap2);
    for word in acts.split(' ') {
        round.push(match word {
            "black" => Act::Choose(Choice::Take(Colour::Black)),
            "white" => Act::Choose(Choice::Take(Colour::White)),
            "extend" => Act::Choose(Choice::Extend),
            _ => Act::Place(Point::from_name(word, 15).unwrap()),
        });
    }
    (round.penalties, round.undos, round.outcome) = (penalties, undos, outcome);
    round
}

/// Everything that a record holds, down to the order of its properties.
fn assert_records_are_as_read(contest: &Contest) {
    let read = record::read(write_match(contest).as_bytes(), Overrides::default()).unwrap();
    let made = records_of_match(contest);
    assert_eq!(format!("{made:?}"), format!("{read:?}"));
    let saved_as = read_match(record::write_sgf(&made).as_bytes()).unwrap();
    assert!(saved_as.rounds().eq(contest.rounds()));
}

#[test]
fn format_1_opens_with_all_its_values() {
    let contest = read_match(FORMAT_1.as_bytes()).unwrap();
    let Terms { size, rule, opening, undo, limits, .. } = contest.terms();
    assert_eq!((size, rule, opening, undo), (15, Rule::Renju, Opening::Swap2, UndoRule::Unlimited));
    assert_eq!(limits, Limits { per_move: 10, total: 600, increment: 0 });
    assert_eq!(
        *contest.clocks(),
        Clocks::new(Limits { per_move: 30, total: 900, increment: 0 }, [61250, 95500])
    );
    let resigned_to = |winner| Some(Outcome::Resignation(winner));
    let five = Some(Outcome::Five(Seat::Second));
    let rounds = [
        round("h8 a1 h9 black a3 h10 a5 h11 a7 h12", [1, 0], [0, 2], five),
        round("h8 i9 i7 extend g9 j7 black g8", [0, 3], [1, 0], resigned_to(Seat::Second)),
        round("a15 o1", [0, 0], [0, 0], resigned_to(Seat::First)),
        round("h8 h9 i10 black o15", [2, 0], [0, 1], None),
    ];
    let blacks = [Some(Seat::Second), Some(Seat::First), None, Some(Seat::Second)];
    assert_eq!(rounds.each_ref().map(Round::black), blacks);
    assert_eq!(contest.rounds().cloned().collect::<Vec<_>>(), rounds);
    assert_eq!(Seat::BOTH.map(|seat| contest.points(seat)), [-1, 1]);
    assert_eq!(write_match(&contest).replace(env!("CARGO_PKG_VERSION"), "0.1.0"), FORMAT_1);
}

#[test]
fn every_truncation_is_damage() {
    for length in 0..FORMAT_1.len() {
        let result = read_match(&FORMAT_1.as_bytes()[..length]);
        assert!(matches!(result, Err(MatchFileError::Damaged(_))), "{length}: {result:?}");
    }
}

#[test]
fn damage_is_named() {
    for (from, to, cause) in [
        ("HGFORMAT[1]", "", "HGFORMAT is missing"),
        ("HGFORMAT[1]", "HGFORMAT[0]", "HGFORMAT cannot be '0'"),
        ("HGROUNDS[4]", "HGROUNDS[5]", "4 of its 5 rounds"),
        ("HGROUND[3]", "HGROUND[2]", "round 3: HGROUND"),
        ("[10:600]", "[10:86401]", "HGAGREED"),
        ("61250", "18446744073709551615", "HGUSED"),
        ("SZ[15]RU[renju]RE[W+R]", "SZ[19]RU[renju]", "round 2: SZ"),
        (";W[oa]", ";W[hh]", "occupied"),
        (";W[oa]", ";W[]", "cannot have been played"),
        (";W[oa]", "(;W[oa])(;W[ob])", "round 4"),
        (";W[oa]", ";W[oa]AB[aa]", "round 4"),
        (";B[hd]", ";B[hc]", "cannot have been played"),
        ("HGEXTENDED[yes]", "HGEXTENDED[no]", "HGEXTENDED"),
        ("HGROUND[3]", "HGROUND[3]HGEXTENDED[yes]", "cannot have been played"),
        ("HGROUND[3]", "HGROUND[3]HGBLACK[first]", "cannot have been played"),
        ("HGBLACK[second]", "", "cannot have been played"),
        (";B[aa]", "\0\0\0\0\0\0", "stray"),
    ] {
        match read_match(FORMAT_1.replacen(from, to, 1).as_bytes()) {
            Err(MatchFileError::Damaged(said)) => assert!(said.contains(cause), "{to}: {said}"),
            other => panic!("{to}: {other:?}"),
        }
    }
}

#[test]
fn a_later_format_is_newer_whatever_else_it_holds() {
    let text = FORMAT_1.replace("HGFORMAT[1]", "HGFORMAT[3]").replace("SZ[15]", "SZ[40]");
    assert_eq!(read_match(text.as_bytes()), Err(MatchFileError::Newer));
}

#[test]
fn unknown_properties_and_an_editors_line_ends_change_nothing() {
    let edited = FORMAT_1.replace("HGROUNDS", "HGLATER[x]HGROUNDS").replace('\n', "\r\n");
    let edited = format!("\u{feff}{edited}\r\n");
    assert_eq!(read_match(edited.as_bytes()).unwrap(), read_match(FORMAT_1.as_bytes()).unwrap());
}

#[test]
fn a_match_becomes_the_records_of_its_file_under_every_opening_and_outcome() {
    // On five lines: a round that Black wins, and one that fills the board with no five.
    let won = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let drawn = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    for (opening, extends) in [
        (Opening::None, false),
        (Opening::Swap, false),
        (Opening::Swap2, false),
        (Opening::Swap2, true),
    ] {
        let limits = Limits { per_move: 0, total: 90, increment: 0 };
        let mut contest = Contest::new(Terms { size: 5, opening, limits, ..Terms::default() });
        assert_records_are_as_read(&contest);
        for moves in [won, drawn, "a1 a2", "a1 a2 b1 b2 c1 c2"] {
            contest.resign(Seat::First);
            contest.next_round();
            for name in moves.split(' ') {
                contest.place(Point::from_name(name, 5).unwrap()).unwrap();
                assert_records_are_as_read(&contest);
                let extend =
                    extends && contest.round().stage() == Stage::Choosing { may_extend: true };
                contest.choose(if extend { Choice::Extend } else { Choice::Take(Colour::Black) });
                assert_records_are_as_read(&contest);
            }
        }
        contest.spend(90_000);
        assert_records_are_as_read(&contest);
        let outcomes: Vec<_> = contest.rounds().filter_map(|round| round.outcome).collect();
        use Outcome::{Draw, Five, Resignation, Time};
        assert!(matches!(outcomes[..], [Five(_), Draw, Resignation(_), Time(_)]), "{outcomes:?}");
    }
}

#[test]
fn a_match_with_an_increment_is_read_whole() {
    let mut contest = read_match(WITH_INCREMENT.as_bytes()).unwrap();
    assert_eq!(contest.terms().limits, Limits { per_move: 0, total: 600, increment: 5 });
    assert_eq!(write_match(&contest).replace(env!("CARGO_PKG_VERSION"), "0.1.0"), WITH_INCREMENT);
    // White has taken this turn back, so only Black's earns anything.
    for name in ["a1", "a2"] {
        contest.place(Point::from_name(name, 15).unwrap()).unwrap();
    }
    let left = Seat::BOTH.map(|seat| contest.clocks().total_left(seat));
    assert_eq!(left, [Some(621_662), Some(615_474)]);
    for (from, to) in [("[5:5]", "[5:86401]"), ("HGEARNED[", "X["), ("[4:4]", "[4:-4]")] {
        assert!(read_match(WITH_INCREMENT.replace(from, to).as_bytes()).is_err(), "{to}");
    }
}

#[test]
fn an_increment_alone_makes_format_2() {
    for (increment, format) in [(0, "HGFORMAT[1]"), (5, "HGFORMAT[2]")] {
        let limits = Limits { per_move: 0, total: 60, increment };
        assert!(write_match(&Contest::new(Terms { limits, ..Terms::default() })).contains(format));
    }
}

fn limits() -> impl Strategy<Value = Limits> {
    (select(&[0, 1, 20, 86_400]), select(&[0, 90, 86_400]), select(&[0, 0, 5]))
        .prop_map(|(per_move, total, increment)| Limits { per_move, total, increment }.in_effect())
}

fn act(contest: &mut Contest, kind: u8, number: u16, limits: Limits) {
    let size = u16::from(contest.terms().size);
    let choices = [Choice::Extend, Choice::Take(Colour::Black), Choice::Take(Colour::White)];
    match kind {
        0 if number.is_multiple_of(4) => contest.resign(Seat::BOTH[usize::from(number / 4 % 2)]),
        1 if number.is_multiple_of(8) => contest.restart_round(),
        2 => contest.set_limits(limits),
        3 => _ = contest.undo(),
        4..7 => _ = contest.spend(number.into()),
        7..10 => _ = contest.next_round(),
        10..16 => contest.choose(choices[usize::from(number % 3)]),
        _ => _ = contest.place(Point::new((number % size) as u8, (number / size % size) as u8)),
    }
}

proptest! {
    #[test]
    fn any_match_reads_back_as_it_was(
        size in select(&[5, 5, 6, 15, 20, 26]),
        rule in select(&[Rule::Freestyle, Rule::Standard, Rule::Renju]),
        opening in select(&[Opening::None, Opening::Swap, Opening::Swap2]),
        undo in select(&[UndoRule::Once, UndoRule::Unlimited]),
        limits in limits(),
        (computer, level) in select(&[(Computer::None, 2), (Computer::Black, 1), (Computer::White, 8)]),
        actions in prop::collection::vec((0..60_u8, any::<u16>(), limits()), 0..500),
    ) {
        let mut contest = Contest::new(Terms { size, rule, opening, undo, limits, computer, level });
        for (kind, number, limits) in actions {
            act(&mut contest, kind, number, limits);
        }
        assert_records_are_as_read(&contest);
        let back = read_match(write_match(&contest).as_bytes()).unwrap();
        prop_assert_eq!((back.terms(), back.board()), (contest.terms(), contest.board()));
        prop_assert!(back.rounds().eq(contest.rounds()));
        let used = Seat::BOTH.map(|seat| contest.clocks().used(seat));
        let mut clocks = Clocks::new(contest.clocks().limits(), used);
        clocks.earnings = contest.clocks().earnings;
        prop_assert_eq!(back.clocks(), &clocks);
    }
}
