//! Compares moves in passes, each a ply deeper, so that an answer is ready whenever the user stops.

use super::commentary::Commentary;
use crate::cell::Cell;
use crate::opening::add_likes;
use crate::score::{MAX_EVAL, WIN, rebased};
use crate::search::MAX_DEPTH;
use crate::swap::Deadline;
use crate::{Engine, Request, Thought, Unhurried, Watch, plies_to_end, surroundings};
use game::Point;

/// For each move of the first pass, which nothing else cuts short.
const FIRST_LOOK_NODES: u64 = 500;
/// Below this depth a search is over before its helpers have started.
const DEPTH_FOR_THREADS: u8 = 6;
/// Each pass drops the layouts that are furthest from balance, down to this many.
const FINALISTS: usize = 8;

pub struct Analysis<'a> {
    engine: &'a mut Engine,
    request: &'a Request,
    shown: Commentary<'a>,
    depth: u8,
    nodes: u64,
}

impl<'a> Analysis<'a> {
    pub fn new(engine: &'a mut Engine, request: &'a Request, shown: Commentary<'a>) -> Self {
        Analysis { engine, request, shown, depth: 0, nodes: 0 }
    }

    /// Reports up to `count` moves, and gives the best.
    pub fn best_moves(mut self, count: usize, skips_mirror_images: bool) -> Option<Thought> {
        let mut ranking = Vec::new();
        while let Some(pass) = self.rank(skips_mirror_images, &|found| found.len() == count) {
            ranking = pass;
            self.shown.log_ranking(&ranking);
            self.shown.show_ranking(&ranking);
            if ranking.iter().all(is_decided) {
                break;
            }
        }
        self.conclude(ranking)
    }

    /// Reports the moves that are not found to lose, marks those that are, and gives the best.
    pub fn defences(mut self) -> Option<Thought> {
        let is_loss = |thought: &Thought| is_decided(thought) && thought.score < 0;
        let (mut ranking, mut holding) = (Vec::new(), 0);
        let mut unmarked = candidates(self.request, true);
        while let Some(pass) = self.rank(false, &|found| found.last().is_some_and(is_loss)) {
            ranking = pass;
            holding = ranking.partition_point(|thought| !is_loss(thought));
            let points: Vec<Point> = ranking[..holding].iter().map(|it| it.best).collect();
            // With a five to make, the search looks at nothing else.
            if ranking.first().is_none_or(|best| best.score != WIN - 1) {
                for point in unmarked.extract_if(.., |point| !points.contains(point)) {
                    self.shown.mark("LOSE", point);
                }
            }
            let (depth, labels) = (self.depth, self.shown.labels(&points));
            self.shown.manager.tell(&format!("MESSAGE depth {depth} defences {holding} |{labels}"));
            self.shown.show_ranking(&ranking[..holding]);
            if ranking.iter().all(is_decided) {
                break;
            }
        }
        self.shown.log_ranking(&ranking[..holding]);
        self.conclude(ranking)
    }

    /// The one stone, or one of each colour, after which the score of the side now to move is
    /// nearest to `target`. They begin the thought's line.
    pub fn nearest(mut self, stones: usize, target: i32) -> Option<Thought> {
        let (mut layouts, mut ranking) = (layouts(self.request, stones), Vec::new());
        while !layouts.is_empty() && self.deepen() {
            let mut pass: Vec<Thought> = Vec::new();
            let miss = |thought: &Thought| thought.score.abs_diff(target);
            for layout in &layouts {
                let Some(thought) = self.weigh(layout) else { break };
                pass.insert(pass.partition_point(|other| miss(other) <= miss(&thought)), thought);
                // There may be thousands, so even the first pass must end in time.
                if self.is_over() {
                    break;
                }
            }
            if pass.len() < layouts.len() && !ranking.is_empty() {
                break;
            }
            pass.truncate((pass.len() / 2).max(FINALISTS));
            layouts = pass.iter().map(|thought| thought.line[..stones].to_vec()).collect();
            ranking = pass;
            self.shown.log("", &ranking[0]);
            self.shown.show_ranking(&ranking[..ranking.len().min(FINALISTS)]);
            if ranking.iter().all(is_decided) {
                break;
            }
        }
        self.conclude(ranking)
    }

    /// One more pass of the best moves in order, or none if a limit cuts it short.
    fn rank(
        &mut self,
        skips_mirror_images: bool,
        is_enough: &dyn Fn(&[Thought]) -> bool,
    ) -> Option<Vec<Thought>> {
        self.deepen().then_some(())?;
        let (mut rest, mut found) = (self.request.clone(), Vec::<Thought>::new());
        while !is_enough(&found)
            && let Some(thought) = self.search(&rest)?
        {
            rest.excluded.push(thought.best);
            if skips_mirror_images {
                let board = &self.request.board;
                add_likes(board, thought.best, &mut rest.excluded);
            }
            found.insert(found.partition_point(|other| other.score >= thought.score), thought);
        }
        Some(found)
    }

