//! What comes of playing through a record's main line.

use super::{Move, Record, Verdict, sgf};
use crate::game::{Board, Colour, Point, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MainLine {
    pub moves: Vec<Move>,
    /// The last position.
    pub board: Board,
    pub to_move: Colour,
    /// The first result on the board under the record's rule. The moves may go on past it.
    /// Under a foreign rule there is none.
    pub verdict: Option<Verdict>,
}

impl Record {
    pub fn main_line(&self) -> MainLine {
        let board = Board::new(self.size);
        let mut line = MainLine { moves: Vec::new(), board, to_move: Colour::Black, verdict: None };
        let mut side_is_known = false;
        for node in self.tree.main_line() {
            if self.setup(node).next().is_some() {
                self.setup(node).for_each(|(point, stone)| line.board.set(point, stone));
                let mut stones = self.setup(node).map(|(point, _)| point);
                line.verdict = line
                    .verdict
                    .or_else(|| stones.find_map(|point| five(&line.board, point, self.rule)));
            }
            if let Some(played) = self.tree.played(node) {
                line.play(played, self.rule);
                side_is_known = true;
            }
            if let Some(player) = self.player(node) {
                line.to_move = player;
                side_is_known = true;
            }
            let is_free = |point| line.board.allows(point, line.to_move, self.rule);
            if line.verdict.is_none() && !line.board.points().any(is_free) {
                line.verdict = Some(Verdict::Draw);
            }
        }
        line.verdict = line.verdict.filter(|_| self.foreign_rule().is_none());
        if !side_is_known {
            line.to_move = line.board.to_move_by_count();
        }
        line
    }

    /// The result that the file claims.
    pub fn stated_verdict(&self) -> Option<Verdict> {
        sgf::parse_result(&sgf::stated(&self.tree, "RE")?)
    }

    /// The stated result, or else that of the last move. It plays through no moves.
    pub fn result(&self) -> Option<Verdict> {
        self.stated_verdict().or(self.ending)
    }

    /// Notes whether the last move of a game that states no result decides it. Judging every move,
    /// as [`Record::main_line`] does, would slow the opening of a database.
    pub fn judge_ending(&mut self) {
        self.ending = None;
        if self.stated_verdict().is_some() || self.foreign_rule().is_some() {
            return;
        }
        let (mut board, mut last) = (Board::new(self.size), None);
        for node in self.tree.main_line() {
            if self.tree.properties.may_set_up() {
                for (point, stone) in self.setup(node) {
                    board.set(point, stone);
                    last = None;
                }
            }
            if let Some(Move { colour, point: Some(point) }) = self.tree.played(node) {
                board.set(point, Some(colour));
                last = Some((point, colour));
            }
        }
        self.ending = last.and_then(|(point, colour)| {
            board.set(point, None);
            place(&mut board, point, colour, self.rule)
        });
    }
}

impl MainLine {
    fn play(&mut self, played: Move, rule: Rule) {
        self.moves.push(played);
        self.to_move = played.colour.other();
        let Some(point) = played.point else { return };
        self.verdict = self.verdict.or(place(&mut self.board, point, played.colour, rule));
    }
}

/// Puts a stone on the board, and tells who wins by that.
fn place(board: &mut Board, point: Point, colour: Colour, rule: Rule) -> Option<Verdict> {
    let restricted = rule == Rule::Renju && colour == Colour::Black;
    let is_forbidden = restricted && board.forbidden(point).is_some();
    board.set(point, Some(colour));
    if is_forbidden { Some(Verdict::Won(Colour::White)) } else { five(board, point, rule) }
}

fn five(board: &Board, point: Point, rule: Rule) -> Option<Verdict> {
    board.at(point).filter(|_| !board.winning_stones(point, rule).is_empty()).map(Verdict::Won)
}
