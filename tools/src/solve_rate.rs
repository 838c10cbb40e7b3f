//! `solve-rate FILE [SECONDS]`: how many known results the solver proves in time. Each line is
//! `win N ; moves` or `loss N ; moves`, for the side to move under freestyle on 15 lines.

use std::time::{Duration, Instant};

use happy_gomoku::unstable::engine::{Engine, Request, Verdict};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};
use happy_gomoku::unstable::host::Timer;

use crate::Outcome;

const TABLE_BYTES: usize = 16 << 20;

pub fn run(args: &[String]) -> Outcome {
    let (path, limit) = match args {
        [path] => (path, Duration::from_millis(500)),
        [path, seconds] => (path, Duration::try_from_secs_f64(seconds.parse()?)?),
        _ => return Err("takes FILE [SECONDS]".into()),
    };
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut engine = Engine::new(TABLE_BYTES);
    let mut times = [Vec::new(), Vec::new()];
    for (number, line) in (1..).zip(text.lines()) {
        let (expected, mut request) = read(line).ok_or(format!("line {number} is unreadable"))?;
        request.millis = Some(limit.as_millis() as u64);
        let started = Instant::now();
        let verdict = engine.solve(&request, &mut Timer::start()).verdict;
        let time = if verdict == expected { started.elapsed() } else { Duration::MAX };
        if verdict != expected && verdict != Verdict::Unknown {
            return Err(format!("line {number}: {verdict:?}, not {expected:?}").into());
        } else if time > limit {
            println!("line {number}: not proved in time");
        }
        times[expected as usize].push(time);
    }
    for (name, mut times) in ["wins", "losses"].into_iter().zip(times) {
        times.sort();
        let proved = times.partition_point(|&time| time <= limit);
        let median = times[..proved].get(proved / 2).copied().unwrap_or_default();
        println!("{name}: {proved} of {} within {limit:?}, median {median:.1?}", times.len());
    }
    Ok(())
}

fn read(line: &str) -> Option<(Verdict, Request)> {
    let (claim, moves) = line.split_once(';')?;
    let verdict = match claim.split_whitespace().next()? {
        "win" => Verdict::Win,
        "loss" => Verdict::Loss,
        _ => return None,
    };
    let mut request = Request::new(Board::new(15), Colour::Black, Rule::Freestyle);
    for name in moves.split_whitespace() {
        request.advance(Point::from_name(name, 15)?);
    }
    Some((verdict, request))
}
