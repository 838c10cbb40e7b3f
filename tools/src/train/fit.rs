//! Fits the weights to self-play games: values to the search's scores and the games' results,
//! and promises to the search's choice of move.

use happy_gomoku::unstable::engine::weights::{
    self, Head, SCORE_PER_LOGIT, WEIGHT_COUNT, WEIGHT_PER_LOGIT,
};
use happy_gomoku::unstable::engine::{
    Cell, Chance, Engine, Position, Request, plies_to_end, surroundings,
};
use happy_gomoku::unstable::game::{Board, Colour, Rule};

use super::games::Game;

const EPOCHS: usize = 10;
const BATCH: usize = 512;
/// The share of a position's label that comes from the game's result.
const RESULT_SHARE: f32 = 0.35;
/// Choices are far bulkier than values, and this many are plenty.
const MAX_CHOICES: usize = 150_000;
/// Pulls rarely seen weights towards zero.
const DECAY: f32 = 2e-5;

enum Sample {
    Value {
        features: Vec<(u16, f32)>,
        win_chance: f32,
    },
    /// Each move's features, with the chosen move first.
    Choice(Vec<Vec<u16>>),
}

pub fn fit(games: &[Game]) -> Vec<i16> {
    let mut samples = samples(games);
    let (mut weights, mut chance) = (vec![0f32; WEIGHT_COUNT], Chance::new(1));
    let mut moments = vec![(0f32, 0f32); WEIGHT_COUNT];
    for epoch in 0..EPOCHS {
        for index in 1..samples.len() {
            samples.swap(index, chance.below(index + 1));
        }
        let (rate, mut losses) = (0.004 * 0.65f32.powi(epoch as i32), [(0.0, 0.0); 2]);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![0f32; WEIGHT_COUNT];
            for sample in batch {
                let (sum, count) = &mut losses[usize::from(matches!(sample, Sample::Choice(_)))];
                *sum += f64::from(sample.add_gradient(&weights, &mut gradient));
                *count += 1.0;
            }
            // Adam.
            for ((weight, (mean, square)), sum) in
                weights.iter_mut().zip(&mut moments).zip(gradient)
            {
                let slope = sum / BATCH as f32 + DECAY * *weight;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-8);
            }
        }
        let [value, choice] = losses.map(|(sum, count)| sum / count);
        eprintln!(
            "epoch {}: value error {value:.4} on {} positions, choice loss {choice:.3}",
            epoch + 1,
            losses[0].1
        );
    }
    weights.into_iter().map(|weight| (weight * WEIGHT_PER_LOGIT as f32).round() as i16).collect()
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Sample {
    /// Adds the slope of the cross-entropy, and gives a measure of the error.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        match self {
            Sample::Value { features, win_chance } => {
                let logit = features
                    .iter()
                    .map(|&(index, count)| weights[usize::from(index)] * count)
                    .sum();
                let error = sigmoid(logit) - win_chance;
                features
                    .iter()
                    .for_each(|&(index, count)| gradient[usize::from(index)] += error * count);
                error * error
            }
            Sample::Choice(moves) => {
                let odds = |features: &Vec<u16>| {
                    features.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp()
                };
                let odds: Vec<f32> = moves.iter().map(odds).collect();
                let total: f32 = odds.iter().sum();
                for (rank, (features, odds)) in moves.iter().zip(&odds).enumerate() {
                    let error = odds / total - f32::from(rank == 0);
                    features.iter().for_each(|&index| gradient[usize::from(index)] += error);
                }
                (total / odds[0]).ln()
            }
        }
    }
}

