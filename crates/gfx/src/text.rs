//! Measures and wraps text, in logical pixels.

use super::font;

/// Marks that may not begin a line of Chinese, and those that may not end one.
const CLOSERS: &str = "，。、；：！？）」』》”…";
const OPENERS: &str = "（「『《“";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    Regular,
    Bold,
    /// Heavy, with the streaks of a drying brush. For large sizes.
    Brush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextStyle {
    pub size: u8,
    pub weight: Weight,
}

impl TextStyle {
    pub const fn regular(size: u8) -> TextStyle {
        TextStyle { size, weight: Weight::Regular }
    }

    pub const fn bold(size: u8) -> TextStyle {
        TextStyle { size, weight: Weight::Bold }
    }

    pub(super) fn advance(self, character: char) -> f32 {
        font::advance(character) * f32::from(self.size)
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum::<f32>().ceil() as i32
    }

    /// Breaks `text` into lines of at most `width`: at newlines, at spaces, between Chinese
    /// characters, and inside a word only when it fills a line by itself.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let (line, after) = rest.split_at(self.first_break(rest, width as f32));
                lines.push(line.trim_end_matches(' '));
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    fn first_break(self, text: &str, width: f32) -> usize {
        let (mut pen, mut last_chance, mut previous) = (0.0, None, None);
        for (index, character) in text.char_indices() {
            if previous.is_some_and(|previous| may_break_between(previous, character)) {
                last_chance = Some(index);
            }
            pen += self.advance(character);
            if pen > width && index > 0 && character != ' ' {
                return last_chance.unwrap_or(index);
            }
            previous = Some(character);
        }
        text.len()
    }
}

fn may_break_between(before: char, after: char) -> bool {
    (before == ' ' || font::is_wide(before) || font::is_wide(after))
        && !CLOSERS.contains(after)
        && !OPENERS.contains(before)
}

#[cfg(test)]
mod tests {
    use super::TextStyle;

    const STYLE: TextStyle = TextStyle::regular(10);

    #[test]
    fn english_breaks_at_spaces_and_keeps_blank_lines() {
        let width = STYLE.width("five in a");
        assert_eq!(STYLE.wrap("five in a row\n\nwins", width), ["five in a", "row", "", "wins"]);
    }

    #[test]
    fn chinese_punctuation_never_starts_a_line() {
        assert_eq!(STYLE.wrap("欢乐五子。棋", 40), ["欢乐五", "子。棋"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_split() {
        assert_eq!(STYLE.wrap("0000", STYLE.width("00")), ["00", "00"]);
        assert_eq!(STYLE.wrap("00", 0), ["0", "0"]);
    }
}
