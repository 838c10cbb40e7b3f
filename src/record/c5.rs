//! The format of China's computer-games contests: `{[C5][first][second][先手胜][date place][event];B(H,8)}`.

use super::draft::{Draft, Place, make_room, offset, parse_place};
use super::markup::parse_colour;
use super::sgf::parse_result;
use super::text::{lines, narrow};
use super::{At, Context, Fault, ReadError, Verdict};
use crate::game::Colour;

/// The text after `{[C5]` or `{{C5}`, and whether it is `{[C6]`, the same contests' Connect6.
fn after_opening(text: &str) -> Option<(&str, bool)> {
    text.match_indices(['{', '｛']).find_map(|(at, _)| {
        let mut characters = text[at..].chars();
        let mut next = || characters.find(|c| !c.is_whitespace()).map(narrow);
        match [next()?, next()?, next()?, next()?, next()?] {
            ['{', '[' | '{', 'C' | 'c', game @ ('5' | '6'), ']' | '}'] => {
                Some((characters.as_str(), game == '6'))
            }
            _ => None,
        }
    })
}

pub fn is_c5(text: &str) -> bool {
    after_opening(text).is_some()
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let draft = &mut Draft::new(context);
    let mut next = after_opening(text);
    // Lines are counted only as far as a fault, and only once.
    let (mut counted, mut line) = (0, 1);
    while let Some((rest, is_connect6)) = next {
        draft.advance(text, rest)?;
        next = after_opening(rest);
        let game = &rest[..rest.len() - next.map_or(0, |next| next.0.len())];
        let game = if next.is_some() {
            let before = game.rsplit_once(['{', '｛']).unwrap_or_default().0;
            before.trim_end().trim_end_matches(['{', '｛'])
        } else {
            game
        };
        if is_connect6 {
            draft.game.size = Some(19);
            draft.name_rule("Connect6");
        }
        make_room(game)?;
        let moves = read_fields(draft, game);
        if let Some((fault, part)) = read_moves(draft, moves) {
            let at = offset(text, part);
            (line, counted) = (line + text[counted..at].matches('\n').count(), at);
            draft.warn(At::Line(line), fault, lines(part).next().unwrap_or_default().1);
        }
        draft.keep()?;
    }
    Ok(())
}

/// The text in the brackets that `text` starts with, which may hold a pair more, and what follows.
fn field(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix(['[', '［'])?;
    let mut depth = 1_usize;
    let (end, closer) = inside.char_indices().find(|&(_, c)| {
        depth = depth + usize::from(narrow(c) == '[') - usize::from(narrow(c) == ']');
        depth == 0
    })?;
    Some((inside[..end].trim(), &inside[end + closer.len_utf8()..]))
}

/// Returns the text after them. Any may be missing, so the result and the date go by their looks.
fn read_fields<'a>(draft: &mut Draft, mut rest: &'a str) -> &'a str {
    let mut index = 0;
    loop {
        // Some programs leave a draw without its brackets.
        let bare = rest.trim_start().strip_prefix("平局").map(|after| ("平局", after));
        let Some((value, after)) = field(rest).or(bare) else { return rest };
        let value = value.replace(['\r', '\n'], "");
        let verdict = parse_result(&value).filter(|_| !value.is_ascii() || index == 2);
        let is_date = matches!(
            value.as_bytes(),
            [b'1' | b'2', b'0' | b'9', _, _, b'.' | b'-' | b'/' | 0xE5, ..]
        );
        if verdict.is_some() && index <= 2 {
            index = 2;
        } else if is_date && index <= 3 {
            index = 3;
        }
        let name = ["PB", "PW", "RE", "DT", "EV", "GC"][index.min(5)];
        draft.describe(name, verdict.filter(|_| index == 2).map(Verdict::as_sgf).unwrap_or(&value));
        (index, rest) = (index + 1, after);
    }
}

/// Returns what kept it from the closing brace, and where.
fn read_moves<'a>(draft: &mut Draft, mut rest: &'a str) -> Option<(Fault, &'a str)> {
    loop {
        rest =
            rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(narrow(c), ';' | ','));
        if let Some(after) = rest.strip_prefix(['}', '｝']) {
            let (_, stray) = lines(after)
                .find(|(_, line)| parse_move(line.trim_start_matches(';')).is_some())?;
            return Some((Fault::OutsideGame, stray));
        } else if lines(rest).next().is_none() {
            return Some((Fault::UnfinishedGame, rest));
        } else if let Some((colour, place, after)) = parse_move(rest) {
            draft.play_as(colour, Some(place));
            rest = after;
        } else if let Some((_, after)) =
            rest.split_at_checked(4).filter(|(name, _)| name.eq_ignore_ascii_case("mark"))
            && let Some((mark, after)) = field(after)
        {
            draft.annotate(draft.count(), "MARK", &mark.replace(['\r', '\n'], ""));
            rest = after;
        } else {
            return Some((Fault::NotMoveSoEnds, rest));
        }
    }
}

/// Reads `B(H,8)`, and returns what follows too.
fn parse_move(text: &str) -> Option<(Colour, Place, &str)> {
    let mut characters = text.chars();
    let mut written = String::new();
    while written.len() < 6 {
        match narrow(characters.next()?) {
            ')' => {
                let (colour, point) = written.split_once('(')?;
                return Some((parse_colour(colour)?, parse_place(point)?, characters.as_str()));
            }
            character if character == ',' || character.is_whitespace() => {}
            character => written.push(character),
        }
    }
    None
}
