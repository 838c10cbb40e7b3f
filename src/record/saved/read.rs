//! Reads a saved match strictly: what a record would only warn of is damage here.

use std::str::FromStr;

use super::MatchFileError::{self, Damaged};
use crate::contest::{
    Clocks, Computer, Contest, Limits, MAX_SECONDS, Opening, Round, Terms, UndoRule, parse_level,
};
use crate::game::{Colour, Point, Rule};
use crate::record::report::excerpt;
use crate::record::sgf::{Lexer, Token};
use crate::record::{self, NodeId, Overrides, Record, decode};

/// Leaves the clocks room to go on counting.
const MAX_MILLIS: u64 = u64::MAX / 2;
/// The format is named within this many bytes of the start.
const HEADER_BYTES: usize = 4096;

pub fn read_match(bytes: &[u8]) -> Result<Contest, MatchFileError> {
    if is_newer(bytes) {
        return Err(MatchFileError::Newer);
    }
    let games =
        record::read(bytes, Overrides::default()).map_err(|error| Damaged(error.to_string()))?;
    if let Some(warning) = games.iter().find_map(|game| game.warnings.sentences().first()) {
        return Err(Damaged(warning.trim_end_matches('.').to_owned()));
    }
    read_games(&games).map_err(Damaged)
}

/// Looks at the format alone, because nothing else in a newer file need make sense to us.
fn is_newer(bytes: &[u8]) -> bool {
    let header = decode::decode(&bytes[..bytes.len().min(HEADER_BYTES)]);
    let mut tokens = Lexer::new(&header.text);
    tokens.find(|token| *token == Token::Name(super::FORMAT));
    matches!(tokens.next(), Some(Token::Value(format))
        if format.parse().is_ok_and(|format: u64| format > super::CURRENT_FORMAT))
}

fn read_games(games: &[Record]) -> Result<Contest, String> {
    let first = &games[0];
    required(first, super::FORMAT, |text| exactly(text, super::CURRENT_FORMAT))?;
    let stated: usize = required(first, super::ROUNDS, |text| text.parse().ok())?;
    if stated != games.len() {
        return Err(format!("it holds {} of its {stated} rounds", games.len()));
    }
    let terms = Terms {
        size: first.size,
        rule: required(first, "RU", Rule::from_name)?,
        opening: required(first, super::OPENING, Opening::from_name)?,
        undo: required(first, super::UNDO_RULE, UndoRule::from_name)?,
        limits: required(first, super::AGREED_LIMITS, limits)?,
        computer: optional(first, super::COMPUTER, Computer::from_name)?.unwrap_or(Computer::None),
        level: optional(first, super::LEVEL, parse_level)?.unwrap_or(Terms::default().level),
    };
    let clocks = Clocks::new(
        required(first, super::LIMITS_IN_FORCE, limits)?,
        required(first, super::TIME_USED, |text| pair(text, MAX_MILLIS))?,
    );
    let rounds = games.iter().zip(1..).map(|(game, number)| {
        read_round(game, number, terms).map_err(|cause| format!("round {number}: {cause}"))
    });
    Contest::resume(terms, clocks, rounds.collect::<Result<_, _>>()?)
        .ok_or_else(|| "its rounds cannot have been played as recorded".to_owned())
}

fn read_round(game: &Record, number: u64, terms: Terms) -> Result<Round, String> {
    required(game, super::ROUND, |text| exactly(text, number))?;
    required(game, "SZ", |text| exactly(text, terms.size.into()))?;
    required(game, "RU", |text| (text == terms.rule.name()).then_some(()))?;
    let extended = optional(game, super::EXTENDED, |text| (text == "yes").then_some(()))?;
    Ok(Round {
        moves: moves(game).ok_or("it is not one line of stones placed in turn")?,
        opening: terms.opening,
        extended: extended.is_some(),
        black: optional(game, super::BLACK, |text| named(&super::SEATS, text))?,
        penalties: required(game, super::PENALTIES, |text| pair(text, u32::MAX))?,
        undos: required(game, super::UNDOS, |text| pair(text, u32::MAX))?,
        outcome: optional(game, super::OUTCOME, |text| named(&super::OUTCOMES, text))?,
    })
}

fn moves(game: &Record) -> Option<Vec<Point>> {
    let tree = &game.tree;
    let is_plain = |node| tree.next_sibling(node).is_none() && game.setup(node).next().is_none();
    tree.main_line().all(is_plain).then_some(())?;
    let stone = |(index, node)| {
        tree.played(node).filter(|played| played.colour == Colour::of_move(index))?.point
    };
    tree.main_line().skip(1).enumerate().map(stone).collect()
}

fn optional<T>(
    game: &Record,
    name: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let Some(text) = game.tree.properties.get(NodeId::ROOT, name) else { return Ok(None) };
    parse(&text).map(Some).ok_or_else(|| format!("{name} cannot be {}", excerpt(&text)))
}

fn required<T>(
    game: &Record,
    name: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, String> {
    optional(game, name, parse)?.ok_or_else(|| format!("{name} is missing"))
}

fn exactly(text: &str, number: u64) -> Option<()> {
    (text.parse() == Ok(number)).then_some(())
}

fn pair<T: FromStr + PartialOrd>(text: &str, most: T) -> Option<[T; 2]> {
    let number = |text: &str| text.parse().ok().filter(|number| *number <= most);
    let (first, second) = text.split_once(':')?;
    Some([number(first)?, number(second)?])
}

fn limits(text: &str) -> Option<Limits> {
    pair(text, MAX_SECONDS).map(|[per_move, total]| Limits { per_move, total })
}

fn named<T: Copy>(words: &[(T, &str)], text: &str) -> Option<T> {
    words.iter().find(|(_, word)| *word == text).map(|&(value, _)| value)
}
