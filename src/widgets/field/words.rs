//! Where words begin and end. Chinese runs from one mark of punctuation to the next.

use crate::gfx::is_wide;

/// A word is a run of characters of one kind. A double click between two takes the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Blank,
    Punctuation,
    Wide,
    Letter,
}

impl Kind {
    fn of(character: char) -> Kind {
        match character {
            _ if character.is_whitespace() => Kind::Blank,
            _ if !character.is_alphanumeric() => Kind::Punctuation,
            _ if is_wide(character) => Kind::Wide,
            _ => Kind::Letter,
        }
    }
}

/// The start and the end of the word at `offset`.
pub fn around(text: &str, offset: usize) -> (usize, usize) {
    let kind = kind_beside(text, offset, false).max(kind_beside(text, offset, true));
    (pass(text, offset, kind, false), pass(text, offset, kind, true))
}

/// The far end of the next word, or else of the one before.
pub fn past(text: &str, offset: usize, is_on: bool) -> usize {
    let from = pass(text, offset, Kind::Blank, is_on);
    pass(text, from, kind_beside(text, from, is_on), is_on)
}

fn beside(text: &str, offset: usize, is_on: bool) -> Option<char> {
    let (head, tail) = text.split_at(offset);
    if is_on { tail.chars().next() } else { head.chars().next_back() }
}

fn kind_beside(text: &str, offset: usize, is_on: bool) -> Kind {
    beside(text, offset, is_on).map_or(Kind::Blank, Kind::of)
}

fn pass(text: &str, mut offset: usize, kind: Kind, is_on: bool) -> usize {
    while let Some(next) = beside(text, offset, is_on).filter(|&it| Kind::of(it) == kind) {
        offset = if is_on { offset + next.len_utf8() } else { offset - next.len_utf8() };
    }
    offset
}
