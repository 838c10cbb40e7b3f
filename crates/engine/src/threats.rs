//! What the shapes say without a search: what is legal, what is decided, and what defends.

use super::cell::{Cell, CellSet};
use super::line::Pattern;
use super::position::Position;
use super::shape::Threat;
use game::Colour;

/// Renju's test for a three is recursive. No game has needed a tenth of this.
const MAX_RECURSION: u32 = 40;

impl Position<'_> {
    /// Whether the side to move may play on an empty cell.
    #[inline(always)]
    pub fn allows(&mut self, cell: Cell) -> bool {
        !self.is_restricted(self.side()) || !self.is_forbidden(cell, 0)
    }

    /// Whether Black's shapes at `cell` leave it open that renju forbids it.
    pub fn may_be_forbidden(&self, cell: Cell) -> bool {
        let shape = self.shape(cell, Colour::Black);
        shape.open_threes() > 1 || self.threat_of(shape, Colour::Black) == Threat::Forbidden
    }

    /// A point where a four of the side to move on `cell` would become five.
    pub fn block_for(&self, cell: Cell) -> Option<Cell> {
        let (side, shape) = (self.side(), self.shape(cell, self.side()));
        let direction = (0..4).find(|&direction| shape.pattern(direction) >= Pattern::Four)?;
        let window = self.window(cell, direction);
        let makes_five = |&(shift, _): &(i32, Cell)| {
            self.pattern_in(window | (side as u64 + 1) << shift, side) == Pattern::Five
        };
        Some(empty_neighbours(window, cell, direction).find(makes_five)?.1)
    }

    fn is_forbidden(&mut self, cell: Cell, depth: u32) -> bool {
        let shape = self.shape(cell, Colour::Black);
        match self.threat_of(shape, Colour::Black) {
            Threat::Forbidden => return true,
            Threat::Five => return false,
            _ if shape.open_threes() < 2 => return false,
            _ if depth == MAX_RECURSION => return true,
            _ => {}
        }
        self.put(cell, Colour::Black);
        let is_three = |&direction: &usize| {
            shape.pattern(direction).is_open_three()
                && [-1, 1]
                    .into_iter()
                    .any(|sign| self.makes_straight_four(cell, direction, sign, depth))
        };
        let threes = (0..4).filter(is_three).count();
        self.lift(Colour::Black);
        threes >= 2
    }

    /// Whether Black may extend the row through `cell` at one end into a straight four.
    fn makes_straight_four(&mut self, cell: Cell, direction: usize, sign: i32, depth: u32) -> bool {
        let window = self.window(cell, direction);
        let content = |steps: i32| window >> (2 * (5 + sign * steps)) & 3;
        let end = (1..5).find(|&steps| content(steps) != Colour::Black as u64 + 1);
        end.filter(|&steps| content(steps) == 0).is_some_and(|steps| {
            let key = cell.step(direction, sign * steps);
            self.shape(key, Colour::Black).pattern(direction) == Pattern::OpenFour
                && self.threat(key, Colour::Black) != Threat::Five
                && !self.is_forbidden(key, depth + 1)
        })
    }

    /// The first cell where `colour` would make `threat`, which must be a four or better.
    #[inline(always)]
    pub fn find(&self, colour: Colour, threat: Threat) -> Option<Cell> {
        self.fours(colour).into_iter().find(|&cell| self.threat(cell, colour) == threat)
    }

    /// Where `colour` would make five.
    #[inline(always)]
    pub fn five_of(&self, colour: Colour) -> Option<Cell> {
        if self.tally(colour).fives() == 0 { None } else { self.find(colour, Threat::Five) }
    }

    /// In how many plies the side to move wins (positive) or loses (negative), where the counts
    /// of threats alone prove it.
    #[inline(always)]
    pub fn decided(&self) -> Option<i32> {
        let side = self.side();
        let (own, other) = (self.tally(side), self.tally(side.other()));
        if own.fives() > 0 {
            Some(1)
        } else if other.fives() > 0 {
            (other.fives() > 1).then_some(-2)
        } else if own.open_fours() > 0 {
            Some(3)
        } else {
            // With no four to answer with, the opponent can stop only one of two threats.
            let double = own.four_threes() > 0 || own.double_threes() > 0;
            (double && !self.is_restricted(side) && self.fours(side.other()).is_empty())
                .then_some(5)
        }
    }

    /// The moves that can stop the opponent's open four or four-three, if there is one to stop:
    /// those that spoil it, and those that gain time with a four.
    pub fn defences(&self) -> Option<CellSet> {
        let (side, attacker) = (self.side(), self.side().other());
        let danger = match self.tally(attacker) {
            tally if tally.open_fours() > 0 => Threat::OpenFour,
            tally if tally.four_threes() > 0 && !self.is_restricted(attacker) => Threat::FourThree,
            _ => return None,
        };
        let (mut defences, mut first) = (*self.empty(), None);
        for cell in
            self.fours(attacker).into_iter().filter(|&cell| self.threat(cell, attacker) == danger)
        {
            defences.intersect(&self.spoilers(cell, danger));
            first = first.or(Some(cell));
        }
        // When nothing stops them all, stopping one is still the natural move.
        defences.insert(first?);
        defences.unite(self.fours(side));
        Some(defences)
    }

    /// The cells where a stone of the side to move takes the force out of `danger` at `cell`.
    fn spoilers(&self, cell: Cell, danger: Threat) -> CellSet {
        let (side, attacker) = (self.side(), self.side().other());
        let (shape, mut spoilers) = (self.shape(cell, attacker), CellSet::default());
        spoilers.insert(cell);
        for direction in (0..4).filter(|&d| shape.pattern(d) >= Pattern::OpenThree) {
            let window = self.window(cell, direction);
            for (shift, other) in empty_neighbours(window, cell, direction) {
                let with = |colour: Colour| {
                    self.pattern_in(window | (colour as u64 + 1) << shift, attacker)
                };
                if self.threat_of(shape.with(direction, with(side)), attacker) < danger {
                    spoilers.insert(other);
                }
                if danger == Threat::FourThree && with(attacker) == Pattern::Five {
                    self.add_counters(other, &mut spoilers);
                }
            }
        }
        spoilers
    }

    /// Adds the moves after which blocking on `block` would make a four, and so win a move back.
    fn add_counters(&self, block: Cell, counters: &mut CellSet) {
        let side = self.side();
        for direction in 0..4 {
            match self.shape(block, side).pattern(direction) {
                pattern if pattern >= Pattern::Four => return counters.unite(self.empty()),
                pattern if pattern >= Pattern::ClosedThree => {
                    let window = self.window(block, direction);
                    for (shift, cell) in empty_neighbours(window, block, direction) {
                        if self.pattern_in(window | (side as u64 + 1) << shift, side)
                            >= Pattern::Four
                        {
                            counters.insert(cell);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// The empty cells in the window around `cell`, each with the place of its bits.
fn empty_neighbours(
    window: u64,
    cell: Cell,
    direction: usize,
) -> impl Iterator<Item = (i32, Cell)> {
    let places = (-5..=5).filter(|&steps| steps != 0).map(|steps| (2 * (5 + steps), steps));
    places
        .filter(move |&(shift, _)| window >> shift & 3 == 0)
        .map(move |(shift, steps)| (shift, cell.step(direction, steps)))
}
