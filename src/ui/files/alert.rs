//! News of a file or the clipboard, in words.

use super::shortened;
use crate::gfx::TextStyle;
use crate::record::WriteError;
use crate::ui::{Language, Sheet, SheetKind, Text};

/// Why a file or the clipboard could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Missing,
    Denied,
    DiskFull,
    /// Larger than so many bytes.
    TooLarge(usize),
    /// A pipe, a device or the like.
    NotAFile,
    NoText,
    /// The browser keeps the clipboard from the page.
    ClipboardRefused,
    NoMoves,
    /// Only SGF can hold this game.
    NeedsSgf,
    /// In a reader's own words.
    NotARecord(String),
    /// In the system's own words.
    Other(String),
}

/// Each string is a file's path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    Replace(String),
    /// If it is not `whole`, its format has left something out.
    Saved {
        path: String,
        whole: bool,
    },
    CannotOpen(String, Trouble),
    CannotSave(String, Trouble),
    CannotPaste(Trouble),
}

impl Alert {
    /// A title and its paragraphs.
    pub fn words(&self, language: Language) -> (Text, Vec<String>) {
        let say = |text: Text| text.get(language).to_string();
        let name = |path| shortened(path, TextStyle::regular(16), 660);
        match self {
            Alert::Replace(path) => (Text::ReplaceFile, vec![name(path), say(Text::AskReplace)]),
            Alert::Saved { path, whole: true } => (Text::FileSaved, vec![name(path)]),
            Alert::Saved { path, .. } => {
                (Text::FileSaved, vec![name(path), say(Text::SavedInPart)])
            }
            Alert::CannotOpen(path, why) => (Text::NotOpened, vec![name(path), why.say(language)]),
            Alert::CannotSave(path, why) => (Text::NotSaved, vec![name(path), why.say(language)]),
            Alert::CannotPaste(why) => {
                (Text::NotPasted, vec![why.say(language), say(Text::PasteHint)])
            }
        }
    }
}

impl Sheet {
    pub fn of_copying(language: Language) -> Sheet {
        let paragraphs = vec![Text::MovesCopied.get(language).to_string()];
        Sheet { paragraphs, kind: SheetKind::Prompt, ..Sheet::default() }
    }
}

impl From<WriteError> for Trouble {
    fn from(error: WriteError) -> Trouble {
        if error == WriteError::NoMoves { Trouble::NoMoves } else { Trouble::NeedsSgf }
    }
}

impl Trouble {
    fn say(&self, language: Language) -> String {
        let quoted = |cause| shortened(cause, TextStyle::regular(16), 2000);
        let (text, detail) = match self {
            Trouble::Missing => (Text::TroubleMissing, String::new()),
            Trouble::Denied => (Text::TroubleDenied, String::new()),
            Trouble::DiskFull => (Text::TroubleDiskFull, String::new()),
            Trouble::TooLarge(bytes) => (Text::TroubleTooLarge, (bytes >> 20).to_string()),
            Trouble::NotAFile => (Text::TroubleNotAFile, String::new()),
            Trouble::NoText => (Text::TroubleNoText, String::new()),
            Trouble::ClipboardRefused => (Text::TroubleClipboardRefused, String::new()),
            Trouble::NoMoves => (Text::TroubleNoMoves, String::new()),
            Trouble::NeedsSgf => (Text::TroubleNeedsSgf, String::new()),
            Trouble::NotARecord(cause) => (Text::TroubleNotARecord, quoted(cause)),
            Trouble::Other(cause) => (Text::TroubleOther, quoted(cause)),
        };
        text.fill(language, &[&detail])
    }
}
