//! The engine's network in floating point, forwards and backwards.

use std::array::from_fn;

use happy_gomoku::unstable::engine::network::Lines;
use happy_gomoku::unstable::engine::network::layout::*;

use super::sample::{RULES, Sample};
use crate::train::game::sigmoid;
use crate::train::optimiser::softmax_grads;

/// How much a choice counts beside a value.
pub const POLICY_LOSS_WEIGHT: f32 = 0.15;
const POOL_SCALE: f32 = 1.0 / (1 << POOL_BITS) as f32;

/// Black's channels and then White's, unless it says otherwise.
type Row = [f32; WIDTH];

#[derive(Clone)]
struct Line {
    features: Option<[[usize; 5]; 2]>,
    /// Whether `sum` is up to date, and `grad` is still to be handed on.
    in_use: bool,
    sum: Row,
    grad: Row,
}

/// A batch meets the same lines again and again, so each is summed and handed back only once.
pub struct Model {
    lines: Vec<Line>,
    in_use: Vec<usize>,
    /// Of the last sample: each point's sums, raised to the floors.
    points: Vec<Row>,
    /// The side to move's channels first.
    inputs: Row,
    hidden: [f32; HIDDEN],
    factors: Row,
    pub value: f32,
    pub policies: Vec<f32>,
}

impl Model {
    pub fn new(lines: &Lines) -> Model {
        let zero = [0.0; WIDTH];
        let line = |features| Line { features, in_use: false, sum: zero, grad: zero };
        Model {
            lines: RULES.into_iter().flat_map(|rule| lines.features(rule)).map(line).collect(),
            in_use: Vec::new(),
            points: Vec::new(),
            inputs: zero,
            hidden: [0.0; HIDDEN],
            factors: zero,
            value: 0.0,
            policies: Vec::new(),
        }
    }

    /// Sets `value` and `policies`.
    pub fn forward(&mut self, weights: &[f32], sample: &Sample) {
        let floors = floors(weights);
        let (mut totals, resting) = ([0.0; WIDTH], floors.map(|floor| floor.max(0.0)));
        self.points.clear();
        for numbers in &sample.points {
            numbers.iter().for_each(|&number| self.take_up(weights, number.into()));
            let [a, b, c, d] = numbers.map(|number| &self.lines[usize::from(number)].sum);
            let mut point = [0.0; WIDTH];
            for n in 0..WIDTH {
                let sum = a[n] + b[n] + c[n] + d[n];
                point[n] = if sum > floors[n] { sum } else { floors[n] };
                totals[n] += point[n] - resting[n];
            }
            self.points.push(point);
        }
        self.inputs = swap_for(sample, totals).map(|total| total * POOL_SCALE);

        let mut hidden = [0.0; HIDDEN];
        sample.hidden_biases.iter().for_each(|&start| add(&mut hidden, 1.0, &weights[start..]));
        for (n, &input) in self.inputs.iter().enumerate() {
            add(&mut hidden, input, &weights[TO_HIDDEN + n * HIDDEN..]);
        }
        self.hidden = hidden.map(|sum| sum.max(0.0));
        self.value = dot(&self.hidden, &weights[TO_VALUE..]);

        let mut factors: Row = from_fn(|n| weights[POLICY_BIASES + n]);
        for (n, &unit) in self.hidden.iter().enumerate() {
            add(&mut factors, unit, &weights[TO_POLICY + n * WIDTH..]);
        }
        self.factors = swap_for(sample, factors);
        self.policies.clear();
        for (near, point) in sample.nearness.iter().zip(&self.points) {
            let [last, before] = near.map(|index| weights[usize::from(index)]);
            self.policies.push(last + before + dot(point, &self.factors));
        }
    }

    /// The losses of the last sample. Turns `value` and `policies` into their gradients.
    pub fn losses(&mut self, sample: &Sample) -> [Option<f32>; 2] {
        self.value = sample.win_chance.map_or(0.0, |chance| sigmoid(self.value) - chance);
        let choice = (!self.policies.is_empty()).then(|| softmax_grads(&mut self.policies));
        self.policies.iter_mut().for_each(|grad| *grad *= POLICY_LOSS_WEIGHT);
        [sample.win_chance.map(|_| self.value * self.value), choice]
    }

