//! Splits a line of a move list into tokens. The line is in lower case, with narrow characters.

use crate::game::{Colour, SIZES};
use crate::record::draft::Place;

/// So much of a text tells its notation.
const SAMPLE_BYTES: usize = 4096;
const BLACK: &str = "black 黑棋 黑方 黑子 黑 黒 先手 흑 Чёрные чёрные Черные черные";
const WHITE: &str = "white 白棋 白方 白子 白 后手 後手 백 Белые белые";
/// Words that stand between moves and add nothing.
const FILLERS: &str = "moves move stones swap 第 手目 手 步 수 交换 交換";

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// With no place, a pass.
    Move(Option<Place>),
    Number(usize),
    /// As in `15x15`.
    Size(usize, usize),
    Side(Colour),
    Colon,
    Open,
    Close,
    Word,
}

/// A text has only one, so that the `3s` of `h8 3s` is never a point.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// `h8`
    LetterFirst,
    /// `8h`
    DigitFirst,
    /// `h,8`, `h-8` or `h 8`
    Apart,
}

impl Notation {
    /// The one that finds the most moves.
    pub fn of(text: &str) -> Notation {
        let sample = crate::record::text::plain(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
        let mut best = (Notation::LetterFirst, Notation::LetterFirst.count_moves(&sample).max(1));
        for notation in [Notation::DigitFirst, Notation::Apart] {
            let moves = notation.count_moves(&sample);
            if moves > best.1 {
                best = (notation, moves);
            }
        }
        best.0
    }

    pub fn tokens(self, line: &str) -> Tokens<'_> {
        Tokens { rest: line, notation: self }
    }

    pub fn count_moves(self, line: &str) -> usize {
        self.tokens(line).filter(|(token, _)| matches!(token, Token::Move(_))).count()
    }

    /// The point that `text` starts with, and what follows it.
    fn point(self, text: &str) -> Option<(Place, &str)> {
        let (column, row, rest);
        if self == Notation::DigitFirst {
            let after;
            (row, after) = number(text)?;
            (column, rest) = letter(after).filter(|(_, rest)| letter(rest).is_none())?;
        } else {
            let mut after;
            let is_joined = self == Notation::LetterFirst;
            (column, after) = letter(text).or_else(|| lookalike(text).filter(|_| is_joined))?;
            if !is_joined {
                let gap = [' ', ',', '-', ';', '\t', '"'];
                after = after.strip_prefix(gap)?.trim_start_matches(gap);
            }
            (row, rest) = number(after).filter(|&(row, rest)| !is_mistyped_row(row, rest))?;
        }
        (1..=usize::from(*SIZES.end())).contains(&row).then(|| ((column, row as u8 - 1), rest))
    }
}

/// Each comes with the text from its start.
pub struct Tokens<'a> {
    rest: &'a str,
    notation: Notation,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<(Token, &'a str)> {
        loop {
            let from = self.rest;
            let first = from.chars().next()?;
            self.rest = &from[first.len_utf8()..];
            let token = match first {
                ':' => Token::Colon,
                '(' | '[' | '{' | '【' => Token::Open,
                ')' | ']' | '}' | '】' => Token::Close,
                '●' => Token::Side(Colour::Black),
                '○' => Token::Side(Colour::White),
                '①'..='⑳' => Token::Number(first as usize - '①' as usize + 1),
                _ if !is_word(first) => continue,
                _ => {
                    let token;
                    (token, self.rest) = word(from, self.notation);
                    let Some(token) = token else { continue };
                    token
                }
            };
            return Some((token, from));
        }
    }
}

/// The token that starts with a letter or digit, and what follows it. A filler or a time is none.
fn word(text: &str, notation: Notation) -> (Option<Token>, &str) {
    if let Some((columns, rest)) = number(text)
        && let Some(rest) = rest.trim_start().strip_prefix(['x', '×', '*', 'х'])
        && let Some((rows, rest)) = number(rest.trim_start())
        && columns >= usize::from(*SIZES.start())
    {
        return (Some(Token::Size(columns, rows)), rest);
    }
    if let Some((place, rest)) = notation.point(text) {
        return (Some(Token::Move(Some(place))), rest);
    }
    if let Some(rest) = after_time(text).filter(|_| notation != Notation::DigitFirst) {
        return (None, rest);
    }
    if let Some((number, rest)) = number(text) {
        return (Some(Token::Number(number)), after_any("st nd rd th", rest).unwrap_or(rest));
    }
    if let Some(rest) = after_any("pass", text) {
        return (Some(Token::Move(None)), rest);
    }
    for (side, names, initial) in
        [(Colour::Black, BLACK, ['b', 'x']), (Colour::White, WHITE, ['w', 'o'])]
    {
        // An initial alone is rather what is left of a move.
        let marks_move = |rest: &&str| {
            notation.point(rest.trim_start_matches([' ', ':', '(', '[', '.', '\t'])).is_some()
        };
        if let Some(rest) = after_any(names, text).or(text.strip_prefix(initial).filter(marks_move))
        {
            return (Some(Token::Side(side)), rest);
        }
    }
    if let Some(rest) = after_any(FILLERS, text) {
        return (None, rest);
    }
    (Some(Token::Word), &text[first_word(text).len()..])
}

/// Chinese has no spaces, so a move may follow it at once.
pub fn first_word(text: &str) -> &str {
    let is_ascii = text.starts_with(|first: char| first.is_ascii());
    &text[..text.find(|c: char| !is_word(c) || c.is_ascii() != is_ascii).unwrap_or(text.len())]
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == char::REPLACEMENT_CHARACTER
}

/// What follows one of `words`, if `text` starts with it as in `passh8` but not as in `passed`.
pub fn after_any<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    words.split_ascii_whitespace().find_map(|word| {
        let rest = text.strip_prefix(word)?;
        let goes_on = letter(rest).is_some_and(|(_, after)| number(after).is_none());
        (!goes_on || !word.is_ascii() || rest.starts_with("pass")).then_some(rest)
    })
}

fn letter(text: &str) -> Option<(u8, &str)> {
    let first = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((first - b'a', &text[1..]))
}

/// A Cyrillic letter that cannot be told from a column's.
fn lookalike(text: &str) -> Option<(u8, &str)> {
    let first = text.chars().next()?;
    let index = "АаВСсЕеНКкМОо".chars().position(|letter| letter == first)?;
    Some((b"aabcceehkkmoo"[index] - b'a', &text[first.len_utf8()..]))
}

/// Whether a letter stands for the row's second digit, as in `j1O` or `j1l`.
fn is_mistyped_row(tens: usize, rest: &str) -> bool {
    let after = rest.strip_prefix(['o', 'l', 'i']).filter(|_| tens <= 2);
    after.is_some_and(|after| !after.starts_with(|next: char| next == ':' || is_word(next)))
}

/// What follows a clock's reading, such as `0:05` or `1:02:30`.
fn after_time(text: &str) -> Option<&str> {
    let seconds = number(text)?.1.strip_prefix(':')?;
    let (_, rest) = number(seconds).filter(|(_, rest)| rest.len() + 2 == seconds.len())?;
    Some(rest.strip_prefix(':').and_then(number).map_or(rest, |(_, rest)| rest))
}

pub fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(0), rest))
}
