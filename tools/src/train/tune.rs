//! Tunes the search's parameters by simultaneous perturbation: each pair of games is played
//! between two opposite random changes to all of them, and they move towards the winner.

use happy_gomoku::unstable::engine::{Engine, Rng, Tuning, weights};
use happy_gomoku::unstable::game::Rule;

use super::duel::{Player, pair};
use super::self_play::{TABLE_BYTES, random_opening};
use crate::Outcome;

/// How far each parameter is perturbed, and how far a won game first moves it, as logarithms.
const SPREAD: f64 = 0.3;
const STEP: f64 = 0.012;

pub fn run(args: &[String]) -> Outcome {
    let [pairs, nodes] = args else { return Err("usage: cargo tools tune PAIRS NODES".into()) };
    let (pairs, nodes): (usize, u64) = (pairs.parse()?, nodes.parse()?);
    let (mut players, mut judge) =
        ([0; 2].map(|_| Player::new(weights::built_in(), nodes)), Engine::new(TABLE_BYTES));
    let (mut rng, mut offsets) = (Rng::new(u64::MAX), vec![0.0; Tuning::default().fields().len()]);
    for played in 1..=pairs {
        let signs: Vec<f64> = offsets.iter().map(|_| [-1.0, 1.0][rng.below(2)]).collect();
        for (player, side) in players.iter_mut().zip([SPREAD, -SPREAD]) {
            player.engine.tuning =
                scaled(offsets.iter().zip(&signs).map(|(offset, sign)| offset + side * sign));
        }
        let opening = random_opening(&mut judge, Rule::Freestyle, 15, &mut rng).0;
        let lead = f64::from(pair(&mut players, &opening)) / 2.0 - 1.0;
        let step = STEP * (2.0 - 1.5 * played as f64 / pairs as f64);
        offsets.iter_mut().zip(signs).for_each(|(offset, sign)| *offset += step * lead * sign);
        if played.is_multiple_of(200) || played == pairs {
            let mut tuning = scaled(offsets.iter().copied());
            let fields: Vec<_> =
                tuning.fields().iter().map(|(name, value)| format!("{name}={value}")).collect();
            println!("{played} pairs: {}", fields.join(","));
        }
    }
    Ok(())
}

fn scaled(logarithms: impl Iterator<Item = f64>) -> Tuning {
    let mut tuning = Tuning::default();
    for ((_, value), logarithm) in tuning.fields().into_iter().zip(logarithms) {
        *value = (f64::from(*value) * logarithm.exp()).round() as i32;
    }
    tuning
}
