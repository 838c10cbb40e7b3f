//! Random legal and illegal acts through every opening, judged by a second statement of the rules,
//! and saved and resumed after each one.

use std::collections::HashSet;

use happy_gomoku::unstable::contest::{
    Act, Choice, Contest, Limits, Opening, Outcome, Seat, Stage, Terms, UndoRule,
};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};
use happy_gomoku::unstable::record::{MatchFileError, read_match, write_match};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Frozen: every later version must open it.
const FORMAT_2: &str = include_str!("../fixtures/format-2/current.sgf");

/// Each step is the colour that takes it and then a stone within so many lines of the centre or `*`
/// anywhere, `s` for a swap, `d` for a declaration, `o` for the offers or `p` for the pick. `x` is a
/// swap that may instead lead to what follows the bar.
fn script(opening: Opening) -> &'static str {
    match opening {
        Opening::None => "|",
        Opening::Swap => "B* B* B* Ws|",
        Opening::Swap2 => "B* B* B* Wx|W* W* Bs",
        Opening::Swap1 => "B* Ws|",
        Opening::Rif => "B0 B1 B2 Ws W* Bo Wp|",
        Opening::Yamaguchi => "B0 B1 B2 Bd Ws W* Bo Wp|",
        Opening::Soosyrv8 => "B0 B1 B2 Ws W* Wd Bs Bo Wp|",
        Opening::Taraguchi10 => "B0 Ws W1 Bs B2 Ws W3 Bx B4 Ws|Bo Wp",
    }
}

#[derive(Clone)]
struct Referee {
    opening: Opening,
    steps: Vec<&'static str>,
    board: Board,
    black: Seat,
    fifths: usize,
    offers: Vec<Point>,
    /// Stones and passes.
    plies: usize,
    passes_in_a_row: usize,
    has_five: bool,
}

impl Referee {
    fn new(opening: Opening, size: u8) -> Referee {
        Referee {
            opening,
            steps: script(opening).split('|').next().unwrap().split_whitespace().collect(),
            board: Board::new(size),
            black: Seat::First,
            fifths: if opening == Opening::Rif { 2 } else { 10 },
            offers: Vec::new(),
            plies: 0,
            passes_in_a_row: 0,
            has_five: false,
        }
    }

    fn is_over(&self) -> bool {
        self.has_five || self.passes_in_a_row == 2
    }

    fn turn(&self) -> Seat {
        let is_blacks =
            self.steps.first().map_or(self.plies.is_multiple_of(2), |it| it.starts_with('B'));
        if is_blacks { self.black } else { self.black.other() }
    }

    /// The stones with a fifth at `point`, in the one way that all their images share.
    fn shape_with(&self, point: Point) -> Vec<(i32, i32, usize)> {
        let stones = self.board.stones().map(|(at, colour)| (at, colour as usize));
        let mut shape: Vec<_> = (stones.chain([(point, 2)]))
            .map(|(at, kind)| (i32::from(at.x), i32::from(at.y), kind))
            .collect();
        let images = (0..8).map(|turns| {
            for (x, y, _) in &mut shape {
                (*x, *y) = if turns == 4 { (*y, *x) } else { (-*y, *x) };
            }
            shape.sort();
            shape.iter().map(|&(x, y, kind)| (x - shape[0].0, y - shape[0].1, kind)).collect()
        });
        images.min().unwrap()
    }

    fn allows(&self, act: Act) -> bool {
        let is_free = |point| self.board.contains(point) && self.board.at(point).is_none();
        let from_centre = |line: u8| line.abs_diff(self.board.size() / 2);
        match (self.steps.first().map(|step| &step[1..]), act) {
            _ if self.is_over() => false,
            (None, Act::Pass) => self.board.stones().count() >= 6,
            (None | Some("*"), Act::Place(point)) => {
                is_free(point) && self.board.allows(point, Colour::of_move(self.plies), Rule::Renju)
            }
            (Some("p"), Act::Place(point)) => self.offers.contains(&point),
            (Some(reach), Act::Place(point)) => {
                let distance = from_centre(point.x).max(from_centre(point.y));
                is_free(point) && reach.parse().is_ok_and(|reach: u8| distance <= reach)
            }
            (Some("s" | "x"), Act::Choose(Choice::Take(_))) | (Some("x"), Act::Choose(_)) => true,
            (Some("d"), Act::Declare(count)) => {
                count > 0 && count <= if self.opening == Opening::Soosyrv8 { 8 } else { 12 }
            }
            (Some("o"), Act::Offer(point)) => {
                let is_new = |&offer: &Point| self.shape_with(offer) != self.shape_with(point);
                is_free(point) && self.offers.iter().all(is_new)
            }
            _ => false,
        }
    }

