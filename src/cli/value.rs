//! The kinds of value that options take. Each error names the option, its range and what was given.

use std::path::PathBuf;

use lexopt::{Error, Parser};

use crate::contest::{Computer, Opening, UndoRule, parse_level, parse_seconds};
use crate::engine::Attack;
use crate::game::{Rule, SIZES};
use crate::record::Encoding;
use crate::settings::{Language, Theme};

pub fn language(parser: &mut Parser, option: &str) -> Result<Language, Error> {
    read(parser, option, "zh, zh-TW or en", Language::from_name)
}

pub fn theme(parser: &mut Parser, option: &str) -> Result<Theme, Error> {
    read(parser, option, "ink, wood, night or contrast", Theme::from_name)
}

pub fn size(parser: &mut Parser, option: &str) -> Result<u8, Error> {
    read(parser, option, "a number from 5 to 26", |text| {
        text.parse().ok().filter(|size| SIZES.contains(size))
    })
}

pub fn rule(parser: &mut Parser, option: &str) -> Result<Rule, Error> {
    read(parser, option, "freestyle, standard or renju", Rule::from_name)
}

pub fn attack(parser: &mut Parser, option: &str) -> Result<Attack, Error> {
    read(parser, option, "fours, threats or any", Attack::from_name)
}

pub fn encoding(parser: &mut Parser, option: &str) -> Result<Encoding, Error> {
    let expected = "an encoding such as utf-8, gbk, big5, shift_jis or windows-1251";
    read(parser, option, expected, Encoding::from_label)
}

pub fn opening(parser: &mut Parser, option: &str) -> Result<Opening, Error> {
    let expected = "none, swap, swap1, swap2, rif, yamaguchi, soosyrv8 or taraguchi10";
    read(parser, option, expected, Opening::from_name)
}

pub fn undo(parser: &mut Parser, option: &str) -> Result<UndoRule, Error> {
    read(parser, option, "once or unlimited", UndoRule::from_name)
}

pub fn computer(parser: &mut Parser, option: &str) -> Result<Computer, Error> {
    read(parser, option, "none, black or white", Computer::from_name)
}

pub fn level(parser: &mut Parser, option: &str) -> Result<u8, Error> {
    read(parser, option, "a number from 1 to 8", parse_level)
}

pub fn seed(parser: &mut Parser, option: &str) -> Result<u64, Error> {
    read(parser, option, "a whole number from 0 to 18446744073709551615", |text| text.parse().ok())
}

pub fn count(parser: &mut Parser, option: &str) -> Result<usize, Error> {
    read(parser, option, "a whole number from 0", |text| text.parse().ok())
}

pub fn ordinal(parser: &mut Parser, option: &str) -> Result<usize, Error> {
    read(parser, option, "a whole number from 1", |text| text.parse().ok().filter(|&it| it > 0))
}

pub fn scale(parser: &mut Parser, option: &str) -> Result<f32, Error> {
    read(parser, option, "a number from 0.5 to 4", |text| {
        decimal(text).filter(|scale| (0.5..=4.0).contains(scale))
    })
}

pub fn quarter_turns(parser: &mut Parser, option: &str) -> Result<u8, Error> {
    read(parser, option, "0, 90, 180 or 270", |text| {
        ["0", "90", "180", "270"].iter().position(|&angle| angle == text).map(|turns| turns as u8)
    })
}

pub fn seconds(parser: &mut Parser, option: &str) -> Result<u32, Error> {
    // An empty value is more likely an unset shell variable than a wish for no limit.
    read(parser, option, "whole seconds from 0 to 86400", |text| {
        parse_seconds(text).filter(|_| !text.trim().is_empty())
    })
}

pub fn millis(parser: &mut Parser, option: &str) -> Result<u64, Error> {
    read(parser, option, "seconds from 0.001 to 86400", |text| {
        let seconds = decimal(text).filter(|seconds| (0.001..=86400_f32).contains(seconds))?;
        Some((seconds * 1000.0).round() as u64)
    })
}

pub fn path(parser: &mut Parser, option: &str) -> Result<PathBuf, Error> {
    let path = parser.value()?;
    if path.is_empty() {
        return Err(refusal(option, "a path", ""));
    }
    Ok(path.into())
}

/// The font reader brings the parser of `f64` along anyway.
fn decimal(text: &str) -> Option<f32> {
    text.parse::<f64>().ok().map(|number| number as f32)
}

fn read<T>(
    parser: &mut Parser,
    option: &str,
    expected: &str,
    convert: fn(&str) -> Option<T>,
) -> Result<T, Error> {
    let text = text(parser)?;
    convert(&text).ok_or_else(|| refusal(option, expected, &text))
}

fn text(parser: &mut Parser) -> Result<String, Error> {
    Ok(parser.value()?.to_string_lossy().into_owned())
}

fn refusal(option: &str, expected: &str, text: &str) -> Error {
    format!("{option} takes {expected}, not '{text}'").into()
}
