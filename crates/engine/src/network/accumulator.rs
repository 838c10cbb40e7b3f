//! The network's first layer, updated incrementally and lazily: many positions are left again
//! without being evaluated.

use super::layout::{FACTOR_BITS, HIDDEN, POOL_BITS, VALUE_BITS, WIDTH};
use super::{Network, Row};
use crate::cell::{CELLS, Cell, CellSet};
use crate::position::{Position, WITHIN_FOUR};
use crate::vector::{Kernel, Lanes, Unit};
use crate::weights::{POLICY_PER_LOGIT, SCORE_PER_LOGIT};

/// Eight neighbours on each of four lines.
const MAX_CHANGES: usize = 32;

/// The accumulator after one stone.
#[derive(Clone, Copy)]
struct Frame {
    totals: [i32; WIDTH],
    hidden: Row,
    /// None until the hidden layer has been worked out.
    value: Option<i32>,
    /// Where its sums end.
    end: usize,
}

pub struct Accumulator<'a> {
    network: &'a Network,
    unit: Unit,
    /// A point whose sum changes gets a new one at the end, so that taking a stone back copies none.
    /// Room for more is set up as the search goes deeper.
    sums: Vec<Row>,
    /// For each of those, the point and its earlier place.
    replaced: Vec<(Cell, u16)>,
    places: [u16; CELLS],
    /// The first is the root's.
    frames: Vec<Frame>,
}

impl<'a> Accumulator<'a> {
    /// `position` must have no move made on it, and will get at most `plies` before an evaluation.
    pub fn new(position: &Position<'a>, plies: usize) -> Accumulator<'a> {
        let (room, unit) = (CELLS + plies * MAX_CHANGES, position.tables.unit);
        let mut accumulator = Accumulator {
            network: &position.tables.network,
            unit,
            sums: Vec::with_capacity(room),
            replaced: Vec::with_capacity(room),
            places: [0; CELLS],
            frames: Vec::with_capacity(plies + 1),
        };
        unit.run(Refresh(&mut accumulator, position));
        accumulator
    }

    /// The score for the side to move.
    #[inline(always)]
    pub fn value(&mut self, position: &Position) -> i32 {
        let known = self.frames.get(position.height()).and_then(|frame| frame.value);
        known.unwrap_or_else(|| self.unit.run(Evaluate(self, position)))
    }

    /// Adds to `moves` what `rank` makes of each cell and its policy, given the last two stones.
    #[inline(always)]
    pub fn rank<T>(
        &mut self,
        position: &Position,
        cells: &CellSet,
        recent: [Cell; 2],
        moves: &mut Vec<T>,
        rank: impl Fn(Cell, i32) -> T,
    ) {
        self.value(position);
        self.unit.run(Rank { accumulator: self, position, cells, recent, moves, rank });
    }

    /// To be called whenever a move has been unmade.
    #[inline(always)]
    pub fn pop(&mut self, position: &Position) {
        if let Some([frame, undone]) = self.frames.get(position.height()..) {
            for &(cell, place) in &self.replaced[frame.end..undone.end] {
                self.places[cell.index()] = place;
            }
            self.frames.pop();
        }
    }

    /// To be called when the side to move changes without a stone.
    pub fn pass(&mut self, position: &Position) {
        if let Some(frame) = self.frames.get_mut(position.height()) {
            frame.value = None;
        }
    }

    /// Adds a frame for the first stone that has none.
    #[inline(always)]
    fn update<V: Lanes>(&mut self, position: &Position) {
        let height = self.frames.len() - 1;
        let (Frame { mut totals, mut end, .. }, network) = (self.frames[height], self.network);
        if self.sums.len() < end + MAX_CHANGES {
            self.sums.resize(end + MAX_CHANGES, Row::ZERO);
            self.replaced.resize(end + MAX_CHANGES, (Cell::NONE, 0));
        }
        let (sums, replaced) = (&mut self.sums[..], &mut self.replaced[..]);
        let (cell, lines) = position.stone(height);
        let floors = V::load(&network.floors.0);
        let covered = V::load(&sums[usize::from(self.places[cell.index()])].0);
        let mut change = V::repeat([0; 2]).max(floors).sub(covered.max(floors));
        for (direction, &after) in lines.iter().enumerate() {
            let before = after & !(3 << 20);
            let mut neighbours = !(after | after >> 1) >> 10 & WITHIN_FOUR;
            while neighbours != 0 {
                let shift = neighbours.trailing_zeros();
                neighbours &= neighbours - 1;
                let neighbour = cell.step(direction, shift as i32 / 2 - 5);
                let place = std::mem::replace(&mut self.places[neighbour.index()], end as u16);
                let old = V::load(&sums[usize::from(place)].0);
                let new = old.sub(network.line(before >> shift)).add(network.line(after >> shift));
                change = change.add(new.max(floors)).sub(old.max(floors));
                new.store(&mut sums[end].0);
                replaced[end] = (neighbour, place);
                end += 1;
            }
        }
        add_to(&mut totals, change);
        self.frames.push(Frame { totals, hidden: Row::ZERO, value: None, end });
    }
}

#[inline(always)]
fn add_to<V: Lanes>(totals: &mut [i32; WIDTH], change: V) {
    let ([low, high], (first, second)) = (change.widen(), totals.split_at_mut(WIDTH / 2));
    V::store_wide(V::add_wide(V::load_wide(first), low), first);
    V::store_wide(V::add_wide(V::load_wide(second), high), second);
}

struct Refresh<'s, 'a>(&'s mut Accumulator<'a>, &'s Position<'s>);

impl Kernel for Refresh<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Refresh(accumulator, position) = self;
        let (zero, floors) = (V::repeat([0; 2]), V::load(&accumulator.network.floors.0));
        let mut totals = [0; WIDTH];
        for cell in *position.empty() {
            let (mut sum, mut row) = (zero, Row::ZERO);
            for direction in 0..4 {
                sum = sum.add(accumulator.network.line(position.window(cell, direction)));
            }
            add_to(&mut totals, sum.max(floors).sub(zero.max(floors)));
            sum.store(&mut row.0);
            accumulator.places[cell.index()] = accumulator.sums.len() as u16;
            accumulator.sums.push(row);
        }
        accumulator.frames.push(Frame {
            totals,
            hidden: Row::ZERO,
            value: None,
            end: accumulator.sums.len(),
        });
    }
}

