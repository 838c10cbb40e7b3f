//! The words of a filter, all of which a game must have.

use super::collation::fold;
use crate::collect::CollectVec;
use crate::record::{NamedOpening, Record, Verdict};

/// A set of results and openings, which have a name in each language and so are no part of a game's text.
#[derive(Clone, Copy, Default)]
pub struct Tags(u32);

const RESULTS: u32 = 3;

impl Tags {
    pub fn of_result(verdict: Verdict) -> Tags {
        Tags(match verdict {
            Verdict::Won(colour) => 1 << colour as u32,
            Verdict::Draw => 1 << 2,
        })
    }

    pub fn of_opening(opening: NamedOpening) -> Tags {
        Tags(1 << RESULTS << opening.index())
    }

    pub(super) fn of(record: &Record) -> Tags {
        let result = record.result().map_or(Tags(0), Tags::of_result);
        Tags(result.0 | record.opening().map_or(Tags(0), Tags::of_opening).0)
    }

    pub(super) fn result_rank(self) -> Option<u8> {
        rank(self.0 % (1 << RESULTS))
    }

    pub(super) fn opening_rank(self) -> Option<u8> {
        rank(self.0 >> RESULTS)
    }
}

fn rank(bits: u32) -> Option<u8> {
    (bits != 0).then_some(bits.trailing_zeros() as u8)
}

#[derive(Default)]
pub struct Query {
    /// Each as it is looked for in a game's text, and with the tags that it also stands for.
    words: Vec<(String, Tags)>,
}

impl Query {
    pub fn new(typed: &str) -> Query {
        let mut folded = String::new();
        fold(typed, &mut folded);
        Query { words: folded.split_whitespace().map(|word| (word.into(), Tags(0))).collect_vec() }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Lets a word stand for `tags` if `name` begins with it.
    pub fn know_name(&mut self, name: &str, tags: Tags) {
        let mut folded = String::new();
        fold(name, &mut folded);
        for (word, known) in &mut self.words {
            if folded.starts_with(&**word) {
                known.0 |= tags.0;
            }
        }
    }

    /// Lets a word stand for `tags` if it is `code`. It is then only found whole, so D1 is not in D11.
    pub fn know_code(&mut self, code: &str, tags: Tags) {
        for word in &mut self.words {
            if word.0.eq_ignore_ascii_case(code) {
                *word = (format!(" {} ", word.0), tags);
            }
        }
    }

    pub(super) fn matches(&self, text: &str, tags: Tags) -> bool {
        self.words.iter().all(|(word, known)| known.0 & tags.0 != 0 || text.contains(&**word))
    }
}
