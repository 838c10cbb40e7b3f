//! The computer's acts in the openings.

use std::collections::HashSet;

use happy_gomoku::unstable::engine::{Engine, Request, Rng, Unhurried, Watch};
use happy_gomoku::unstable::game::{
    Act, Board, Choice, Colour, Opening, Point, Progress, Rule, Stage,
};

#[derive(Clone)]
struct Round {
    progress: Progress,
    request: Request,
}

impl Round {
    fn new(opening: Opening, size: u8, rule: Rule) -> Round {
        let request = Request::new(Board::new(size), Colour::Black, rule);
        Round { progress: Progress::new(opening), request }
    }

    /// Renju after `acts`: points, `?` before an offer, a declared number, or `stay`.
    fn after(opening: Opening, acts: &str) -> Round {
        let mut round = Round::new(opening, 15, Rule::Renju);
        for word in acts.split_whitespace() {
            round.take(match (word.parse(), word.strip_prefix('?')) {
                _ if word == "stay" => Act::Choose(Choice::Take(round.progress.actor().unwrap())),
                (Ok(count), _) => Act::Declare(count),
                (_, Some(offer)) => Act::Offer(point(offer)),
                _ => Act::Place(point(word)),
            });
        }
        round
    }

    fn step(&self, engine: &mut Engine, seed: u64, nodes: u64) -> Vec<Act> {
        engine.clear();
        let request = Request { seed: Some(seed), max_nodes: Some(nodes), ..self.request.clone() };
        engine.open(&self.progress, &request, &mut Unhurried)
    }

    fn allows(&self, act: Act) -> bool {
        let Request { ref board, to_move, rule, .. } = self.request;
        let is_free = match act {
            Act::Place(point) | Act::Offer(point) => board.allows(point, to_move, rule),
            _ => true,
        };
        is_free && self.progress.objection(act, board).is_none()
    }

    fn take(&mut self, act: Act) {
        assert!(self.allows(act), "{act:?} in {:?}", self.progress);
        self.progress.advance(act);
        if let Act::Place(point) = act {
            self.request.advance(point);
        }
    }

    fn random_act(&self, rng: &mut Rng) -> Act {
        let points: Vec<_> = self.request.board.points().collect();
        let choices = [Choice::Take(Colour::Black), Choice::Take(Colour::White), Choice::Extend];
        loop {
            let point = points[rng.below(points.len())];
            let (choice, count) = (choices[rng.below(3)], 1 + rng.below(12) as u8);
            let acts =
                [Act::Place(point), Act::Offer(point), Act::Choose(choice), Act::Declare(count)];
            if let Some(act) = acts.into_iter().find(|&act| self.allows(act)) {
                return act;
            }
        }
    }
}

fn point(name: &str) -> Point {
    Point::from_name(name, 15).unwrap()
}

#[test]
fn from_any_state_it_finishes_the_step_with_legal_acts() {
    let (mut engine, mut rng) = (Engine::new(1 << 18), Rng::new(1));
    for rule in [Rule::Renju, Rule::Freestyle] {
        for opening in Opening::ALL.into_iter().filter(|opening| opening.suits_rule(rule)) {
            for size in [5, 9, 15, 25].into_iter().filter(|&size| opening.suits_size(size)) {
                let mut round = Round::new(opening, size, rule);
                while round.progress.stage() != Stage::Playing {
                    let request = Request {
                        level: 1 + rng.below(8) as u8,
                        seed: Some(rng.bits()),
                        millis: [Some(0), None][rng.below(2)],
                        max_nodes: Some([0, 1000, 4000][rng.below(3)]),
                        ..round.request.clone()
                    };
                    let mut finished = round.clone();
                    for act in engine.open(&round.progress, &request, &mut Unhurried) {
                        assert_eq!(finished.progress.steps_done, round.progress.steps_done);
                        finished.take(act);
                    }
                    assert_ne!(finished.progress.steps_done, round.progress.steps_done);
                    round.take(round.random_act(&mut rng));
                }
                assert_eq!(engine.open(&round.progress, &round.request, &mut Unhurried), []);
            }
        }
    }
}

