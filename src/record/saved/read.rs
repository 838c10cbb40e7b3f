//! Reads a saved match strictly: what a record would only warn of is damage here.

use std::fmt;
use std::str::FromStr;

use self::MatchFileError::Damaged;
use super::names;
use super::steps::{Steps, parse_offers, parse_swaps};
use crate::contest::{
    Clocks, Computer, Contest, Earnings, Limits, MAX_SECONDS, Opening, Round, Terms, UndoRule,
    parse_level,
};
use crate::game::{Colour, Point, Rule};
use crate::record::sgf::{Lexer, Token};
use crate::record::text::unicode;
use crate::record::{Excerpt, NodeId, Overrides, Reader, Record};

/// Leaves the clocks room to go on counting.
const MAX_MILLIS: u64 = u64::MAX / 2;
/// The format is named within this many bytes of the start.
const HEADER_BYTES: usize = 4096;

/// Why a file cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchFileError {
    /// A later version wrote it.
    Newer,
    /// With the cause, in English.
    Damaged(String),
}

impl fmt::Display for MatchFileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MatchFileError::Newer => formatter.write_str("it was saved by a newer version"),
            MatchFileError::Damaged(cause) => formatter.write_str(cause),
        }
    }
}

/// Whether a file that starts with this game claims to be a saved match.
pub fn is_saved_match(first: &Record) -> bool {
    first.tree.properties.get(NodeId::ROOT, names::FORMAT).is_some()
}

pub fn read_match(bytes: &[u8]) -> Result<Contest, MatchFileError> {
    read_match_with(Reader::EVERY_FORMAT, bytes)
}

pub fn read_match_with(reader: Reader, bytes: &[u8]) -> Result<Contest, MatchFileError> {
    if is_newer(bytes) {
        return Err(MatchFileError::Newer);
    }
    let reading = reader.read(bytes, Overrides::default(), &|_| true);
    let games = reading.map_err(|error| Damaged(error.to_string()))?.records;
    if let Some(warning) =
        games.iter().find_map(|game| game.warnings.sentences().into_iter().next())
    {
        return Err(Damaged(warning.trim_end_matches('.').to_owned()));
    }
    read_games(&games).map_err(Damaged)
}

/// Looks at the format alone, because nothing else in a newer file need make sense to us.
fn is_newer(bytes: &[u8]) -> bool {
    let header = unicode(&bytes[..bytes.len().min(HEADER_BYTES)]);
    let mut tokens = Lexer::new(&header);
    tokens.find(|token| *token == Token::Name(names::FORMAT));
    matches!(tokens.next(), Some(Token::Value(format))
        if format.parse().is_ok_and(|format: u64| format > names::NEWEST_FORMAT))
}

fn read_games(games: &[Record]) -> Result<Contest, String> {
    let first = &games[0];
    required(first, names::FORMAT, |text| {
        text.parse().ok().filter(|format| (1..=names::NEWEST_FORMAT).contains(format))
    })?;
    let stated: usize = required(first, names::ROUNDS, |text| text.parse().ok())?;
    if stated != games.len() {
        return Err(format!("it holds {} of its {stated} rounds", games.len()));
    }
    let increments = optional(first, names::INCREMENT, |text| pair(text, MAX_SECONDS))?;
    let [agreed, in_force] = increments.unwrap_or_default();
    let terms = Terms {
        size: first.size,
        rule: required(first, "RU", Rule::from_name)?,
        opening: required(first, names::OPENING, Opening::from_name)?,
        undo: required(first, names::UNDO_RULE, UndoRule::from_name)?,
        limits: required(first, names::AGREED_LIMITS, |text| limits(text, agreed))?,
        computer: optional(first, names::COMPUTER, Computer::from_name)?.unwrap_or(Computer::None),
        level: optional(first, names::LEVEL, parse_level)?.unwrap_or(Terms::default().level),
    };
    let mut clocks = Clocks::new(
        required(first, names::LIMITS_IN_FORCE, |text| limits(text, in_force))?,
        required(first, names::TIME_USED, |text| pair(text, MAX_MILLIS))?,
    );
    if increments.is_some() {
        clocks.earnings = Earnings {
            millis: required(first, names::TIME_EARNED, |text| pair(text, MAX_MILLIS / 2))?,
            turns: required(first, names::TURNS_EARNED, |text| pair(text, u32::MAX))?,
        };
    }
    let rounds = games.iter().zip(1..).map(|(game, number)| {
        read_round(game, number, terms).map_err(|cause| format!("round {number}: {cause}"))
    });
    Contest::resume(terms, clocks, rounds.collect::<Result<_, _>>()?)
        .ok_or_else(|| "its rounds cannot have been played as recorded".to_owned())
}

