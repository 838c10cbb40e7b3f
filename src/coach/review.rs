//! A game's chances and mistakes. A glance at each position comes first, and then a closer look
//! at the moves, from the last to the first.

use super::chance::{SLIM, for_side, win_chance};
use super::examine::{Case, LEAST_DROP, SHORT_WIN};
use super::inquiry::{Answered, Ask, Finding, Inquiry};
use super::mistake::Mistake;
use crate::collect::CollectVec;
use crate::engine::{Engine, Request, plies_to_end};
use crate::game::{Colour, Point};

/// For closer looks: this many for each position, and in a short game as for `USUAL_LENGTH`.
const NODES_A_POSITION: u64 = 85_000;
const USUAL_LENGTH: usize = 41;
const NODES_FOR_ONE_MOVE: u64 = 500_000;
const MOST_TURNING_POINTS: usize = 4;
/// The moves that are tried as the cause of a loss that nothing else explains.
const MOST_GUESSES: usize = 3;

pub struct Review {
    /// Black's, for as many positions as have been seen.
    pub chances: Vec<i32>,
    /// In the order of the game.
    pub mistakes: Vec<Mistake>,
    /// What the engine must answer next. With nothing, the review is finished.
    pub asking: Option<Ask>,
    pub loser: Option<Colour>,
    /// So many first moves are never mistakes, since an opening left their players no free choice.
    pub unjudged: usize,
    /// The index of the mistake that lost the game.
    decisive: Option<usize>,
    positions: Vec<Request>,
    short_wins: Vec<bool>,
    /// The moves up to this one have yet to be examined.
    unexamined: usize,
    guesses: Vec<usize>,
    is_whole_game: bool,
    /// The answers so far to the step in hand.
    findings: Vec<Finding>,
    nodes_left: u64,
}

impl Review {
    /// `loser` is the one that the record states, if it does.
    pub fn new(positions: Vec<Request>, loser: Option<Colour>) -> Review {
        let nodes = NODES_A_POSITION * positions.len().max(USUAL_LENGTH) as u64;
        Review::begin(positions, loser, nodes, true)
    }

    /// Of the `moves` that were played from `start`.
    pub fn of_moves(start: Request, moves: &[Point], loser: Option<Colour>) -> Review {
        Review::new(positions(start, moves), loser)
    }

    /// A quick one, for a move of a game that goes on.
    pub fn of_move(before: Request, played: Point) -> Review {
        Review::begin(positions(before, &[played]), None, NODES_FOR_ONE_MOVE, false)
    }

    /// Likewise, but any win that it allows is sought, however long.
    pub fn of_suspect_move(before: Request, played: Point) -> Review {
        let loser = Some(before.to_move);
        Review::begin(positions(before, &[played]), loser, 2 * NODES_FOR_ONE_MOVE, false)
    }

    fn begin(positions: Vec<Request>, loser: Option<Colour>, nodes: u64, whole: bool) -> Review {
        let mut review = Review {
            chances: Vec::new(),
            mistakes: Vec::new(),
            asking: None,
            loser,
            unjudged: 0,
            decisive: None,
            unexamined: positions.len().saturating_sub(1),
            positions,
            short_wins: Vec::new(),
            guesses: Vec::new(),
            is_whole_game: whole,
            findings: Vec::new(),
            nodes_left: nodes,
        };
        review.advance();
        review
    }

    pub fn hear(&mut self, finding: Finding) {
        self.findings.push(finding);
        self.advance();
    }

    pub fn finish(&mut self, engine: &mut Engine) {
        while let Some(ask) = &self.asking {
            self.hear(ask.answer(engine));
        }
    }

    /// How much of the work is done, in percent.
    pub fn progress(&self) -> usize {
        let count = self.positions.len().max(1);
        50 * (self.chances.len() + count - self.unexamined) / count
    }