    /// The score after `layout` for the side now to move, or none if a limit cuts it short.
    fn weigh(&mut self, layout: &[Point]) -> Option<Thought> {
        let mut after = Request { excluded: Vec::new(), ..self.request.clone() };
        layout.iter().for_each(|&point| after.advance(point));
        let reply = match has_ended(&after) {
            true => Some((-WIN, Vec::new())),
            false => self.search(&after)?.map(|reply| (reply.score, reply.line)),
        };
        let (score, line) = reply.unwrap_or_default();
        let score = rebased(score, -(layout.len() as i32));
        Some(Thought {
            best: layout[0],
            score: if after.to_move == self.request.to_move { score } else { -score },
            depth: self.depth,
            nodes: 0,
            line: [layout, &line].concat(),
        })
    }

    /// What the search says at this pass's depth, or none if a limit cuts it short.
    fn search(&mut self, position: &Request) -> Option<Option<Thought>> {
        let is_first = self.depth == 1;
        let nodes_left = self.request.max_nodes.map(|most| most.saturating_sub(self.nodes));
        let request = Request {
            max_depth: Some(self.depth),
            max_nodes: if is_first { Some(FIRST_LOOK_NODES) } else { nodes_left },
            // Under a time limit the search would not look into a move that is forced.
            millis: None,
            threads: if self.depth < DEPTH_FOR_THREADS { 1 } else { position.threads },
            ..position.clone()
        };
        let mut deadline = Deadline { watch: &mut self.shown, millis: self.request.millis };
        let watch: &mut dyn Watch = if is_first { &mut Unhurried } else { &mut deadline };
        let mut thought = self.engine.search(&request, watch);
        if let Some(thought) = &mut thought {
            self.nodes += thought.nodes;
            // A first look that ran out of nodes has not tried every move, so it shows no loss.
            if thought.depth == 0 {
                thought.score = thought.score.max(-MAX_EVAL);
            }
        }
        (is_first || !self.is_over()).then_some(thought)
    }

    /// Begins a pass, if the limits allow another.
    fn deepen(&mut self) -> bool {
        let deepest = self.request.max_depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        self.depth += 1;
        self.depth == 1 || (self.depth <= deepest && !self.is_over())
    }

    fn is_over(&mut self) -> bool {
        self.request.max_nodes.is_some_and(|most| self.nodes >= most)
            || Deadline { watch: &mut self.shown, millis: self.request.millis }.should_stop()
    }

    fn conclude(self, ranking: Vec<Thought>) -> Option<Thought> {
        ranking.into_iter().next().map(|best| Thought { nodes: self.nodes, ..best })
    }
}

fn is_decided(thought: &Thought) -> bool {
    plies_to_end(thought.score).is_some()
}

fn has_ended(request: &Request) -> bool {
    let wins = |point| !request.board.winning_stones(point, request.rule).is_empty();
    request.recent[0].is_some_and(wins)
}

/// The legal points that are not blocked, or just those of them that are near a stone.
fn candidates(request: &Request, only_near: bool) -> Vec<Point> {
    let Request { board, to_move, rule, excluded, .. } = request;
    let near = surroundings(board);
    (board.points())
        .filter(|&point| !only_near || near.contains(Cell::of(point)))
        .filter(|point| board.allows(*point, *to_move, *rule) && !excluded.contains(point))
        .collect()
}

/// Every single move, or every pair of a move and a reply near the stones.
fn layouts(request: &Request, stones: usize) -> Vec<Vec<Point>> {
    if stones == 1 {
        return candidates(request, false).into_iter().map(|point| vec![point]).collect();
    }
    let near = candidates(request, true);
    let mut pairs = Vec::new();
    for first in if near.is_empty() { candidates(request, false) } else { near } {
        let mut after = request.clone();
        after.advance(first);
        if !has_ended(&after) {
            pairs.extend(candidates(&after, true).into_iter().map(|second| vec![first, second]));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use crate::search::{Search, Setup};
    use crate::tables::Tables;
    use crate::transposition::TranspositionTable;
    use crate::{Position, Request, Tuning, Unhurried, Unit, weights};
    use game::{Board, Colour, Point, Rule};

    /// The table outlives an analysis, and after an undo this position is inside the next search.
    #[test]
    fn the_score_of_a_lesser_move_is_not_kept_as_the_positions() {
        let tables = Tables::new(Rule::Freestyle, &weights::built_in(), Unit::fastest());
        let mut request = Request::new(Board::new(15), Colour::Black, Rule::Freestyle);
        request.advance(Point::new(7, 7));
        let key = Position::new(&tables, &request.board, request.to_move).key();
        for (excluded, is_kept) in [(vec![], true), (vec![Point::new(6, 6)], false)] {
            let request = Request { max_depth: Some(2), excluded, ..request.clone() };
            let mut tt = TranspositionTable::new(1 << 16);
            let setup = Setup::new(&tables, &mut tt, Tuning::default());
            Search::new(setup, &request, &mut Unhurried).run(0);
            assert_eq!(tt.probe(key).is_some(), is_kept);
        }
    }
}
