//! The proof search. Lengths count the attacker's moves, the five included.
//!
//! Most defences change nothing, so the attacker first repeats the proof of a twin: the same
//! position without the idle stones. A `twin` argument is the difference between the two keys.

use std::collections::BinaryHeap;

use super::proof_table::ProofTable;
use crate::cell::{Cell, CellSet};
use crate::score::plies_to_end;
use crate::search::{Search, Setup};
use crate::tables::Tables;
use crate::transposition::TranspositionTable;
use crate::{Position, Request, Thought, Threat, Tuning, Watch};
use game::{Colour, Point, Rule};

/// Twice this many stones must fit on a [`Position`], with room for renju's recursion.
pub const MAX_MOVES: u8 = 60;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Wins this short are looked for without the main search.
const SHORT: u8 = 3;

/// Which moves the attacker tries. The defender always tries all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Threats,
    Everything,
    /// The twin's move, or a short win.
    Repeat,
    /// Those, and then the main search's suggestion.
    Guided,
}

/// What the engine lends to the solver.
pub struct Means<'a> {
    pub tables: &'a Tables,
    pub tuning: Tuning,
    pub table_bytes: usize,
}

pub struct Prover<'a> {
    pub position: Position<'a>,
    /// The stones since the request's position.
    path: Vec<(Cell, Colour)>,
    request: &'a Request,
    pub watch: &'a mut dyn Watch,
    tuning: Tuning,
    tt: TranspositionTable,
    proof_table: ProofTable,
    /// The nodes for each suggestion, and whether one has run out of them.
    pub effort: u64,
    pub wants_effort: bool,
    pub nodes: u64,
    pub max_nodes: u64,
    pub millis: Option<u64>,
    pub stopped: bool,
    /// The first move of the win that [`Prover::attack`] last returned.
    pub best: Cell,
}

