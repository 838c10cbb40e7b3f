//! What a player may do in a round, and what comes of it.

use super::{Act, Choice, Contest, Objection, Outcome, Seat, Stage, UndoRule};
use crate::game::{Colour, Forbidden, Point, Rule};

/// Under renju, a player may pass once this many stones are down.
const STONES_BEFORE_PASSING: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    PlaysOn,
    /// Six or more in a row, where only five wins.
    Overline,
    Won,
    Drawn,
}

/// Why an act was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAFreePoint,
    Forbidden(Forbidden),
    Opening(Objection),
    MayNotPass,
    RoundOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRefusal {
    NoStone,
    UsedUp(Seat),
    RoundOver,
}

impl Contest {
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

    /// What it means to click `point` now.
    pub fn act_at(&self, point: Point) -> Act {
        match self.round.stage() {
            Stage::Offering(_) => Act::Offer(point),
            _ => Act::Place(point),
        }
    }

    /// What stands against `act` by the player whose turn it is.
    pub fn refusal(&self, act: Act) -> Option<Refusal> {
        let may_pass = self.terms.rule == Rule::Renju && self.moves.len() >= STONES_BEFORE_PASSING;
        match act {
            _ if self.round.outcome.is_some() => return Some(Refusal::RoundOver),
            Act::Pass if !may_pass => return Some(Refusal::MayNotPass),
            Act::Place(point) | Act::Offer(point)
                if !self.board.contains(point) || self.board.at(point).is_some() =>
            {
                return Some(Refusal::NotAFreePoint);
            }
            _ => {}
        }
        match (self.round.progress().objection(act, &self.board), act) {
            (Some(objection), _) => Some(Refusal::Opening(objection)),
            (None, Act::Place(point)) if self.is_restricted() => {
                self.board.forbidden(point).map(Refusal::Forbidden)
            }
            _ => None,
        }
    }

    /// Does `act` for the player whose turn it is.
    pub fn act(&mut self, act: Act) -> Result<Placed, Refusal> {
        if let Some(refusal) = self.refusal(act) {
            return Err(refusal);
        }
        let (seat, colour) = (self.round.turn(), self.round.next_colour());
        let placed = match act {
            Act::Place(point) => self.put_stone(point, colour),
            Act::Pass if self.round.acts().last() == Some(&Act::Pass) => Placed::Drawn,
            _ => Placed::PlaysOn,
        };
        self.round.outcome = match placed {
            Placed::Won => Some(Outcome::Five(seat)),
            Placed::Drawn => Some(Outcome::Draw),
            Placed::PlaysOn | Placed::Overline => None,
        };
        self.round.push(act);
        if self.clocks.limits().increment > 0 && self.round.turn() != seat {
            self.clocks.end_turn(seat, self.round.turns_of(seat));
        }
        self.resting = false;
        self.clocks.restart_move();
        Ok(placed)
    }

    fn put_stone(&mut self, point: Point, colour: Colour) -> Placed {
        let rule = self.terms.rule;
        self.board.set(point, Some(colour));
        self.moves.push(point);
        if !self.board.winning_stones(point, rule).is_empty() {
            Placed::Won
        } else if !self.board.points().any(|free| self.board.allows(free, colour.other(), rule)) {
            Placed::Drawn
        } else if self.board.is_in_overline(point) {
            Placed::Overline
        } else {
            Placed::PlaysOn
        }
    }

    pub fn place(&mut self, point: Point) -> Result<Placed, Refusal> {
        self.act(Act::Place(point))
    }

    /// Takes a colour or extends the opening, if that is what the round is waiting for.
    pub fn choose(&mut self, choice: Choice) {
        _ = self.act(Act::Choose(choice));
    }

    /// The index of the earliest act that Undo would take back. Against the computer, that is the
    /// person's last.
    pub fn undo_target(&self) -> Result<usize, UndoRefusal> {
        if !self.round.outcome.is_none_or(Outcome::follows_from_acts) {
            return Err(UndoRefusal::RoundOver);
        }
        let (actors, computer) = (self.round.actors(), self.terms.computer.seat());
        let index = actors.iter().rposition(|&seat| Some(seat) != computer);
        let index = index.ok_or(UndoRefusal::NoStone)?;
        let seat = actors[index];
        if self.terms.undo == UndoRule::Once
            && self.round.undos[seat as usize] > 0
            && !self.may_withdraw_offer()
        {
            return Err(UndoRefusal::UsedUp(seat));
        }
        Ok(index)
    }

    /// Whether a person is still offering, so that taking an offer back costs no undo.
    pub fn may_withdraw_offer(&self) -> bool {
        matches!((self.round.stage(), self.round.acts()), (Stage::Offering(_), [.., Act::Offer(_)]))
            && !self.is_computers_turn()
    }

    /// Takes the last act back, with the computer's reply, and tells who was charged for it.
    pub fn undo(&mut self) -> Result<Seat, UndoRefusal> {
        let index = self.undo_target()?;
        let seat = self.round.actors()[index];
        let (cost, used) = (u32::from(!self.may_withdraw_offer()), self.round.undos[seat as usize]);
        self.round.undos[seat as usize] = used.saturating_add(cost);
        for &act in &self.round.acts()[index..] {
            if let Act::Place(point) = act {
                self.board.set(point, None);
                self.moves.pop();
            }
        }
        self.round.rewind(index);
        // The level may have been changed at the result.
        self.set_level(self.terms.level);
        self.clocks.restart_move();
        Ok(seat)
    }

    pub fn resign(&mut self, loser: Seat) {
        self.end_round(Outcome::Resignation(loser.other()));
    }

    pub fn agree_draw(&mut self) {
        self.end_round(Outcome::AgreedDraw);
    }

    pub(super) fn end_round(&mut self, outcome: Outcome) {
        if self.is_under_way() {
            self.round.outcome = Some(outcome);
        }
    }
}
