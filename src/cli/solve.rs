//! `solve`: whether the side to move is proved to win or lose, as a line of JSON for each game.

use lexopt::{Error, Parser};

use super::json::Json;
use super::record_argument::RecordArgument;
use super::{Command, print};
use crate::engine::{Engine, Request, Solution, Verdict};
use crate::host::{self, Failure, Timer};
use crate::record::{self, Record};

const TABLE_BYTES: usize = 16 << 20;
const DEFAULT_MILLIS: u64 = 5000;

pub struct Problem {
    file: RecordArgument,
    millis: u64,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Problem>, Error> {
    let mut millis = DEFAULT_MILLIS;
    let command = RecordArgument::parse(parser, "solve", Some(&mut millis))?;
    Ok(command.map(|file| Problem { file, millis }))
}

pub fn run(Problem { file, millis }: Problem) -> Result<(), Failure> {
    // First, so that a file too large to leave room for it is refused.
    let mut engine = Engine::new(host::table_bytes(TABLE_BYTES));
    for game in &file.games()? {
        let Solution { verdict, line, .. } = solve(&mut engine, game, millis);
        let result = match verdict {
            Verdict::Win => "win",
            Verdict::Loss => "loss",
            Verdict::Unknown => "unknown",
        };
        let line = Json::texts(line.iter().map(|point| point.name(game.size)));
        let mut members = vec![("result", Json::text(result)), ("line", line)];
        // A damaged game is solved where its sound moves end, which must not pass unsaid.
        let warnings = game.warnings.sentences();
        members.extend((!warnings.is_empty()).then(|| ("warnings", Json::texts(warnings.iter()))));
        print(&format!("{}\n", Json::Object(members)))?;
    }
    Ok(())
}

fn solve(engine: &mut Engine, game: &Record, millis: u64) -> Solution {
    let end = game.main_line();
    let verdict = match end.verdict {
        Some(record::Verdict::Won(winner)) if winner == end.to_move => Verdict::Win,
        Some(record::Verdict::Won(_)) => Verdict::Loss,
        Some(record::Verdict::Draw) => Verdict::Unknown,
        None if game.foreign_rule().is_some() => Verdict::Unknown,
        None => {
            let request = Request::new(end.board, end.to_move, game.rule);
            return engine.solve(&Request { millis: Some(millis), ..request }, &mut Timer::start());
        }
    };
    Solution { verdict, ..Solution::default() }
}