fn samples(games: &[Game]) -> Vec<Sample> {
    let (mut engines, mut samples, mut choices) =
        (Rule::ALL.map(|_| Engine::new(0)), Vec::new(), 0);
    for game in games.iter().rev() {
        let mut request = Request::new(Board::new(game.size), Colour::Black, game.rule);
        for turn in &game.turns {
            let position = engines[game.rule as usize].position(&request);
            let side = request.to_move;
            let is_quiet =
                position.decided().is_none() && position.tally(side.other()).fives() == 0;
            if let Some((best, score)) = turn.judged.filter(|_| is_quiet) {
                let (best, end) = (Cell::of(best), plies_to_end(score).unwrap_or(0));
                // The search finds a chain of fours without the evaluation's help.
                if end <= 0 || !position.shape(best, side).has_four() {
                    let result = game.winner.map_or(0.5, |winner| f32::from(winner == side));
                    let judged = sigmoid(score as f32 / SCORE_PER_LOGIT as f32);
                    let win_chance = judged + RESULT_SHARE * (result - judged);
                    samples.push(Sample::Value {
                        features: value_features(&position, game.rule),
                        win_chance,
                    });
                }
                if end >= 0 && choices < MAX_CHOICES {
                    samples.push(choice(&position, &request, best));
                    choices += 1;
                }
            }
            request.advance(turn.played);
        }
    }
    samples
}

fn value_features(position: &Position, rule: Rule) -> Vec<(u16, f32)> {
    let (side, mut counts) = (position.side(), vec![0f32; WEIGHT_COUNT]);
    for (colour, head, sign) in [(side, Head::Mover, 1.0), (side.other(), Head::Waiter, -1.0)] {
        for cell in *position.empty() {
            let (shape, threat) = (position.shape(cell, colour), position.threat(cell, colour));
            weights::shape_features(weights::kind(rule, colour), head, shape, threat, |index| {
                counts[index] += sign
            });
        }
    }
    let [own, other] = [side, side.other()].map(|colour| position.tally(colour).situation());
    counts[weights::situation_feature(weights::kind(rule, side), own, other)] = 1.0;
    (0..).zip(counts).filter(|&(_, count)| count != 0.0).collect()
}

fn choice(position: &Position, request: &Request, best: Cell) -> Sample {
    let (side, rule) = (position.side(), request.rule);
    let mut cells = position.defences().unwrap_or_else(|| surroundings(&request.board));
    cells.intersect(position.empty());
    let features = |cell: Cell| {
        let mut features = Vec::with_capacity(24);
        for (colour, head) in [(side, Head::Attack), (side.other(), Head::Defence)] {
            let (shape, threat) = (position.shape(cell, colour), position.threat(cell, colour));
            weights::shape_features(weights::kind(rule, colour), head, shape, threat, |index| {
                features.push(index as u16)
            });
        }
        for (age, stone) in request.recent.into_iter().enumerate() {
            let from = stone.map_or(Cell::NONE, Cell::of);
            features
                .push(weights::offset_feature(weights::kind(rule, side), age, cell, from) as u16);
        }
        features
    };
    let others = cells.into_iter().filter(|&cell| cell != best);
    Sample::Choice([best].into_iter().chain(others).map(features).collect())
}

#[cfg(test)]
mod tests {
    use happy_gomoku::unstable::game::Point;

    use super::*;

    #[test]
    fn the_features_add_up_to_the_engines_own_evaluation() {
        for rule in Rule::ALL {
            let (mut engine, weights) = (Engine::new(0), weights::built_in());
            let mut request = Request::new(Board::new(15), Colour::Black, rule);
            for name in "h8 i9 h9 h10 g7 i8 i7 g11 j8 j7".split(' ') {
                request.advance(Point::from_name(name, 15).unwrap());
                let position = engine.position(&request);
                let terms = value_features(&position, rule).into_iter();
                let sum: f32 = terms
                    .map(|(index, count)| f32::from(weights[usize::from(index)]) * count)
                    .sum();
                let score = sum * SCORE_PER_LOGIT as f32 / WEIGHT_PER_LOGIT as f32;
                assert!((score - position.evaluate() as f32).abs() < 12.0, "{rule:?} {name}");
            }
        }
    }
}
