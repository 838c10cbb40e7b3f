//! Just enough JSON for the subcommands' output, each value on one line.

use std::fmt::{self, Display, Formatter, Write};

use crate::collect::CollectVec;
use crate::game::Colour;

pub enum Json {
    Null,
    Bool(bool),
    Number(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

impl Json {
    pub fn text(text: impl Into<String>) -> Json {
        Json::Text(text.into())
    }

    pub fn colour(colour: Colour) -> Json {
        Json::text(colour_name(colour))
    }

    pub fn texts(texts: impl IntoIterator<Item = impl Into<String>>) -> Json {
        Json::List(texts.into_iter().map(Json::text).collect_vec())
    }
}

impl Display for Json {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let comma = |index| if index > 0 { "," } else { "" };
        match self {
            Json::Null => out.write_str("null"),
            Json::Bool(value) => out.write_str(if *value { "true" } else { "false" }),
            Json::Number(number) => write!(out, "{number}"),
            Json::Text(text) => quote(out, text),
            Json::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Json::Object(members) => {
                out.write_char('{')?;
                for (index, (key, value)) in members.iter().enumerate() {
                    write!(out, "{}\"{key}\":{value}", comma(index))?;
                }
                out.write_char('}')
            }
        }
    }
}

pub fn colour_name(colour: Colour) -> &'static str {
    ["black", "white"][colour as usize]
}

fn quote(out: &mut Formatter<'_>, text: &str) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(out, "\\{character}")?,
            // Some readers also end a line at Unicode's two separators.
            _ if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') => {
                write!(out, "\\u{:04x}", character as u32)?;
            }
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}