impl<'a> Prover<'a> {
    pub fn new(means: Means<'a>, request: &'a Request, watch: &'a mut dyn Watch) -> Prover<'a> {
        let tt = TranspositionTable::new(means.table_bytes / 2);
        let proof_table = ProofTable::new(means.table_bytes / 2);
        Prover {
            position: Position::new(means.tables, &request.board, request.to_move),
            path: Vec::new(),
            request,
            watch,
            tuning: means.tuning,
            tt,
            proof_table,
            effort: 0,
            wants_effort: false,
            nodes: 0,
            max_nodes: request.max_nodes.unwrap_or(u64::MAX),
            millis: request.millis,
            stopped: false,
            best: Cell::NONE,
        }
    }

    pub fn win_within(&mut self, moves: u8) -> Option<u8> {
        self.attack(moves, Way::Threats, 0).or_else(|| self.attack(moves, Way::Everything, 0))
    }

    /// The length of a win for the side to move, if one of at most `left` moves is found.
    pub fn attack(&mut self, left: u8, way: Way, twin: u64) -> Option<u8> {
        let (position, side) = (&self.position, self.position.side());
        let (own, in_check) = (position.tally(side), position.tally(side.other()).fives() > 0);
        if left >= 1 && own.fives() > 0 {
            self.best = position.find(side, Threat::Five)?;
            return Some(1);
        } else if left < 2 || self.stopped {
            return None;
        } else if !in_check && own.open_fours() > 0 && !position.is_restricted(side.other()) {
            self.best = position.find(side, Threat::OpenFour)?;
            return Some(2);
        } else if left == 2 && own.open_fours() == 0 && self.request.rule != Rule::Renju {
            return None;
        }
        let key = position.key();
        let mut entry = self.proof_table.get(key);
        if let Some((best, moves)) = entry.win().filter(|win| win.1 <= left) {
            self.best = best;
            return Some(moves);
        } else if entry.failed_in.get(way as usize).is_some_and(|&failed| failed >= left) {
            return None;
        }
        let model = self.proof_table.get(key ^ twin).win().filter(|_| twin != 0).map(|win| win.0);
        let win = if in_check {
            let block = position.find(side.other(), Threat::Five)?;
            // Where the twin had no four to block, the block is one more idle stone.
            let idle = if model == Some(block) { 0 } else { !position.key_after(block) ^ key };
            self.try_move(block, left, way, twin ^ idle)
        } else {
            self.choose(left, way, model, twin)
        };
        match (win, entry.failed_in.get_mut(way as usize)) {
            (Some((best, moves)), _) => entry.set_win(best, moves),
            (None, Some(failed)) if !self.stopped => *failed = left,
            _ => return None,
        }
        self.proof_table.set(key, entry);
        self.best = win?.0;
        Some(win?.1)
    }

    fn choose(&mut self, left: u8, way: Way, model: Option<Cell>, twin: u64) -> Option<(Cell, u8)> {
        let repeated = model.and_then(|cell| self.try_move(cell, left, Way::Repeat, twin));
        if repeated.is_some() {
            return repeated;
        } else if matches!(way, Way::Threats | Way::Everything) {
            let moves = self.attacks(left, way);
            return moves.into_iter().find_map(|cell| self.try_move(cell, left, way, 0));
        }
        match (2..=SHORT.min(left)).find_map(|moves| self.attack(moves, Way::Threats, 0)) {
            Some(moves) => Some((self.best, moves)),
            None if way == Way::Guided => {
                let cell = self.suggestion()?;
                self.try_move(cell, left, way, 0)
            }
            None => None,
        }
    }

    fn attacks(&self, left: u8, way: Way) -> Vec<Cell> {
        let (position, side) = (&self.position, self.position.side());
        // A win in three must threaten a win in two, which takes at least a closed three.
        let least = match (left, way) {
            (2, _) => Threat::Four,
            (_, Way::Threats) => Threat::Three,
            (3, _) => Threat::ClosedThree,
            _ => Threat::None,
        };
        let cells = position.defences().unwrap_or(*position.empty());
        self.ranked(
            cells.into_iter().filter(|&cell| position.threat(cell, side) >= least).collect(),
        )
    }

    fn try_move(&mut self, cell: Cell, left: u8, way: Way, twin: u64) -> Option<(Cell, u8)> {
        if !self.position.empty().contains(cell) || !self.position.allows(cell) {
            return None;
        }
        self.make(cell);
        let rest = self.defend(left - 1, way, twin);
        self.unmake();
        Some((cell, rest? + 1))
    }

    /// The most moves that the opponent needs, if at most `left` beat every move of this side.
    pub fn defend(&mut self, left: u8, way: Way, twin: u64) -> Option<u8> {
        let side = self.position.side();
        let (own, other) = (self.position.tally(side), self.position.tally(side.other()));
        if self.stopped || own.fives() > 0 || (other.fives() == 0 && own.open_fours() > 0) {
            return None;
        }
        // A reply that fights back leaves the attacker far fewer tries than a pass does.
        if way == Way::Everything && left > 2 {
            let replies = self.replies();
            let likeliest = replies.into_iter().max_by_key(|&cell| self.position.policy(cell))?;
            self.answer(likeliest, left, way, 0)?;
        }
        // The replies that are not listed do no more than a pass.
        self.position.pass();
        let (passed, after_pass) = (self.position.key(), self.attack(left, way, twin));
        self.position.pass();
        let mut longest = after_pass?;
        let replies = self.replies();
        let replies = self.ranked(replies);
        // Fours come last, when the twins that they need have been proved.
        for fours in [false, true] {
            for &cell in &replies {
                if self.position.shape(cell, side).has_four() == fours {
                    let key = self.position.key_after(cell);
                    let has_twin = twin != 0 && self.proof_table.get(key ^ twin).won_in > 0;
                    let twin = if has_twin { twin } else { key ^ passed };
                    longest = longest.max(self.answer(cell, left, way, twin)?);
                }
            }
        }
        // With no legal move the game is drawn.
        (!replies.is_empty()).then_some(longest)
    }

    pub fn answer(&mut self, reply: Cell, left: u8, way: Way, twin: u64) -> Option<u8> {
        self.make(reply);
        let moves = self.attack(left, way, twin);
        self.unmake();
        moves
    }

    /// The legal moves that may do more than a pass; empty only if there is no legal move.
    pub fn replies(&mut self) -> CellSet {
        let position = &mut self.position;
        let attacker = position.side().other();
        let cells = match position.find(attacker, Threat::Five) {
            Some(block) if position.allows(block) => Some([block].into_iter().collect()),
            // Under renju a stone anywhere can change what is forbidden.
            _ if self.request.rule == Rule::Renju => None,
            _ => position.defences(),
        };
        let cells = cells.unwrap_or(*position.empty());
        cells.into_iter().filter(|&cell| position.allows(cell)).collect()
    }

    /// Most promising first.
    pub fn ranked(&self, cells: CellSet) -> Vec<Cell> {
        let rank = |cell: Cell| -self.position.policy(cell) << 10 | i32::from(cell.0);
        let ranks = BinaryHeap::from_iter(cells.into_iter().map(rank)).into_sorted_vec();
        ranks.iter().map(|&rank| Cell(rank as u16 & 1023)).collect()
    }

    /// The move with which the main search believes that it wins.
    fn suggestion(&mut self) -> Option<Cell> {
        let mut request = Request {
            to_move: self.position.side(),
            seed: None,
            millis: self.millis,
            max_nodes: Some(self.effort.min(self.max_nodes.saturating_sub(self.nodes))),
            max_depth: None,
            ..self.request.clone()
        };
        for &(cell, colour) in &self.path {
            request.board.set(cell.point(), Some(colour));
            request.recent = [Some(cell.point()), request.recent[0]];
        }
        let setup = Setup::new(self.position.tables, &mut self.tt, self.tuning);
        let mut watch = UntilDecided { outer: self.watch, decided: None };
        let thought = Search::new(setup, &request, &mut watch).run(0)?;
        // An iteration that was cut short may have lost sight of the result.
        let (best, score) = watch.decided.unwrap_or((thought.best, thought.score));
        self.nodes += thought.nodes;
        self.wants_effort |= thought.nodes >= self.effort;
        self.poll();
        (plies_to_end(score)? > 0).then_some(Cell::of(best))
    }

    pub fn make(&mut self, cell: Cell) {
        self.path.push((cell, self.position.side()));
        self.position.make(cell);
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll();
        }
    }

    pub fn unmake(&mut self) {
        self.path.pop();
        self.position.unmake();
    }

    fn poll(&mut self) {
        self.stopped |= self.nodes >= self.max_nodes
            || self.watch.should_stop()
            || self.millis.is_some_and(|millis| self.watch.elapsed_millis() >= millis);
    }
}

/// Stops the main search as soon as it sees a forced result.
struct UntilDecided<'a> {
    outer: &'a mut dyn Watch,
    decided: Option<(Point, i32)>,
}

impl Watch for UntilDecided<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.outer.elapsed_millis()
    }

    fn should_stop(&mut self) -> bool {
        self.decided.is_some() || self.outer.should_stop()
    }

    fn progress(&mut self, thought: &Thought) {
        self.decided =
            self.decided.or(plies_to_end(thought.score).map(|_| (thought.best, thought.score)));
    }
}
