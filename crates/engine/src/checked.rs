//! A search whose move the solver checks. The search prunes, and its time may end just as it finds
//! that its move loses, so now and then it allows a win by threats that another move would stop.

use super::score::DECISIVE;
use super::swap::Deadline;
use super::{Engine, Request, Thought, Watch};

/// The search leaves this part of the time and nodes for checking its move, and for replacing it.
const CHECKING_SHARE: u64 = 16;
/// After this many refuted moves the position is taken to be lost.
const MOST_CHECKS: usize = 4;

impl Engine {
    /// Like [`Engine::search`], for a move that is to be played.
    pub fn checked_search(&mut self, request: &Request, watch: &mut dyn Watch) -> Option<Thought> {
        let main = all_but(CHECKING_SHARE, request, 0, watch);
        let first = self.search(&main, watch)?;
        // In proportion, so that a move that came quickly is not held up.
        let allowance = first.nodes.min(main.max_nodes.unwrap_or(u64::MAX)) / CHECKING_SHARE;
        let (rest, mut nodes) = (Request { max_nodes: Some(allowance), ..request.clone() }, 0);
        // These short searches are no progress to show.
        let holding =
            self.unrefuted(&first, rest, &mut nodes, &mut Deadline { watch, millis: None });
        Some(Thought { nodes: first.nodes + nodes, ..holding.unwrap_or(first) })
    }

    /// The `first` choice or a later one, after which no win is found for the opponent. Each step
    /// takes half of what is left of the request's limits.
    fn unrefuted(
        &mut self,
        first: &Thought,
        mut request: Request,
        nodes: &mut u64,
        watch: &mut dyn Watch,
    ) -> Option<Thought> {
        let mut thought = first.clone();
        for _ in 0..MOST_CHECKS {
            if thought.score.abs() > DECISIVE {
                return (thought.score > 0).then_some(thought);
            }
            if request.millis.is_some_and(|end| watch.elapsed_millis() >= end) {
                return Some(thought);
            }
            let mut reply = all_but(2, &request, *nodes, watch);
            reply.advance(thought.best);
            if !self.wins_by_threats(&reply, nodes, watch) {
                return Some(thought);
            }
            request.excluded.push(thought.best);
            thought = self.search(&all_but(2, &request, *nodes, watch), watch)?;
            *nodes += thought.nodes;
        }
        None
    }
}

/// The request with the time and nodes that it has left, less one `share` of them.
fn all_but(share: u64, request: &Request, nodes_spent: u64, watch: &mut dyn Watch) -> Request {
    let now = watch.elapsed_millis();
    let nodes_left = request.max_nodes.map(|all| all.saturating_sub(nodes_spent));
    Request {
        millis: request.millis.map(|end| end - end.saturating_sub(now) / share),
        max_nodes: nodes_left.map(|left| left - left / share),
        ..request.clone()
    }
}
