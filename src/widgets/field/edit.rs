//! What keys and the pointer ask of a field.

use crate::seam::{Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Character,
    Word,
    /// To an end of the row.
    Edge,
    Row,
    Page,
    /// To an end of the text.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Move {
        by: Motion,
        is_on: bool,
        selects: bool,
    },
    /// The selection, or else what the caret would pass.
    Erase {
        by: Motion,
        is_on: bool,
    },
    /// Puts the caret nearest to a pixel.
    Point {
        at: (i32, i32),
        selects: bool,
    },
    SelectWord,
    SelectAll,
    /// By so many rows, leaving the caret where it is.
    Scroll(isize),
    Undo,
    Redo,
}

impl Edit {
    pub const BACKSPACE: Edit = Edit::Erase { by: Motion::Character, is_on: false };

    /// What a key means in any field.
    pub fn of(Keystroke { key, held, .. }: Keystroke) -> Option<Edit> {
        let is_on = matches!(key, Key::Right | Key::End | Key::Delete);
        let (step, leap) = match held.ctrl {
            true => (Motion::Word, Motion::All),
            false => (Motion::Character, Motion::Edge),
        };
        Some(match key {
            _ if held.alt => return None,
            Key::Char(character) if !held.ctrl => Edit::Insert(character),
            Key::Char('a') => Edit::SelectAll,
            Key::Char('z') if !held.shift => Edit::Undo,
            Key::Char('y' | 'z') => Edit::Redo,
            Key::Backspace | Key::Delete => Edit::Erase { by: step, is_on },
            Key::Left | Key::Right => Edit::Move { by: step, is_on, selects: held.shift },
            Key::Home | Key::End => Edit::Move { by: leap, is_on, selects: held.shift },
            _ => return None,
        })
    }

    /// What one of the other keys means in a field of many lines.
    pub fn among_lines(Keystroke { key, held, .. }: Keystroke) -> Option<Edit> {
        let by = match key {
            Key::Enter => return Some(Edit::Insert('\n')),
            Key::Up | Key::Down => Motion::Row,
            Key::PageUp | Key::PageDown => Motion::Page,
            _ => return None,
        };
        Some(Edit::Move {
            by,
            is_on: matches!(key, Key::Down | Key::PageDown),
            selects: held.shift,
        })
    }
}
