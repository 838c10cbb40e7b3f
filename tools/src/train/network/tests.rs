use happy_gomoku::unstable::engine::network::Sight;
use happy_gomoku::unstable::engine::weights::{
    self, PROMISE_PER_LOGIT, SCORE_PER_LOGIT, TABLE_WEIGHTS,
};
use happy_gomoku::unstable::engine::{Engine, Request};
use happy_gomoku::unstable::game::{Board, Colour, Rule};

use super::model::CHOICE_SHARE;
use super::*;
use crate::train::lessons::Lesson;

const MOVES: &str = "h8 i9 h9 h10 g7 i8 i7 g11 a1 j8 j7 b2";

/// Shows `check` each position of a short game under each rule, set up afresh.
fn each_lesson(mut check: impl FnMut(&Lesson)) {
    for rule in Rule::ALL {
        let turns: Vec<_> = MOVES.split(' ').map(|name| format!("{name}:{name}:90")).collect();
        let game = Game::read(&format!("{} 15 draw {}", rule.name(), turns.join(" "))).unwrap();
        let (mut engine, mut count) = (Engine::new(0), 0);
        teach([&game].into_iter(), |lesson| {
            let mut request = Request::new(Board::new(15), Colour::Black, rule);
            let stones = 225 - lesson.position.empty().into_iter().count();
            game.turns[..stones].iter().for_each(|turn| request.advance(turn.played));
            check(&Lesson { position: &engine.position(&request), ..lesson });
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
    each_lesson(|lesson| {
        model.forward(&floats, &Sample::new(lesson, &lines));
        let mut sight = Sight::new(lesson.position, 0);
        let value = sight.value(lesson.position) as f32 / SCORE_PER_LOGIT as f32;
        assert!((value - model.value).abs() < 0.05, "{value} is not {}", model.value);

        let (cells, mut moves) = (lesson.moves.iter().copied().collect(), Vec::new());
        sight.rank(lesson.position, &cells, lesson.recent, &mut moves, |cell, promise| {
            (cell, promise as f32 / PROMISE_PER_LOGIT as f32)
        });
        for (cell, expected) in lesson.moves.iter().zip(&model.promises) {
            let promise = moves.iter().find(|found| found.0 == *cell).unwrap().1;
            assert!((promise - expected).abs() < 0.25, "{promise} is not {expected}");
        }
    });
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (lines, mut samples) = (Lines::default(), Vec::new());
    each_lesson(|lesson| samples.push(Sample::new(lesson, &lines)));
    let (mut model, weights) = (Model::new(&lines), random_weights(&mut Chance::new(1)));
    let mut loss = |weights: &[f32], gradient: &mut [f32]| {
        let mut total = 0.0;
        for sample in &samples {
            model.forward(weights, sample);
            let value = f64::from(model.value);
            let chance = f64::from(sample.win_chance.unwrap());
            total += value.exp().ln_1p() - chance * value;
            total += f64::from(CHOICE_SHARE * model.losses(sample)[1].unwrap());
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
        let length = gradient[start..end].iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let [ahead, behind] = [1e-3, -1e-3].map(|step| {
            let mut moved = weights.clone();
            (start..end).for_each(|index| moved[index] += step * gradient[index] / length);
            loss(&moved, &mut vec![0.0; COUNT])
        });
        let slope = ((ahead - behind) / 2e-3) as f32;
        assert!((slope / length - 1.0).abs() < 0.05, "from {start}: {slope} is not {length}");
    }
}
