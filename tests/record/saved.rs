use happy_gomoku::unstable::contest::{
    Choice, Clocks, Computer, Contest, Limits, Opening, Outcome, Round, Seat, Terms, UndoRule,
};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::record::{MatchFileError, read_match, write_match};
use proptest::prelude::*;
use proptest::sample::select;

/// Frozen: every later version must open it.
const FORMAT_1: &str = include_str!("../fixtures/format-1/current.sgf");

fn round(moves: &str) -> Round {
    let moves = moves.split(' ').map(|name| Point::from_name(name, 15).unwrap()).collect();
    Round { moves, ..Round::new(Opening::Swap2) }
}

#[test]
fn format_1_opens_with_all_its_values() {
    let contest = read_match(FORMAT_1.as_bytes()).unwrap();
    let Terms { size, rule, opening, undo, limits, .. } = contest.terms();
    assert_eq!((size, rule, opening, undo), (15, Rule::Renju, Opening::Swap2, UndoRule::Unlimited));
    assert_eq!(limits, Limits { per_move: 10, total: 600 });
    assert_eq!(*contest.clocks(), Clocks::new(Limits { per_move: 30, total: 900 }, [61250, 95500]));
    let rounds = [
        Round {
            black: Some(Seat::Second),
            penalties: [1, 0],
            undos: [0, 2],
            outcome: Some(Outcome::Five(Seat::Second)),
            ..round("h8 a1 h9 a3 h10 a5 h11 a7 h12")
        },
        Round {
            extended: true,
            black: Some(Seat::First),
            penalties: [0, 3],
            undos: [1, 0],
            outcome: Some(Outcome::Resignation(Seat::Second)),
            ..round("h8 i9 i7 g9 j7 g8")
        },
        Round { outcome: Some(Outcome::Resignation(Seat::First)), ..round("a15 o1") },
        Round {
            black: Some(Seat::Second),
            penalties: [2, 0],
            undos: [0, 1],
            ..round("h8 h9 i10 o15")
        },
    ];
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
        (";W[oa]", ";W[]", "round 4"),
        (";W[oa]", "(;W[oa])(;W[ob])", "round 4"),
        (";W[oa]", ";W[oa]AB[aa]", "round 4"),
        (";B[hd]", ";B[hc]", "cannot have been played"),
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
    let text = FORMAT_1.replace("HGFORMAT[1]", "HGFORMAT[2]").replace("SZ[15]", "SZ[40]");
    assert_eq!(read_match(text.as_bytes()), Err(MatchFileError::Newer));
}

#[test]
fn unknown_properties_and_an_editors_line_ends_change_nothing() {
    let edited = FORMAT_1.replace("HGROUNDS", "HGLATER[x]HGROUNDS").replace('\n', "\r\n");
    let edited = format!("\u{feff}{edited}\r\n");
    assert_eq!(read_match(edited.as_bytes()).unwrap(), read_match(FORMAT_1.as_bytes()).unwrap());
}

fn limits() -> impl Strategy<Value = Limits> {
    (select(&[0, 1, 20, 86_400]), select(&[0, 90, 86_400]))
        .prop_map(|(per_move, total)| Limits { per_move, total })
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
        let back = read_match(write_match(&contest).as_bytes()).unwrap();
        prop_assert_eq!((back.terms(), back.board()), (contest.terms(), contest.board()));
        prop_assert!(back.rounds().eq(contest.rounds()));
        let used = Seat::BOTH.map(|seat| contest.clocks().used(seat));
        prop_assert_eq!(back.clocks(), &Clocks::new(contest.clocks().limits(), used));
    }
}
