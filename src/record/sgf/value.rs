//! A property's value, from how it was written to how it is kept.

use std::borrow::Cow;

use crate::record::{ReadError, memory};

/// Leaves the value escaped, but with LF for every line end and no soft line breaks.
pub fn tidy(value: &str) -> Result<Cow<'_, str>, ReadError> {
    if !value.bytes().any(|byte| matches!(byte, b'\r' | b'\\' | b']')) {
        return Ok(value.into());
    }
    let brackets = value.bytes().filter(|&byte| byte == b']').count();
    let mut tidy = memory::string(value.len() + brackets)?;
    let mut characters = value.chars().peekable();
    let mut next = || match characters.next()? {
        '\r' => characters.next_if_eq(&'\n').or(Some('\n')),
        character => Some(character),
    };
    while let Some(character) = next() {
        match character {
            '\\' => match next() {
                Some('\n') | None => {}
                Some(escaped) => tidy.extend(['\\', escaped]),
            },
            ']' => tidy.push_str(r"\]"),
            _ => tidy.push(character),
        }
    }
    Ok(tidy.into())
}
