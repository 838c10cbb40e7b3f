//! Reads a header with the size, `x,y,milliseconds` for each move, and a trailer.

use crate::game::{Point, SIZES};
use crate::record::draft::{Draft, make_room};
use crate::record::sgf::{names_other_game, parse_rule, parse_size};
use crate::record::text::{lines, plain};
use crate::record::{At, Context, Fault, ReadError};

/// The private property for the time that a move took.
pub const MILLIS: &str = "HGMILLIS";
const MAGIC: &str = "piskvorky";
/// Piskvork takes any other name for the path of an engine.
pub const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// A spreadsheet may part the fields with any of these, and pads short lines with them.
const SEPARATORS: [char; 4] = [',', ';', '\t', '，'];

/// The size that a header states, as `20:20`.
fn header(line: &str) -> Option<String> {
    let line = plain(line);
    let size = line.strip_prefix(MAGIC)?.trim_start().split(SEPARATORS).next()?;
    size.starts_with(|first: char| first.is_ascii_digit()).then(|| size.replace(['x', '×'], ":"))
}

pub fn has_header(text: &str) -> bool {
    lines(text).any(|(_, line)| header(line).is_some())
}

pub fn parse_move(line: &str) -> Option<[i64; 3]> {
    let mut fields = line.trim_end_matches(SEPARATORS).split(SEPARATORS);
    let mut number = || fields.next()?.trim().parse().ok();
    let numbers = [number()?, number()?, number()?];
    fields.next().is_none().then_some(numbers)
}

/// The name in a trailer's `2,Renju`.
fn parse_league(line: &str) -> Option<&str> {
    let (result, name) = line.split_once(SEPARATORS)?;
    let is_name = name.trim().starts_with(char::is_alphabetic) && !name.contains(',');
    (plain(result).parse::<i8>().is_ok() && is_name).then_some(name)
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let mut lines = lines(text);
    let (number, stated) =
        lines.find_map(|(number, line)| Some((number, header(line)?))).unwrap_or_default();
    let size = context.overrides.size.or(parse_size(&stated)).filter(|size| SIZES.contains(size));
    let size = size.ok_or_else(|| ReadError::bad_size(number, &stated.replace(':', "x")))?;

    read_moves(&mut lines, size, 1, Vec::new(), context)
}

/// `origin` is the number of the board's first line.
pub fn read_moves<'a>(
    lines: &mut dyn Iterator<Item = (usize, &'a str)>,
    size: u8,
    origin: i32,
    mut names: Vec<&'a str>,
    context: &mut Context,
) -> Result<(), ReadError> {
    let mut draft = Draft::new(context);
    draft.game.size = Some(size);
    let mut league = None;
    // The first line that is no move, after which no move can be trusted.
    let mut end = None;
    let mut is_damaged = false;
    for (number, whole) in lines {
        make_room(whole)?;
        let written = whole.trim_end_matches(SEPARATORS);
        let line = plain(written);
        if line.is_empty() {
            continue;
        }
        let numbers = parse_move(&line);
        let on_line =
            |place: i64| i32::try_from(place).map_or(-1, |place| place.saturating_sub(origin));
        let point = numbers.and_then(|[x, y, _]| Point::on_board(on_line(x), on_line(y), size));
        if let (Some([_, _, millis]), Some(point), None) = (numbers, point, end) {
            draft.play(Some((point.x, size - 1 - point.y)));
            if millis > 0 {
                draft.annotate(draft.count(), MILLIS, &millis.to_string());
            }
            continue;
        }
        let is_first = end.is_none();
        end = end.or(Some((number, whole)));
        if let Some(name) = parse_league(written) {
            // Many leagues are named for something else than their rule.
            league = league
                .or(Some(name).filter(|name| parse_rule(name).is_some() || names_other_game(name)));
        } else if line.contains(SEPARATORS) && !line.contains(char::is_alphabetic)
            || numbers.is_some()
        {
            is_damaged = true;
        } else if line.parse::<i64>().is_ok() {
            // Alone it may be the trailer's number, or all that is left of a move.
            is_damaged |= is_first && line != "0" && !line.starts_with('-');
        } else if line.matches(SEPARATORS).count() == 2 {
            is_damaged = true;
        } else if names.len() < 2 {
            names.push(written);
        }
    }
    if let Some((number, line)) = end.filter(|_| is_damaged) {
        draft.warn(At::Line(number), Fault::NotMoveOnBoard, line);
    } else if names != ["Black", "White"] && names != PEOPLE {
        // Not PB and PW, since the first name is not always Black's.
        draft.describe("GN", &names.join(" / "));
    }
    draft.game.rule = league.and_then(parse_rule);
    if let Some(name) = league.filter(|name| names_other_game(name)) {
        draft.name_rule(name.trim());
    }
    draft.keep()
}
