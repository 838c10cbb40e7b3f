//! The games of a database.

use std::borrow::Cow;

use super::tables::{Table, Tables};
use super::xml::{Element, Item, Items};
use crate::game::Rule;
use crate::record::draft::{Draft, make_room, parse_place};
use crate::record::sgf::parse_rule;
use crate::record::steps::FIFTHS;
use crate::record::text::{lines, plain};
use crate::record::{At, Context, Fault, ReadError, memory};

const ATTRIBUTES: [&str; 9] =
    ["black", "white", "tournament", "round", "opening", "bresult", "alt", "swap", "rule"];

/// By the first element, or by the markup after a title or a comment.
pub fn is_rif(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(4096)];
    let is_markup = lines(start).take(10).any(|(_, line)| line.starts_with('<'));
    is_markup && ["<database", "<games>", "<game "].iter().any(|mark| text.contains(mark))
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let tables = Tables::read(text, context)?;
    let (draft, mut items) = (&mut Draft::new(context), Items::new(text));
    // The text of the game's `move` and `info`, and which of them is open.
    let (mut texts, mut open) = ([String::new(), String::new()], None);
    // A game is kept when the next one starts, so that the last can tell of a file that is cut off.
    let (mut has_game, mut is_in_game, mut unclosed) = (false, false, 0);
    while let Some(item) = items.next() {
        match item {
            Item::Start(element) => match element.name() {
                "game" => {
                    draft.context.advance(text.len() / 4 + items.position() / 4 * 3, text.len())?;
                    if has_game {
                        read_texts(draft, &mut texts);
                        draft.keep()?;
                    }
                    (has_game, is_in_game, open) = (true, true, None);
                    read_attributes(draft, &element, &tables);
                }
                "move" if is_in_game => open = Some(0),
                "info" if is_in_game => open = Some(1),
                "database" | "games" => unclosed += 1,
                _ => {}
            },
            Item::End(end) => match end.name().0 {
                "game" => (is_in_game, open) = (false, None),
                "move" | "info" => {
                    texts.iter_mut().for_each(|text| text.push(' '));
                    open = None;
                }
                "database" | "games" => unclosed -= 1,
                _ => {}
            },
            Item::Text(piece) => {
                if let Some(open) = open {
                    make_room(&piece)?;
                    memory::reserve_text(&mut texts[open], piece.len() + 1)?;
                    texts[open] += &piece;
                }
            }
            Item::Damage => unclosed = i64::MAX,
        }
    }
    let at =
        At::Line(1 + text.bytes().take(items.position()).filter(|&byte| byte == b'\n').count());
    if !has_game {
        return Err(ReadError::new(Fault::NoGames, &[]));
    }
    read_texts(draft, &mut texts);
    if is_in_game || unclosed > 0 {
        draft.warn(at, Fault::DamagedXml, "");
    }
    draft.keep()
}

fn read_attributes(draft: &mut Draft, game: &Element, tables: &Tables) {
    let mut values: [Cow<str>; ATTRIBUTES.len()] = Default::default();
    game.read(&ATTRIBUTES, &mut values);
    let [black, white, tournament, round, opening, result, fifths, swaps, rule] =
        values.each_ref().map(|value| value.trim());
    let tournament = tables.row(Table::Tournaments, tournament);
    let result = match result.trim_end_matches(".0") {
        "1" => "B+",
        "0" => "W+",
        "0.5" | "0,5" | ".5" | "0.50" => "0",
        _ => "",
    };
    for (name, value) in [
        ("PB", tables.name(Table::Players, black)),
        ("PW", tables.name(Table::Players, white)),
        ("EV", tournament.map_or("", |row| &row.name)),
        ("DT", tournament.map_or("", |row| &row.date)),
        ("RO", round),
        ("RE", result),
        ("ON", tables.name(Table::Openings, opening)),
        (FIFTHS, fifths),
    ] {
        draft.describe(name, value);
    }
    draft.describe_swaps(swaps);
    let id = tournament.filter(|_| rule.is_empty()).map_or(rule, |row| &row.rule);
    read_rule(draft, id, tables.name(Table::Rules, id));
}

fn read_rule(draft: &mut Draft, id: &str, name: &str) {
    let words = plain(name);
    let rule = match parse_rule(name) {
        // RenjuNet's gomoku is won by exactly five.
        Some(Rule::Freestyle) if !words.contains("free") => Rule::Standard,
        None if name.is_empty() => {
            draft.game.rule = Some(Rule::Renju);
            if draft.context.overrides.rule.is_none() {
                draft.warn(At::Nowhere, Fault::UnlistedRule, id);
            }
            return;
        }
        None if words.starts_with("classic") || words.starts_with("central") => Rule::Renju,
        _ => return draft.name_rule(name),
    };
    // With our own word first, so that the name means the same in SGF.
    draft.name_rule(&format!("{} ({name})", rule.name()));
}

fn read_texts(draft: &mut Draft, [moves, info]: &mut [String; 2]) {
    draft.describe("C", &info.replace("\r\n", "\n").replace('\r', "\n"));
    for word in moves.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
    {
        match parse_place(word) {
            None if !word.eq_ignore_ascii_case("pass") && word != "--" => {
                draft.warn(At::Nowhere, Fault::NotMoveSoEnds, word);
                break;
            }
            place => draft.play(place),
        }
    }
    moves.clear();
    info.clear();
}
