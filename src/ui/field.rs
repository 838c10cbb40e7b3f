//! One line of editable text.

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

    pub fn caret(&self) -> Option<usize> {
        self.caret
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
