//! One thing that is wrong with a file, as data, so that it can be said in any language.

use std::fmt::{self, Display, Write};

use super::Fault;
use crate::collect::CollectVec;

const LONGEST_EXCERPT: usize = 20;

/// Where in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum At {
    Nowhere,
    /// Counted from 1.
    Line(usize),
    Byte(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub at: At,
    pub fault: Fault,
    /// What fills the blanks of the fault's words.
    pub values: Vec<String>,
}

impl Remark {
    pub fn new(at: At, fault: Fault, values: &[&dyn Display]) -> Remark {
        Remark { at, fault, values: values.iter().map(ToString::to_string).collect_vec() }
    }

    /// The remark in the language of `wording`.
    pub fn say(&self, wording: &dyn Fn(Fault) -> &'static str) -> String {
        let cause = fill(wording(self.fault), &self.values);
        match self.at {
            At::Nowhere => cause,
            At::Line(line) => fill(wording(Fault::AtLine), &[line.to_string(), cause]),
            At::Byte(byte) => fill(wording(Fault::AtByte), &[byte.to_string(), cause]),
        }
    }
}

impl Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(&Fault::english))
    }
}

/// Braces inside the values stay as they are.
fn fill(wording: &str, values: &[String]) -> String {
    let mut filled = String::new();
    for (index, part) in wording.split(['{', '}']).enumerate() {
        let value = part.parse().ok().and_then(|n: usize| values.get(n));
        filled.push_str(value.filter(|_| index % 2 == 1).map_or(part, String::as_str));
    }
    filled
}

/// Shows enough of a file's text to find it by, in quotes.
pub struct Excerpt<'a>(pub &'a str);

impl Display for Excerpt<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(LONGEST_EXCERPT) {
            Some((end, _)) => write!(formatter, "'{}...", &self.0[..end]),
            None => write!(formatter, "'{}", self.0),
        }?;
        formatter.write_char('\'')
    }
}
