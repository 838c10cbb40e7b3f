//! Black's best fifth moves, of which none is another's mirror image.

use super::planner::Planner;
use super::worth::Fifth;
use crate::score::MAX_EVAL;
use crate::{Engine, Request, Unhurried};
use game::{Board, Point};

impl Engine {
    /// The `count` best fifth moves in order, or fewer once one scores below `floor`. `max_nodes`
    /// limits the search for each.
    pub fn best_fifths(&mut self, request: &Request, count: u8, floor: i32) -> Vec<Fifth> {
        let is_enough = |fifths: &[Fifth]| fifths.last().is_some_and(|last| last.score < floor);
        Planner::new(self, request, &mut Unhurried).fifths(request.clone(), count, &is_enough)
    }
}

impl Planner<'_> {
    pub fn fifths(
        &mut self,
        mut request: Request,
        count: u8,
        is_enough: &dyn Fn(&[Fifth]) -> bool,
    ) -> Vec<Fifth> {
        let mut fifths: Vec<Fifth> = Vec::new();
        for &offer in &self.offered {
            add_likes(&request.board, offer, &mut request.excluded);
        }
        while fifths.len() < count.into() && !is_enough(&fifths) {
            // The search tries only points near the stones, and those can run out.
            let Some(fifth) = self.search(&request).or_else(|| any_other(&request)) else { break };
            add_likes(&request.board, fifth.point, &mut request.excluded);
            let rank = fifths.iter().take_while(|better| better.score >= fifth.score).count();
            fifths.insert(rank, fifth);
        }
        fifths
    }
}

fn any_other(Request { board, to_move, rule, excluded, .. }: &Request) -> Option<Fifth> {
    let is_left =
        |point: &Point| board.allows(*point, *to_move, *rule) && !excluded.contains(point);
    board.points().find(is_left).map(|point| Fifth { point, score: -MAX_EVAL })
}

/// Adds `point` and its mirror images to `likes`.
pub fn add_likes(board: &Board, point: Point, likes: &mut Vec<Point>) {
    let stones: Vec<Point> = board.stones().map(|(stone, _)| stone).collect();
    // Images are equally far from the stones, which is much quicker to test.
    let remoteness = |from: Point| -> u32 {
        let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        stones.iter().map(|stone| square(stone.x, from.x) + square(stone.y, from.y)).sum()
    };
    let own = remoteness(point);
    for other in board.points() {
        if other == point || (remoteness(other) == own && board.are_alike(point, other)) {
            likes.push(other);
        }
    }
}
