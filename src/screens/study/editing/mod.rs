//! Undo and Redo, and the edits of variations, of whole games and of the collection.

mod card;
pub mod command;
mod intake;

pub use command::Editing;
pub use intake::{Copied, add_games};

use super::command::StudyCommand;
use crate::game::Symmetry;
use crate::record::Record;
use crate::screens::{Context, Errand, General, Handover, Purpose};
use crate::seam::{Key, Keystroke};
use crate::study::{Document, Study};
use crate::widgets::Shortcut::{self, Ctrl, CtrlShift};
use crate::widgets::{Item, Section, Text};
use Editing::*;

#[rustfmt::skip]
const ITEMS: [(Section, Text, Editing, Option<Shortcut>); 16] = [
    (Section::Open, Text::NewStudy, ConsiderStudy(None), None),
    (Section::AfterSave, Text::SaveGame, SaveGame, None),
    (Section::History, Text::UndoEdit, Undo, Some(Ctrl('z'))),
    (Section::History, Text::RedoEdit, Redo, Some(Ctrl('y'))),
    (Section::Variations, Text::MakeMainLine, MakeMainLine, None),
    (Section::Variations, Text::VariationUp, Shift(-1), None),
    (Section::Variations, Text::VariationDown, Shift(1), None),
    (Section::Variations, Text::CutBranch, CutBranch, Some(Ctrl('x'))),
    (Section::Variations, Text::CopyBranch, CopyBranch, Some(CtrlShift('c'))),
    (Section::Variations, Text::PasteBranch, PasteBranch, Some(CtrlShift('v'))),
    (Section::Transform, Text::TurnGame, Turn(Symmetry::CLOCKWISE), None),
    (Section::Transform, Text::MirrorGame, Turn(Symmetry::MIRROR), None),
    (Section::Games, Text::AddGame, AddGame, None),
    (Section::Games, Text::AddFromFile, AddFromFile, None),
    (Section::Games, Text::AddPasted, AddPasted, None),
    (Section::Games, Text::RemoveGame, RemoveGame, None),
];

/// Only the first is offered from other screens.
pub fn items(is_shown: bool) -> impl Iterator<Item = Item> {
    let offered = &ITEMS[..if is_shown { ITEMS.len() } else { 1 }];
    offered.iter().map(|&(section, label, command, shortcut)| Item {
        shortcut,
        ..Item::new(section, label, StudyCommand::Edit(command).into())
    })
}

pub fn key(Keystroke { key, held, .. }: Keystroke) -> Option<Editing> {
    match key {
        Key::Char('u' | 'U') if !held.ctrl && !held.alt => Some(MakeMainLine),
        Key::Up if held.shift => Some(Shift(-1)),
        Key::Down if held.shift => Some(Shift(1)),
        _ => None,
    }
}

pub fn enabled(command: Editing, study: &Study) -> bool {
    match command {
        Undo => study.can_undo(),
        Redo => study.can_redo(),
        // The engine's line is no part of the record.
        MakeMainLine | Shift(_) | CutBranch | CopyBranch | PasteBranch if study.is_in_trial() => {
            false
        }
        MakeMainLine => !study.is_on_main_line(),
        Shift(step) => study.shifted_variation(step).is_some(),
        CutBranch => study.path().len() > 1,
        CopyBranch => study.path().len() > 1 || !study.is_at_end(),
        RemoveGame => study.records().len() > 1,
        _ => true,
    }
}

pub fn run(command: Editing, study: &mut Study, copied: &mut Copied, context: &mut Context) {
    match command {
        Undo => study.undo(),
        Redo => study.redo(),
        MakeMainLine => study.make_main_line(),
        Shift(step) => study.shift_variation(step),
        CopyBranch => copied.copy(study, false, context),
        CutBranch => {
            copied.copy(study, true, context);
            study.delete();
        }
        PasteBranch => copied.ask_to_paste(study, context),
        Turn(symmetry) => study.turn(symmetry),
        AddGame => {
            let &Record { size, rule, .. } = study.record();
            add_games(study, vec![Record { size, rule, ..Record::default() }].into(), context);
        }
        AddFromFile => context.send(Errand::Fetch(General::Open, Purpose::Add)),
        AddPasted => context.send(Errand::Fetch(General::Paste, Purpose::Add)),
        SaveGame => context.send(Errand::SaveGame(study.game())),
        RemoveGame => {
            study.remove_game();
            context.send(Errand::Remark(Text::GameRemoved));
        }
        ConsiderStudy(chosen) => {
            let (situation, record) = (&context.situation, study.record());
            let terms = situation.preferences.terms;
            let present = if situation.is_shown {
                (record.size, record.rule)
            } else {
                (terms.size, terms.rule)
            };
            context.open(card::sheet(chosen.unwrap_or(present), situation.language));
        }
        NewStudy(size, rule) => context.send(Errand::HandOver(Handover {
            games: vec![Record { size, rule, ..Record::default() }].into(),
            document: Document::named(Text::NewStudyName.say(context.situation.language)),
            purpose: Purpose::Open,
        })),
    }
}

/// Tells of an edit that had to be refused.
pub fn settle(study: &mut Study, context: &mut Context) {
    if std::mem::take(&mut study.has_refused) {
        context.send(Errand::Remark(Text::StillSaving));
    }
}
