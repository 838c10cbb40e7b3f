//! Fits the pattern tables' policies to the search's choices.

use happy_gomoku::unstable::engine::weights::{self, Aim, TABLE_WEIGHTS, WEIGHT_PER_LOGIT};
use happy_gomoku::unstable::engine::{Cell, Position, Rng, kind_of};

use super::examples::for_each_example;
use super::game::Game;
use super::optimiser::{Adam, Losses, Plan, shuffle, softmax_grads};

const EPOCHS: usize = 3;
const BATCH: usize = 256;
/// The tables have few weights, so the newest games are plenty.
const MAX_GAMES: usize = 3000;

/// Each move's features, with the chosen move first.
type Choice = Vec<Vec<u16>>;

pub fn fit(games: &[Game], rng: &mut Rng) -> Vec<i16> {
    let mut choices = Vec::<Choice>::new();
    for_each_example(games.iter().rev().take(MAX_GAMES), |example| {
        if !example.moves.is_empty() {
            choices
                .push(example.moves.iter().map(|&cell| features(example.position, cell)).collect());
        }
    });
    let steps = EPOCHS * choices.len().div_ceil(BATCH);
    let plan = Plan { steps, rate: 0.01, decay: 0.03, limit: 16.0 };
    let mut adam = Adam::new(vec![0.0; TABLE_WEIGHTS], plan);
    for epoch in 1..=EPOCHS {
        shuffle(&mut choices, rng);
        let mut losses = Losses::default();
        for batch in choices.chunks(BATCH) {
            batch.iter().for_each(|moves| losses.add([None, Some(learn(moves, &mut adam))]));
            adam.step();
        }
        eprintln!("tables, epoch {epoch} of {EPOCHS}: {losses}");
    }
    adam.weights.iter().map(|weight| (weight * WEIGHT_PER_LOGIT as f32).round() as i16).collect()
}

/// Adds the gradient of the cross-entropy, and gives that loss.
fn learn(moves: &Choice, Adam { weights, gradient, .. }: &mut Adam) -> f32 {
    let logit =
        |features: &Vec<u16>| features.iter().map(|&n| weights[usize::from(n)]).sum::<f32>();
    let mut grads: Vec<f32> = moves.iter().map(logit).collect();
    let loss = softmax_grads(&mut grads);
    for (features, grad) in moves.iter().zip(grads) {
        features.iter().for_each(|&index| gradient[usize::from(index)] += grad);
    }
    loss
}

fn features(position: &Position, cell: Cell) -> Vec<u16> {
    let (side, mut features) = (position.side(), Vec::with_capacity(22));
    for (colour, aim) in [(side, Aim::Attack), (side.other(), Aim::Defence)] {
        let (shape, threat) = (position.shape(cell, colour), position.threat(cell, colour));
        let kind = kind_of(position.tables.rule, colour);
        weights::shape_features(kind, aim, shape, threat, |index| features.push(index as u16));
    }
    features
}

#[cfg(test)]
mod tests {
    use happy_gomoku::unstable::engine::weights::POLICY_PER_LOGIT;
    use happy_gomoku::unstable::engine::{Engine, Request};
    use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

    use super::*;

    #[test]
    fn the_features_add_up_to_the_engines_own_policy() {
        for rule in Rule::ALL {
            let (mut engine, weights) = (Engine::new(0), weights::built_in());
            let mut request = Request::new(Board::new(15), Colour::Black, rule);
            for name in "h8 i9 h9 h10 g7 i8 i7 g11 j8 j7".split(' ') {
                let point = Point::from_name(name, 15).unwrap();
                let (position, cell) = (engine.position(&request), Cell::of(point));
                let terms = features(&position, cell).into_iter();
                let sum: i32 = terms.map(|index| i32::from(weights[usize::from(index)])).sum();
                let policy = sum * POLICY_PER_LOGIT / WEIGHT_PER_LOGIT;
                assert!((policy - position.policy(cell)).abs() <= 2, "{rule:?} {name}");
                request.advance(point);
            }
        }
    }
}