    fn note(&mut self, act: Act) {
        let seat = self.turn();
        match act {
            Act::Place(point) => {
                self.board.set(point, Some(Colour::of_move(self.plies)));
                self.has_five = !self.board.winning_stones(point, Rule::Renju).is_empty();
                (self.plies, self.passes_in_a_row) = (self.plies + 1, 0);
            }
            Act::Pass => {
                (self.plies, self.passes_in_a_row) = (self.plies + 1, self.passes_in_a_row + 1)
            }
            Act::Choose(Choice::Take(Colour::Black)) => self.black = seat,
            Act::Choose(Choice::Take(Colour::White)) => self.black = seat.other(),
            Act::Choose(Choice::Extend) => {
                self.steps = script(self.opening).split('|').nth(1).unwrap().split(' ').collect();
                return;
            }
            Act::Declare(count) => self.fifths = count.into(),
            Act::Offer(point) => {
                self.offers.push(point);
                if self.offers.len() < self.fifths {
                    return;
                }
            }
        }
        self.steps.drain(..self.steps.len().min(1));
    }
}

/// An act, with its point measured from the centre, or none for Undo.
fn attempt() -> impl Strategy<Value = Option<(u8, i32, i32)>> {
    let within = |reach: i32| (0..20u8, -reach..=reach, -reach..=reach).prop_map(Some);
    prop_oneof![4 => within(0), 12 => within(1), 8 => within(2), 8 => within(4), 4 => within(9), 1 => Just(None)]
}

fn act_of((kind, x, y): (u8, i32, i32), size: u8) -> Act {
    let line = |offset: i32| (i32::from(size / 2) + offset) as u8;
    let point = Point::new(line(x), line(y));
    match kind {
        0 => Act::Choose(Choice::Take(Colour::Black)),
        1 => Act::Choose(Choice::Take(Colour::White)),
        2 => Act::Choose(Choice::Extend),
        3 | 4 => Act::Declare((x.abs() + 2 * y.abs()) as u8),
        5 => Act::Pass,
        6..13 => Act::Offer(point),
        _ => Act::Place(point),
    }
}

fn terms(opening: Opening, size: u8) -> Terms {
    let (rule, undo, limits) = (Rule::Renju, UndoRule::Unlimited, Limits::NONE);
    Terms { opening, size, rule, undo, limits, ..Terms::default() }
}

#[test]
fn random_acts_are_judged_as_the_rules_say_and_every_state_is_resumed() {
    let rng_seed = RngSeed::Fixed(16);
    let config =
        ProptestConfig { cases: 320, rng_seed, failure_persistence: None, ..<_>::default() };
    let ended = std::cell::RefCell::new(HashSet::new());
    let attempts = prop::collection::vec(attempt(), 0..260);
    proptest!(config, |(opening in select(&Opening::ALL[..]), size in select(&[9, 15, 19]), attempts in attempts)| {
        let mut contest = Contest::new(terms(opening, size));
        let mut history = vec![Referee::new(opening, size)];
        for attempt in attempts {
            let (before, mut referee) = (contest.clone(), history.last().unwrap().clone());
            match attempt.map(|attempt| act_of(attempt, size)) {
                Some(act) if referee.allows(act) => {
                    prop_assert!(contest.act(act).is_ok(), "{act:?}");
                    referee.note(act);
                    history.push(referee);
                }
                Some(act) => {
                    prop_assert!(contest.act(act).is_err() && contest == before, "{act:?}");
                    continue;
                }
                None => {
                    prop_assert_eq!(contest.undo().is_ok(), history.len() > 1);
                    history.truncate(history.len().max(2) - 1);
                }
            }
            let (referee, round) = (history.last().unwrap(), contest.round());
            prop_assert_eq!(contest.board(), &referee.board);
            prop_assert_eq!((round.turn(), round.seat_of(Colour::Black)), (referee.turn(), referee.black));
            prop_assert_eq!(round.stage() == Stage::Playing, referee.steps.is_empty());
            prop_assert_eq!(round.outcome.is_some(), referee.is_over());
            let resumed = read_match(write_match(&contest).as_bytes()).unwrap();
            prop_assert_eq!((resumed.round(), resumed.board()), (round, contest.board()));
            if referee.steps.is_empty() {
                ended.borrow_mut().insert((opening.name(), round.progress().is_extended));
            }
            if referee.plies > 14 {
                break;
            }
        }
    });
    assert_eq!(ended.borrow().len(), Opening::ALL.len() + 2, "every way was followed to its end");
}

