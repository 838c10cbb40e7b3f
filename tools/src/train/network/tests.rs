use happy_gomoku::unstable::engine::network::Accumulator;
use happy_gomoku::unstable::engine::weights::{
    self, POLICY_PER_LOGIT, SCORE_PER_LOGIT, TABLE_WEIGHTS,
};
use happy_gomoku::unstable::engine::{Engine, Request};
use happy_gomoku::unstable::game::{Board, Colour, Rule};

use super::model::POLICY_LOSS_WEIGHT;
use super::*;
use crate::train::examples::Example;

const MOVES: &str = "h8 i9 h9 h10 g7 i8 i7 g11 a1 j8 j7 b2";

/// Shows `check` each position of a short game under each rule, set up afresh.
fn each_example(mut check: impl FnMut(&Example)) {
    for rule in Rule::ALL {
        let turns: Vec<_> = MOVES.split(' ').map(|name| format!("{name}:{name}:90")).collect();
        let game = Game::read(&format!("{} 15 draw {}", rule.name(), turns.join(" "))).unwrap();
        let (mut engine, mut count) = (Engine::new(0), 0);
        for_each_example([&game].into_iter(), |example| {
            let mut request = Request::new(Board::new(15), Colour::Black, rule);
            let stones = 225 - example.position.empty().into_iter().count();
            game.turns[..stones].iter().for_each(|turn| request.advance(turn.played));
            check(&Example { position: &engine.position(&request), ..example });
            count += 1;
        });
        assert!(count >= 8);
    }
}

#[test]
fn the_engine_works_out_what_the_trainer_does() {
    let (weights, lines) = (weights::built_in(), Lines::default());
    let network = weights[TABLE_WEIGHTS..].iter().enumerate();
    let floats: Vec<_> = network.map(|(index, &weight)| f32::from(weight) / unit(index)).collect();
    assert_eq!(quantise(&floats), weights[TABLE_WEIGHTS..]);
    let mut model = Model::new(&lines);
    each_example(|example| {
        model.forward(&floats, &Sample::new(example, &lines));
        let mut accumulator = Accumulator::new(example.position, 0);
        let value = accumulator.value(example.position) as f32 / SCORE_PER_LOGIT as f32;
        assert!((value - model.value).abs() < 0.05, "{value} is not {}", model.value);

        let (cells, mut moves) = (example.moves.iter().copied().collect(), Vec::new());
        accumulator.rank(example.position, &cells, example.recent, &mut moves, |cell, policy| {
            (cell, policy as f32 / POLICY_PER_LOGIT as f32)
        });
        for (cell, expected) in example.moves.iter().zip(&model.policies) {
            let policy = moves.iter().find(|found| found.0 == *cell).unwrap().1;
            assert!((policy - expected).abs() < 0.25, "{policy} is not {expected}");
        }
    });
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (lines, mut samples) = (Lines::default(), Vec::new());
    each_example(|example| samples.push(Sample::new(example, &lines)));
    let (mut model, weights) = (Model::new(&lines), random_weights(&mut Rng::new(1)));
    let mut loss = |weights: &[f32], gradient: &mut [f32]| {
        let mut total = 0.0;
        for sample in &samples {
            model.forward(weights, sample);
            let value = f64::from(model.value);
            let chance = f64::from(sample.win_chance.unwrap());
            total += value.exp().ln_1p() - chance * value;
            total += f64::from(POLICY_LOSS_WEIGHT * model.losses(sample)[1].unwrap());
            model.backward(weights, gradient, sample);
        }
        model.end_batch(gradient);
        total
    };
    let mut gradient = vec![0.0; COUNT];
    loss(&weights, &mut gradient);
    let starts = [
        FEATURES,
        FLOORS,
        FLOORS + CHANNELS,
        POLICY_BIASES,
        NEARNESS,
        TO_HIDDEN,
        TO_VALUE,
        TO_POLICY,
    ];
    for (start, end) in starts.into_iter().zip(starts.into_iter().skip(1).chain([COUNT])) {
        // Along the gradient of one part at a time.
        let length = gradient[start..end].iter().map(|grad| grad * grad).sum::<f32>().sqrt();
        let [ahead, behind] = [1e-3, -1e-3].map(|step| {
            let mut moved = weights.clone();
            (start..end).for_each(|index| moved[index] += step * gradient[index] / length);
            loss(&moved, &mut vec![0.0; COUNT])
        });
        let grad = ((ahead - behind) / 2e-3) as f32;
        assert!((grad / length - 1.0).abs() < 0.05, "from {start}: {grad} is not {length}");
    }
}