#[test]
fn it_takes_the_side_that_is_clearly_ahead() {
    let [black, white] = Colour::BOTH.map(Choice::Take);
    let mut engine = Engine::new(1 << 18);
    for (opening, acts, choice) in [
        (Opening::Swap1, "h8", black),
        (Opening::Swap1, "a1", white),
        (Opening::Swap2, "a1 h8 o1", white),
        // Kagetsu and Suisei, the best opening for Black and the worst.
        (Opening::Rif, "h8 h9 i9", black),
        (Opening::Rif, "h8 i9 f6", white),
        (Opening::Yamaguchi, "h8 g8 g7 1", black),
        (Opening::Yamaguchi, "h8 g8 g7 12", white),
        (Opening::Soosyrv8, "h8 h9 i9 stay a1 8", black),
        (Opening::Soosyrv8, "h8 i9 f6 stay i8 8", white),
        (Opening::Taraguchi10, "h8 stay h9 stay i9 stay e5", Choice::Extend),
        (Opening::Taraguchi10, "h8 stay i9 stay f6 stay i8 stay d12", white),
    ] {
        assert_eq!(
            Round::after(opening, acts).step(&mut engine, 1, 10_000),
            [Act::Choose(choice)],
            "{acts}"
        );
    }
}

#[test]
fn it_picks_the_plainly_worst_fifth() {
    let mut engine = Engine::new(1 << 18);
    for offers in ["?a1 ?g7 ?j10", "?g7 ?a1 ?j10", "?g7 ?j10 ?a1"] {
        let round = Round::after(Opening::Soosyrv8, &format!("h8 h9 i9 stay g8 3 stay {offers}"));
        assert_eq!(round.step(&mut engine, 1, 5000), [Act::Place(point("a1"))]);
    }
}

#[test]
fn it_declares_more_fifths_the_better_black_stands() {
    let mut engine = Engine::new(1 << 18);
    let mut declared =
        |opening, acts| match Round::after(opening, acts).step(&mut engine, 1, 10_000)[..] {
            [Act::Declare(count)] => count,
            ref acts => panic!("{acts:?}"),
        };
    assert_eq!(declared(Opening::Yamaguchi, "h8 i9 f6"), 1);
    assert!(declared(Opening::Yamaguchi, "h8 h9 i9") >= 5);
    assert_eq!(declared(Opening::Soosyrv8, "h8 i9 f6 stay i8"), 1);
    assert_eq!(declared(Opening::Soosyrv8, "h8 h9 i9 stay a1"), 8);
}

#[test]
fn it_finds_twelve_offers_among_stones_that_have_four_symmetries() {
    let mut round = Round::after(Opening::Yamaguchi, "h8 h9 i9 12 stay i8");
    let offers = round.step(&mut Engine::new(1 << 18), 1, 5000);
    assert_eq!(offers.len(), 12);
    offers.into_iter().for_each(|offer| round.take(offer));
}

#[test]
fn the_first_three_stones_vary_and_under_rif_are_never_lopsided() {
    let mut engine = Engine::new(1 << 12);
    let mut laid = |opening| -> HashSet<String> {
        let name =
            |act| if let Act::Place(point) = act { point.name(15) } else { panic!("{act:?}") };
        let round = Round::after(opening, "");
        (0..2000)
            .map(|seed| round.step(&mut engine, seed, 0).into_iter().map(name).collect())
            .collect()
    };
    assert_eq!(laid(Opening::Soosyrv8).len(), 8 * 23);
    let rif = laid(Opening::Rif);
    assert!(rif.len() > 30 && rif.contains("h8h9j10"), "{rif:?}");
    assert!(["h8h9i9", "h8i9i7", "h8i9f6"].iter().all(|&lopsided| !rif.contains(lopsided)));
}

#[test]
fn fourth_stones_vary_with_the_seed_and_repeat_with_it() {
    let (round, mut engine) =
        (Round::after(Opening::Soosyrv8, "h8 h9 j10 stay"), Engine::new(1 << 18));
    let [a, b, c, again] = [1, 2, 3, 1].map(|seed| round.step(&mut engine, seed, 20_000));
    assert!(a == again && (a != b || a != c), "{a:?} {b:?} {c:?}");
}

/// A millisecond passes at every reading.
pub struct Racing(pub u64);

impl Watch for Racing {
    fn elapsed_millis(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }

    fn should_stop(&mut self) -> bool {
        false
    }
}

#[test]
fn all_the_searches_of_a_step_share_its_time() {
    let mut engine = Engine::new(1 << 18);
    for acts in ["h8 h9 i9 stay", "h8 h9 i9 stay g8 8 stay"] {
        let (round, mut watch) = (Round::after(Opening::Soosyrv8, acts), Racing(0));
        engine.open(&round.progress, &Request { millis: Some(60), ..round.request }, &mut watch);
        assert!((60..75).contains(&watch.0), "{} ms", watch.0);
    }
}
