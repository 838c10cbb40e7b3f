//! What a dialog says and offers.

use super::{Action, Field, Text};
use crate::collect::CollectVec;
use crate::settings::Language;

/// Faults beyond these are only counted, so that a dialog that quotes them fits the window.
pub const MAX_QUOTED_LINES: usize = 5;

#[derive(Clone, Default)]
pub struct Sheet {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub fields: Vec<SheetField>,
    /// Under the paragraphs. They are the first stops of the focus, so a sheet with them has no fields.
    pub choices: Vec<SheetChoice>,
    /// The main one first. Each closes the dialog.
    pub buttons: Vec<(Text, Action)>,
    pub kind: SheetKind,
    /// What follows from confirming, and from cancelling.
    pub confirm: Option<Action>,
    pub cancel: Option<Action>,
    /// What follows from confirming a form, once no field has a complaint.
    pub submit: Option<fn(&[SheetField]) -> Action>,
    /// The stop that has the focus at first.
    pub focus: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SheetKind {
    #[default]
    Centred,
    /// A result, clear of the board, which takes no stones meanwhile.
    Banner,
    /// Like a banner, but play goes on.
    Prompt,
    /// A title, a bar at this percentage and Cancel, over the whole page.
    Progress(Text, u8),
}

#[derive(Clone)]
pub struct SheetField {
    pub label: Text,
    pub field: Field,
    /// Says what is wrong with an entry.
    pub check: fn(&str) -> Option<Text>,
    /// The numbers that can be had without typing, in rising order.
    pub rungs: &'static [u32],
    /// With any, it is a row of these, and its text is the index of the chosen one. Such rows come last.
    pub options: &'static [Text],
}

/// A row of options, of which one is chosen.
#[derive(Clone)]
pub struct SheetChoice {
    pub label: Text,
    /// Each action opens the dialog again, as it is with that option chosen.
    pub options: Vec<(String, Action)>,
    pub chosen: Option<usize>,
    /// A line under the options.
    pub note: Option<Text>,
    /// Whether it is drawn faintly, since it has no effect until one of its options is picked.
    pub is_idle: bool,
}

impl SheetChoice {
    /// The option after the chosen one, or else before it.
    pub fn neighbour(&self, is_after: bool) -> Option<usize> {
        let Some(chosen) = self.chosen else { return Some(0) };
        let next = if is_after { chosen + 1 } else { chosen.wrapping_sub(1) };
        (next < self.options.len()).then_some(next)
    }
}

impl SheetField {
    /// A line of any text, as wide as the dialog.
    pub fn text(label: Text, text: String, max_characters: usize) -> SheetField {
        let field = Field::new(text, max_characters);
        SheetField { label, field, check: |_| None, rungs: &[], options: &[] }
    }

    /// What the player has left alone is not held against them.
    pub fn complaint(&self) -> Option<Text> {
        (self.check)(self.field.text()).filter(|_| self.field.is_edited())
    }

    pub fn as_choice(&self, language: Language) -> SheetChoice {
        SheetChoice {
            label: self.label,
            options: self
                .options
                .iter()
                .map(|it| (it.say(language), Action::Confirm))
                .collect_vec(),
            chosen: self.field.text().parse().ok(),
            note: None,
            is_idle: false,
        }
    }

    /// Moves to the next rung, if there is one that way.
    pub fn nudge(&mut self, is_up: bool) {
        let now: u32 = self.field.text().trim().parse().unwrap_or(0);
        let mut rungs = self.rungs.iter().copied();
        let next =
            if is_up { rungs.find(|&rung| rung > now) } else { rungs.rfind(|&rung| rung < now) };
        self.field.set(&next.unwrap_or(now).to_string());
    }
}

impl Sheet {
    /// Something to read and dismiss.
    pub fn message(title: Text, paragraphs: Vec<String>, language: Language) -> Sheet {
        let buttons = vec![(Text::Ok, Action::Confirm)];
        Sheet { title: title.say(language), paragraphs, buttons, ..Sheet::default() }
    }

    /// A message of one paragraph.
    pub fn saying(title: Text, text: Text, language: Language) -> Sheet {
        Sheet::message(title, vec![text.say(language)], language)
    }

    /// Makes it a question, with the labels for yes and no.
    pub fn asking(mut self, [yes, no]: [Text; 2], confirm: Action) -> Sheet {
        self.buttons = vec![(yes, Action::Confirm), (no, Action::Cancel)];
        self.confirm = Some(confirm);
        self
    }

    /// Guidance beside play that goes on.
    pub fn prompt(text: String) -> Sheet {
        Sheet { paragraphs: vec![text], kind: SheetKind::Prompt, ..Sheet::default() }
    }
}
