//! What it costs to search a large record that is open.

mod listing;
mod theory;

use std::process::Command;
use std::{env, fs};

use happy_gomoku::unstable::game::{Board, Colour};
use happy_gomoku::unstable::record::{self, Overrides, Record};
use happy_gomoku::unstable::study::{Document, NextMoves, STEPS_A_SLICE, Study, Transpositions};

use crate::open_time::peak_mib;
use crate::{Outcome, expect_no_arguments};

const MOST_MILLIS: f64 = 100.0;
const MOST_MIB: f64 = 384.0;
/// Of the time for ten times the games.
const MOST_GROWTH: f64 = 15.0;
const RUNS: usize = 10;
const MEMORY: &str = "Peak memory, MiB";

/// A name, and how to make the file.
type File = (&'static str, fn() -> Vec<u8>);

/// The first two differ only in their size.
const FILES: [File; 3] = [
    ("15,000 games", || theory::collection(15_000)),
    ("150,000 games", || theory::collection(150_000)),
    ("Library of 11 million moves", || theory::library(11_000_000)),
];

/// The time that this thread has run, which other programs do not add to.
pub fn cpu_millis() -> Option<f64> {
    // The kernel brings the figure up to date when the thread gives way.
    std::thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(figures.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

/// Prints a row: the name, the mean time of `work` in milliseconds, and what it found.
fn time(name: &str, work: &mut dyn FnMut() -> String) -> Outcome {
    let now = || cpu_millis().ok_or("processor time is read from Linux's /proc");
    let (start, found) = (now()?, (0..RUNS).fold(String::new(), |_, _| work()));
    println!("{name}\t{}\t{found}", (now()? - start) / RUNS as f64);
    Ok(())
}

fn time_positions(games: &[Record]) -> Outcome {
    for stones in [0, 3, 10, 30] {
        let (mut board, to_move) = (Board::new(15), Colour::of_move(stones));
        for (index, point) in theory::main_line(stones).into_iter().enumerate() {
            board.set(point, Some(Colour::of_move(index)));
        }
        time(&format!("Next moves, {stones} stones"), &mut || {
            let (mut next, mut slices) = (NextMoves::new(&board, to_move), 0);
            while next.percent(games).is_some() {
                next.advance(games, STEPS_A_SLICE);
                slices += 1;
            }
            let count: usize = next.moves.iter().map(|it| it.count).sum();
            format!("{count} games or lines, {slices} slices")
        })?;
        if let [library] = games {
            time(&format!("Labels, {stones} stones"), &mut || {
                let mut others = Transpositions::new(&board, to_move, None);
                others.advance(library, usize::MAX);
                format!("{} labels", others.labels.len())
            })?;
        }
    }
    Ok(())
}

fn measure(path: &str) -> Outcome {
    let games = record::read(&fs::read(path)?, Overrides::default());
    let study = Study::new(games.map_err(|error| error.to_string())?.into(), Document::default());
    if let Some(warning) = study.records().iter().find_map(|game| game.warnings.sentences().pop()) {
        return Err(warning.into());
    }
    time_positions(study.records())?;
    if study.records().len() > 1 {
        listing::time_list(study.records(), time)?;
    }
    println!("{MEMORY}\t{}\t", peak_mib().ok_or("peak memory is read from Linux's /proc")?);
    Ok(())
}

pub fn run(args: &[String]) -> Outcome {
    if let [option, path] = args {
        match &option[..] {
            "--file" => return measure(path),
            "--write-games" => return Ok(fs::write(path, FILES[1].1())?),
            "--write-library" => return Ok(fs::write(path, FILES[2].1())?),
            _ => {}
        }
    }
    expect_no_arguments(args)?;
    let path = env::current_exe()?.with_file_name("search-time.record");
    let (mut missed, mut totals) = (Vec::new(), Vec::new());
    for (file, make) in FILES {
        fs::write(&path, make())?;
        // A process for each, because peak memory never falls.
        let mut child = Command::new(env::current_exe()?);
        let output = child.args(["search-time", "--file"]).arg(&path).output()?;
        fs::remove_file(&path)?;
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr)?.into());
        }
        println!("{file}");
        let mut total = 0.0;
        for row in String::from_utf8(output.stdout)?.lines() {
            let [name, figure, found] = Vec::from_iter(row.split('\t'))[..] else { continue };
            let figure: f64 = figure.parse()?;
            let (unit, most) = if name == MEMORY { ("", MOST_MIB) } else { ("ms", MOST_MILLIS) };
            let own = listing::LIMITS.into_iter().find(|limit| name.starts_with(limit.0));
            let most = own.map_or(most, |limit| limit.1);
            println!("  {name:<28}{figure:>7.1} {unit:<4}{found}");
            total += if name == MEMORY { 0.0 } else { figure };
            missed.extend((figure > most).then(|| format!("{file}: {name} is above {most}")));
        }
        totals.push(total);
    }
    let growth = totals[1] / totals[0];
    println!("Ten times the games take {growth:.1} times as long");
    missed.extend((growth > MOST_GROWTH).then(|| format!("the growth is above {MOST_GROWTH}")));
    if missed.is_empty() { Ok(()) } else { Err(missed.join("; ").into()) }
}
