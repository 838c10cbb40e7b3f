//! Reads the lines of one game. Whatever might be a move and is not played leaves a warning.

use super::heading::{read_label, read_title, tag};
use super::letters::{Letters, close_gap, letters};
use super::lexer::{self, Notation, Token};
use super::line::{is_prose, result, survey};
use super::link::Link;
use crate::game::Colour;
use crate::record::draft::{Draft, Turn};
use crate::record::text::plain;
use crate::record::{At, Excerpt, Fault, ReadError};

/// Lines of fewer moves are rows of a table, which blank lines may space out.
pub const LONG_LINE: usize = 3;

#[derive(Default)]
pub struct Game {
    /// The colour last named, and how many moves had been played when it was.
    label: Option<(Colour, usize)>,
    /// All of one side's stones are listed, and then the other's.
    is_by_colour: bool,
    is_white_first: bool,
    /// How deep in brackets the text is.
    depth: usize,
    /// The moves themselves are in brackets, so that these hold no remarks.
    is_bracketed: bool,
    /// Where the open bracket is, and its text, until a move is found in it.
    bracket: Option<(usize, String)>,
    /// Prose or a result after the last move, in whose place a move may be missing.
    gap: Option<(usize, String)>,
    /// The last line of moves, if it was long.
    long_line: Option<usize>,
    is_linked: bool,
    has_stopped: bool,
}

impl Game {
    /// `line` is `written` in lower case and without links. It may be all of the text.
    pub fn read_line(
        &mut self,
        draft: &mut Draft,
        (number, written, line): (usize, &str, &str),
        notation: Notation,
        is_alone: bool,
    ) -> Result<(), ReadError> {
        if self.has_stopped || self.depth == 0 && read_label(draft, written, notation) {
            return Ok(());
        }
        let (survey, at) = (survey(line, notation, is_alone), At::Line(number));
        if tag(written).is_some() || is_comment(line) {
            // What looks like a wrong size here is no reason to refuse the file.
            return read_title(draft, number, line).map(drop).or(Ok(()));
        }
        if survey.moves == 0 && self.depth == 0 && read_title(draft, number, line)? {
            return Ok(());
        }
        if draft.count() > 0 {
            let is_long = survey.is_list && survey.moves >= LONG_LINE;
            let is_numbered = matches!(notation.tokens(line).next(), Some((Token::Number(_), _)));
            let is_apart = self.long_line.is_some_and(|last| number > last + 1);
            if is_long && is_apart && !is_numbered && survey.side.is_none() && self.gap.is_none() {
                draft.warn(at, Fault::MayBeAnotherGame, line);
            }
            self.long_line = is_long.then_some(number);
            return self.read_moves(draft, number, line, notation);
        }
        if let Some(side) = survey.side.filter(|_| survey.is_list || line.ends_with(':')) {
            // Two labels with no moves between are a form whose names are left blank.
            self.label = Some((side, 0)).filter(|_| self.label.is_none());
            self.is_white_first = self.label == Some((Colour::White, 0)) && !survey.has_title;
        }
        let Some((_, first_move)) = survey.first_move else { return Ok(()) };
        let (title, list) = line.split_at(survey.start);
        let is_heading = read_title(draft, number, title)?;
        if !survey.is_list && !is_heading {
            draft.warn(at, Fault::Title, &line[first_move..]);
            return Ok(());
        }
        if !is_heading && survey.has_title && !survey.is_label {
            draft.warn(at, Fault::Title, title.trim());
        }
        self.long_line = (survey.moves >= LONG_LINE).then_some(number);
        self.read_moves(draft, number, list, notation)
    }

    pub fn read_link(
        &mut self,
        draft: &mut Draft,
        number: usize,
        link: &Link,
    ) -> Result<(), ReadError> {
        *self = Game { is_linked: true, is_white_first: link.is_white_first, ..Game::default() };
        for (colour, stones) in Colour::BOTH.into_iter().zip(&link.stones) {
            for (token, from) in Notation::LetterFirst.tokens(stones) {
                match token {
                    Token::Move(place) => draft.game.setup.push((colour, place)),
                    _ => draft.warn(At::Line(number), Fault::BadSetupStone, from),
                }
            }
        }
        self.read_moves(draft, number, link.moves.trim_end(), Notation::LetterFirst)
    }

