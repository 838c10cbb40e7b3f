//! Fits other people's words into a line.

use crate::collect::CollectVec;
use crate::gfx::TextStyle;

/// Someone's paragraphs, without the control characters that no font has.
pub fn printable(text: &str) -> String {
    let text = text.trim().replace('\t', " ");
    text.replace(|character: char| character.is_control() && character != '\n', "")
}

/// The first so many characters that are not control characters.
pub fn first_printable(text: &str, count: usize) -> String {
    text.chars().filter(|character| !character.is_control()).take(count).collect()
}

/// As much of someone's `text` as fits on one line of `width`.
pub fn elide(text: &str, style: TextStyle, width: i32) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut kept: String = text.chars().take(200).map(printable).collect();
    if style.width(&kept) > width {
        while style.width(&kept) + style.width("…") > width && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}

/// `text` on one line of at most `width`. If it is too long, its middle gives way.
pub fn shortened(text: &str, style: TextStyle, width: i32) -> String {
    let text = text.chars().map(|c| if c.is_control() { '?' } else { c }).collect_vec();
    let keeping = |count: usize| -> String {
        let (head, tail) = (&text[..count / 3], &text[text.len() - (count - count / 3)..]);
        head.iter().chain((count < text.len()).then_some(&'…')).chain(tail).collect()
    };
    let most = text.len().min(width as usize / 4);
    (0..=most).rev().map(keeping).find(|line| style.width(line) <= width).unwrap_or_default()
}
