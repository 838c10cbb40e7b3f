//! Piskvork's format: a header with the size, `x,y,milliseconds` for each move, and a trailer.

use std::fmt::Write;

use super::sgf::{parse_rule, parse_size};
use super::text::{lines, plain};
use super::{
    At, Context, Excerpt, Fault, Move, NodeId, ReadError, Record, Tree, Verdict, Warnings,
    WriteError, check,
};
use crate::game::{Colour, Point, Rule, SIZES};

/// The private property for the time that a move took.
pub const MILLIS: &str = "HGMILLIS";
const MAGIC: &str = "piskvorky";

/// The size that a header states, as `20:20`.
fn header(line: &str) -> Option<String> {
    let line = plain(line);
    let size = line.strip_prefix(MAGIC)?.trim_start().split([',', ';', '\t']).next()?;
    size.starts_with(|first: char| first.is_ascii_digit()).then(|| size.replace(['x', '×'], ":"))
}

pub fn has_header(text: &str) -> bool {
    lines(text).any(|(_, line)| header(line).is_some())
}

fn parse_move(line: &str) -> Option<[i64; 3]> {
    let mut fields = line.trim_end_matches([',', ';']).split([',', ';', '\t']);
    let mut number = || fields.next()?.trim().parse().ok();
    let numbers = [number()?, number()?, number()?];
    fields.next().is_none().then_some(numbers)
}

/// The name in a trailer's `2,Renju`.
fn league(line: &str) -> Option<&str> {
    let (result, name) = line.split_once(',')?;
    let is_name = name.trim().starts_with(char::is_alphabetic) && !name.contains(',');
    (result.trim().parse::<i8>().is_ok() && is_name).then_some(name)
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let mut lines = lines(text);
    let (number, stated) =
        lines.find_map(|(number, line)| Some((number, header(line)?))).unwrap_or_default();
    let size = context.overrides.size.or(parse_size(&stated)).filter(|size| SIZES.contains(size));
    let size = size.ok_or_else(|| ReadError::bad_size(number, &stated.replace(':', "x")))?;

    let (mut tree, mut warnings) = (Tree::default(), Warnings::default());
    let (mut last, mut count) = (NodeId::ROOT, 0);
    let (mut rule, mut names) = (None, Vec::new());
    // The first line that is no move, after which no move can be trusted.
    let mut end = None;
    let mut is_damaged = false;
    for (number, written) in lines {
        let line = plain(written);
        let numbers = parse_move(&line);
        let on_line = |place: i64| i32::try_from(place).map_or(-1, |place| place.saturating_sub(1));
        let point = numbers.and_then(|[x, y, _]| Point::on_board(on_line(x), on_line(y), size));
        if let (Some([_, _, millis]), Some(_), None) = (numbers, point, end) {
            let played = Move { colour: Colour::of_move(count), point };
            last = context.insert(&mut tree, last, None, Some(played))?;
            count += 1;
            if millis > 0 {
                context.add(&mut tree, last, MILLIS, &millis.to_string())?;
            }
            continue;
        }
        let is_first = end.is_none();
        end = end.or(Some((number, written)));
        if let Some(name) = league(&line) {
            rule = rule.or(parse_rule(name));
        } else if line.contains(',') && !line.contains(char::is_alphabetic) || numbers.is_some() {
            is_damaged = true;
        } else if line.parse::<i64>().is_ok() {
            // Alone it may be the trailer's number, or all that is left of a move.
            is_damaged |= is_first && line != "0" && !line.starts_with('-');
        } else if line.matches(',').count() == 2 {
            is_damaged = true;
        } else if names.len() < 2 {
            names.push(written);
        }
    }
    if let Some((number, line)) = end.filter(|_| is_damaged) {
        warnings.add(At::Line(number), Fault::NotMoveOnBoard, &[&Excerpt(line)]);
    } else if !names.is_empty() && names != ["Black", "White"] {
        // Not PB and PW, since the first name is not always Black's.
        context.add(&mut tree, NodeId::ROOT, "GN", &names.join(" / "))?;
    }
    let mut record = Record { size, rule: context.rule(rule), tree, warnings };
    check::cut_impossible_moves(&mut record);
    context.keep(record)
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    let mut out = format!("Piskvorky {0}x{0}, 11:11, 0\r\n", record.size);
    for node in record.tree.main_line() {
        let Some(played) = record.tree.played(node) else { continue };
        let point = played.point.ok_or(WriteError::Passes)?;
        let millis = record.tree.properties.get(node, MILLIS).and_then(|text| text.parse().ok());
        let _ = write!(out, "{},{},{}\r\n", point.x + 1, point.y + 1, millis.unwrap_or(0_i64));
    }
    let result = match record.main_line().verdict.or_else(|| record.stated_verdict()) {
        Some(Verdict::Won(colour)) => colour as u8 + 1,
        _ => 0,
    };
    let league = match record.rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    };
    let _ = write!(out, "Black\r\nWhite\r\n-1\r\n{result},{league}\r\n");
    Ok(out)
}
