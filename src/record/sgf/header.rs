//! The names of properties, and what a game says about itself, in the spellings that programs use.

use std::borrow::Cow;

use crate::game::Colour;
use crate::record::markup::split_pair;
use crate::record::text::{narrow, plain};
use crate::record::{Tree, Verdict};

/// Before FF[4], names could be spelled out.
const LONG_NAMES: [(&str, &str); 11] = [
    ("ADDBLACK", "AB"),
    ("ADDEMPTY", "AE"),
    ("ADDWHITE", "AW"),
    ("BLACK", "B"),
    ("COMMENT", "C"),
    ("LABEL", "LB"),
    ("PLAYER", "PL"),
    ("RESULT", "RE"),
    ("RULES", "RU"),
    ("SIZE", "SZ"),
    ("WHITE", "W"),
];

/// Before FF[4], only a name's capitals counted. These are the standard names of two.
const SHORT_NAMES: &str = "AB AE AN AP AW BL BM BR BT CA CP CR DM DO DT EV FF FG GB GC GM GN GW HA HO \
    IT KM KO LB MA MN OB ON OT OW PB PC PL PW RE RO RU SL SO SQ ST SZ TE TM TR UC US VW WL WR WT";

pub fn canonical_name(name: &str) -> Cow<'_, str> {
    if name.len() <= 2 && name.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return name.into();
    }
    let written: String = name.chars().map(narrow).collect();
    let upper = written.to_ascii_uppercase();
    let capitals: String = written.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
    match LONG_NAMES.iter().find(|(long, _)| *long == upper) {
        Some(&(_, short)) => short.into(),
        None if upper.len() <= 2 => upper.into(),
        None if SHORT_NAMES.split(' ').any(|short| short == capitals) => capitals.into(),
        None => written.into(),
    }
}

/// The first value that the main line gives a property, unless it is blank.
pub fn stated<'a>(tree: &'a Tree, name: &str) -> Option<Cow<'a, str>> {
    let (_, value) = tree.first_with(name)?;
    (!value.trim().is_empty()).then_some(value)
}

/// Reads `15` or `15:15`.
pub fn parse_size(text: &str) -> Option<u8> {
    let (columns, rows) = split_pair(text).unwrap_or((text, text));
    plain(columns).parse().ok().filter(|&columns| plain(rows).parse() == Ok(columns))
}

pub fn parse_result(text: &str) -> Option<Verdict> {
    // SGF's own forms come first, since a search may read the result of every game.
    match text.as_bytes() {
        [b'B', b'+', ..] => return Some(Verdict::Won(Colour::Black)),
        [b'W', b'+', ..] => return Some(Verdict::Won(Colour::White)),
        b"0" => return Some(Verdict::Draw),
        _ => {}
    }
    let text = plain(text).replace([':', '–', '—'], "-");
    if let "0" | "draw" | "jigo" | "1/2-1/2" | "0.5-0.5" | "½-½" | "和" | "和棋" | "和局" | "平局" =
        &*text
    {
        return Some(Verdict::Draw);
    }
    let side = |names: [&str; 5], chinese: &[&str]| {
        let named = text.split('+').next().is_some_and(|winner| names.contains(&winner.trim()));
        named || chinese.iter().any(|name| text.starts_with(name)) && text.ends_with(['胜', '勝'])
    };
    if side(["b", "black", "black wins", "black won", "1-0"], &["黑", "黒", "先手"]) {
        Some(Verdict::Won(Colour::Black))
    } else if side(["w", "white", "white wins", "white won", "0-1"], &["白", "后手", "後手"]) {
        Some(Verdict::Won(Colour::White))
    } else {
        None
    }
}
