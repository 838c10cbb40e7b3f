//! The ways to a comment and to the details, and what those do.

use super::super::StudyCommand;
use super::command::WritingCommand::{self, *};
use super::comment::Writing;
use super::details;
use crate::screens::{Context, Situation};
use crate::seam::{Key, Keystroke};
use crate::study::Study;
use crate::widgets::{Action, Editor, Item, Notepad, Section, Text};

fn action(command: WritingCommand) -> Action {
    StudyCommand::Write(command).into()
}

pub fn items() -> [Item; 2] {
    [(Text::WriteComment, Comment), (Text::GameDetails, Details)]
        .map(|(label, command)| Item::new(Section::Annotate, label, action(command)))
}

pub fn key(
    study: &Study,
    is_writing: bool,
    Keystroke { key, held, repeat }: Keystroke,
) -> Option<Action> {
    Some(action(match key {
        Key::Escape if is_writing => Done,
        Key::Enter if is_writing && held.ctrl => Done,
        _ if repeat || held.ctrl || held.alt || study.is_setting_up() => return None,
        Key::Char('w' | 'W') => Comment,
        Key::Char('i' | 'I') => Details,
        _ => return None,
    }))
}

pub fn run(command: WritingCommand, study: &mut Study, context: &mut Context) -> Option<Writing> {
    match command {
        Comment => return Some(Writing::begin(study)),
        Done => {}
        Details => {
            context.open(details::form(study, action(SetDetails), context.situation.language))
        }
        SetDetails => details::set(study, &context.entries),
    }
    None
}

pub fn notepad(writing: Option<&Writing>, situation: &Situation) -> Notepad {
    let editor = writing.map(|writing| Editor {
        field: writing.field.clone(),
        caption: Text::CommentOnMove.fill(situation.language, &[&writing.number]),
        done: action(Done),
    });
    Notepad { write: action(Comment), is_touch: situation.is_touch, editor }
}
