//! What opening a large record costs in time and memory.

mod browsing;
mod database;
mod files;

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use happy_gomoku::unstable::record::{self, Overrides};

use crate::{Outcome, expect_no_arguments};

const MOST_MIB: f64 = 256.0;
const RUNS: usize = 3;

/// A name, the most seconds that it may take, and how to make its file.
type Case = (&'static str, f64, fn() -> Vec<u8>);

const CASES: &[Case] = &[
    ("RenLib, all labelled", 3.0, || files::library(300_000, 1)),
    ("RenLib, moves only", 3.0, || files::library(11_000_000, usize::MAX)),
    ("RenLib, a tenth labelled", 3.0, || files::library(11_000_000, 10)),
    ("SGF, 150,000 games", 5.0, || files::collection(150_000)),
    ("RenjuNet, 150,000 games", 5.0, || database::plain(150_000)),
    ("The same, gzipped", 5.0, || database::gzipped(150_000)),
];

/// Prints the moves, the best time in seconds, the peak memory of one opening in MiB, and the
/// milliseconds of a step through the record.
fn measure(path: &str) -> Outcome {
    let (mut nodes, mut best, mut peak, mut step) = (0, f64::MAX, None, 0.0);
    for _ in 0..RUNS {
        let start = Instant::now();
        let games = record::read(&fs::read(path)?, Overrides::default());
        best = best.min(start.elapsed().as_secs_f64());
        let games = games.map_err(|error| error.to_string())?;
        if let Some(warning) = games.iter().find_map(|game| game.warnings.sentences().pop()) {
            return Err(warning.into());
        }
        nodes = games.iter().map(|game| game.tree.move_count()).sum();
        peak = peak.or_else(peak_mib);
        step = browsing::step_millis(games);
    }
    println!("{nodes} {best} {} {step}", peak.ok_or("peak memory is read from Linux's /proc")?);
    Ok(())
}

pub fn peak_mib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

pub fn run(args: &[String]) -> Outcome {
    if let [option, path] = args
        && option == "--file"
    {
        return measure(path);
    }
    expect_no_arguments(args)?;
    let path = env::current_exe()?.with_file_name("open-time.record");
    let mut missed = Vec::new();
    for &(name, most_seconds, make) in CASES {
        fs::write(&path, make())?;
        let megabytes = fs::metadata(&path)?.len() as f64 / 1e6;
        // A process for each, because peak memory never falls.
        let mut child = Command::new(env::current_exe()?);
        let output = child.args(["open-time", "--file"]).arg(&path).output()?;
        fs::remove_file(&path)?;
        let text = String::from_utf8(output.stdout)?;
        let figures: Vec<f64> = text.split_whitespace().flat_map(str::parse).collect();
        let [moves, seconds, mib, step] = figures[..] else {
            return Err(String::from_utf8(output.stderr)?.into());
        };
        print!("{name:<25}{megabytes:>5.1} MB {moves:>9} moves {seconds:>5.2} s {mib:>4.0} MiB");
        println!(" {step:>5.1} ms a step");
        if mib > MOST_MIB || seconds > most_seconds {
            missed.push(format!("{name} takes more than {MOST_MIB} MiB or {most_seconds} s"));
        }
    }
    if missed.is_empty() { Ok(()) } else { Err(missed.join("; ").into()) }
}
