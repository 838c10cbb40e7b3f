//! The progress line and the summary of a match.

use super::ledger::Ledger;
use super::options::Options;
use super::referee::{Ending, Usage};
use super::stats::{Pairs, SPRT_BOUND};

pub fn tally(ledger: &Ledger) -> Pairs {
    let mut pairs = Pairs::default();
    for [first, second] in ledger.pairs.values() {
        pairs.add(first.half_points + second.half_points);
    }
    pairs
}

pub fn standing(ledger: &Ledger, options: &Options, planned_pairs: usize) -> String {
    let pairs = tally(ledger);
    let games = || ledger.pairs.values().flatten();
    let [won, drawn, lost] = [2, 1, 0].map(|n| games().filter(|g| g.half_points == n).count());
    let mut line = format!(
        "{}/{} games: +{won} ={drawn} -{lost}, {:.1}%, {}",
        games().count(),
        planned_pairs * 2,
        pairs.score() * 100.0,
        pairs.elo()
    );
    if let Some((low, high)) = options.sprt {
        line += &format!(", LLR {:.2} of ±{SPRT_BOUND:.2}", pairs.log_likelihood_ratio(low, high));
        if let Some(higher) = pairs.sprt(low, high) {
            line += &format!(": {:+} accepted", if higher { high } else { low });
        }
    }
    line
}

/// How engine number `index` behaved.
pub fn conduct(ledger: &Ledger, options: &Options, index: usize) -> String {
    let games = || ledger.pairs.values().flatten();
    let mut usage = Usage::default();
    games().for_each(|game| usage.add(game.usage[index]));
    let lost = || games().filter(|game| usize::from(game.half_points) == 2 * index);
    let [illegal, crashes, timeouts] = [Ending::Illegal, Ending::Crash, Ending::Timeout]
        .map(|ending| lost().filter(|game| game.ending == ending).count());
    let memory = match usage.peak_kibibytes {
        0 => "unknown".into(),
        peak => format!("{:.1} MiB", peak as f64 / 1024.0),
    };
    format!(
        "{}\n  {} moves, mean {:.1} ms, longest {:.1} ms, {} late; peak RSS {memory}\n  \
         lost by illegal move {illegal}, by crash {crashes}, on time {timeouts}",
        options.conditions.entrants[index].program.display(),
        usage.moves,
        usage.micros as f64 / 1000.0 / usage.moves.max(1) as f64,
        usage.longest_micros as f64 / 1000.0,
        usage.late_moves,
    )
}
