//! The swap openings: laying stones that favour nobody, and choosing a colour.

use super::{Engine, Request, Rng, Unhurried, Watch};
use game::Choice;
use game::{Board, Colour, Point, Rule};

/// Within this score of zero, each side's chance of winning is between 46% and 54%.
pub const EVEN: i32 = 32;
/// A glance that finds a position further from even than this saves a closer look.
const PROMISING: i32 = 3 * EVEN;
const GLANCE_NODES: u64 = 1500;
const CLOSE_LOOK_NODES: u64 = 30_000;
const MOST_LAYOUTS: usize = 150;
const MOST_CLOSE_LOOKS: usize = 12;
/// Doubled for each level.
const CHOICE_NODES: u64 = 2000;

impl Engine {
    /// `count` more stones, in turn from `request.to_move`, after which neither side is ahead.
    /// There are fewer only if the board has no room. `max_nodes` limits each position's search.
    pub fn lay_opening(
        &mut self,
        request: &Request,
        count: usize,
        watch: &mut dyn Watch,
    ) -> Vec<Point> {
        self.evenest_layout(request, count, watch).1
    }

    /// The colour that stands better. With `may_extend`, an even position is sometimes handed back.
    pub fn choose_colour(
        &mut self,
        request: &Request,
        may_extend: bool,
        watch: &mut dyn Watch,
    ) -> Choice {
        let max_nodes = request.max_nodes.or(Some(CHOICE_NODES << request.level.min(8)));
        let thought = self.search(&Request { max_nodes, ..request.clone() }, watch);
        let score = thought.map_or(0, |thought| thought.score);
        let for_a_change = request.seed.is_some_and(|seed| Rng::new(seed).below(2) == 0);
        match score {
            _ if may_extend && score.abs() <= EVEN && for_a_change => Choice::Extend,
            0.. => Choice::Take(request.to_move),
            _ => Choice::Take(request.to_move.other()),
        }
    }

    /// The best layout tried, and whether a close look found it even.
    fn evenest_layout(
        &mut self,
        request: &Request,
        count: usize,
        watch: &mut dyn Watch,
    ) -> (bool, Vec<Point>) {
        let mut watch = Deadline { watch, millis: request.millis };
        let mut rng = Rng::new(request.seed.unwrap_or(0));
        let close_look = request.max_nodes.unwrap_or(CLOSE_LOOK_NODES);
        let (mut best, mut least_doubt, mut close_looks) = (None, i32::MAX, 0);
        for _ in 0..MOST_LAYOUTS {
            let (stones, after) = scatter(request, count, &mut rng);
            let mut lean = |nodes| {
                let thought =
                    self.search(&Request { max_nodes: Some(nodes), ..after.clone() }, &mut watch);
                thought.filter(|_| !watch.should_stop()).map(|thought| thought.score.abs())
            };
            let doubt = match lean(GLANCE_NODES.min(close_look)) {
                Some(..=PROMISING) => {
                    close_looks += 1;
                    lean(close_look).unwrap_or(PROMISING)
                }
                glance => glance.unwrap_or(i32::MAX),
            };
            if best.is_none() || doubt < least_doubt {
                (best, least_doubt) = (Some(stones), doubt);
            }
            if least_doubt <= EVEN || close_looks == MOST_CLOSE_LOOKS || watch.should_stop() {
                break;
            }
        }
        (least_doubt <= EVEN, best.unwrap_or_default())
    }
}

/// 3 to 8 stones, Black first, that give neither side the better game. A seed always gives the same.
pub fn balanced_opening(engine: &mut Engine, size: u8, rule: Rule, seed: u64) -> Vec<Point> {
    const ATTEMPTS: usize = 8;
    engine.clear();
    let (mut rng, mut stones) = (Rng::new(seed), Vec::new());
    for _ in 0..ATTEMPTS {
        let empty = Request::new(Board::new(size), Colour::Black, rule);
        let request = Request { seed: Some(rng.bits()), ..empty };
        let is_even;
        (is_even, stones) = engine.evenest_layout(&request, 3 + rng.below(6), &mut Unhurried);
        if is_even {
            break;
        }
    }
    stones
}

/// Random stones in one neighbourhood, and a request for a plain search of the result.
pub fn scatter(request: &Request, count: usize, rng: &mut Rng) -> (Vec<Point>, Request) {
    let (mut board, mut colour, rule) = (request.board.clone(), request.to_move, request.rule);
    let present: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let inner_lines = usize::from(board.size()) - 4;
    let centre = pick(&present, rng).unwrap_or_else(|| {
        Point::new(2 + rng.below(inner_lines) as u8, 2 + rng.below(inner_lines) as u8)
    });
    let reach = 2 + rng.below(3) as u8;
    let mut stones = Vec::new();
    for _ in 0..count {
        let within = |reach: u8| -> Vec<Point> {
            let near = board.points().filter(|point| point.lines_from(centre) <= reach);
            near.filter(|&point| board.allows(point, colour, rule)).collect()
        };
        let Some(point) = pick(&within(reach), rng).or_else(|| pick(&within(u8::MAX), rng)) else {
            break;
        };
        board.set(point, Some(colour));
        stones.push(point);
        colour = colour.other();
    }
    (stones, Request::new(board, colour, rule))
}

fn pick(points: &[Point], rng: &mut Rng) -> Option<Point> {
    points.get(rng.below(points.len())).copied()
}

/// Holds a run of searches to one limit, and keeps their progress to itself.
pub struct Deadline<'a> {
    pub watch: &'a mut dyn Watch,
    pub millis: Option<u64>,
}

impl Watch for Deadline<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.watch.elapsed_millis()
    }

    fn should_stop(&mut self) -> bool {
        self.watch.should_stop() || self.millis.is_some_and(|limit| self.elapsed_millis() >= limit)
    }
}
