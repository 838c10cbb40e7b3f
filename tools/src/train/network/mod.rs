//! Fits the network to the chances of winning and the choices of the search, and rounds it.

mod model;
mod sample;
#[cfg(test)]
mod tests;

use happy_gomoku::unstable::engine::Rng;
use happy_gomoku::unstable::engine::network::Lines;
use happy_gomoku::unstable::engine::network::layout::*;
use model::Model;
use sample::Sample;

use super::examples::for_each_example;
use super::game::Game;
use super::optimiser::{Adam, Losses, Plan, shuffle};

const BATCH: usize = 256;
/// One game in this many is kept back, to show whether the network learns more than its examples.
const VALIDATION_INTERVAL: usize = 25;
/// Twenty features this large still add up to a 16-bit number.
const LIMIT: f32 = 6.0;

pub fn fit(games: &[Game], epochs: usize, rng: &mut Rng) -> Vec<i16> {
    let lines = Lines::default();
    let [mut samples, kept_back] = [false, true].map(|kept| {
        let games =
            games.iter().enumerate().filter(|(n, _)| (n % VALIDATION_INTERVAL == 0) == kept);
        let mut samples = Vec::new();
        for_each_example(games.map(|(_, game)| game), |example| {
            samples.push(Sample::new(&example, &lines));
        });
        samples
    });
    let mut model = Model::new(&lines);
    eprintln!("{} positions", samples.len());

    let steps = epochs * samples.len().div_ceil(BATCH);
    let plan = Plan { steps, rate: 0.008, decay: 0.03, limit: LIMIT };
    let mut adam = Adam::new(random_weights(rng), plan);
    for epoch in 1..=epochs {
        shuffle(&mut samples, rng);
        let mut losses = Losses::default();
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                model.forward(&adam.weights, sample);
                losses.add(model.losses(sample));
                model.backward(&adam.weights, &mut adam.gradient, sample);
            }
            model.end_batch(&mut adam.gradient);
            adam.step();
        }
        let kept = validate(&mut model, &adam.weights, &kept_back);
        eprintln!("network, epoch {epoch} of {epochs}: {losses}; kept back: {kept}");
    }
    quantise(&adam.weights)
}

fn validate(model: &mut Model, weights: &[f32], samples: &[Sample]) -> Losses {
    let mut losses = Losses::default();
    for sample in samples {
        model.forward(weights, sample);
        losses.add(model.losses(sample));
    }
    model.end_batch(&mut vec![0.0; COUNT]);
    losses
}

fn random_weights(rng: &mut Rng) -> Vec<f32> {
    let spread = |index| match index {
        _ if index < FLOORS => 0.03,
        _ if index < TO_HIDDEN => 0.1,
        _ if index < TO_VALUE => 0.2,
        _ => 0.1,
    };
    (0..COUNT).map(|index| spread(index) * (rng.below(2001) as f32 / 1000.0 - 1.0)).collect()
}

/// The whole number that stands for 1.0 in a weight.
fn unit(index: usize) -> f32 {
    (1 << if index < TO_HIDDEN { VALUE_BITS } else { FACTOR_BITS }) as f32
}

fn quantise(weights: &[f32]) -> Vec<i16> {
    weights
        .iter()
        .enumerate()
        .map(|(index, weight)| (weight * unit(index)).round() as i16)
        .collect()
}
