//! Move lists as people type them: `h8h9h10`, `H8 I7`, `1. h8 i9 2. j10`.

use super::sgf::parse_result;
use super::text::{lines, plain};
use super::{
    At, Context, Excerpt, Fault, Move, NodeId, ReadError, Record, Tree, Warnings, WriteError,
    check, memory,
};
use crate::game::{Colour, Point, SIZES};

const LONGEST_RESULT: usize = 20;
const SIDES: [(&str, Colour); 4] = [
    ("black", Colour::Black),
    ("white", Colour::White),
    ("黑", Colour::Black),
    ("白", Colour::White),
];

/// A column and a row from the bottom, both from 0, or a pass.
type Place = Option<(u8, u8)>;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Move(Place),
    Number(usize),
    Side(Colour),
    Colon,
    Word,
}

/// The tokens of a line in lower case, each with the text from its start.
fn tokens(mut rest: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let is_word = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
        let from = rest.trim_start_matches(|c| !is_word(c) && c != ':');
        let first = from.chars().next()?;
        let run = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let after = &from[first.len_utf8()..];
        let row = after[..run(after)].parse::<u8>().ok().and_then(|row| row.checked_sub(1));
        let (token, length) = if first == ':' {
            (Token::Colon, 1)
        } else if first.is_ascii_digit() {
            (Token::Number(from[..run(from)].parse().unwrap_or(0)), run(from))
        } else if let Some(row) = row.filter(|row| first.is_ascii() && row < SIZES.end()) {
            (Token::Move(Some((first as u8 - b'a', row))), 1 + run(after))
        } else if from.starts_with("pass") && !is_longer_word(&from[4..]) {
            (Token::Move(None), 4)
        } else if let Some((name, side)) = SIDES.iter().find(|side| from.starts_with(side.0)) {
            (Token::Side(*side), name.len())
        } else {
            // Chinese has no spaces, so a move may follow it at once.
            let ends = |c: char| !is_word(c) || c.is_ascii() != first.is_ascii();
            (Token::Word, from.find(ends).unwrap_or(from.len()))
        };
        rest = &from[length..];
        Some((token, from))
    })
}

/// Whether the text after `pass` makes it `passed`, as opposed to `passh8`.
fn is_longer_word(after: &str) -> bool {
    matches!(after.as_bytes(), [b'a'..=b'z', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_digit))
        && !after.starts_with("pass")
}

/// The text as a result, such as `1-0`. A single character is rather what is left of a move.
fn result(text: &str) -> Option<&str> {
    let text =
        Some(text).filter(|text| text.len() <= LONGEST_RESULT)?.trim_end_matches(['.', '。']);
    let has_move = tokens(text).any(|(token, _)| matches!(token, Token::Move(_)));
    (text.len() > 1 && !has_move && parse_result(text).is_some()).then_some(text)
}

/// Where the moves start, if this line is more a list than prose. Warns of what might be a move.
fn start_of_list(number: usize, line: &str, warnings: &mut Warnings) -> Option<usize> {
    let (mut start, mut first_move) = (0, None);
    let (mut moves, mut words) = (0, 0);
    let (mut has_title, mut is_label) = (false, false);
    let mut previous = Token::Word;
    for (token, from) in tokens(line) {
        if first_move.is_none() && matches!(previous, Token::Word | Token::Colon) {
            start = line.len() - from.len();
        }
        match token {
            Token::Move(_) => (moves, first_move) = (moves + 1, first_move.or(Some(from))),
            Token::Word if moves > 0 => words += 1,
            Token::Word => (has_title, is_label) = (true, false),
            Token::Colon if moves == 0 => is_label = true,
            _ => {}
        }
        previous = token;
    }
    let is_list = moves > words && (moves > 1 || !has_title);
    let doubtful = if is_list { &line[..start] } else { first_move? };
    if !is_list || has_title && !is_label {
        warnings.add(At::Line(number), Fault::Title, &[&Excerpt(doubtful.trim())]);
    }
    is_list.then_some(start)
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let (mut tree, mut warnings) = (Tree::default(), Warnings::default());
    let mut places: Vec<Place> = Vec::new();
    let mut lines = lines(text).filter(|(_, line)| !line.starts_with('#')).peekable();
    'list: while let Some((number, line)) = lines.next() {
        let line = plain(line);
        let start =
            if places.is_empty() { start_of_list(number, &line, &mut warnings) } else { Some(0) };
        let Some(start) = start else { continue };
        for (token, from) in tokens(&line[start..]) {
            let count = places.len();
            if let Some(result) = result(from).filter(|_| count > 0 && lines.peek().is_none()) {
                context.add(&mut tree, NodeId::ROOT, "RE", result)?;
                break;
            }
            match token {
                Token::Move(place) => {
                    memory::reserve(&mut places, 1)?;
                    places.push(place);
                }
                // Numbers count moves or pairs of them. Any other may be a move without its letter.
                Token::Number(n)
                    if n == count + 1 || count.is_multiple_of(2) && n == count / 2 + 1 => {}
                Token::Side(side) if side == Colour::of_move(count) => {}
                Token::Colon => {}
                _ => {
                    let (at, values) = (At::Line(number), [&Excerpt(from) as _, &(count + 1) as _]);
                    if count == 0 {
                        return Err(ReadError::new(Fault::NotMove, &values).at(at));
                    }
                    warnings.add(at, Fault::NotMoveSoEnds, &values);
                    break 'list;
                }
            }
        }
    }
    if places.is_empty() {
        return Err(ReadError::new(Fault::UnknownFormat, &[]));
    }
    let furthest = places.iter().flatten().map(|&(column, row)| column.max(row)).max();
    let size = context.overrides.size.unwrap_or(check::smallest_size(furthest.unwrap_or(0)));
    let mut last = NodeId::ROOT;
    for (index, place) in places.into_iter().enumerate() {
        // A row above the board wraps to one far below it, which is cut like any other.
        let point = place.map(|(column, row)| Point::new(column, (size - 1).wrapping_sub(row)));
        last = context.insert(
            &mut tree,
            last,
            None,
            Some(Move { colour: Colour::of_move(index), point }),
        )?;
    }
    let mut record = Record { size, rule: context.rule(None), tree, warnings };
    check::cut_impossible_moves(&mut record);
    context.keep(record)
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    let mut out = String::new();
    for played in record.main_line().moves {
        out += &played.name(record.size);
        out.push(' ');
    }
    out.pop().ok_or(WriteError::NoMoves)?;
    Ok(out + "\n")
}
