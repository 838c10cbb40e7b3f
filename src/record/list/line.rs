//! What kind of line a list's line is, judged by itself.

use super::lexer::{Notation, Token, after_any, first_word};
use crate::game::Colour;
use crate::record::draft::Place;
use crate::record::sgf::parse_result;

const LONGEST_RESULT: usize = 20;

#[derive(Default)]
pub struct Survey {
    /// It is more a list than prose.
    pub is_list: bool,
    /// Where the list starts, after any title.
    pub start: usize,
    pub moves: usize,
    /// With its place in the line.
    pub first_move: Option<(Option<Place>, usize)>,
    /// Words stand before the moves.
    pub has_title: bool,
    /// A colon ends those words.
    pub is_label: bool,
    /// The colour that the line starts with.
    pub side: Option<Colour>,
    /// Its first move is numbered 1.
    pub starts_game: bool,
    pub has_result: bool,
}

/// A line that `is_alone` in its text has no other to be the title of.
pub fn survey(line: &str, notation: Notation, is_alone: bool) -> Survey {
    let mut survey = Survey::default();
    let (mut words, mut depth) = (0, 0_usize);
    let mut previous = Token::Word;
    for (index, (token, from)) in notation.tokens(line).enumerate() {
        let (at, is_before) = (line.len() - from.len(), survey.moves == 0);
        if is_before && matches!(previous, Token::Word | Token::Colon | Token::Size(..)) {
            survey.start = at;
        }
        if result(from, notation).is_some() && !matches!(token, Token::Word if index > 0) {
            survey.has_result |= from.len() > 5 || !matches!(token, Token::Side(_));
        }
        match token {
            Token::Move(place) => {
                survey.moves += 1;
                survey.first_move = survey.first_move.or(Some((place, at)));
            }
            Token::Open if !is_before => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ if !is_before => words += usize::from(token == Token::Word && depth == 0),
            Token::Word => {
                (survey.has_title, survey.is_label, survey.starts_game) = (true, false, false);
            }
            Token::Colon => survey.is_label = true,
            Token::Side(side) if index == 0 => survey.side = Some(side),
            // `1... i9` is White's half of the first pair.
            Token::Number(number) => survey.starts_game = number == 1 && !from.starts_with("1.."),
            _ => {}
        }
        // No list starts at another number than 1, so that of `size 19 h8` is the title's.
        let is_title = survey.has_title && matches!(token, Token::Number(2..));
        previous = if is_title { Token::Word } else { token };
    }
    survey.starts_game &= survey.moves > 0 && survey.side != Some(Colour::White);
    survey.is_list = survey.moves > words && (survey.moves > 1 || !survey.has_title)
        || survey.starts_game && !survey.has_title
        || is_alone && survey.moves > 2;
    survey
}

/// The text as a result, such as `1-0`. A single character is rather what is left of a move.
pub fn result(text: &str, notation: Notation) -> Option<&str> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_RESULT)?;
    let text = text.trim_end_matches(['.', '。', '!', ')', ']']);
    (text.len() > 1 && parse_result(text).is_some() && notation.count_moves(text) == 0)
        .then_some(text)
}

/// Whether it starts with a word that cannot be a mistyped move.
pub fn is_prose(text: &str) -> bool {
    let word = first_word(text);
    let is_before_row = text[word.len()..].starts_with(|next: char| next.is_ascii_digit());
    word.len() > 2
        && !word.contains(|c: char| c.is_ascii_digit())
        && !(is_before_row && word.len() < 4)
}

/// Whether it starts as `Game 2` or `第二局` do.
pub fn names_game(line: &str) -> bool {
    let is_numbered =
        |rest: &str| rest.trim_start_matches([' ', '#']).starts_with(char::is_numeric);
    let title = &line[..line.floor_char_boundary(16)];
    after_any("game round 对局 對局", line).is_some_and(is_numbered)
        || title.starts_with('第') && title.contains(['局', '盘', '盤'])
}
