//! The replies to a threat. A series of fours still wins after any stone outside its zone, so only
//! those inside need a proof of their own.

use super::prover::Prover;
use crate::Threat;
use crate::cell::{Cell, CellSet};
use game::Colour;

/// With more empty points than this, Black is taken to have one that is not forbidden.
const CROWDED: usize = 24;

impl Prover<'_> {
    /// If a pass loses to at most `left` moves of fours: how many, and the legal moves that may not.
    pub fn replies_to_threat(&mut self, left: u8, jumps: u8) -> Option<(CellSet, u8)> {
        let attacker = self.position.side().other();
        let (own, other) = (self.position.tally(attacker.other()), self.position.tally(attacker));
        if own.fives() > 0 || (other.fives() == 0 && own.open_fours() > 0) || left == 0 {
            return None;
        }
        let (zone, moves) = if let Some(block) = self.position.five_of(attacker) {
            ([block].into_iter().filter(|_| other.fives() == 1).collect(), 1)
        } else {
            self.position.pass();
            let zone = self.find_series(left, jumps).map(|win| (self.zone(), win.1));
            self.position.pass();
            zone?
        };
        self.has_move().then(|| (self.legal(zone), moves))
    }

    /// Where one more stone of the defender's could stop the series: on a point that it uses, where
    /// it makes a four with the blocks, or where it changes whether one of its points is forbidden.
    pub fn zone(&mut self) -> CellSet {
        let (attacker, mut zone) = (self.position.side(), CellSet::default());
        let defender = attacker.other();
        for index in (0..self.series.len()).rev() {
            let cell = self.series[index];
            zone.insert(cell);
            if self.position.side() == attacker {
                zone.unite(self.position.fours(defender));
                self.add_spoilers(cell, defender, &mut zone);
            }
            self.make(cell);
        }
        for cell in *self.position.fours(attacker) {
            if self.position.threat(cell, attacker) == Threat::Five {
                zone.insert(cell);
                if self.position.tally(attacker).fives() == 1 {
                    self.add_spoilers(cell, defender, &mut zone);
                }
            }
        }
        if self.position.is_restricted(defender) && self.position.empty().count() <= CROWDED {
            zone.unite(self.position.empty());
        }
        (0..self.series.len()).for_each(|_| self.unmake());
        zone
    }

    /// Adds every point, however far, where a stone changes whether `cell` may be played.
    fn add_spoilers(&mut self, cell: Cell, colour: Colour, zone: &mut CellSet) {
        let position = &mut self.position;
        if !position.is_restricted(position.side()) || !position.may_be_forbidden(cell) {
            return;
        }
        let is_allowed = position.allows(cell);
        // Only the test for threes looks beyond the point's own lines.
        let is_plain = position.threat(cell, position.side()) == Threat::Forbidden;
        for other in *position.empty() {
            let in_line = (0..4).any(|line| other.on_line(line).0 == cell.on_line(line).0);
            if other != cell && (in_line || !is_plain) {
                position.put(other, colour);
                if position.allows(cell) != is_allowed {
                    zone.insert(other);
                }
                position.lift(colour);
                self.nodes += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::fours::UNLIMITED;
    use super::super::prover::{Means, Prover};
    use crate::cell::Cell;
    use crate::tables::Tables;
    use crate::{Aim, Request, Rng, Tuning, Unhurried, Unit, weights};
    use game::{Board, Colour, Point, Rule};

    /// Black has the more stones, so that many points are forbidden or nearly so.
    fn scattered(rule: Rule, rng: &mut Rng) -> Board {
        let mut board = Board::new(11);
        for _ in 0..44 {
            let point = Point::new(rng.below(11) as u8, rng.below(11) as u8);
            let (before, colour) = (board.at(point), Colour::BOTH[rng.below(5) / 3]);
            board.set(point, Some(colour));
            if !board.winning_stones(point, rule).is_empty() {
                board.set(point, before);
            }
        }
        board
    }

    #[test]
    fn no_stone_outside_the_zone_stops_the_fours() {
        let (weights, mut rng) = (weights::built_in(), Rng::new(3));
        for (rule, boards) in [(Rule::Freestyle, 300), (Rule::Standard, 300), (Rule::Renju, 3000)] {
            let (tables, mut threats) = (Tables::new(rule, &weights, Unit::fastest()), 0);
            for number in 0..boards {
                let request =
                    Request::new(scattered(rule, &mut rng), Colour::BOTH[number % 2], rule);
                let means =
                    Means { tables: &tables, tuning: Tuning::default(), table_bytes: 1 << 15 };
                let mut watch = Unhurried;
                let mut prover = Prover::new(means, Aim::default(), &request, &mut watch);
                let Some((zone, moves @ 2..)) = prover.replies_to_threat(5, UNLIMITED) else {
                    continue;
                };
                threats += 1;
                let others: Vec<Cell> =
                    prover.legal(*prover.position.empty()).into_iter().collect();
                for cell in others.into_iter().filter(|&cell| !zone.contains(cell)) {
                    prover.make(cell);
                    let win = prover.find_series(moves, UNLIMITED);
                    assert!(win.is_some(), "{:?} in {request:?}", cell.point());
                    prover.unmake();
                }
            }
            assert!(threats * 20 > boards, "{rule:?}: {threats}");
        }
    }
}
