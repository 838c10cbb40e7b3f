use std::sync::Arc;

use super::{Clocks, Limits, Outcome, Round, Seat, Stage, Terms, Timeout, UndoRule};
use crate::game::{Board, Point};

/// A match in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub(super) terms: Terms,
    /// Shared, so that a copy of a long match costs little.
    pub(super) past: Vec<Arc<Round>>,
    pub(super) round: Round,
    pub(super) board: Board,
    pub(super) moves: Vec<Point>,
    pub(super) clocks: Clocks,
    /// Resumed, and nothing done since.
    pub(super) resting: bool,
}

impl Contest {
    pub fn new(terms: Terms) -> Contest {
        Contest {
            terms,
            past: Vec::new(),
            round: Round::new(terms.opening),
            board: Board::new(terms.size),
            moves: Vec::new(),
            clocks: Clocks::new(terms.limits, [0; 2]),
            resting: false,
        }
    }

    /// The terms agreed on. The limits in force, which may be looser for now, are in the clocks.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's stones in order, Black first. Their colours alternate unless somebody has passed.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Counted from 1.
    pub fn round_number(&self) -> usize {
        self.past.len() + 1
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().map(Arc::as_ref).chain([&self.round])
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn points(&self, seat: Seat) -> i32 {
        self.rounds().map(|round| round.points(seat)).sum()
    }

    /// Who has more points.
    pub fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.points(seat) > self.points(seat.other()))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.round.outcome, Some(Outcome::Time(_)))
    }

    /// Whether the round has its first stone and no result yet.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && self.round.outcome.is_none()
    }

    /// Whether any round has a stone.
    pub fn has_stones(&self) -> bool {
        !self.past.is_empty() || !self.moves.is_empty()
    }

    /// Whether there is neither a stone nor a point: nothing to lose by starting again.
    pub fn is_blank(&self) -> bool {
        self.past.is_empty() && self.round.is_blank()
    }

    /// The match to file, which ends with the last round in which something happened.
    pub fn as_played(&self) -> Contest {
        let mut played = self.clone();
        if self.round.is_blank()
            && let Some(last) = played.past.pop()
        {
            for (colour, point) in last.moves_and_passes() {
                if let Some(point) = point {
                    played.board.set(point, Some(colour));
                    played.moves.push(point);
                }
            }
            played.round = Arc::unwrap_or_clone(last);
        }
        played
    }

    /// The seat that faces the computer, if it plays.
    pub fn person(&self) -> Option<Seat> {
        self.terms.computer.seat().map(Seat::other)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.round.outcome.is_none() && self.terms.computer.seat() == Some(self.round.turn())
    }

    /// Who would lose by Resign.
    pub fn resigner(&self) -> Seat {
        self.person().unwrap_or(self.round.turn())
    }

    /// Whether time counts. Swap and Swap2 leave a player all the time to choose a colour.
    pub fn clocks_run(&self) -> bool {
        let is_untimed = self.terms.opening.starts_without_colours()
            && matches!(self.round.stage(), Stage::Choosing { .. });
        self.is_under_way()
            && !self.resting
            && !is_untimed
            && self.computers_spare_time() != Some(0)
    }

    /// The computer plans within its limits. If the machine holds it up, its clock stops just short.
    fn computers_spare_time(&self) -> Option<u64> {
        let left = self.clocks.time_left(self.round.turn()).filter(|_| self.is_computers_turn());
        left.map(|left| left.saturating_sub(1))
    }

    /// The stones that won the round.
    pub fn winning_stones(&self) -> Vec<Point> {
        match (self.round.outcome, self.moves.last()) {
            (Some(Outcome::Five(_)), Some(&last)) => {
                self.board.winning_stones(last, self.terms.rule)
            }
            _ => Vec::new(),
        }
    }

    /// Runs the clocks for `millis`, or until a limit is reached, and applies its penalty.
    pub fn spend(&mut self, millis: u64) -> Option<Timeout> {
        if !self.clocks_run() {
            return None;
        }
        let seat = self.round.turn();
        let millis = self.computers_spare_time().map_or(millis, |spare| spare.min(millis));
        let timeout = self.clocks.spend(seat, millis)?;
        match timeout {
            Timeout::Move => self.round.penalties[seat as usize] += 1,
            Timeout::Total => self.round.outcome = Some(Outcome::Time(seat.other())),
        }
        Some(timeout)
    }

    /// Goes on from a finished round, unless it ended the match. Tells whether it did.
    pub fn next_round(&mut self) -> bool {
        let goes_on = self.round.outcome.is_some() && !self.is_over();
        if goes_on {
            // A copy has none of the spare room that growing left in its list.
            let finished = self.clear_board().clone();
            self.past.push(Arc::new(finished));
        }
        goes_on
    }

    /// Plays this round again from an empty board. Penalties and time spent stand.
    pub fn restart_round(&mut self) {
        if self.is_under_way() {
            self.round.penalties = self.clear_board().penalties;
        }
    }

    fn clear_board(&mut self) -> Round {
        self.board = Board::new(self.terms.size);
        self.moves.clear();
        self.clocks.start_round(self.terms.limits);
        std::mem::replace(&mut self.round, Round::new(self.terms.opening))
    }

    /// A looser limit applies at once, and a tighter one from the next empty board.
    pub fn set_limits(&mut self, limits: Limits) {
        let limits = limits.in_effect();
        self.terms.limits = limits;
        if self.moves.is_empty() {
            self.clocks.start_round(limits);
        } else if !self.is_over() {
            self.clocks.loosen(limits);
        }
    }

    /// Whether someone who faces the computer has done anything in this round.
    pub fn person_has_played(&self) -> bool {
        self.person().is_some_and(|person| self.round.actors().contains(&person))
    }

    /// The level that this round's result counts against.
    pub fn counted_level(&self) -> u8 {
        self.round.least_level.unwrap_or(self.terms.level)
    }

    pub fn set_level(&mut self, level: u8) {
        let so_far = self.counted_level();
        let least = if self.round.outcome.is_some() { so_far } else { so_far.min(level) };
        self.round.least_level = (self.person_has_played() && least != level).then_some(least);
        self.terms.level = level;
    }

    pub fn set_undo_rule(&mut self, undo: UndoRule) {
        self.terms.undo = undo;
    }
}
