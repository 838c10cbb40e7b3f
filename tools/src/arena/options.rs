//! What `cargo tools match` was asked to play.

use std::ops::RangeBounds;
use std::path::PathBuf;
use std::str::FromStr;

use happy_gomoku::unstable::game::{Rule, SIZES};

pub const HELP: &str = "\
Usage: cargo tools match --openings FILE [OPTIONS] --engine PROGRAM [OPTIONS] --engine PROGRAM [OPTIONS]

Plays each opening twice, with the colours changed. Figures are the first engine's.

  --openings FILE    One opening a line, as x,y offsets from the centre
  --games N          An even number (default: every opening once with each colour)
  --size LINES       Default: 15
  --rule RULE        freestyle (default), standard or renju
  --jobs N           Games played at once (default: 1)
  --grace MS         A move later than this loses; one less late is only counted (default: 3000)
  --sprt LOW,HIGH    Stop once it is 95% sure which of these Elo differences holds
  --results FILE     Record every pair here, and resume from what it holds

For the engine before them, or for both if they come before either:

  --time MS          For each move (default: 100, or 30000 with --nodes)
  --nodes N          For each move
  --memory MIB       For the whole process; 0 for no limit (default: 32)
  --info 'KEY VALUE' Another INFO line, such as 'level 3'; may be repeated
  --arg TEXT         An argument for the program; may be repeated
  --dir DIR          Its working directory";

const DAY_MILLIS: u64 = 86_400_000;

#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub directory: Option<PathBuf>,
    pub millis: Option<u64>,
    pub nodes: Option<u64>,
    pub mebibytes: u64,
    pub info: Vec<String>,
}

impl Entrant {
    pub fn move_millis(&self) -> u64 {
        self.millis.unwrap_or(if self.nodes.is_some() { 30_000 } else { 100 })
    }
}

/// Everything that a game depends on, besides its opening.
#[derive(Debug)]
pub struct Conditions {
    pub entrants: [Entrant; 2],
    pub size: u8,
    pub rule: Rule,
    pub grace_millis: u64,
}

#[derive(Debug)]
pub struct Options {
    pub conditions: Conditions,
    pub openings: PathBuf,
    pub pairs: Option<usize>,
    pub jobs: usize,
    pub sprt: Option<(f64, f64)>,
    pub results: Option<PathBuf>,
}

pub fn parse(args: &[String]) -> Result<Options, String> {
    let mut both = Entrant { mebibytes: 32, ..Entrant::default() };
    let mut entrants: Vec<Entrant> = Vec::new();
    let (mut size, mut rule, mut grace_millis, mut jobs) = (15, Rule::Freestyle, 3000, 1);
    let (mut openings, mut games, mut sprt, mut results) = (None, None::<usize>, None, None);
    for (option, value) in with_values(args)? {
        let entrant = entrants.last_mut().unwrap_or(&mut both);
        match option {
            "--engine" => entrants.push(Entrant { program: value.into(), ..both.clone() }),
            "--time" => entrant.millis = Some(number(option, value, 0..=DAY_MILLIS)?),
            "--nodes" => entrant.nodes = Some(number(option, value, 1..)?),
            "--memory" => entrant.mebibytes = number(option, value, 0..=1 << 20)?,
            "--info" if value.contains(['\n', '\r']) => return Err("--info takes one line".into()),
            "--info" => entrant.info.push(value.into()),
            "--arg" => entrant.arguments.push(value.into()),
            "--dir" => entrant.directory = Some(value.into()),
            "--openings" => openings = Some(value.into()),
            "--games" => games = Some(number(option, value, 2..)?),
            "--size" => size = number(option, value, SIZES)?,
            "--rule" => rule = rule_named(value)?,
            "--jobs" => jobs = number(option, value, 1..=256)?,
            "--grace" => grace_millis = number(option, value, 0..=DAY_MILLIS)?,
            "--sprt" => sprt = Some(hypotheses(value)?),
            "--results" => results = Some(value.into()),
            _ => return Err(format!("unknown option {option:?} (see --help)")),
        }
    }
    if games.is_some_and(|games| games % 2 == 1) {
        return Err("--games takes an even number, since games are played in pairs".into());
    }
    let entrants = entrants.try_into().map_err(|_| "give --engine twice (see --help)")?;
    Ok(Options {
        conditions: Conditions { entrants, size, rule, grace_millis },
        openings: openings.ok_or("give --openings (see --help)")?,
        pairs: games.map(|games| games / 2),
        jobs,
        sprt,
        results,
    })
}

/// Each option with the value that follows it.
pub fn with_values(args: &[String]) -> Result<impl Iterator<Item = (&str, &str)>, String> {
    match args.as_chunks::<2>() {
        (pairs, []) => Ok(pairs.iter().map(|[option, value]| (option.as_str(), value.as_str()))),
        _ => Err("every option takes one value (see --help)".into()),
    }
}

pub fn number<T: FromStr + PartialOrd>(
    option: &str,
    value: &str,
    range: impl RangeBounds<T> + std::fmt::Debug,
) -> Result<T, String> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{option} takes a number in {range:?}, not {value:?}"))
}

pub fn rule_named(value: &str) -> Result<Rule, String> {
    Rule::from_name(value)
        .ok_or_else(|| format!("--rule takes freestyle, standard or renju, not {value:?}"))
}

fn hypotheses(value: &str) -> Result<(f64, f64), String> {
    let read = |(low, high): (&str, &str)| Some((low.parse().ok()?, high.parse().ok()?));
    (value.split_once(',').and_then(read).filter(|(low, high)| low < high))
        .ok_or_else(|| format!("--sprt takes two rising Elo differences like 0,20, not {value:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<Options, String> {
        parse(&line.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn an_option_belongs_to_the_engine_before_it_or_to_both() {
        let options = parsed("--memory 64 --engine a --time 50 --engine b --nodes 9 --openings o");
        let limits = |e: Entrant| (e.mebibytes, e.move_millis(), e.nodes);
        let entrants = options.unwrap().conditions.entrants;
        assert_eq!(entrants.map(limits), [(64, 50, None), (64, 30_000, Some(9))]);
    }

    #[test]
    fn mistakes_are_named() {
        for mistake in ["--games 3", "--size 27", "--sprt 5,0", "--rule caro", "--engine c"] {
            let error = parsed(&format!("--engine a --engine b --openings o {mistake}"));
            assert!(error.unwrap_err().contains(mistake.split(' ').next().unwrap()), "{mistake}");
        }
    }
}
