//! Every string that the game shows. An entry that lacks a language does not compile.
//!
//! `{0}`, `{1}` and so on are filled in by [`Text::fill`]. After changing an entry, run
//! `cargo tools font`, so that the font has its characters.

use std::fmt::{Display, Write};
use std::sync::OnceLock;

use crate::collect::CollectVec;
use crate::game::{Colour, Forbidden, Rule};
use crate::record::NamedOpening;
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

/// As the build script has packed them: the languages in order, and in each the rows.
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/strings.zlib"));
static UNPACKED: [OnceLock<Vec<&str>>; Language::ALL.len()] = [const { OnceLock::new() }; _];

pub(super) fn nth_string(row: usize, language: Language) -> &'static str {
    let unpack = || {
        let all = assets::text::unpack(PACKED);
        let own = all.split('\x01').nth(language as usize).unwrap_or_default();
        own.to_owned().leak().split('\0').collect_vec()
    };
    UNPACKED[language as usize].get_or_init(unpack)[row]
}

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        nth_string(self as usize, language)
    }

    pub fn say(self, language: Language) -> String {
        self.get(language).into()
    }

    pub fn lines(self, language: Language) -> Vec<String> {
        self.get(language).lines().map(String::from).collect_vec()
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

    pub fn of_forbidden(reason: Forbidden) -> Text {
        match reason {
            Forbidden::Overline => Text::ForbiddenOverline,
            Forbidden::DoubleFour => Text::ForbiddenDoubleFour,
            Forbidden::DoubleThree => Text::ForbiddenDoubleThree,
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

impl NamedOpening {
    pub fn name(self, language: Language) -> &'static str {
        use Text::*;
        #[rustfmt::skip]
        const NAMES: [Text; 26] = [
            Kansei, Keigetsu, Sosei, Kagetsu, Zangetsu, Ugetsu, Kinsei,
            Shogetsu, Kyugetsu, Shingetsu, Zuisei, Sangetsu, Yusei,
            Chosei, Kyougetsu, Kousei, Suigetsu, Ryusei, Ungetsu, Hogetsu,
            Rangetsu, Gingetsu, Myojo, Shagetsu, Meigetsu, Suisei,
        ];
        NAMES[self.index()].get(language)
    }

    /// The name and the code.
    pub fn say(self, language: Language) -> String {
        [self.name(language), " ", &self.code()].concat()
    }
}

include!("strings/rows.rs");
