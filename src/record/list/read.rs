//! Parts a text into games, and reads each.

use std::borrow::Cow;

use super::game::{Game, LONG_LINE, is_comment};
use super::heading::{tag, tagged_lines};
use super::lexer::{Notation, Token};
use super::line::{is_prose, names_game, survey};
use super::link::take_links;
use crate::record::draft::{Draft, make_room};
use crate::record::text::{lines, plain};
use crate::record::{At, Context, Fault, ReadError, memory};

struct Reader<'a, 'b, 'c> {
    draft: Draft<'a, 'b>,
    game: Game,
    notation: Notation,
    is_one_line: bool,
    /// The text has only one of `●` and `○`, which is then a bullet and no colour.
    has_bullets: bool,
    /// Words after a game's moves, which are the next game's title if there is a next.
    held: Vec<(usize, &'c str)>,
    /// A result or a title like `Game 2` has come since the last move.
    has_ended: bool,
    has_link: bool,
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let mut reader = Reader {
        draft: Draft::new(context),
        game: Game::default(),
        notation: Notation::of(text),
        is_one_line: lines(text).nth(1).is_none(),
        has_bullets: text.contains('●') != text.contains('○'),
        held: Vec::new(),
        has_ended: false,
        has_link: false,
    };
    for (number, written) in tagged_lines(text) {
        reader.draft.advance(text, written)?;
        make_room(written)?;
        reader.read_line(number, written)?;
    }
    reader.release()?;
    reader.game.finish(&mut reader.draft)?;
    let has_link = reader.has_link;
    if !context.records.is_empty() {
        Ok(())
    } else if has_link {
        Err(ReadError::new(Fault::LinkWithoutMoves, &[]))
    } else if is_numbers(text) {
        Err(ReadError::new(Fault::OnlyNumbers, &[]))
    } else {
        Err(ReadError::new(Fault::UnknownFormat, &[]))
    }
}

impl<'c> Reader<'_, '_, 'c> {
    fn read_line(&mut self, number: usize, written: &'c str) -> Result<(), ReadError> {
        let mut line = self.plain(written);
        let is_aside = is_comment(written) || tag(written).is_some();
        if let Some((links, rest)) = take_links(&line).filter(|_| !is_aside) {
            self.has_link = true;
            for link in links.iter().filter(|link| !link.is_empty()) {
                self.next_game()?;
                self.game.read_link(&mut self.draft, number, link)?;
            }
            if links.iter().any(|link| !link.is_empty()) {
                if self.notation.count_moves(&rest) > 0 {
                    self.draft.warn(At::Line(number), Fault::Title, rest.trim());
                }
                return Ok(());
            }
            line = rest.into();
        }
        let survey = survey(&line, self.notation, false);
        let turns = &self.draft.game.turns;
        if !turns.is_empty() {
            self.has_ended |= names_game(&line);
            if survey.is_list && !is_aside {
                // No game plays its first point twice.
                let repeats = survey.moves.min(turns.len()) >= LONG_LINE
                    && turns[0].1.is_some()
                    && survey.first_move.map(|first| first.0) == Some(turns[0].1);
                if survey.starts_game || repeats || self.has_ended {
                    self.next_game()?;
                }
            } else {
                let first = self.notation.tokens(&line).next();
                let is_title = matches!(first, Some((Token::Size(..), _)))
                    || is_aside
                    || is_prose(&line)
                    || line.len() < written.len() && line.is_empty();
                if !self.held.is_empty() || is_title && !survey.has_result {
                    memory::reserve(&mut self.held, 1)?;
                    self.held.push((number, written));
                    return Ok(());
                }
            }
        }
        self.release()?;
        self.game.read_line(
            &mut self.draft,
            (number, written, &line),
            self.notation,
            self.is_one_line,
        )?;
        self.has_ended = survey.has_result && self.draft.count() > 0;
        Ok(())
    }

    fn plain(&self, written: &'c str) -> Cow<'c, str> {
        let mut line = plain(written);
        if let Some((before, _comment)) = line.split_once("# ")
            && self.notation.count_moves(before) > 0
        {
            line = before.trim_end().to_owned().into();
        }
        if self.has_bullets {
            line.replace(['●', '○'], " ").trim().to_owned().into()
        } else {
            line
        }
    }

    fn next_game(&mut self) -> Result<(), ReadError> {
        self.has_ended = false;
        self.game.finish(&mut self.draft)?;
        self.release()
    }

    /// Gives the held lines to the game that is being read.
    fn release(&mut self) -> Result<(), ReadError> {
        for (number, written) in std::mem::take(&mut self.held) {
            let line = self.plain(written);
            let line = take_links(&line).map_or(line, |(_, rest)| rest.into());
            self.game.read_line(&mut self.draft, (number, written, &line), self.notation, false)?;
        }
        Ok(())
    }
}

/// Whether it is like `7,7 8,8`.
fn is_numbers(text: &str) -> bool {
    let mut numbers = 0;
    for (token, _) in Notation::LetterFirst.tokens(text) {
        match token {
            Token::Number(_) => numbers += 1,
            Token::Word => return false,
            _ => {}
        }
    }
    numbers > 1
}
