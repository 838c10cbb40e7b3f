//! Matches between two versions of the engine in one process. They are limited by nodes, so a busy
//! machine changes nothing.

use std::error::Error;

use happy_gomoku::unstable::engine::{Chance, Engine, Request, Unhurried};
use happy_gomoku::unstable::game::{Colour, Rule};
use lexopt::prelude::*;

use super::games::{TABLE_BYTES, play_out, random_opening};
use super::read_weights;
use crate::Outcome;
use crate::arena::stats::Pairs;

const USAGE: &str = "usage: cargo tools duel [--pairs N] [--nodes N] [--rule R] [--seed N] CHANGE...\n\
    Each CHANGE plays the built-in engine, and is NAME=VALUE,... of search parameters, \
    `nodes` or `weights` (a file)";

pub struct Player {
    pub engine: Engine,
    pub nodes: u64,
}

impl Player {
    pub fn new(nodes: u64) -> Player {
        Player { engine: Engine::new(TABLE_BYTES), nodes }
    }

    fn changed(nodes: u64, changes: &str) -> Result<Player, Box<dyn Error>> {
        let mut player = Player::new(nodes);
        for change in changes.split(',') {
            match change.split_once('=').ok_or(USAGE)? {
                ("nodes", value) => player.nodes = value.parse()?,
                ("weights", path) => {
                    let tuning = player.engine.tuning;
                    player.engine = Engine::with_weights(TABLE_BYTES, read_weights(path.as_ref())?);
                    player.engine.tuning = tuning;
                }
                (name, value) => {
                    let field =
                        player.engine.tuning.fields().into_iter().find(|field| field.0 == name);
                    *field.ok_or(format!("there is no parameter {name:?}"))?.1 = value.parse()?;
                }
            }
        }
        Ok(player)
    }
}

/// The first player's half points from one opening, played with each colour.
pub fn pair(players: &mut [Player; 2], opening: &Request) -> u8 {
    let game = |first: Colour| {
        players.iter_mut().for_each(|player| player.engine.clear());
        let think = |request: &Request| {
            let player = &mut players[usize::from(request.to_move != first)];
            let request = Request { max_nodes: Some(player.nodes), ..request.clone() };
            player.engine.search(&request, &mut Unhurried)
        };
        play_out(opening.clone(), think, |_, thought| thought.best)
            .map_or(1, |winner| 2 * u8::from(winner == first))
    };
    Colour::BOTH.map(game).iter().sum()
}

pub fn run(args: &[String]) -> Outcome {
    let (mut count, mut nodes, mut rule, mut seed, mut changes) =
        (200, 20_000, Rule::Freestyle, 1u64, Vec::new());
    let mut parser = lexopt::Parser::from_args(args);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("pairs") => count = parser.value()?.parse()?,
            Long("nodes") => nodes = parser.value()?.parse()?,
            Long("seed") => seed = parser.value()?.parse()?,
            Long("rule") => {
                rule = Rule::from_name(&parser.value()?.string()?).ok_or("no such rule")?
            }
            Value(change) => changes.push(change.string()?),
            _ => return Err(format!("{}; {USAGE}", argument.unexpected()).into()),
        }
    }
    if changes.is_empty() {
        return Err(USAGE.into());
    }
    let (mut judge, mut chance) = (Engine::new(TABLE_BYTES), Chance::new(seed << 32));
    let openings: Vec<_> =
        (0..count).map(|_| random_opening(&mut judge, rule, 15, &mut chance).0).collect();
    for change in changes {
        let (mut players, mut pairs) =
            ([Player::changed(nodes, &change)?, Player::new(nodes)], Pairs::default());
        for opening in &openings {
            pairs.add(pair(&mut players, opening));
            eprint!("\r{} of {count} pairs", pairs.count());
        }
        let elo = pairs.elo();
        eprint!("\r{:24}\r", "");
        println!(
            "{change}: {:.1}%, {:+.0} Elo ({:+.0} to {:+.0})",
            100.0 * pairs.score(),
            elo.estimate,
            elo.low,
            elo.high
        );
    }
    Ok(())
}