#[test]
fn fifth_moves_are_alike_by_the_shape_of_the_stones_wherever_it_lies() {
    for (stones, a, b, are_alike) in [
        ("h8 h9 h10 h7", "g8", "i8", true),
        ("h8 h9 h10 h7", "g8", "i9", false),
        ("h8 h9 h10 g7", "g8", "i8", false),
        // About a line and a point that are not the board's own.
        ("h8 h9 i8 i9", "g7", "j7", true),
        ("h8 h9 i9 i8", "g7", "j10", true),
        ("h8 h9 i9 i8", "g7", "j7", false),
    ] {
        let (mut board, point) = (Board::new(15), |name| Point::from_name(name, 15).unwrap());
        for (index, name) in stones.split(' ').enumerate() {
            board.set(point(name), Some(Colour::of_move(index)));
        }
        assert_eq!(board.are_alike(point(a), point(b)), are_alike, "{stones}: {a} {b}");
    }
}

/// Takes points, offers as `?h8`, numbers, `black`, `white` and `pass`.
fn play(contest: &mut Contest, acts: &str) {
    for word in acts.split(' ') {
        let point = || Point::from_name(word.trim_start_matches('?'), 15).unwrap();
        let act = match (word, word.parse()) {
            ("black", _) => Act::Choose(Choice::Take(Colour::Black)),
            ("white", _) => Act::Choose(Choice::Take(Colour::White)),
            ("pass", _) => Act::Pass,
            (_, Ok(count)) => Act::Declare(count),
            _ if word.starts_with('?') => Act::Offer(point()),
            _ => Act::Place(point()),
        };
        contest.act(act).unwrap();
    }
}

#[test]
fn format_2_opens_with_all_its_values() {
    let mut played = Contest::new(terms(Opening::Soosyrv8, 15));
    play(&mut played, "h8 h9 i9 black g7 3 black ?g9 ?i7 ?j8 i7 i8 pass j6 pass pass");
    played.next_round();
    play(&mut played, "h8 i9 j10 white g9 1 white ?h9 h9");
    played.agree_draw();
    played.next_round();
    play(&mut played, "h8 i9 j6 black i7 4 white ?i8 ?g9");
    let contest = read_match(FORMAT_2.as_bytes()).unwrap();
    assert!(contest.rounds().eq(played.rounds()) && contest.terms() == played.terms());
    let outcomes: Vec<_> = contest.rounds().map(|round| round.outcome).collect();
    assert_eq!(outcomes, [Some(Outcome::Draw), Some(Outcome::AgreedDraw), None]);
    assert_eq!(
        (contest.round().stage(), contest.round().turn()),
        (Stage::Offering(4), Seat::First)
    );
    assert_eq!(write_match(&played).replace(env!("CARGO_PKG_VERSION"), "0.1.0"), FORMAT_2);
}

#[test]
fn steps_that_cannot_have_been_played_are_damage() {
    for (from, to) in [
        ("HGSWAPS[R-]", "HGSWAPS[R]"),
        ("HGSWAPS[R-]", "HGSWAPS[R--]"),
        ("HGSWAPS[R-]", "HGSWAPS[--]"),
        ("HGSWAPS[R-]", "HGSWAPS[R?]"),
        ("HGDECLARED[3]", "HGDECLARED[2]"),
        ("HGDECLARED[4]", "HGDECLARED[9]"),
        ("g9,i7,j8", "g9,i6,j8"),
        ("i8,g9", "i8,i8"),
        ("i8,g9", "i8,z9"),
        ("[soosyrv8]", "[rif]"),
        ("[renju]", "[freestyle]"),
    ] {
        let result = read_match(FORMAT_2.replace(from, to).as_bytes());
        assert!(matches!(result, Err(MatchFileError::Damaged(_))), "{to}: {result:?}");
    }
}
