//! One line of editable text.

use super::{Action, Align, Painter};
use crate::gfx::Rect;
use crate::seam::{Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    SelectAll,
}

impl Edit {
    pub fn of(Keystroke { key, held, .. }: Keystroke) -> Option<Edit> {
        Some(match key {
            Key::Char('a') if held.ctrl => Edit::SelectAll,
            Key::Char(character) if !held.ctrl && !held.alt => Edit::Insert(character),
            Key::Backspace => Edit::Backspace,
            Key::Delete => Edit::Delete,
            Key::Left => Edit::Left,
            Key::Right => Edit::Right,
            Key::Home => Edit::Home,
            Key::End => Edit::End,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    text: String,
    /// A byte offset, or none while the whole text is selected.
    caret: Option<usize>,
    max_characters: usize,
}

impl Field {
    /// It starts selected, so that typing replaces it.
    pub fn new(text: String, max_characters: usize) -> Field {
        Field { text, caret: None, max_characters }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_selected(&self) -> bool {
        self.caret.is_none()
    }

    /// Whether `edit` pushes the caret against an end of the text.
    pub fn is_pushed_past_end(&self, edit: Edit) -> bool {
        let end = match edit {
            Edit::Left => 0,
            Edit::Right => self.text.len(),
            _ => return false,
        };
        self.caret == Some(end) || self.text.is_empty()
    }

    /// Replaces the text, and selects it.
    pub(super) fn set(&mut self, text: String) {
        (self.text, self.caret) = (text, None);
    }

    pub fn edit(&mut self, edit: Edit) {
        let (start, end) = self.caret.map_or((0, self.text.len()), |caret| (caret, caret));
        // The selection, or else the caret and one character to that side.
        let (before, after) = match self.caret {
            Some(caret) => (
                self.text.floor_char_boundary(caret.saturating_sub(1)),
                self.text.ceil_char_boundary(caret + 1),
            ),
            None => (start, end),
        };
        self.caret = match edit {
            Edit::Insert(character) => {
                let kept = self.text.chars().count() - self.text[start..end].chars().count();
                if character.is_control() || kept >= self.max_characters {
                    return;
                }
                self.text.replace_range(start..end, character.encode_utf8(&mut [0; 4]));
                Some(start + character.len_utf8())
            }
            Edit::Backspace => {
                self.text.replace_range(before..end, "");
                Some(before)
            }
            Edit::Delete => {
                self.text.replace_range(start..after, "");
                Some(start)
            }
            Edit::Left => Some(before),
            Edit::Right => Some(after),
            Edit::Home => Some(0),
            Edit::End => Some(self.text.len()),
            Edit::SelectAll => None,
        };
    }

    /// Draws the field as its dialog's next one.
    pub fn draw(&self, painter: &mut Painter, well: Rect) {
        let (palette, style) = (painter.palette, painter.metrics.dialog.body);
        let action = Action::EditField(painter.scene.stops.len());
        let focused = painter.stop(&action);
        painter.control(well, action);
        let border = if focused { palette.accent } else { palette.border };
        painter.panel(well, 4, palette.button, border);

        // As much as fits before the caret, and then as much as fits after it.
        let (text, inside) = (self.text(), well.inset(painter.metrics.usual_or_tiny(8, 5), 6));
        let caret = self.caret.unwrap_or(text.len());
        let fits = |part: &str| style.width(part) <= inside.width;
        let starts = text[..caret].char_indices().rev().map(|(start, _)| start);
        let start = starts.take_while(|&start| fits(&text[start..caret])).last().unwrap_or(caret);
        let ends = (caret..=text.len()).filter(|&end| text.is_char_boundary(end));
        let end = ends.take_while(|&end| fits(&text[start..end])).last().unwrap_or(caret);
        let width = style.width(&text[start..caret]);
        painter.scene.fields.push(well);
        if focused {
            painter.scene.caret = Some(Rect { x: inside.x + width, width: 1, ..inside });
        }
        if focused && self.caret.is_none() && width > 0 {
            painter.fill(Rect { width, ..inside }.inset(-1, 0), palette.accent.with_alpha(70));
        } else if focused {
            painter.fill(Rect { x: inside.x + width, width: 1, ..inside }, palette.text);
        }
        painter.label(inside, Align::Left, text[start..end].to_string(), style, palette.text);
    }
}

#[cfg(test)]
mod tests {
    use super::Edit::*;
    use super::*;

    fn after(edits: &[Edit]) -> String {
        let mut field = Field::new("2０".into(), 3);
        edits.iter().for_each(|&edit| field.edit(edit));
        field.text
    }

    #[test]
    fn editing_moves_by_whole_characters() {
        assert_eq!(after(&[Insert('5')]), "5");
        assert_eq!(after(&[Backspace]), "");
        assert_eq!(after(&[Right, Backspace]), "2");
        assert_eq!(after(&[End, Left, Insert('1'), Delete, Delete]), "21");
        assert_eq!(after(&[Home, Backspace, Insert('1'), Insert('9')]), "12０");
    }
}
