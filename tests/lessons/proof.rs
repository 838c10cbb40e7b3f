//! Works out every answer to a task, from the rules and the solver.

use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::lesson::{Shape, five_points, shapes_through};

/// Many times what the lessons' screen spends on a move.
const DEEP_NODES: u64 = 400_000;

pub struct Prover {
    pub quick: Engine,
    pub deep: Engine,
}

pub fn after(position: &Request, point: Point) -> Request {
    let mut next = position.clone();
    next.advance(point);
    next
}

pub fn legal(position: &Request) -> Vec<Point> {
    let Request { board, to_move, rule, .. } = position;
    board.points().filter(|&at| board.allows(at, *to_move, *rule)).collect()
}

fn makes_five(position: &Request, point: Point) -> bool {
    five_points(position, position.to_move).contains(&point)
}

impl Prover {
    pub fn new() -> Prover {
        Prover { quick: Engine::new(1 << 16), deep: Engine::new(1 << 22) }
    }

    pub fn shortest_win(&mut self, position: &Request, most: usize) -> Option<usize> {
        let request = Request { max_depth: Some(most as u8), ..position.clone() };
        self.quick.shortest_win(&request, &mut Unhurried).map(usize::from)
    }

    pub fn verdict(&mut self, position: &Request) -> Verdict {
        let request = Request { max_nodes: Some(DEEP_NODES), ..position.clone() };
        self.deep.solve(&request, &mut Unhurried).verdict
    }

    /// Whether every reply to `point` leaves a win, within so many `moves` in all.
    fn wins(&mut self, position: &Request, point: Point, moves: usize) -> bool {
        let next = after(position, point);
        makes_five(position, point)
            || moves > 1
                && five_points(&next, next.to_move).is_empty()
                && (legal(&next).into_iter())
                    .all(|reply| self.shortest_win(&after(&next, reply), moves - 1).is_some())
    }

    fn holds(&mut self, position: &Request, point: Point) -> bool {
        let next = after(position, point);
        self.shortest_win(&next, 3).is_none() && self.verdict(&next) != Verdict::Win
    }

    /// The points that pass the `check`. A win may take so many `moves`.
    pub fn right_moves(&mut self, check: &str, position: &Request, moves: usize) -> Vec<Point> {
        if check == "forbidden" {
            return position.board.forbidden_points();
        }
        let mut points = legal(position);
        points.retain(|&point| {
            let shapes = || shapes_through(&after(position, point), point).map(|line| line.0);
            let count = |least| shapes().iter().filter(|&&shape| shape >= least).count();
            match check {
                "win" => self.wins(position, point, moves),
                "hold" => self.holds(position, point),
                "centre" => [point.x, point.y] == [position.board.size() / 2; 2],
                "five" => count(Shape::Five) > 0,
                "open-four" => count(Shape::OpenFour) > 0,
                "four" => count(Shape::Four) > 0,
                "three" => count(Shape::Three) > 0,
                "two" => count(Shape::Two) > 0,
                "double-four" => count(Shape::Four) > 1,
                "four-three" => count(Shape::Four) > 0 && count(Shape::Three) > 1,
                "double-three" => count(Shape::Three) > 1,
                "double-two" => count(Shape::Two) > 1,
                _ => panic!("no check is called {check}"),
            }
        });
        points
    }

    /// Every way through a task. A win goes on to the five, and a defence past its own fours. The
    /// replies are those of the `known` lines, where they are among the best.
    pub fn answers(
        &mut self,
        check: &str,
        position: &Request,
        moves: usize,
        known: &[Vec<Point>],
    ) -> Vec<Vec<Point>> {
        let mut lines = Vec::new();
        for point in self.right_moves(check, position, moves) {
            let next = after(position, point);
            let blocks = five_points(&next, position.to_move);
            let replies = match check {
                "win" if !makes_five(position, point) => self.longest_defences(&next, moves - 1),
                "hold" => blocks,
                _ => Vec::new(),
            };
            let is_known =
                |&&reply: &&Point| known.iter().any(|it| it.starts_with(&[point, reply]));
            let Some(&reply) = replies.iter().find(is_known).or(replies.first()) else {
                lines.push(vec![point]);
                continue;
            };
            let rests = known.iter().filter_map(|line| line.strip_prefix(&[point, reply]));
            let rests: Vec<_> = rests.map(<[Point]>::to_vec).collect();
            let sequels = self.answers(check, &after(&next, reply), moves.max(2) - 1, &rests);
            // A four that only puts off the loss is left as a line that no task would list.
            lines.extend(sequels.is_empty().then(|| vec![point, reply]));
            lines.extend(sequels.iter().map(|rest| [&[point, reply], &rest[..]].concat()));
        }
        lines
    }

    /// Those that leave the fewest fives and fours come first, as they look like defences.
    fn longest_defences(&mut self, position: &Request, moves: usize) -> Vec<Point> {
        let mut replies = legal(position);
        replies.retain(|&it| {
            moves == 1 || self.shortest_win(&after(position, it), moves - 1).is_none()
        });
        replies.sort_by_cached_key(|&reply| {
            let taken = Request { to_move: position.to_move.other(), ..position.clone() };
            std::cmp::Reverse(
                shapes_through(&after(&taken, reply), reply).map(|it| it.0).into_iter().max(),
            )
        });
        replies
    }
}