    /// Carries those gradients back into `gradient`, and into the lines.
    pub fn backward(&mut self, weights: &[f32], gradient: &mut [f32], sample: &Sample) {
        let mut factor_grads = [0.0; WIDTH];
        for ((&grad, point), near) in self.policies.iter().zip(&self.points).zip(&sample.nearness) {
            add(&mut factor_grads, grad, point);
            near.iter().for_each(|&index| gradient[usize::from(index)] += grad);
        }
        let factor_grads = swap_for(sample, factor_grads);
        add_into(&mut gradient[POLICY_BIASES..], 1.0, &factor_grads);
        add_into(&mut gradient[TO_VALUE..], self.value, &self.hidden);

        let mut hidden_grads = [0.0; HIDDEN];
        for (n, &unit) in self.hidden.iter().enumerate().filter(|&(_, &unit)| unit > 0.0) {
            let start = TO_POLICY + n * WIDTH;
            add_into(&mut gradient[start..], unit, &factor_grads);
            hidden_grads[n] =
                self.value * weights[TO_VALUE + n] + dot(&factor_grads, &weights[start..]);
        }
        for start in sample.hidden_biases {
            add_into(&mut gradient[start..], 1.0, &hidden_grads);
        }
        let input_grads = from_fn(|n| {
            let start = TO_HIDDEN + n * HIDDEN;
            add_into(&mut gradient[start..], self.inputs[n], &hidden_grads);
            dot(&hidden_grads, &weights[start..]) * POOL_SCALE
        });
        let total_grads = swap_for(sample, input_grads);

        let (floors, mut floor_grads) = (floors(weights), [0.0; WIDTH]);
        for (index, (numbers, point)) in sample.points.iter().zip(&self.points).enumerate() {
            let policy_grad = self.policies.get(index).copied().unwrap_or(0.0);
            let mut grads = [0.0; WIDTH];
            for n in 0..WIDTH {
                let grad = total_grads[n] + policy_grad * self.factors[n];
                grads[n] = if point[n] > floors[n] { grad } else { 0.0 };
                floor_grads[n] += grad - grads[n];
            }
            for &number in numbers {
                let line = &mut self.lines[usize::from(number)];
                if line.features.is_some() {
                    add(&mut line.grad, 1.0, &grads);
                }
            }
        }
        for n in 0..WIDTH {
            let resting = f32::from(floors[n] > 0.0) * self.points.len() as f32;
            gradient[FLOORS + n % CHANNELS] += floor_grads[n] - resting * total_grads[n];
        }
    }

    /// Hands the lines' gradients on to their features. The weights may then change.
    pub fn end_batch(&mut self, gradient: &mut [f32]) {
        for number in self.in_use.drain(..) {
            let line = &mut self.lines[number];
            let halves = line.grad.as_chunks::<CHANNELS>().0.iter();
            for (grads, starts) in halves.zip(line.features.into_iter().flatten()) {
                starts.iter().for_each(|&start| add_into(&mut gradient[start..], 1.0, grads));
            }
            (line.in_use, line.sum, line.grad) = (false, [0.0; WIDTH], [0.0; WIDTH]);
        }
    }

    #[inline(always)]
    fn take_up(&mut self, weights: &[f32], number: usize) {
        let line = &mut self.lines[number];
        if !std::mem::replace(&mut line.in_use, true) {
            let halves = line.sum.as_chunks_mut::<CHANNELS>().0.iter_mut();
            for (sums, starts) in halves.zip(line.features.into_iter().flatten()) {
                starts.iter().for_each(|&start| add(sums, 1.0, &weights[start..]));
            }
            self.in_use.push(number);
        }
    }
}

fn floors(weights: &[f32]) -> Row {
    from_fn(|n| weights[FLOORS + n % CHANNELS])
}

/// Between Black's channels first and the side to move's first.
fn swap_for(sample: &Sample, mut row: Row) -> Row {
    row.rotate_left(sample.side as usize * CHANNELS);
    row
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], scale: f32, terms: &[f32]) {
    sums.iter_mut().zip(&terms[..N]).for_each(|(sum, term)| *sum += scale * term);
}

#[inline(always)]
fn add_into<const N: usize>(sums: &mut [f32], scale: f32, terms: &[f32; N]) {
    add::<N>(sums.first_chunk_mut().expect("room for a row"), scale, terms);
}

/// In eight partial sums, which the compiler may then work out side by side.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in one.as_chunks::<8>().0.iter().zip(other[..N].as_chunks::<8>().0) {
        (0..8).for_each(|n| sums[n] += a[n] * b[n]);
    }
    sums.iter().sum()
}
