//! Splits SGF text into tokens, counting lines.

use crate::record::text::narrow;

/// Longer words are prose, not the names of properties.
const LONGEST_NAME: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// A word with a value after it.
    Name(&'a str),
    /// As it is written between its brackets.
    Value(&'a str),
    /// A value that the file ends in.
    Unfinished,
    Stray(&'a str),
}

pub struct Lexer<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, line: 1 }
    }

    /// The line that the next token is on.
    pub fn line(&mut self) -> usize {
        self.skip_space();
        self.line
    }

    /// Goes on to the next game or the end, and returns the text before it.
    pub fn skip_to_game(&mut self) -> &'a str {
        let starts_game = |&(at, bracket): &(usize, &str)| {
            let inside = self.rest[at + bracket.len()..].trim_start();
            match inside.strip_prefix([';', '；']).map(str::trim_start) {
                Some(node) => starts_with_syntax(node),
                None => name_length(inside).is_some(),
            }
        };
        let game = self.rest.match_indices(['(', '（']).find(starts_game);
        self.take(game.map_or(self.rest.len(), |(at, _)| at))
    }

    /// How many bytes are still to be read.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    fn skip_space(&mut self) {
        self.take(self.rest.len() - self.rest.trim_start().len());
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        let all = self.rest.as_bytes();
        let ends_line =
            |&at: &usize| all[at] == b'\n' || all[at] == b'\r' && all.get(at + 1) != Some(&b'\n');
        self.line += (0..bytes).filter(ends_line).count();
        self.rest = rest;
        taken
    }

    /// Reads up to `closer`. Programs that forget to escape write `PW[[team]name]`, so a bracket
    /// that pairs with one inside the value is text, unless SGF goes on after it.
    fn value(&mut self, closer: char) -> Token<'a> {
        let mut open_brackets = 0_usize;
        let mut characters = self.rest.char_indices();
        while let Some((at, character)) = characters.next() {
            if character == '\\' {
                characters.next();
            } else if character == '[' {
                open_brackets += 1;
            } else if character == closer {
                if open_brackets == 0 || starts_with_syntax(characters.as_str().trim_start()) {
                    let value = self.take(at);
                    self.take(closer.len_utf8());
                    return Token::Value(value);
                }
                open_brackets -= 1;
            }
        }
        self.take(self.rest.len());
        Token::Unfinished
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_space();
        if let Some(length) = name_length(self.rest) {
            return Some(Token::Name(self.take(length)));
        }
        let first = self.rest.chars().next()?;
        if !is_punctuation(first) {
            // A whole word at a time, so that the end of one is never taken for a name.
            let in_word = is_name_character(first);
            let ends =
                |c| is_punctuation(c) || c.is_whitespace() || is_name_character(c) != in_word;
            return Some(Token::Stray(self.take(self.rest.find(ends).unwrap_or(self.rest.len()))));
        }
        self.take(first.len_utf8());
        Some(match narrow(first) {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            _ => self.value(if first == '[' { ']' } else { '］' }),
        })
    }
}

fn is_punctuation(character: char) -> bool {
    matches!(narrow(character), '(' | ')' | ';' | '[')
}

fn is_name_character(character: char) -> bool {
    narrow(character).is_ascii_alphanumeric()
}

/// The length of the property name that `text` starts with.
fn name_length(text: &str) -> Option<usize> {
    let length = text.find(|character| !is_name_character(character))?;
    let has_value = || text[length..].trim_start().starts_with(['[', '［']);
    ((1..=LONGEST_NAME).contains(&length) && has_value()).then_some(length)
}

fn starts_with_syntax(text: &str) -> bool {
    text.chars().next().is_none_or(is_punctuation) || name_length(text).is_some()
}
