//! Lazy SMP: several threads that share nothing but the transposition table. Each searches the
//! whole position, and finds there what the others have settled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::search::{Search, Setup};
use super::{Request, STRONGEST, Thought, Watch, memory};

pub const MAX_THREADS: u8 = 64;
const STACK_BYTES: usize = 2 << 20;
/// The stack, and a search's lists on the largest board.
const HELPER_BYTES: usize = STACK_BYTES + (2 << 20);

/// The first thread's answer, with the nodes of all. Only it keeps the limits and hears `watch`.
pub fn search(setup: Setup, request: &Request, watch: &mut dyn Watch) -> Option<Thought> {
    if request.threads <= 1 || request.level < STRONGEST || cfg!(target_family = "wasm") {
        return Search::new(setup, request, watch).run(0);
    }
    let (finished, endless) =
        (AtomicBool::new(false), Request { millis: None, max_nodes: None, ..request.clone() });
    thread::scope(|scope| {
        let (finished, endless) = (&finished, &endless);
        // A thread that cannot be had is done without.
        let start = |number: u8| {
            let help = move || Search::new(setup, endless, &mut Until(finished)).run(number);
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help).ok()
        };
        let wanted = request.threads.min(MAX_THREADS) - 1;
        let count = memory::affordable(wanted.into(), HELPER_BYTES) as u8;
        let helpers: Vec<_> = (1..count + 1).filter_map(start).collect();
        let thought = Search::new(setup, request, watch).run(0);
        finished.store(true, Ordering::Relaxed);
        let helped = helpers.into_iter().filter_map(|helper| Some(helper.join().ok()??.nodes));
        let nodes: u64 = helped.sum();
        thought.map(|thought| Thought { nodes: thought.nodes + nodes, ..thought })
    })
}

struct Until<'a>(&'a AtomicBool);

impl Watch for Until<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
