use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::{Board, Colour, Point, Rule};
use crate::record::{NodeId, Record};

/// The board at one node of a record.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub board: Board,
    pub rule: Rule,
    /// The name of the game's rule, if we lack it. Then nothing is said of who wins.
    pub foreign_rule: Option<String>,
    pub to_move: Colour,
    /// The stones played since any were last set up, in order.
    pub moves: Vec<Point>,
    /// How many moves and passes led here.
    pub number: usize,
    pub winning_stones: Vec<Point>,
    pub forbidden: Vec<Point>,
}

impl Snapshot {
    /// `path` leads from the root.
    pub fn after(record: &Record, path: &[NodeId]) -> Snapshot {
        let (mut board, rule) = (Board::new(record.size), record.rule);
        let (mut moves, mut number, mut side) = (Vec::new(), 0, None);
        for &node in path {
            for (point, stone) in record.setup(node) {
                board.set(point, stone);
                moves.clear();
            }
            if let Some(played) = record.tree.played(node) {
                (number, side) = (number + 1, Some(played.colour.other()));
                if let Some(point) = played.point {
                    board.set(point, Some(played.colour));
                    moves.push(point);
                }
            }
            side = record.player(node).or(side);
        }
        let next = path.last().and_then(|&node| record.tree.played(record.tree.first_child(node)?));
        let by_count = board.to_move_by_count();
        let to_move = side.or(next.map(|played| played.colour)).unwrap_or(by_count);
        let (winning_stones, forbidden) = Default::default();
        let foreign_rule = record.foreign_rule().map(String::from);
        Snapshot { board, rule, foreign_rule, to_move, moves, number, winning_stones, forbidden }
            .judged()
    }

    /// After more moves, in turn.
    pub fn then(mut self, moves: &[Point]) -> Snapshot {
        for &point in moves {
            self.board.set(point, Some(self.to_move));
            self.moves.push(point);
            (self.to_move, self.number) = (self.to_move.other(), self.number + 1);
        }
        if moves.is_empty() { self } else { self.judged() }
    }

    fn judged(mut self) -> Snapshot {
        if self.foreign_rule.is_some() {
            return self;
        }
        let (board, rule) = (&self.board, self.rule);
        let row = |point| Some(board.winning_stones(point, rule)).filter(|row| !row.is_empty());
        self.winning_stones = board.points().find_map(row).unwrap_or_default();
        let is_forbidden = |&point: &Point| {
            self.winning_stones.is_empty()
                && board.at(point).is_none()
                && !board.allows(point, self.to_move, rule)
        };
        self.forbidden = board.points().filter(is_forbidden).collect_vec();
        self
    }

    pub fn allows(&self, point: Point) -> bool {
        !self.is_over() && self.board.allows(point, self.to_move, self.rule)
    }

    pub fn winner(&self) -> Option<Colour> {
        self.board.at(*self.winning_stones.first()?)
    }

    pub fn is_over(&self) -> bool {
        let points = usize::from(self.board.size()).pow(2);
        self.winner().is_some() || self.board.stones().count() + self.forbidden.len() == points
    }

    pub fn request(&self) -> Request {
        let recent = [0, 1].map(|back| self.moves.iter().rev().nth(back).copied());
        Request { recent, ..Request::new(self.board.clone(), self.to_move, self.rule) }
    }
}
