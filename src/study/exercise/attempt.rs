//! A pupil's attempt at one of a coach's puzzles. The record judges it as far as it reaches, and
//! the solver from there on.

use std::iter::successors;

use super::answer::{answer, is_bad, is_right, moves_after};
use crate::game::{Colour, Forbidden, Point, Rule};
use crate::record::{NodeId, Record};
use crate::study::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// No answer is recorded, and the solver looks for one.
    Seeking,
    /// It has found none.
    NoAnswer,
    /// The game is over, or its rule is one that we lack.
    Unplayable,
    Fresh,
    /// The last move is not one that the record judges, and waits for the solver.
    Judging,
    /// The last move was a recorded answer.
    Right,
    /// The solver has proved it, and would need this many more.
    Winning(usize),
    /// The record judges it bad.
    Bad,
    /// It is no recorded answer, and no win was proved after it.
    Unproved,
    /// The opponent wins after it.
    Lost,
    Solved,
    Shown,
}

pub struct Attempt {
    pub node: NodeId,
    pub start: Snapshot,
    /// Both sides' stones since the start, each with its node while the record has one.
    pub played: Vec<(Option<NodeId>, Point)>,
    pub stage: Stage,
    /// The opponent's next stone, and how the attempt stands after it.
    pub reply: Option<((Option<NodeId>, Point), Stage)>,
    /// Why the last point was refused.
    pub refusal: Option<Forbidden>,
    pub has_seen_solution: bool,
    pub solution: Vec<(Option<NodeId>, Point)>,
}

impl Attempt {
    pub fn new(record: &Record, node: NodeId) -> Attempt {
        let mut path = record.tree.path_to(node);
        // The side to move may be named in a step of its own, after the stones.
        let is_remark =
            |&it: &NodeId| record.tree.played(it).is_none() && record.setup(it).next().is_none();
        let later = successors(record.tree.first_child(node), |&it| record.tree.first_child(it));
        path.extend(later.take_while(is_remark));
        let start = Snapshot::after(record, &path);
        let solution = answer(record, node, start.to_move, &[]);
        let stage = match solution.is_empty() {
            _ if start.is_over() || start.foreign_rule.is_some() => Stage::Unplayable,
            true => Stage::Seeking,
            false => Stage::Fresh,
        };
        let (played, reply, refusal, has_seen_solution) = Default::default();
        Attempt { node, start, played, stage, reply, refusal, has_seen_solution, solution }
    }

    pub fn position(&self) -> Snapshot {
        let points: Vec<_> = self.played.iter().map(|stone| stone.1).collect();
        Snapshot { moves: Vec::new(), ..self.start.clone() }.then(&points)
    }

    pub fn player(&self) -> Colour {
        self.start.to_move
    }

    pub fn is_puzzle(&self) -> bool {
        !matches!(self.stage, Stage::Seeking | Stage::NoAnswer | Stage::Unplayable)
    }

    pub fn awaits_player(&self) -> bool {
        self.reply.is_none()
            && matches!(self.stage, Stage::Fresh | Stage::Right | Stage::Winning(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Bad | Stage::Unproved | Stage::Lost)
    }

    /// Plays the player's stone, and tells whether it could be played.
    pub fn place(&mut self, record: &Record, point: Point) -> bool {
        let (Snapshot { board, rule, .. }, player) = (self.position(), self.player());
        if !self.awaits_player() || board.at(point).is_some() {
            return false;
        }
        self.refusal =
            board.forbidden(point).filter(|_| rule == Rule::Renju && player == Colour::Black);
        if self.refusal.is_some() {
            return false;
        }
        let before = self.played.last().map_or(Some(self.node), |stone| stone.0);
        let ways = before.into_iter().flat_map(|node| moves_after(record, node, player));
        let node = ways.filter(|way| way.1 == point).map(|way| way.0).next();
        self.played.push((node, point));
        self.stage = match before.zip(node) {
            _ if self.position().winner().is_some() => Stage::Solved,
            Some((_, node)) if is_bad(record, node) => self.follow(record, node, Stage::Bad),
            Some((before, node)) if is_right(record, before, node, player) => {
                self.follow(record, node, Stage::Right)
            }
            _ => Stage::Judging,
        };
        true
    }

    /// Answers the recorded move at `node`, which is right or bad, as the record does.
    fn follow(&mut self, record: &Record, node: NodeId, verdict: Stage) -> Stage {
        let left = answer(record, self.node, self.player(), &self.played).len() - self.played.len();
        let mut after = if verdict == Stage::Right && left < 2 { Stage::Solved } else { verdict };
        let Some((reply, point)) = moves_after(record, node, self.player().other()).next() else {
            return after;
        };
        if verdict == Stage::Right && self.position().then(&[point]).winner().is_some() {
            after = Stage::Lost;
        } else if verdict == Stage::Right && left == 0 {
            return after;
        }
        self.reply = Some(((Some(reply), point), after));
        Stage::Judging
    }

    /// Takes the solver's verdict on the position.
    pub fn hear(&mut self, winner: Option<Colour>, line: &[Point]) {
        let wins = winner == Some(self.player()) && !line.is_empty();
        match (self.stage, line.first()) {
            (Stage::Seeking, _) if wins => {
                self.solution = line.iter().map(|&point| (None, point)).collect();
                self.stage = Stage::Fresh;
            }
            (Stage::Seeking, _) => self.stage = Stage::NoAnswer,
            (_, Some(&point)) if winner.is_some() => {
                let after = if wins { Stage::Winning(line.len() / 2) } else { Stage::Lost };
                self.reply = Some(((None, point), after));
            }
            _ => self.stage = Stage::Unproved,
        }
    }

    /// Puts down the opponent's stone, if one is waiting.
    pub fn play_reply(&mut self) -> bool {
        let Some((stone, stage)) = self.reply.take() else { return false };
        self.played.push(stone);
        self.stage = stage;
        true
    }

    /// Takes back a wrong move and its reply, or else starts again.
    pub fn retry(&mut self) {
        self.played.truncate(if self.has_failed() { (self.played.len() - 1) & !1 } else { 0 });
        (self.stage, self.reply, self.refusal) = (Stage::Fresh, None, None);
    }

    pub fn show_solution(&mut self) {
        (self.played, self.has_seen_solution) = (self.solution.clone(), true);
        (self.stage, self.reply, self.refusal) = (Stage::Shown, None, None);
    }
}
