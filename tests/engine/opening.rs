//! The computer's acts in the openings.

use happy_gomoku::unstable::engine::{Engine, Request, Rng, Unhurried};
use happy_gomoku::unstable::game::{Act, Board, Choice, Colour, Opening, Progress, Rule, Stage};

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

#[test]
fn from_any_state_it_finishes_the_step_with_legal_acts() {
    let (mut engine, mut rng) = (Engine::new(1 << 18), Rng::new(1));
    for rule in [Rule::Renju, Rule::Freestyle] {
        for opening in Opening::ALL.into_iter().filter(|opening| opening.suits_rule(rule)) {
            for size in [5, 9, 12, 15, 25].into_iter().filter(|&size| opening.suits_size(size)) {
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
