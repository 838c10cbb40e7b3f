//! What a run of games says about an opening.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use happy_gomoku::unstable::game::{Act, Choice, Colour, Progress};

use super::game::{Conditions, Game};
use crate::arena::openings::canonical;

/// Forecasts are grouped by the nearest multiple of this.
const FORECAST_STEP: i32 = 100;

/// Half points, game by game.
#[derive(Default)]
struct Score(Vec<u32>);

impl std::fmt::Display for Score {
    /// With its 95% interval.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let percents = || self.0.iter().map(|&half_points| 50.0 * f64::from(half_points));
        let count = self.0.len() as f64;
        let mean = percents().sum::<f64>() / count;
        let spread = percents().map(|percent| (percent - mean).powi(2)).sum::<f64>().sqrt();
        write!(f, "{mean:.1}% ± {:.1} in {count} games", 1.96 * spread / count)
    }
}

pub fn print(games: &[Game], conditions: &Conditions) -> io::Result<()> {
    let (mut first_seat, mut black) = (Score::default(), Score::default());
    let mut branches: BTreeMap<(u8, String), Score> = BTreeMap::new();
    let mut forecasts: BTreeMap<i32, Score> = BTreeMap::new();
    let (mut threes, mut wholes) = (HashSet::new(), HashSet::new());
    for game in games {
        let (mut progress, mut stones) = (Progress::new(conditions.opening), Vec::new());
        let mut taken = Vec::new();
        for &act in &game.acts {
            let Some(actor) = progress.actor() else { break };
            let is_first_seat = (actor == Colour::White) == progress.is_swapped;
            let name = match act {
                Act::Choose(Choice::Take(colour)) if colour == actor => Some("stays".into()),
                Act::Choose(Choice::Take(_)) => Some("swaps".into()),
                Act::Choose(Choice::Extend) => Some("extends".into()),
                Act::Declare(count) => Some(format!("declares {count:2}")),
                _ => None,
            };
            taken.extend(name.map(|name| ((progress.stones, name), is_first_seat)));
            if let Act::Place(point) = act {
                stones.push(point);
            }
            progress.advance(act);
        }
        let points = game.blacks_half_points;
        let of_seat =
            |is_first: bool| if is_first != progress.is_swapped { points } else { 2 - points };
        for (branch, is_first_seat) in taken {
            branches.entry(branch).or_default().0.push(of_seat(is_first_seat));
        }
        first_seat.0.push(of_seat(true));
        black.0.push(points);
        let group = (game.forecast + FORECAST_STEP / 2).div_euclid(FORECAST_STEP).clamp(-3, 3);
        forecasts.entry(group * FORECAST_STEP).or_default().0.push(points);
        threes.insert(canonical(&stones[..stones.len().min(3)], conditions.size));
        wholes.insert(canonical(&stones, conditions.size));
    }
    let mut out = io::stdout();
    writeln!(out, "First seat: {first_seat}\nBlack: {black}")?;
    writeln!(out, "Draws: {}", black.0.iter().filter(|&&points| points == 1).count())?;
    writeln!(
        out,
        "Distinct openings: {} of three stones, {} in whole",
        threes.len(),
        wholes.len()
    )?;
    let longest = games.iter().map(|game| game.longest_step_millis).max().unwrap_or(0);
    writeln!(out, "Longest step: {longest} ms of processor time")?;
    for ((stones, name), score) in branches {
        writeln!(out, "At stone {stones}, whoever {name}: {score}")?;
    }
    for (forecast, score) in forecasts {
        writeln!(out, "Black, with a first score near {forecast}: {score}")?;
    }
    Ok(())
}
