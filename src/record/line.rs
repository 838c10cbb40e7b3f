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
        let count = |colour| line.board.stones().filter(|stone| stone.1 == colour).count();
        if !side_is_known && count(Colour::Black) > count(Colour::White) {
            line.to_move = Colour::White;
        }
        line
    }

    /// The result that the file claims.
    pub fn stated_verdict(&self) -> Option<Verdict> {
        sgf::parse_result(&sgf::stated(&self.tree, "RE")?)
    }
}

impl MainLine {
    fn play(&mut self, played: Move, rule: Rule) {
        self.moves.push(played);
        self.to_move = played.colour.other();
        let Some(point) = played.point else { return };
        let restricted = rule == Rule::Renju && played.colour == Colour::Black;
        if self.verdict.is_none() && restricted && self.board.forbidden(point).is_some() {
            self.verdict = Some(Verdict::Won(Colour::White));
        }
        self.board.set(point, Some(played.colour));
        self.verdict = self.verdict.or_else(|| five(&self.board, point, rule));
    }
}

fn five(board: &Board, point: Point, rule: Rule) -> Option<Verdict> {
    board.at(point).filter(|_| !board.winning_stones(point, rule).is_empty()).map(Verdict::Won)
}
