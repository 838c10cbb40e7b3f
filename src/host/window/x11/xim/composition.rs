//! What is known of the text that an input method is still making.

use x11_dl::keysym::{XK_BackSpace, XK_Escape, XK_Hyper_R, XK_Shift_L, XK_space};

#[derive(Default)]
pub struct Composition {
    /// As the method wants it shown.
    pub shown: String,
    /// The letters that it has kept since its last word. Some methods show the text only themselves.
    spelling: String,
    /// Whether it has said anything of the text since the last key went to it.
    pub has_spoken: bool,
}

impl Composition {
    /// Replaces `count` characters. What lies past the end counts as the end.
    pub fn draw(&mut self, first: u32, count: u32, text: &str) {
        let [start, end] = [first, first.saturating_add(count)].map(|index| {
            let place = self.shown.char_indices().nth(index as usize);
            place.map_or(self.shown.len(), |(at, _)| at)
        });
        let shown = [&self.shown[..start], text, &self.shown[end..]].concat();
        if shown != self.shown {
            self.shown = shown;
            self.catch_up();
        }
    }

    /// The method has shown what became of the letters so far.
    pub fn catch_up(&mut self) {
        self.spelling.clear();
        self.has_spoken = true;
    }

    /// Follows a key that the method has kept.
    pub fn spell(&mut self, symbol: u32) {
        match char::from_u32(symbol) {
            _ if self.has_spoken => {}
            Some(letter @ 'a'..='z') => self.spelling.push(letter),
            _ if symbol == XK_BackSpace => _ = self.spelling.pop(),
            _ if symbol == XK_Escape => self.spelling.clear(),
            _ => {}
        }
    }

    /// A letter that seemed to be kept has come back after all.
    pub fn unspell(&mut self, symbol: u32) {
        if self.spelling.chars().next().map(u32::from) == Some(symbol) {
            self.spelling.remove(0);
        }
    }

    /// Whether a key of which nothing has been heard has yet to come back: it starts no word, and
    /// there is none for it to act on.
    pub fn misses(&self, symbol: u32) -> bool {
        !self.has_spoken && !self.is_open() && symbol != XK_space && !is_modifier(symbol)
    }

    /// Whether there is text that it has yet to hand over.
    pub fn is_open(&self) -> bool {
        !self.shown.is_empty() || !self.spelling.is_empty()
    }

    /// For when the method will never finish the text.
    pub fn fall_back_on_spelling(&mut self) {
        self.shown += &std::mem::take(&mut self.spelling);
    }
}

pub fn is_modifier(symbol: u32) -> bool {
    (XK_Shift_L..=XK_Hyper_R).contains(&symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_count_characters_and_stop_at_the_end() {
        let mut composition = Composition::default();
        composition.draw(7, u32::MAX, "五zi棋");
        composition.draw(1, 2, "子");
        assert_eq!(composition.shown, "五子棋");
    }

    #[test]
    fn letters_stand_in_only_for_what_was_never_shown() {
        for (shown, kept) in [("", "ni"), ("你", "你")] {
            let mut composition = Composition::default();
            let [n, i, x] = ['n', 'i', 'x'].map(u32::from);
            [x, XK_Escape, n, x, XK_BackSpace, i].into_iter().for_each(|it| composition.spell(it));
            composition.draw(0, 0, shown);
            composition.fall_back_on_spelling();
            assert_eq!(composition.shown, kept);
        }
    }
}