struct Evaluate<'s, 'a>(&'s mut Accumulator<'a>, &'s Position<'s>);

impl Kernel for Evaluate<'_, '_> {
    type Output = i32;

    #[inline(always)]
    fn run<V: Lanes>(self) -> i32 {
        let Evaluate(accumulator, position) = self;
        while accumulator.frames.len() <= position.height() {
            accumulator.update::<V>(position);
        }
        let (side, frame) = (position.side(), &mut accumulator.frames[position.height()]);
        let head = &accumulator.network.heads[side as usize];
        let mut inputs = Row::ZERO;
        let totals = [V::load_wide(&frame.totals), V::load_wide(&frame.totals[WIDTH / 2..])];
        V::narrow::<POOL_BITS>(totals).store(&mut inputs.0);

        let situation =
            position.tally(side).situation() * 8 + position.tally(side.other()).situation();
        let mut sums = V::load_wide(&head.hidden_biases[situation]);
        for (&pair, factors) in inputs.0.as_chunks().0.iter().zip(&head.to_hidden) {
            sums = V::add_wide(sums, V::repeat(pair).dot(V::load(&factors.0)));
        }
        let hidden = V::narrow::<FACTOR_BITS>([sums; 2]).max(V::repeat([0; 2]));
        hidden.store(&mut frame.hidden.0);
        let logit = V::total(hidden.dot(V::load(&head.to_value.0))) >> FACTOR_BITS;
        *frame.value.insert((logit * SCORE_PER_LOGIT) >> VALUE_BITS)
    }
}

struct Rank<'s, T, F> {
    accumulator: &'s Accumulator<'s>,
    position: &'s Position<'s>,
    cells: &'s CellSet,
    recent: [Cell; 2],
    moves: &'s mut Vec<T>,
    rank: F,
}

impl<T, F: Fn(Cell, i32) -> T> Kernel for Rank<'_, T, F> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Rank { accumulator, position, cells, recent, moves, rank } = self;
        let head = &accumulator.network.heads[position.side() as usize];
        let hidden = &accumulator.frames[position.height()].hidden.0[..HIDDEN];
        let mut sums = V::repeat([0; 2]).widen();
        for (&pair, factors) in hidden.as_chunks().0.iter().zip(&head.to_policy) {
            let pair = V::repeat(pair);
            sums[0] = V::add_wide(sums[0], pair.dot(V::load(&factors[0].0)));
            sums[1] = V::add_wide(sums[1], pair.dot(V::load(&factors[1].0)));
        }
        let factors = V::narrow::<FACTOR_BITS>(sums).add(V::load(&head.policy_biases.0));
        let (network, sums) = (accumulator.network, &accumulator.sums[..]);
        let floors = V::load(&network.floors.0);
        let (last, before) = (network.nearness(0, recent[0]), network.nearness(1, recent[1]));
        for cell in *cells {
            let sum = V::load(&sums[usize::from(accumulator.places[cell.index()])].0);
            let logit = (V::total(sum.max(floors).dot(factors)) >> VALUE_BITS)
                + i32::from(last[cell.index()])
                + i32::from(before[cell.index()]);
            moves.push(rank(cell, (logit * POLICY_PER_LOGIT) >> VALUE_BITS));
        }
    }
}
