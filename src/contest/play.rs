use std::sync::Arc;

use super::{Act, Choice, Clocks, Limits, Outcome, Round, Seat, Stage, Terms, Timeout, UndoRule};
use crate::game::{Board, Colour, Forbidden, Point, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    PlaysOn,
    /// Six or more in a row, where only five wins.
    Overline,
    Won,
    Drawn,
}

/// Why a stone was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAFreePoint,
    Forbidden(Forbidden),
    ColourNotChosen,
    RoundOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRefusal {
    NoStone,
    UsedUp(Seat),
    RoundOver,
}

/// A match in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub(super) terms: Terms,
    /// Shared, so that a copy of a long match costs little.
    pub(super) past: Vec<Arc<Round>>,
    pub(super) round: Round,
    pub(super) board: Board,
    pub(super) clocks: Clocks,
    /// Resumed, and no stone placed since.
    pub(super) resting: bool,
}

impl Contest {
    pub fn new(terms: Terms) -> Contest {
        Contest {
            terms,
            past: Vec::new(),
            round: Round::new(terms.opening),
            board: Board::new(terms.size),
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
        !self.round.moves().is_empty() && self.round.outcome.is_none()
    }

    /// Whether any round has a stone.
    pub fn has_stones(&self) -> bool {
        !self.past.is_empty() || !self.round.moves().is_empty()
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
            for (index, &point) in last.moves().iter().enumerate() {
                played.board.set(point, Some(Colour::of_move(index)));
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

    /// Whether time counts. It does not while a colour is being chosen, which is a dialog.
    pub fn clocks_run(&self) -> bool {
        self.is_under_way()
            && !self.resting
            && !matches!(self.round.stage(), Stage::Choosing { .. })
            && self.computers_spare_time() != Some(0)
    }

    /// The computer plans within its limits. If the machine holds it up, its clock stops just short.
    fn computers_spare_time(&self) -> Option<u64> {
        let left = self.clocks.time_left(self.round.turn()).filter(|_| self.is_computers_turn());
        left.map(|left| left.saturating_sub(1))
    }

    /// The points that the next stone may not take.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if self.is_restricted() && self.is_under_way() {
            self.board.forbidden_points()
        } else {
            Vec::new()
        }
    }

    fn is_restricted(&self) -> bool {
        self.terms.rule == Rule::Renju && self.round.next_colour() == Colour::Black
    }

    /// The stones that won the round.
    pub fn winning_stones(&self) -> Vec<Point> {
        match (self.round.outcome, self.round.moves().last()) {
            (Some(Outcome::Five(_)), Some(&last)) => {
                self.board.winning_stones(last, self.terms.rule)
            }
            _ => Vec::new(),
        }
    }

    pub fn place(&mut self, point: Point) -> Result<Placed, Refusal> {
        if self.round.outcome.is_some() {
            return Err(Refusal::RoundOver);
        }
        if !self.board.contains(point) || self.board.at(point).is_some() {
            return Err(Refusal::NotAFreePoint);
        }
        if matches!(self.round.stage(), Stage::Choosing { .. }) {
            return Err(Refusal::ColourNotChosen);
        }
        if self.is_restricted()
            && let Some(reason) = self.board.forbidden(point)
        {
            return Err(Refusal::Forbidden(reason));
        }
        let (seat, colour, rule) = (self.round.turn(), self.round.next_colour(), self.terms.rule);
        self.board.set(point, Some(colour));
        self.resting = false;
        self.round.push(Act::Place(point));
        self.clocks.restart_move();
        Ok(if !self.board.winning_stones(point, rule).is_empty() {
            self.round.outcome = Some(Outcome::Five(seat));
            Placed::Won
        } else if !self.board.points().any(|free| self.board.allows(free, colour.other(), rule)) {
            self.round.outcome = Some(Outcome::Draw);
            Placed::Drawn
        } else if self.board.is_in_overline(point) {
            Placed::Overline
        } else {
            Placed::PlaysOn
        })
    }

    /// Answers a swap opening's question for the player whose turn it is.
    pub fn choose(&mut self, choice: Choice) {
        let (Stage::Choosing { may_extend }, None) = (self.round.stage(), self.round.outcome)
        else {
            return;
        };
        if may_extend || choice != Choice::Extend {
            self.round.push(Act::Choose(choice));
        }
        self.clocks.restart_move();
    }

    /// The index of the earliest stone that Undo would take back. Against the computer, that is the
    /// person's last.
    pub fn undo_target(&self) -> Result<usize, UndoRefusal> {
        if !matches!(self.round.outcome, None | Some(Outcome::Five(_) | Outcome::Draw)) {
            return Err(UndoRefusal::RoundOver);
        }
        let is_persons =
            |&index: &usize| Some(self.round.placer(index)) != self.terms.computer.seat();
        let index = (0..self.round.moves().len()).rfind(is_persons).ok_or(UndoRefusal::NoStone)?;
        let seat = self.round.placer(index);
        if self.terms.undo == UndoRule::Once && self.round.undos[seat as usize] > 0 {
            return Err(UndoRefusal::UsedUp(seat));
        }
        Ok(index)
    }

    /// Takes the last stone back, with the computer's reply, and tells who was charged for it.
    pub fn undo(&mut self) -> Result<Seat, UndoRefusal> {
        let index = self.undo_target()?;
        let seat = self.round.placer(index);
        self.round.undos[seat as usize] = self.round.undos[seat as usize].saturating_add(1);
        while self.round.moves().len() > index
            && let Some(last) = self.round.take_back()
        {
            self.board.set(last, None);
        }
        // The level may have been changed at the result.
        self.set_level(self.terms.level);
        self.clocks.restart_move();
        Ok(seat)
    }

    pub fn resign(&mut self, loser: Seat) {
        if self.is_under_way() {
            self.round.outcome = Some(Outcome::Resignation(loser.other()));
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
            let finished = self.clear_board();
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
        self.clocks.start_round(self.terms.limits);
        std::mem::replace(&mut self.round, Round::new(self.terms.opening))
    }

    /// A looser limit applies at once, and a tighter one from the next empty board.
    pub fn set_limits(&mut self, limits: Limits) {
        self.terms.limits = limits;
        if self.round.moves().is_empty() {
            self.clocks.start_round(limits);
        } else if !self.is_over() {
            self.clocks.loosen(limits);
        }
    }

    /// Whether someone who faces the computer has a stone on the board.
    pub fn person_has_played(&self) -> bool {
        (0..self.round.moves().len()).any(|index| Some(self.round.placer(index)) == self.person())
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
