//! PlayOK's text: `[Key "value"]` lines, then numbered pairs of what the two seats did.

use super::draft::{Draft, Place, make_room, parse_place};
use super::list::{tag, tagged_lines};
use super::sgf::parse_result;
use super::steps::{EXTENDED, FIFTHS};
use super::text::plain;
use super::{At, Context, Fault, ReadError, Verdict};
use crate::collect::CollectVec;
use crate::game::{Colour, Rule, SIZES};

/// A choice of colour comes within so many actions.
const OPENING_ACTIONS: usize = 8;
/// Tags that name a seat come in pairs, the first seat's first.
const TAGS: [(&str, &str); 10] = [
    ("black", "PB"),
    ("white", "PW"),
    ("blackelo", "BR"),
    ("whiteelo", "WR"),
    ("event", "EV"),
    ("site", "PC"),
    ("date", "DT"),
    ("round", "RO"),
    ("timecontrol", "TM"),
    ("result", "RE"),
];
const SEAT_TAGS: usize = 4;

/// By its tags, or without them by a colour or `--` in the place of a pair's second move.
pub fn is_playok(text: &str) -> bool {
    let mut opening = String::new();
    for (_, line) in tagged_lines(text).take(40) {
        let line = plain(&line[..line.floor_char_boundary(200)]);
        match tag(&line) {
            Some(("gametype", _)) => return true,
            Some(("site", site)) if site.contains("playok") || site.contains("kurnik") => {
                return true;
            }
            None if !opening.is_empty() || line.starts_with("1.") => opening.extend([&line, " "]),
            _ => {}
        }
    }
    let words = opening.split_whitespace().take(OPENING_ACTIONS / 2 * 3).collect_vec();
    let is_pair = |&(index, pair): &(usize, &[&str])| pair[0] == format!("{}.", index + 1);
    let mut pairs = words.chunks(3).enumerate().take_while(is_pair);
    words.get(1).is_some_and(|first| parse_place(first).is_some())
        && pairs.any(|(_, pair)| matches!(pair, [_, _, "--" | "black" | "white"]))
}

#[derive(Default)]
struct Game<'a> {
    tags: [&'a str; TAGS.len()],
    has_tags: bool,
    /// How many stones, choices and `--` have come. The seats take them in turn.
    actions: usize,
    /// The second seat plays Black.
    is_swapped: bool,
    /// How many stones were down when a colour was chosen.
    chosen_after: usize,
    is_renju: bool,
    offered: Vec<Place>,
    result: Option<Verdict>,
    has_ended: bool,
    is_damaged: bool,
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let (draft, mut game) = (&mut Draft::new(context), Game::default());
    for (number, written) in tagged_lines(text).filter(|(_, line)| !line.starts_with('#')) {
        draft.advance(text, written)?;
        if let Some((key, value)) = tag(written) {
            let key = plain(key).replace("rank", "elo");
            let index = TAGS.iter().position(|tag| tag.0 == key);
            let is_repeated = index.is_some_and(|index| !game.tags[index].is_empty());
            if game.actions > 0 || game.has_ended || is_repeated {
                std::mem::take(&mut game).finish(draft)?;
            }
            game.has_tags = true;
            if let Some(index) = index {
                game.tags[index] = value;
            } else if let Some((_, size)) = value.rsplit_once(',').filter(|_| key == "gametype") {
                draft.game.size = size.trim().parse().ok().filter(|size| SIZES.contains(size));
                if draft.game.size.or(draft.context.overrides.size).is_none() {
                    return Err(ReadError::bad_size(number, size));
                }
            }
            continue;
        }
        make_room(written)?;
        let line = plain(written);
        if game.actions > 0 && line.starts_with("1.") {
            std::mem::take(&mut game).finish(draft)?;
        }
        let mut words = line.split([' ', '\t', '\u{a0}', '\u{3000}']).flat_map(|word| {
            // `1.h8` is two words, but `0.5-0.5` one.
            word.split_inclusive(move |c| c == '.' && !word.contains("-0"))
        });
        // Words around a game are no part of it, unless they hold a point.
        let is_outside = game.actions == 0 || game.has_ended;
        let is_prose = line.starts_with(char::is_alphabetic) || !line.contains(char::is_numeric);
        if is_outside && is_prose && words.clone().all(|word| parse_place(word).is_none()) {
            continue;
        }
        if !game.is_damaged
            && let Some(word) = words.find(|word| !game.take(draft, word))
        {
            draft.warn(At::Line(number), Fault::NotMoveSoEnds, word);
            game.is_damaged = true;
        }
    }
    game.finish(draft)
}

impl Game<'_> {
    /// Tells whether the word can come next.
    fn take(&mut self, draft: &mut Draft, word: &str) -> bool {
        let (is_second_seat, stones) = (self.actions % 2 == 1, draft.count());
        match (word, parse_place(word)) {
            _ if self.has_ended => return false,
            ("--" | "–" | "—", _) => self.is_renju |= self.actions == 1,
            ("black" | "white", _) => {
                self.is_swapped = is_second_seat == (word == "black");
                self.chosen_after = stones;
            }
            (_, Some(place)) if self.is_renju && stones == 4 => {
                if self.offered.len() < 2 {
                    self.offered.push(place);
                } else if self.offered.contains(&place) {
                    // White names the fifth stone, so it does not tell who is Black.
                    self.offered.retain(|&other| other != place);
                    draft.play(Some(place));
                } else {
                    return false;
                }
            }
            (_, place) if place.is_some() || word == "pass" => {
                if stones >= 3 {
                    self.is_swapped = is_second_seat == (draft.due() == Colour::Black);
                }
                draft.play(place);
            }
            _ => {
                if let Some(number) = word.strip_suffix('.') {
                    return !is_second_seat && number.parse() == Ok(self.actions / 2 + 1);
                }
                self.result = parse_result(word).filter(|_| word.len() > 1);
                self.has_ended = self.result.is_some() || word == "*";
                return self.has_ended;
            }
        }
        self.actions += 1;
        true
    }

    fn finish(self, draft: &mut Draft) -> Result<(), ReadError> {
        if !self.has_tags && self.actions == 0 {
            return Ok(());
        }
        // On PlayOK's gomoku tables an overline does not win.
        draft.game.rule = Some(if self.is_renju { Rule::Renju } else { Rule::Standard });
        let [facts @ .., result] = self.tags;
        for (index, value) in facts.into_iter().enumerate() {
            let index = index ^ usize::from(self.is_swapped && index < SEAT_TAGS);
            let name = TAGS[index].1;
            draft.describe(name, &value.replace('.', if name == "DT" { "-" } else { "." }));
        }
        draft.conclude(match parse_result(result).or(self.result) {
            Some(Verdict::Won(seat)) if self.is_swapped => Some(Verdict::Won(seat.other())),
            verdict => verdict,
        });
        for (column, row) in self.offered {
            draft.describe(FIFTHS, &format!("{}{}", char::from(b'a' + column), row + 1));
        }
        if let stones @ (3 | 5) = self.chosen_after {
            draft.describe(EXTENDED, if stones == 5 { "yes" } else { "" });
            draft.describe_swaps(if self.is_swapped { "R" } else { "-" });
        }
        draft.keep()
    }
}
