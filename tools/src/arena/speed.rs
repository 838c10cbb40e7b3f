//! Nodes a second of two protocol engines, each searching the same openings to a node limit.

use std::time::Duration;

use super::player::Player;
use super::referee::whole_board;
use super::{book, options};
use crate::Outcome;

/// Takes the options of `cargo tools match`, with `--nodes`.
pub fn run(args: &[String]) -> Outcome {
    let options = options::parse(args)?;
    let (size, rule) = (options.conditions.size, options.conditions.rule);
    let mut openings = book::parse(&std::fs::read_to_string(&options.openings)?, size, rule)?;
    openings.truncate(options.pairs.unwrap_or(usize::MAX));
    for entrant in &options.conditions.entrants {
        let nodes = entrant.nodes.ok_or("--nodes is needed")?;
        let (mut player, mut speeds) = (Player::spawn(entrant)?, Vec::new());
        for opening in &openings {
            player.start_game(entrant, size, rule)?;
            let answer =
                player.ask(&whole_board(opening), Duration::from_millis(entrant.move_millis()));
            let (_, took) = answer.map_err(|silence| format!("no move: {silence:?}"))?;
            speeds.push(nodes as f64 / took.as_secs_f64());
        }
        // The median, so that a forced move or an early win cannot flatter either engine.
        speeds.sort_by(f64::total_cmp);
        println!("{}: {:.0} nodes/s", entrant.program.display(), speeds[speeds.len() / 2]);
    }
    Ok(())
}
