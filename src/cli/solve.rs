//! `solve`: whether the side to move is proved to win or lose, as a line of JSON for each game.

use lexopt::{Error, Parser};

use super::json::Json;
use super::record_argument::{RecordArgument, SolverOptions};
use super::{Command, print};
use crate::engine::{Aim, Attack, Engine, Request, Solution, Verdict, Watch};
use crate::game::Point;
use crate::host::{self, Failure, Timer};
use crate::record::{self, Record};

const TABLE_BYTES: usize = 16 << 20;
const DEFAULT_MILLIS: u64 = 5000;

pub struct Problem {
    file: RecordArgument,
    options: SolverOptions,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Problem>, Error> {
    let mut options =
        SolverOptions { millis: DEFAULT_MILLIS, aim: Aim::default(), wants_defences: false };
    let command = RecordArgument::parse_with(parser, "solve", Some(&mut options), None)?;
    Ok(command.map(|file| Problem { file, options }))
}

pub fn run(Problem { file, options }: Problem) -> Result<(), Failure> {
    // First, so that a file too large to leave room for it is refused.
    let mut engine = Engine::new(host::table_bytes(TABLE_BYTES));
    for game in &file.games()? {
        let (solution, defences) = solve(&mut engine, game, &options);
        let names = |points: &[Point]| Json::texts(points.iter().map(|it| it.name(game.size)));
        let result = match solution.verdict {
            Verdict::Win => "win",
            Verdict::Loss => "loss",
            Verdict::Unknown => "unknown",
        };
        let mut members = vec![("result", Json::text(result)), ("line", names(&solution.line))];
        if options.aim.shortest {
            members.push(("shortest", Json::Bool(solution.is_shortest)));
        }
        if options.aim.attack == Attack::Fours {
            let is_exact = solution.no_win_by_fours || solution.verdict != Verdict::Unknown;
            members.push(("exact", Json::Bool(is_exact)));
        }
        if options.wants_defences {
            members.push(("defences", defences.as_deref().map_or(Json::Null, names)));
        }
        // A damaged game is solved where its sound moves end, which must not pass unsaid.
        let warnings = game.warnings.sentences();
        members.extend((!warnings.is_empty()).then(|| ("warnings", Json::texts(warnings.iter()))));
        print(&format!("{}\n", Json::Object(members)))?;
    }
    Ok(())
}

fn solve(
    engine: &mut Engine,
    game: &Record,
    &SolverOptions { millis, aim, wants_defences }: &SolverOptions,
) -> (Solution, Option<Vec<Point>>) {
    let end = game.main_line();
    let verdict = match end.verdict {
        Some(record::Verdict::Won(winner)) if winner == end.to_move => Verdict::Win,
        Some(record::Verdict::Won(_)) => Verdict::Loss,
        Some(record::Verdict::Draw) => Verdict::Unknown,
        None if game.foreign_rule().is_some() => Verdict::Unknown,
        None => {
            let mut request = Request::new(end.board, end.to_move, game.rule);
            let mut timer = Timer::start();
            // The search for a win uses all that it is given, unless it finds one.
            request.millis = Some(if wants_defences { millis.div_ceil(2) } else { millis });
            let solution = engine.solve_for(aim, &request, &mut timer);
            request.millis = Some(millis.saturating_sub(timer.elapsed_millis()).max(millis / 2));
            let defences = match solution.verdict {
                _ if !wants_defences => None,
                Verdict::Loss => Some(Vec::new()),
                _ => engine.defences(aim.attack, &request, &mut Timer::start()),
            };
            return (solution, defences);
        }
    };
    (Solution { verdict, ..Solution::default() }, None)
}
