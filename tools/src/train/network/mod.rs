//! Fits the network to the chances of winning and the choices of the search, and rounds it.

mod model;
mod sample;
#[cfg(test)]
mod tests;

use happy_gomoku::unstable::engine::Chance;
use happy_gomoku::unstable::engine::network::Lines;
use happy_gomoku::unstable::engine::network::layout::*;
use model::Model;
use sample::Sample;

use super::descent::{Descent, Losses, Plan, shuffle};
use super::game::Game;
use super::lessons::teach;

const BATCH: usize = 256;
/// One game in this many is kept back, to show whether the network learns more than its lessons.
const KEPT_BACK: usize = 25;
/// Twenty features this large still add up to a 16-bit number.
const LIMIT: f32 = 6.0;

pub fn fit(games: &[Game], epochs: usize, chance: &mut Chance) -> Vec<i16> {
    let lines = Lines::default();
    let [mut samples, kept_back] = [false, true].map(|kept| {
        let games = games.iter().enumerate().filter(|(n, _)| (n % KEPT_BACK == 0) == kept);
        let mut samples = Vec::new();
        teach(games.map(|(_, game)| game), |lesson| {
            samples.push(Sample::new(&lesson, &lines));
        });
        samples
    });
    let mut model = Model::new(&lines);
    eprintln!("{} positions", samples.len());

    let steps = epochs * samples.len().div_ceil(BATCH);
    let plan = Plan { steps, rate: 0.008, decay: 0.03, limit: LIMIT };
    let mut descent = Descent::new(random_weights(chance), plan);
    for epoch in 1..=epochs {
        shuffle(&mut samples, chance);
        let mut losses = Losses::default();
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                model.forward(&descent.weights, sample);
                losses.add(model.losses(sample));
                model.backward(&descent.weights, &mut descent.gradient, sample);
            }
            model.end_batch(&mut descent.gradient);
            descent.step();
        }
        let kept = examine(&mut model, &descent.weights, &kept_back);
        eprintln!("network, epoch {epoch} of {epochs}: {losses}; kept back: {kept}");
    }
    quantise(&descent.weights)
}

fn examine(model: &mut Model, weights: &[f32], samples: &[Sample]) -> Losses {
    let mut losses = Losses::default();
    for sample in samples {
        model.forward(weights, sample);
        losses.add(model.losses(sample));
    }
    model.end_batch(&mut vec![0.0; COUNT]);
    losses
}

fn random_weights(chance: &mut Chance) -> Vec<f32> {
    let spread = |index| match index {
        _ if index < FLOORS => 0.03,
        _ if index < TO_HIDDEN => 0.1,
        _ if index < TO_VALUE => 0.2,
        _ => 0.1,
    };
    (0..COUNT).map(|index| spread(index) * (chance.below(2001) as f32 / 1000.0 - 1.0)).collect()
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
