//! Every string that the game shows. An entry that lacks a language does not compile.
//!
//! `{0}`, `{1}` and so on are filled in by [`Text::fill`]. After changing an entry, run
//! `cargo tools font`, so that the font has its characters.

use std::fmt::{Display, Write};

use crate::game::{Colour, Rule};
use crate::settings::Language;

macro_rules! strings {
    ($($name:ident => $chinese:literal, $traditional:literal, $english:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        impl Text {
            pub const ALL: &[Text] = &[$(Text::$name),*];
        }

        // One run of text and its offsets: a table of `&str` would cost 40 bytes an entry.
        const JOINED: &str = concat!($($chinese, $traditional, $english),*);
        const LENGTHS: &[usize] = &[$($chinese.len(), $traditional.len(), $english.len()),*];
    };
}

static STARTS: [u16; LENGTHS.len() + 1] = {
    assert!(JOINED.len() <= u16::MAX as usize);
    let (mut starts, mut index) = ([0; LENGTHS.len() + 1], 0);
    while index < LENGTHS.len() {
        starts[index + 1] = starts[index] + LENGTHS[index] as u16;
        index += 1;
    }
    starts
};

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        let index = self as usize * Language::ALL.len() + language as usize;
        &JOINED[usize::from(STARTS[index])..usize::from(STARTS[index + 1])]
    }

    pub fn say(self, language: Language) -> String {
        self.get(language).into()
    }

    pub fn lines(self, language: Language) -> Vec<String> {
        self.get(language).lines().map(String::from).collect()
    }

    pub fn of_colour(colour: Colour) -> Text {
        [Text::Black, Text::White][colour as usize]
    }

    pub fn of_rule(rule: Rule) -> Text {
        match rule {
            Rule::Freestyle => Text::Freestyle,
            Rule::Standard => Text::Standard,
            Rule::Renju => Text::Renju,
        }
    }

    /// The text with each `{n}` replaced by `values[n]`. Braces inside the values stay as they are.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        for (index, part) in self.get(language).split(['{', '}']).enumerate() {
            match part.parse().ok().and_then(|n: usize| values.get(n)) {
                Some(value) if index % 2 == 1 => _ = write!(filled, "{value}"),
                _ => filled.push_str(part),
            }
        }
        filled
    }
}

include!("strings/common.rs");
include!("strings/play.rs");
include!("strings/puzzles.rs");
include!("strings/study.rs");
include!("strings/files.rs");
include!("strings/page.rs");

// Each adds its rows and calls the next, so that all end in one table.
common_rows!(play_rows puzzles_rows study_rows files_rows page_rows strings);
