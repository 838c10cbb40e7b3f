//! What the words around a list say of its game: the size, the rule, names and the result.

use super::lexer::{Notation, Token, after_any, first_word, number};
use crate::game::SIZES;
use crate::record::draft::Draft;
use crate::record::sgf::{is_rule_word, parse_result};
use crate::record::text::{lines, narrow, plain};
use crate::record::{ReadError, Verdict};

const LONGEST_TAG: usize = 120;
const SIZE_WORDS: &str = "boardsize board size sz 棋盘大小 棋盤大小 棋盘 棋盤 大小";
const LABELS: [(&str, &str); 6] = [
    ("PB", "black 黑方 黑 先手"),
    ("PW", "white 白方 白 后手 後手"),
    ("RE", "result 结果 結果"),
    ("RU", "rules rule 规则 規則"),
    ("EV", "event"),
    ("DT", "date 日期"),
];

/// The key and value of `[Key "value"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(['"', '“'])?;
    let value = value.trim_end().strip_suffix(['"', '”'])?;
    let key = key.trim();
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_key && !key.eq_ignore_ascii_case("moves")).then_some((key, value))
}

/// The lines of a text, with each tag as one of its own: a copy from a web page runs them together.
pub fn tagged_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).flat_map(|(number, mut rest)| {
        std::iter::from_fn(move || {
            let part = rest.split_at(end_of_part(rest));
            rest = part.1.trim_start();
            (!part.0.is_empty()).then(|| (number, part.0.trim_end()))
        })
    })
}

/// The end of the tag that a line starts with, or else the start of its first.
fn end_of_part(line: &str) -> usize {
    let tag_at = |(at, _): (usize, &str)| {
        let start = &line[at..line.floor_char_boundary(at + LONGEST_TAG)];
        let length = start.find("\"]")? + 2;
        tag(&start[..length]).map(|_| if at == 0 { length } else { at })
    };
    line.match_indices('[').find_map(tag_at).unwrap_or(line.len())
}

/// Reads a whole line like `Black: Li`, and tells whether it was one.
pub fn read_label(draft: &mut Draft, line: &str, notation: Notation) -> bool {
    let pair = tag(line).or_else(|| line.split_once(|c| matches!(narrow(c), ':' | '=')));
    let Some((key, value)) = pair else { return false };
    let (key, text) = (plain(key), plain(value));
    let label = LABELS.iter().find(|label| after_any(label.1, &key) == Some(""));
    let has_more = notation.count_moves(&text) > 0 && tag(line).is_none();
    match label.map(|label| label.0).filter(|_| !text.is_empty() && !has_more) {
        Some("RE") => {
            draft.describe("RE", parse_result(value).map(Verdict::as_sgf).unwrap_or(value))
        }
        // A further field, as in `Rule: renju, size: 19`.
        Some("RU") if text.contains([',', ';', ':']) => return false,
        Some("RU") => draft.name_rule(value.trim()),
        Some(name) => draft.describe(name, value),
        None => return false,
    }
    true
}

/// Takes the size and the rule from a title in lower case, and tells whether it says nothing else.
/// A rule counts only then: a game of the `Renju Club` may be under any.
pub fn read_title(draft: &mut Draft, line: usize, title: &str) -> Result<bool, ReadError> {
    let (mut size, mut rule, mut is_plain) = (None, None, true);
    let mut unread = title.len();
    for (token, from) in Notation::LetterFirst.tokens(title) {
        if from.len() > unread {
            continue;
        }
        let word = first_word(from);
        let labelled = after_any(SIZE_WORDS, from)
            .and_then(|rest| number(rest.trim_start_matches([' ', ':', '=', '"', '[', '\t', ','])))
            .filter(|(_, rest)| !rest.trim_start().starts_with(['x', '×', '*']));
        let counted = number(from)
            .and_then(|(lines, rest)| Some((lines, after_any("lines 路", rest.trim_start())?)));
        // `Board 7` is rather a table of a team match.
        let is_size =
            |&(lines, _): &(usize, &str)| word != "board" || matches!(lines, 15 | 19 | 20);
        if let Some((lines, rest)) = labelled.filter(is_size).or(counted) {
            (size, unread) = (Some((lines, lines)), rest.len());
        } else if let Token::Size(columns, rows) = token {
            size = Some((columns, rows));
        } else if token == Token::Word && is_rule_word(word) {
            rule = Some(rule.filter(|_| word == "gomoku").unwrap_or(word));
        } else if !matches!(token, Token::Colon | Token::Open | Token::Close) {
            is_plain &= after_any(SIZE_WORDS, from).or(after_any(LABELS[3].1, from)).is_some();
        }
    }
    if let Some((columns, rows)) = size {
        match u8::try_from(columns).ok().filter(|size| SIZES.contains(size) && columns == rows) {
            Some(size) => draft.game.size = Some(size),
            None if is_plain && draft.context.overrides.size.is_none() => {
                return Err(ReadError::bad_size(line, &format!("{columns}x{rows}")));
            }
            None => {}
        }
    }
    if let Some(rule) = rule.filter(|_| is_plain && draft.game.rule.is_none()) {
        draft.name_rule(rule);
    }
    Ok(is_plain && (size.is_some() || rule.is_some()))
}
