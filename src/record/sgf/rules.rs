//! The names that files give their rules.

use crate::game::Rule;
use crate::record::text::plain;

/// Games on the same board in which five in a row does not always win.
const OTHER_GAMES: &str = "caro pente ninuki connect6 connect-6 六子棋 二抜き";
/// The first of these found in a rule's name decides. Renju often goes by its opening rule.
const RULE_WORDS: [(Rule, &str); 4] = [
    (
        Rule::Renju,
        "renju rif yamaguchi soosyrv soosõrv taraguchi sakata tarannikov yamasyrv linhuan jonsson",
    ),
    (Rule::Standard, "standard exact 标准 標準"),
    (Rule::Freestyle, "freestyle free gomoku 无禁手 無禁手 无禁 無禁 自由"),
    (Rule::Renju, "连珠 連珠 有禁手 有禁 рэндзю"),
];
/// Go's rules, which its editors write into every file, and openings. Neither says what wins.
const BESIDE_THE_POINT: &str = "japanese chinese korean aga goe ing nz tromp swap swap1 swap2 pro";

fn mentions(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| name.contains(word))
}

fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn names_other_game(name: &str) -> bool {
    mentions(&plain(name).replace(' ', ""), OTHER_GAMES)
}

/// Whether a word in lower case is by itself the name of a rule, ours or not.
pub fn is_rule_word(word: &str) -> bool {
    is_one_of(word, OTHER_GAMES) || RULE_WORDS.iter().any(|rule| is_one_of(word, rule.1))
}

pub fn parse_rule(text: &str) -> Option<Rule> {
    match &*plain(text) {
        // The Gomocup protocol's numbers.
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        name if names_other_game(name) => None,
        name => RULE_WORDS.iter().find(|rule| mentions(name, rule.1)).map(|rule| rule.0),
    }
}

/// Whether a game under the rule of this name may not be judged by any of ours.
pub fn is_foreign_rule(name: &str) -> bool {
    let words = plain(name);
    let first = words.split([' ', '-']).next().unwrap_or_default();
    names_other_game(name) || parse_rule(name).is_none() && !is_one_of(first, BESIDE_THE_POINT)
}
