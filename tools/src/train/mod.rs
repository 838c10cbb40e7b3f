//! Makes and tries the engine's numbers, from its own games alone.

mod duel;
mod fit;
mod games;
mod tune;

use std::path::{Path, PathBuf};

pub use duel::run as duel;
use happy_gomoku::unstable::engine::weights::WEIGHT_COUNT;
use lexopt::prelude::*;
pub use tune::run as tune;

use crate::{Outcome, asset_path};

const USAGE: &str = "usage: cargo tools train FOLDER [--games N] [--nodes N]";

/// Plays games with the built-in weights until FOLDER holds enough, and fits new weights to them.
/// An interrupted run goes on from the games that it had.
pub fn train(args: &[String]) -> Outcome {
    let (mut folder, mut count, mut nodes) = (None, 6000, 4000);
    let mut parser = lexopt::Parser::from_args(args);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => count = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Value(path) if folder.is_none() => folder = Some(PathBuf::from(path)),
            _ => return Err(format!("{}; {USAGE}", argument.unexpected()).into()),
        }
    }
    let folder = folder.ok_or(USAGE)?;
    std::fs::create_dir_all(&folder)?;
    let games = games::collect(&folder.join("games.txt"), count, nodes)?;
    let bytes: Vec<u8> = fit::fit(&games).into_iter().flat_map(i16::to_le_bytes).collect();
    Ok(std::fs::write(asset_path("engine/weights.bin"), bytes)?)
}

fn read_weights(path: &Path) -> Result<Vec<i16>, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    if bytes.len() != 2 * WEIGHT_COUNT {
        return Err(format!("{} is not a file of weights", path.display()));
    }
    Ok(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}
