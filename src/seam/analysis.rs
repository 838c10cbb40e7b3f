//! Finds the best few moves, in ever longer passes.

use crate::engine::{Engine, Request, Thought, Watch, plies_to_end};

const MOVES: usize = 4;
/// For each move, in the first pass and in the last.
const NODES: std::ops::RangeInclusive<u64> = 10_000..=3_000_000;
const MILLIS_BETWEEN_REPORTS: u64 = 300;

/// Gives the last whole pass, and reports some of the earlier ones.
pub fn analyse(
    engine: &mut Engine,
    request: &Request,
    watch: &mut dyn Watch,
    report: &mut dyn FnMut(Vec<Thought>),
) -> Vec<Thought> {
    let (mut best, mut nodes, mut next_report) = (Vec::new(), *NODES.start(), 0);
    while NODES.contains(&nodes) {
        let limit = request.max_nodes.map_or(nodes, |most| most.min(nodes));
        // Under a time limit the search would not look into a move that is forced.
        let mut pass = Request { max_nodes: Some(limit), millis: None, ..request.clone() };
        let mut found: Vec<Thought> = Vec::new();
        while found.len() < MOVES
            && let Some(thought) = engine.search(&pass, watch)
        {
            let is_late = request.millis.is_some_and(|millis| watch.elapsed_millis() >= millis);
            if watch.should_stop() || is_late && !best.is_empty() {
                return best;
            }
            pass.excluded.push(thought.best);
            found.insert(found.partition_point(|other| other.score >= thought.score), thought);
        }
        best = found;
        if limit < nodes || best.iter().all(|thought| plies_to_end(thought.score).is_some()) {
            break;
        }
        if watch.elapsed_millis() >= next_report {
            next_report = watch.elapsed_millis() + MILLIS_BETWEEN_REPORTS;
            report(best.clone());
        }
        nodes *= 2;
    }
    best
}
