//! `find`: the games that reach a position, as a line of JSON for each.

use lexopt::{Error, Parser};

use super::json::Json;
use super::record_argument::RecordArgument;
use super::{Command, print};
use crate::collect::CollectVec;
use crate::game::SIZES;
use crate::host::Failure;
use crate::record::{self, Fault, Overrides, Record};
use crate::study::{Hit, Search, Snapshot};

pub struct Query {
    file: RecordArgument,
    moves: String,
}

pub fn parse(parser: &mut Parser) -> Result<Command<Query>, Error> {
    let mut words = Vec::new();
    let command = RecordArgument::parse_with(parser, "find", None, Some(&mut words))?;
    let moves = words.join(" ");
    if let Command::Run(RecordArgument { overrides, .. }) = &command {
        if words.is_empty() {
            return Err("find takes a FILE and MOVES, such as \"h8 i9\"".into());
        }
        // A mistake is told before a large file is read.
        position(&moves, overrides.size.unwrap_or(*SIZES.end()))?;
    }
    Ok(command.map(|file| Query { file, moves }))
}

pub fn run(Query { file, moves }: Query) -> Result<(), Failure> {
    let games = file.games()?;
    // The same name is another point on a board of another size.
    let (mut hits, mut fault, mut fits) = (vec![Vec::new(); games.len()], None, false);
    for size in SIZES.filter(|&size| games.iter().any(|game| game.size == size)) {
        match position(&moves, size) {
            Ok(position) => {
                let mut search = Search::new(&position.board, position.to_move);
                search.advance(&games, usize::MAX, &mut |hit| hits[hit.game].push(hit));
                fits = true;
            }
            Err(error) => fault = Some(error),
        }
    }
    if let Some(fault) = fault.filter(|_| !fits) {
        return Err(Failure::new(fault));
    }
    let mut lines = String::new();
    for (index, hits) in hits.iter().enumerate().filter(|(_, hits)| !hits.is_empty()) {
        let next = Json::texts(next_moves(&games[index], hits));
        let members = vec![("game", Json::Number(index as i64 + 1)), ("next", next)];
        lines += &format!("{}\n", Json::Object(members));
    }
    print(&lines)
}

/// Where `moves` lead. A list that is not read whole is refused, since another position would be
/// found.
fn position(moves: &str, size: u8) -> Result<Snapshot, String> {
    let text = if moves.trim().is_empty() { "(;GM[4])" } else { moves };
    let games =
        record::read(text.as_bytes(), Overrides { size: Some(size), ..Overrides::default() });
    let games = games.map_err(|error| match error.0.fault {
        Fault::UnknownFormat => "MOVES is not a list of moves, such as \"h8 i9\"".into(),
        _ => format!("in MOVES: {error}"),
    })?;
    match &games[..] {
        [game] => match game.warnings.sentences().first() {
            Some(warning) => Err(format!("in MOVES: {warning}")),
            None => Ok(Snapshot::after(game, &game.tree.main_line().collect_vec())),
        },
        _ => Err("MOVES holds more than one game".into()),
    }
}

fn next_moves(game: &Record, hits: &[Hit]) -> Vec<String> {
    let mut names = Vec::new();
    for (_, played) in hits.iter().flat_map(|hit| hit.next_moves(game)) {
        let name = played.name(game.size);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