    pub fn decisive(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| Some(mistake.index) == self.decisive)
    }

    /// What to tell first of a lost game. A beginner learns less from a long forced win than from
    /// the plain oversight that followed it.
    pub fn plainest_cause(&self) -> Option<&Mistake> {
        let Some(decisive) = self.decisive() else {
            let last = self.mistakes.iter().rfind(|it| Some(it.colour) == self.loser);
            return last.filter(|_| self.asking.is_none());
        };
        let is_plainer = |it: &&Mistake| {
            it.was_lost && it.colour == decisive.colour && it.index > decisive.index
        };
        let oversight = self.mistakes.iter().rfind(is_plainer);
        oversight.filter(|_| !decisive.reason.is_plain()).or(Some(decisive))
    }

    /// The few that are worth telling, in the order of the game: the causes of the loss, the loser's
    /// last, and if there is room the winner's last.
    pub fn turning_points(&self) -> Vec<&Mistake> {
        let mut chosen = self.decisive.collect_vec();
        chosen.extend(
            self.plainest_cause().map(|it| it.index).filter(|&it| Some(it) != self.decisive),
        );
        for is_losers in [true, false] {
            for mistake in self.mistakes.iter().rev() {
                if (Some(mistake.colour) == self.loser) == is_losers
                    && chosen.len() < MOST_TURNING_POINTS
                    && !chosen.contains(&mistake.index)
                {
                    chosen.push(mistake.index);
                }
            }
        }
        self.mistakes.iter().filter(|mistake| chosen.contains(&mistake.index)).collect_vec()
    }

    /// Who was lost from the first position on, so that no move is to blame.
    pub fn already_lost(&self) -> Option<Colour> {
        self.loser.filter(|&loser| self.chances.iter().all(|&it| for_side(loser, it) < SLIM))
    }

    fn advance(&mut self) {
        self.asking = loop {
            let findings = std::mem::take(&mut self.findings);
            let mut inquiry = Inquiry { findings: findings.iter(), nodes_left: self.nodes_left };
            match self.step(&mut inquiry) {
                Ok(true) => {}
                Ok(false) => break None,
                Err(ask) => {
                    self.findings = findings;
                    break Some(*ask);
                }
            }
        };
    }

    /// Does the next piece of work, and tells whether there was one. It changes nothing before its
    /// last question has been answered.
    fn step(&mut self, inquiry: &mut Inquiry) -> Answered<bool> {
        if self.chances.len() < self.positions.len() {
            self.glance(inquiry)?;
        } else if self.unexamined > 0 {
            self.judge(self.unexamined, inquiry)?;
            self.unexamined -= 1;
        } else if let Some(index) = self.next_guess() {
            self.judge(index, inquiry)?;
            self.guesses.push(index);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn glance(&mut self, inquiry: &mut Inquiry) -> Answered<()> {
        let position = &self.positions[self.chances.len()];
        let (chance, plies) = match winner(position) {
            Some(winner) => (for_side(winner, 100), None),
            None => {
                let score = inquiry.glance(position)?.score;
                (for_side(position.to_move, win_chance(score)), plies_to_end(score))
            }
        };
        self.chances.push(chance);
        self.short_wins.push(matches!(plies, Some(1..=SHORT_WIN)));
        if self.is_whole_game && self.chances.len() == self.positions.len() {
            self.loser = match (winner(position), self.loser, chance) {
                (Some(winner), ..) => Some(winner.other()),
                (_, None, ..SLIM) => Some(Colour::Black),
                (_, None, _) if 100 - chance < SLIM => Some(Colour::White),
                (_, stated, _) => stated,
            };
        }
        Ok(())
    }

    fn judge(&mut self, index: usize, inquiry: &mut Inquiry) -> Answered<()> {
        let (before, after) = (&self.positions[index - 1], &self.positions[index]);
        let Some(played) = move_between(before, after).filter(|_| index > self.unjudged) else {
            return Ok(());
        };
        let colour = before.to_move;
        let [seen, outcome] = [index - 1, index].map(|at| for_side(colour, self.chances[at]));
        let is_suspect = self.decisive.is_none() && self.loser == Some(colour);
        let mut case = Case {
            index,
            before,
            played,
            after,
            // A position is as good as the move that was played in it turned out to be, or better.
            chances: [if seen > 0 { seen.max(outcome) } else { 0 }, outcome],
            short_wins: [self.short_wins[index - 1], self.short_wins[index]],
            is_suspect,
        };
        let is_guess = self.unexamined == 0;
        let found = if is_guess { case.allowed_win(inquiry) } else { case.examine(inquiry) }?;
        (self.chances[index - 1], self.nodes_left) =
            (for_side(colour, case.chances[0]), inquiry.nodes_left);
        if let Some(mistake) = found {
            if is_suspect && !mistake.was_lost && (outcome < SLIM || is_guess) {
                self.decisive = Some(index);
            }
            self.mistakes.insert(self.mistakes.partition_point(|it| it.index < index), mistake);
        }
        Ok(())
    }

    /// Of a game that slipped away, the loser's move that gave up the most that was never won back.
    fn next_guess(&self) -> Option<usize> {
        let loser = self.loser.filter(|_| self.decisive.is_none())?;
        let (mut best_later, mut worst, mut found) = (0, LEAST_DROP - 1, None);
        for index in (1..self.chances.len()).rev() {
            best_later = best_later.max(for_side(loser, self.chances[index]));
            let cost = for_side(loser, self.chances[index - 1]) - best_later;
            let is_new = !self.guesses.contains(&index)
                && self.mistakes.iter().all(|mistake| mistake.index != index);
            if self.positions[index - 1].to_move == loser && cost > worst && is_new {
                (worst, found) = (cost, Some(index));
            }
        }
        found.filter(|_| self.guesses.len() < MOST_GUESSES)
    }
}

fn positions(mut position: Request, moves: &[Point]) -> Vec<Request> {
    let mut positions = vec![position.clone()];
    for &point in moves {
        position.advance(point);
        positions.push(position.clone());
    }
    positions
}

fn winner(Request { board, rule, .. }: &Request) -> Option<Colour> {
    Some(board.stones().find(|&(point, _)| !board.winning_stones(point, *rule).is_empty())?.1)
}

/// Nothing for a pass, for stones that were set up, and once the game is over.
fn move_between(before: &Request, after: &Request) -> Option<Point> {
    let (played, mut expected) = (after.recent[0]?, before.clone());
    expected.advance(played);
    let follows = expected.board == after.board && expected.to_move == after.to_move;
    (follows && before.board.at(played).is_none() && winner(before).is_none()).then_some(played)
}
