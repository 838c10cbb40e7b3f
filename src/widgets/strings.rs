//! Every string that the game shows. An entry that lacks a language does not compile.
//!
//! `{0}`, `{1}` and so on are filled in by [`Text::fill`]. After changing an entry, run
//! `cargo tools font`, so that the font has its characters.

use std::fmt::{Display, Write};
use std::sync::LazyLock;

use crate::game::{Colour, Rule};
use crate::settings::Language;

macro_rules! strings {
    ($($name:ident => $chinese:literal, $traditional:literal, $english:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        impl Text {
            pub const ALL: &[Text] = &[$(Text::$name),*];
        }
    };
}

/// A language's strings are unpacked when the first is needed.
macro_rules! unpacked {
    ($file:literal) => {
        LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/", $file))))
    };
}

static STRINGS: [LazyLock<Vec<&str>>; Language::ALL.len()] =
    [unpacked!("strings-0.zlib"), unpacked!("strings-1.zlib"), unpacked!("strings-2.zlib")];

fn unpack(packed: &[u8]) -> Vec<&'static str> {
    let text = fdeflate::decompress_to_vec(packed).ok().and_then(|it| String::from_utf8(it).ok());
    text.expect("what the build script packed").leak().split('\0').collect()
}

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        STRINGS[language as usize][self as usize]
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

include!("strings/rows.rs");
