//! RenLib's databases, a game a line: `event=[black,white,result,moves,fifth,swap,comment]`.

use super::draft::Draft;
use super::steps::FIFTHS;
use super::text::lines;
use super::{At, Context, Fault, ReadError};
use crate::game::Rule;

/// The event, then the fields.
fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (event, rest) = line.split_once("=[")?;
    let mut parts = rest.rsplit_once(']').map_or(rest, |(inside, _)| inside).splitn(7, ',');
    let mut fields = [""; 7];
    let mut count = 0;
    for (field, part) in fields.iter_mut().zip(&mut parts) {
        (*field, count) = (part.trim(), count + 1);
    }
    (count > 3 && matches!(fields[2], "+" | "-" | "=" | "?" | "*" | "")).then_some((event, fields))
}

pub fn is_bdt(text: &str) -> bool {
    lines(text).take(10).any(|(_, line)| fields(line).is_some())
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let draft = &mut Draft::new(context);
    let mut has_game = false;
    for (number, line) in lines(text).filter(|(_, line)| !line.starts_with('#')) {
        draft.advance(text, line)?;
        let Some((event, [black, white, result, moves, fifth, swap, comment])) = fields(line)
        else {
            if has_game || line.contains(['[', ']']) {
                draft.warn(At::Line(number), Fault::OutsideGame, line);
            }
            continue;
        };
        if std::mem::replace(&mut has_game, true) {
            draft.keep()?;
        }
        draft.game.size = Some(15);
        draft.game.rule = draft.context.overrides.unstated_rule.map(|_| Rule::Renju);
        let result = match result {
            "+" => "B+",
            "-" => "W+",
            "=" => "0",
            _ => "",
        };
        let event = event.trim_matches([',', ' ']);
        let values = [event, black, white, result, fifth];
        for (name, value) in ["EV", "PB", "PW", "RE", FIFTHS].iter().zip(values) {
            draft.describe(name, value);
        }
        draft.describe_swaps(swap);
        draft.describe("C", comment);
        let mut rest = moves;
        while !rest.is_empty() {
            let digit = |at: usize| char::from(*rest.as_bytes().get(at)?).to_digit(16);
            match (digit(0), digit(1)) {
                (Some(0), Some(0)) => draft.play(None),
                (Some(x @ 1..), Some(y @ 1..)) => draft.play(Some((x as u8 - 1, y as u8 - 1))),
                _ => break,
            }
            rest = rest[2..].trim_start();
        }
        if !rest.is_empty() {
            draft.warn(At::Line(number), Fault::NotMoveSoEnds, rest);
        } else if !line.contains(']') {
            draft.warn(At::Line(number), Fault::UnfinishedGame, "");
        }
    }
    if has_game { draft.keep() } else { Ok(()) }
}
