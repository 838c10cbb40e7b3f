//! `solve-rate [--cpu] FILE...`: how many known results the solver proves in time, when it is asked
//! for any win. It fails if a target is missed or the wrong winner is named.
//!
//! All boards have 15 lines, and results are for the side to move. A line is `win N ; moves` or
//! `loss N ; moves` under freestyle, or `fours ; SIDE ; black ; white` or the same with `threats`
//! under renju. `--cpu` counts the thread's processor time, for a machine that is busy.

use std::time::Instant;

use happy_gomoku::unstable::engine::{Engine, Request, Verdict, Watch};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::Outcome;
use crate::search_time::cpu_millis;

const TABLE_BYTES: usize = 16 << 20;

struct Kind {
    name: &'static str,
    verdict: Verdict,
    millis: u64,
    /// So many of so many must be proved.
    target: (usize, usize),
}

const KINDS: [Kind; 4] = [
    Kind { name: "fours", verdict: Verdict::Win, millis: 100, target: (398, 400) },
    Kind { name: "threats", verdict: Verdict::Win, millis: 1000, target: (90, 100) },
    Kind { name: "win", verdict: Verdict::Win, millis: 500, target: (140, 142) },
    Kind { name: "loss", verdict: Verdict::Loss, millis: 500, target: (48, 48) },
];

pub fn run(args: &[String]) -> Outcome {
    let (counts_cpu, paths) = match args {
        [flag, paths @ ..] if flag == "--cpu" => (true, paths),
        paths => (false, paths),
    };
    if counts_cpu && cpu_millis().is_none() {
        return Err("processor time is read from Linux's /proc".into());
    }
    let mut engine = Engine::new(TABLE_BYTES);
    let mut times: [Vec<f64>; 4] = Default::default();
    for path in paths {
        let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            let (index, request) = read(line).ok_or(format!("{path}:{number} is unreadable"))?;
            let kind = &KINDS[index];
            let mut clock = Clock::start(counts_cpu);
            let request = Request { millis: Some(kind.millis), ..request };
            let verdict = engine.solve(&request, &mut clock).verdict;
            let millis = if verdict == kind.verdict { clock.millis() } else { f64::INFINITY };
            if verdict != kind.verdict && verdict != Verdict::Unknown {
                return Err(format!("{path}:{number}: {verdict:?}, not {:?}", kind.verdict).into());
            } else if millis > kind.millis as f64 {
                println!("{path}:{number}: not proved in time");
            }
            times[index].push(millis);
        }
    }
    report(times)
}

fn report(times: [Vec<f64>; 4]) -> Outcome {
    if times.iter().all(Vec::is_empty) {
        return Err("takes [--cpu] FILE..., with at least one position".into());
    }
    let mut missed = Vec::new();
    for (Kind { name, millis, target: (least, of), .. }, mut times) in KINDS.into_iter().zip(times)
    {
        times.sort_by(f64::total_cmp);
        let Some(median) = times.get(times.len() / 2) else { continue };
        let (proved, all) = (times.partition_point(|&time| time <= millis as f64), times.len());
        let needed = (all * least).div_ceil(of);
        println!(
            "{name}: {proved} of {all} within {millis} ms (target {needed}), median {median:.0} ms"
        );
        missed.extend((proved < needed).then_some(name));
    }
    if missed.is_empty() { Ok(()) } else { Err(format!("missed: {}", missed.join(", ")).into()) }
}

/// The line's place in [`KINDS`], and its position.
fn read(line: &str) -> Option<(usize, Request)> {
    let fields: Vec<&str> = line.split(';').map(str::trim).collect();
    let name = fields[0].split_whitespace().next()?;
    let points = |names: &str| -> Option<Vec<Point>> {
        names.split_whitespace().map(|name| Point::from_name(name, 15)).collect()
    };
    let mut request = Request::new(Board::new(15), Colour::Black, Rule::Freestyle);
    match fields[1..] {
        [moves] => points(moves)?.into_iter().for_each(|point| request.advance(point)),
        [side, black, white] => {
            request.rule = Rule::Renju;
            request.to_move = Colour::BOTH[["black", "white"].iter().position(|&it| it == side)?];
            for (colour, names) in Colour::BOTH.into_iter().zip([black, white]) {
                points(names)?.into_iter().for_each(|point| request.board.set(point, Some(colour)));
            }
        }
        _ => return None,
    }
    Some((KINDS.iter().position(|kind| kind.name == name)?, request))
}

struct Clock {
    started: Instant,
    cpu_at_start: Option<f64>,
    /// The last reading, and the millisecond of it. Processor time is slow to read.
    last: (u64, u128),
}

impl Clock {
    fn start(counts_cpu: bool) -> Clock {
        let cpu_at_start = cpu_millis().filter(|_| counts_cpu);
        Clock { started: Instant::now(), cpu_at_start, last: (0, 0) }
    }

    fn millis(&self) -> f64 {
        let cpu = self.cpu_at_start.and_then(|start| Some(cpu_millis()? - start));
        cpu.unwrap_or_else(|| self.started.elapsed().as_secs_f64() * 1000.0)
    }
}

impl Watch for Clock {
    fn elapsed_millis(&mut self) -> u64 {
        let now = self.started.elapsed().as_millis();
        if now > self.last.1 {
            self.last = (self.millis() as u64, now);
        }
        self.last.0
    }

    fn should_stop(&mut self) -> bool {
        false
    }
}
