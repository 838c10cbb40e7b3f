//! Matches between two engines that speak the Gomocup protocol.

pub mod book;
mod ledger;
pub mod longest_line;
pub mod openings;
pub mod options;
mod player;
mod referee;
mod report;
pub mod speed;
pub mod stats;
pub mod tournament;

use std::io::IsTerminal;
use std::sync::Mutex;

use happy_gomoku::unstable::game::Point;

use crate::Outcome;
use ledger::Ledger;
use options::Options;
use referee::Referee;

/// Where progress goes to a file, it gets a line for each this many pairs.
const PAIRS_A_LOGGED_LINE: usize = 10;

/// What the jobs of a match share.
struct Schedule {
    ledger: Ledger,
    planned_pairs: usize,
    next_pair: usize,
    failure: Option<String>,
}

impl Schedule {
    fn take_pair(&mut self, options: &Options) -> Option<usize> {
        let verdict = |(low, high)| report::tally(&self.ledger).sprt(low, high);
        if self.failure.is_some() || options.sprt.and_then(verdict).is_some() {
            return None;
        }
        let pair = (self.next_pair..self.planned_pairs)
            .find(|pair| !self.ledger.pairs.contains_key(pair))?;
        self.next_pair = pair + 1;
        Some(pair)
    }

    fn show_progress(&self, options: &Options) {
        let line = report::standing(&self.ledger, options, self.planned_pairs);
        if std::io::stderr().is_terminal() {
            eprint!("\r{line}\x1b[K");
        } else if self.ledger.pairs.len().is_multiple_of(PAIRS_A_LOGGED_LINE) {
            eprintln!("{line}");
        }
    }
}

pub fn run_match(args: &[String]) -> Outcome {
    if asks_for_help(args) {
        println!("{}", options::HELP);
        return Ok(());
    }
    let options = options::parse(args)?;
    let options::Conditions { size, rule, .. } = options.conditions;
    let openings = (std::fs::read_to_string(&options.openings).map_err(|error| error.to_string()))
        .and_then(|text| book::parse(&text, size, rule))
        .map_err(|why| format!("{}: {why}", options.openings.display()))?;
    let planned_pairs = options.pairs.unwrap_or(openings.len());
    if planned_pairs > openings.len() {
        eprintln!("Only {} openings: repeats make the interval too narrow.", openings.len());
    }
    let heading = format!("# {:?}, openings {:?}", options.conditions, options.openings);
    let ledger = match &options.results {
        Some(path) => Ledger::open(path, &heading, size)
            .map_err(|error| format!("{}: {error}", path.display()))?,
        None => Ledger::in_memory(size),
    };

    let schedule = Mutex::new(Schedule { ledger, planned_pairs, next_pair: 0, failure: None });
    std::thread::scope(|scope| {
        for _ in 0..options.jobs {
            scope.spawn(|| {
                if let Err(failure) = play_pairs(&schedule, &options, &openings) {
                    schedule.lock().expect("no job panics").failure = Some(failure);
                }
            });
        }
    });
    let Schedule { ledger, failure, .. } = schedule.into_inner()?;
    if std::io::stderr().is_terminal() {
        eprint!("\r\x1b[K");
    }
    if !ledger.pairs.is_empty() {
        println!("{}", report::standing(&ledger, &options, planned_pairs));
        println!("Pairs by points, from 0 to 2: {:?}", report::tally(&ledger).0);
        (0..2).for_each(|index| println!("{}", report::conduct(&ledger, &options, index)));
    }
    failure.map_or(Ok(()), |failure| Err(failure.into()))
}

fn play_pairs(
    schedule: &Mutex<Schedule>,
    options: &Options,
    openings: &[Vec<Point>],
) -> Result<(), String> {
    let lock = || schedule.lock().expect("no job panics");
    let mut referee = Referee::new(&options.conditions);
    loop {
        let Some(pair) = lock().take_pair(options) else { return Ok(()) };
        let opening = &openings[pair % openings.len()];
        let games = [referee.play(opening, 0)?, referee.play(opening, 1)?];
        let mut schedule = lock();
        schedule.ledger.add(pair, games).map_err(|error| format!("cannot record: {error}"))?;
        schedule.show_progress(options);
    }
}

pub fn asks_for_help(args: &[String]) -> bool {
    matches!(args, [only] if only == "--help" || only == "-h")
}