fn read_round(game: &Record, number: u64, terms: Terms) -> Result<Round, String> {
    required(game, names::ROUND, |text| exactly(text, number))?;
    required(game, "SZ", |text| exactly(text, terms.size.into()))?;
    required(game, "RU", |text| (text == terms.rule.name()).then_some(()))?;
    let extended = optional(game, names::EXTENDED, |text| (text == "yes").then_some(()))?;
    let moves = moves(game).ok_or("it is not one line of stones placed in turn")?;
    let steps = Steps {
        is_extended: extended.is_some(),
        black: optional(game, names::BLACK, |text| named(&names::SEATS, text))?,
        swaps: optional(game, names::SWAPS, parse_swaps)?.unwrap_or_default(),
        declared: optional(game, names::DECLARED, |text| text.parse().ok())?,
        offers: optional(game, names::FIFTHS, |text| parse_offers(text, terms.size))?
            .unwrap_or_default(),
    };
    let mut round = steps
        .weave(terms.opening, &moves)
        .ok_or("its opening cannot have been played as recorded")?;
    round.penalties = required(game, names::PENALTIES, |text| pair(text, u32::MAX))?;
    round.undos = required(game, names::UNDOS, |text| pair(text, u32::MAX))?;
    round.outcome = optional(game, names::OUTCOME, |text| named(&names::OUTCOMES, text))?;
    round.least_level = optional(game, names::LEAST_LEVEL, parse_level)?;
    Ok(round)
}

fn moves(game: &Record) -> Option<Vec<Option<Point>>> {
    let tree = &game.tree;
    let is_plain = |node| tree.next_sibling(node).is_none() && game.setup(node).next().is_none();
    tree.main_line().all(is_plain).then_some(())?;
    let stone = |(index, node)| {
        tree.played(node)
            .filter(|played| played.colour == Colour::of_move(index))
            .map(|played| played.point)
    };
    tree.main_line().skip(1).enumerate().map(stone).collect()
}

fn optional<T>(
    game: &Record,
    name: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let Some(text) = game.tree.properties.get(NodeId::ROOT, name) else { return Ok(None) };
    parse(&text).map(Some).ok_or_else(|| complaint(name, Some(&text)))
}

fn required<T>(
    game: &Record,
    name: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, String> {
    optional(game, name, parse)?.ok_or_else(|| complaint(name, None))
}

fn complaint(name: &str, stated: Option<&str>) -> String {
    match stated {
        Some(text) => format!("{name} cannot be {}", Excerpt(text)),
        None => format!("{name} is missing"),
    }
}

fn exactly(text: &str, number: u64) -> Option<()> {
    (text.parse() == Ok(number)).then_some(())
}

fn pair<T: FromStr + PartialOrd>(text: &str, most: T) -> Option<[T; 2]> {
    let number = |text: &str| text.parse().ok().filter(|number| *number <= most);
    let (first, second) = text.split_once(':')?;
    Some([number(first)?, number(second)?])
}

fn limits(text: &str, increment: u32) -> Option<Limits> {
    pair(text, MAX_SECONDS)
        .map(|[per_move, total]| Limits { per_move, total, increment }.in_effect())
}

fn named<T: Copy>(words: &[(T, &str)], text: &str) -> Option<T> {
    words.iter().find(|(_, word)| *word == text).map(|&(value, _)| value)
}