    fn read_moves(
        &mut self,
        draft: &mut Draft,
        number: usize,
        line: &str,
        notation: Notation,
    ) -> Result<(), ReadError> {
        let mut is_after_side = false;
        for (token, from) in notation.tokens(line) {
            let count = draft.count();
            let here = || Some((number, from[..from.floor_char_boundary(96)].to_owned()));
            let is_remark = self.depth > 0 && !self.is_bracketed && count > 0;
            // A colour's bare name may also label the next line's move.
            if let Some(result) = result(from, notation).filter(|_| count > 0 && !is_remark)
                && !matches!(result, "black" | "white")
            {
                draft.describe("RE", result);
                self.gap = here();
                break;
            }
            let due = if count == 0 && self.is_white_first { Colour::White } else { draft.due() };
            // Numbers count moves, or pairs of them. Any other may be a move without its letter.
            let has_dots = lexer::number(from).is_some_and(|(_, rest)| rest.starts_with(".."));
            let is_pair = count.is_multiple_of(2) || is_after_side || has_dots;
            match token {
                Token::Open => {
                    self.bracket = if self.depth == 0 { here() } else { self.bracket.take() };
                    self.depth += 1;
                }
                Token::Close => self.depth = self.depth.saturating_sub(1),
                Token::Move(_) if is_remark => {
                    if let Some((number, text)) = self.bracket.take() {
                        draft.warn(At::Line(number), Fault::BracketsSkipped, &text);
                    }
                }
                _ if is_remark => {}
                Token::Move(_) if self.gap.is_some() => {
                    let (number, text) = self.gap.take().unwrap_or_default();
                    return self.stop(draft, number, &text);
                }
                Token::Move(place) => {
                    self.is_bracketed = self.depth > 0;
                    let labelled = self.label.filter(|_| self.is_by_colour);
                    draft.play_as(labelled.map_or(due, |label| label.0), place);
                }
                Token::Number(n) if n == count + 1 || is_pair && n == count / 2 + 1 => {
                    self.gap = None;
                }
                Token::Side(side) => {
                    if self.label == Some((side.other(), 0)) && count > 1 && !self.is_by_colour {
                        self.is_by_colour = true;
                        draft.game.turns.iter_mut().for_each(|turn| turn.0 = side.other());
                    }
                    if side != due && !self.is_by_colour {
                        if count > 0 && is_remark_to_end(from, notation) {
                            self.gap = here();
                            break;
                        }
                        return self.stop(draft, number, from);
                    }
                    self.label = Some((side, count));
                }
                Token::Colon => {}
                Token::Word if count > 0 && is_remark_to_end(from, notation) => {
                    self.gap = here();
                    break;
                }
                _ => return self.stop(draft, number, from),
            }
            is_after_side = matches!(token, Token::Side(_));
        }
        Ok(())
    }

    fn stop(&mut self, draft: &mut Draft, number: usize, text: &str) -> Result<(), ReadError> {
        if draft.count() == 0 && draft.context.records.is_empty() {
            return Err(ReadError::new(Fault::NotMove, &[&Excerpt(text), &1]).at(At::Line(number)));
        }
        draft.warn(At::Line(number), Fault::NotMoveSoEnds, text);
        self.has_stopped = true;
        Ok(())
    }

    /// Keeps the game, if there was one, and starts another.
    pub fn finish(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        let Game { is_by_colour, is_linked, has_stopped, .. } = std::mem::take(self);
        if draft.count() == 0 && !is_linked && !has_stopped {
            return Ok(());
        }
        match letters(&draft.game.turns, draft.context.overrides.size.or(draft.game.size)) {
            _ if is_linked => {}
            Letters::Ours => {}
            Letters::Go => {
                close_gap(&mut draft.game.turns);
                draft.warn(At::Nowhere, Fault::GoLetters, "");
            }
            Letters::Doubtful => draft.warn(At::Nowhere, Fault::MayBeGoLetters, ""),
        }
        if is_by_colour {
            interleave(draft);
        }
        draft.keep()
    }
}

/// Puts stones that were listed by colour in turn, or else sets them up.
fn interleave(draft: &mut Draft) {
    let stones = std::mem::take(&mut draft.game.turns);
    let of = |colour| stones.iter().filter(move |turn: &&Turn| turn.0 == colour);
    if matches!(of(Colour::Black).count().checked_sub(of(Colour::White).count()), Some(0 | 1)) {
        let mut sides = Colour::BOTH.map(of);
        while let Some(turn) = sides[draft.due() as usize].next() {
            draft.play(turn.1);
        }
        draft.warn(At::Nowhere, Fault::ByColour, "");
    } else {
        draft.game.setup = stones;
        draft.warn(At::Nowhere, Fault::ByColourSetUp, "");
    }
}

fn is_remark_to_end(text: &str, notation: Notation) -> bool {
    is_prose(text) && notation.count_moves(text) == 0
}

/// But `#1 h8` is a numbered move, and `#/h8` the end of a link.
pub fn is_comment(line: &str) -> bool {
    let line = plain(&line[..line.floor_char_boundary(9)]);
    let is_moves = |rest: &str| {
        rest.starts_with(|next: char| next == '/' || next.is_ascii_digit())
            || rest.starts_with("g:")
    };
    line.strip_prefix('#').is_some_and(|rest| !is_moves(rest))
}
