//! Finds what was wrong with one move. The search says where to look, and the rules or the solver
//! give the reason.

use super::chance::{FAIR, SLIM};
use super::inquiry::{Answered, Candidate, Inquiry};
use super::mistake::{Mistake, Reason};
use super::rows::{Row, blocks, keys, rows_made, rows_of_kind};
use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::{Point, Rule};

/// In plies. A longer win is no lesson, unless it decided the game.
pub const SHORT_WIN: i32 = 7;
/// In percent. Less is within the engine's doubt.
pub const LEAST_DROP: i32 = 8;

/// A move, and what is known of it.
pub struct Case<'a> {
    pub index: usize,
    pub before: &'a Request,
    pub played: Point,
    pub after: &'a Request,
    /// The mover's. A closer look corrects the first.
    pub chances: [i32; 2],
    /// Whether a short win was seen for the side to move, before and after.
    pub short_wins: [bool; 2],
    /// Whether the move may be the one that lost the game.
    pub is_suspect: bool,
}

type Verdict = Answered<Option<Mistake>>;

impl Case<'_> {
    pub fn examine(&mut self, inquiry: &mut Inquiry) -> Verdict {
        let own_fours = own_rows(self.before, true);
        if !own_fours.is_empty() {
            let (fives, missed) = (keys(&own_fours), Reason::FiveMissed);
            let is_missed = !fives.contains(&self.played);
            return Ok(is_missed.then(|| self.mistake(missed, own_fours, vec![fives[0]], fives)));
        }
        let fours = their_rows(self.before, true);
        if !fours.is_empty() {
            return self.unblocked_four(fours, inquiry);
        }
        let own_threes = own_rows(self.before, false);
        // After a four of the mover's, it is the next move that must see to the three.
        let threes_left = match their_rows(self.after, true).is_empty() {
            true => own_rows(self.after, false),
            false => Vec::new(),
        };
        if !threes_left.is_empty() && own_threes.is_empty() {
            return self.unblocked_three(threes_left, inquiry);
        }
        let [before, after] = self.chances;
        if !own_threes.is_empty() && after < 100 && !keys(&own_threes).contains(&self.played) {
            return self.missed_win(own_threes, inquiry);
        }
        let is_lost = after < SLIM && (self.is_suspect || self.short_wins[1]);
        if before == 100 && after < 100 && (self.short_wins[0] || is_lost) {
            return self.missed_win(Vec::new(), inquiry);
        }
        if is_lost && before >= SLIM { self.allowed_win(inquiry) } else { Ok(None) }
    }

    fn unblocked_four(&mut self, fours: Vec<Row>, inquiry: &mut Inquiry) -> Verdict {
        let (Request { board, to_move, rule, .. }, fives) = (self.before, keys(&fours));
        if fives.len() > 1 || fives[0] == self.played || !board.allows(fives[0], *to_move, *rule) {
            return Ok(None);
        }
        if self.chances[0] > 0 {
            self.chances[0] = inquiry.best_of(self.before, &fives)?[0].chance;
        }
        Ok(Some(self.mistake(Reason::FourNotBlocked, fours, fives.clone(), fives)))
    }

    fn unblocked_three(&mut self, threes: Vec<Row>, inquiry: &mut Inquiry) -> Verdict {
        let Request { board, to_move, rule, .. } = self.before;
        let (mut better, mut is_better_estimated) = (self.blocks(), false);
        if self.chances[0] > 0 {
            let mut best = inquiry.best_of(self.before, &better)?;
            let chance = best.first().map_or(0, |best| best.chance);
            // A four may do what no block can.
            if chance < FAIR
                && let Some(other) = inquiry.holding_move(self.before, better)?
                && other.chance >= chance + LEAST_DROP
            {
                (best, is_better_estimated) = (vec![other], true);
            }
            self.chances[0] = best.first().map_or(0, |best| best.chance);
            better = best.iter().map(|best| best.point).collect_vec();
        }
        if better.is_empty() {
            return Ok(None);
        }
        let mut line = vec![threes[0].keys[0]];
        let mut fours = rows_made(&self.after.board, line[0], to_move.other(), *rule);
        fours.retain(|row| row.is_four);
        if let [one, other, ..] = keys(&fours)[..] {
            line.extend(if board.allows(one, *to_move, *rule) {
                [one, other]
            } else {
                [other, one]
            });
        }
        let mistake = self.mistake(Reason::ThreeNotBlocked, threes, line, better);
        Ok(Some(Mistake { is_better_estimated, ..mistake }))
    }

    fn missed_win(&mut self, threes: Vec<Row>, inquiry: &mut Inquiry) -> Verdict {
        let line = inquiry.proof(self.before)?;
        if line.first().is_none_or(|&first| first == self.played) {
            return Ok(None);
        }
        // A slower win is no mistake, though an open four is only excused by a forced one.
        let still_won = if threes.is_empty() { 100 - SLIM } else { 100 };
        if self.chances[1] > 100 - FAIR && 100 - inquiry.second_look(self.after)? >= still_won {
            return Ok(None);
        }
        let (reason, better) = match threes.is_empty() {
            true => (Reason::ForcedWinMissed, vec![line[0]]),
            false => (Reason::OpenFourMissed, keys(&threes)),
        };
        self.chances[0] = 100;
        Ok(Some(self.mistake(reason, threes, line, better)))
    }

    /// Looks for a move that holds, and then for the proof that the one played does not.
    pub fn allowed_win(&mut self, inquiry: &mut Inquiry) -> Verdict {
        let held = inquiry.holding_move(self.before, vec![self.played])?;
        let Some(held @ Candidate { point, chance, .. }) = held else {
            self.chances[0] = self.chances[0].min(self.chances[1].max(SLIM - 1));
            return Ok(None);
        };
        self.chances[0] = chance;
        if chance < self.chances[1] + LEAST_DROP || !held.is_settled() && !self.is_suspect {
            return Ok(None);
        }
        let line = if self.chances[1] < SLIM { inquiry.proof(self.after)? } else { Vec::new() };
        let Request { board, to_move, rule, .. } = self.after;
        let made = line.first().map_or(Vec::new(), |&it| rows_made(board, it, *to_move, *rule));
        let blocks = self.blocks();
        let (reason, rows) = match line.len() {
            0 if !self.is_suspect => return Ok(None),
            0 => (Reason::PositionWeakened, Vec::new()),
            _ if made.len() > 1 => (Reason::DoubleThreatAllowed, made),
            _ if ends_in_trap(self.after, &line) => (Reason::ForbiddenTrapAllowed, Vec::new()),
            _ if blocks.contains(&self.played) && blocks.contains(&point) => {
                (Reason::WrongBlock, their_rows(self.before, false))
            }
            _ => (Reason::ForcedWinAllowed, Vec::new()),
        };
        Ok(Some(Mistake {
            is_better_estimated: true,
            ..self.mistake(reason, rows, line, vec![point])
        }))
    }

    fn blocks(&self) -> Vec<Point> {
        let Request { board, to_move, rule, .. } = self.before;
        blocks(board, &their_rows(self.before, false), to_move.other(), *rule)
    }

    fn mistake(
        &self,
        reason: Reason,
        rows: Vec<Row>,
        line: Vec<Point>,
        better: Vec<Point>,
    ) -> Mistake {
        let (index, colour, played) = (self.index, self.before.to_move, self.played);
        let (was_lost, is_better_estimated) = (self.chances[0] == 0, false);
        Mistake { index, colour, played, reason, rows, better, is_better_estimated, line, was_lost }
    }
}

fn own_rows(position: &Request, is_four: bool) -> Vec<Row> {
    rows_of_kind(&position.board, position.to_move, position.rule, is_four)
}

fn their_rows(position: &Request, is_four: bool) -> Vec<Row> {
    rows_of_kind(&position.board, position.to_move.other(), position.rule, is_four)
}

/// Whether the winner's last four is a single one, which the loser is not allowed to block.
fn ends_in_trap(start: &Request, line: &[Point]) -> bool {
    let [earlier @ .., _, five] = line else { return false };
    let mut end = start.clone();
    earlier.iter().for_each(|&point| end.advance(point));
    end.rule == Rule::Renju
        && keys(&their_rows(&end, true)) == [*five]
        && !end.board.allows(*five, end.to_move, end.rule)
}
