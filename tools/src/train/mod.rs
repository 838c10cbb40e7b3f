//! Makes and tries the engine's numbers, from its own games alone.

mod duel;
mod examples;
mod game;
mod network;
mod optimiser;
mod pipeline;
mod self_play;
mod tune;

use std::path::Path;

pub use duel::run as duel;
pub use game::win_chance;
use happy_gomoku::unstable::engine::weights::WEIGHT_COUNT;
pub use pipeline::run as train;
pub use tune::run as tune;

fn weight_bytes(weights: &[i16]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

fn read_weights(path: &Path) -> Result<Vec<i16>, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    if bytes.len() != 2 * WEIGHT_COUNT {
        return Err(format!("{} is not a file of weights", path.display()));
    }
    Ok(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}

/// Does `work` for each task on a thread of its own, and gives the results in order.
fn side_by_side<T: Send, R: Send>(
    tasks: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = tasks.map(|task| scope.spawn(|| work(task))).collect();
        threads.into_iter().map(|thread| thread.join().expect("no task panics")).collect()
    })
}
