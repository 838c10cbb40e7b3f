//! Save, Save as and Close, and the questions that keep unsaved changes from being lost.

use std::path::{Path, PathBuf};

use super::files::Offer;
use super::pending::{Next, Saving};
use super::{App, notices};
use crate::game::Rule;
use crate::record::{Encoding, Format, Loss, Overrides};
use crate::screens::{General, Handover, Purpose};
use crate::seam::{
    Alert, FileReply, FileTask, Handout, Notice, Place, Platform, Replace, Target, Ticket,
};
use crate::study::{Document, Games};
use crate::widgets::{Action, Command, Sheet, Text};

/// An answer to one of the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Save,
    Discard,
    KeepStudying,
    /// In a page, whose browser asks for the name.
    SaveAs(Format),
    /// Saves over a file that is there.
    Replace,
}

impl Command for Answer {}

impl App {
    /// The document of the screen that is shown.
    pub fn document(&self) -> Option<&Document> {
        self.shown_screen().document()
    }

    /// Whether closing the game now would lose changes.
    pub fn has_work_at_risk(&self) -> bool {
        self.is_storage_failing && self.changed_screen().is_some()
    }

    /// The rule for a record that states none.
    pub fn chosen_rule(&self) -> Rule {
        self.screens[0].shown_line().rule
    }

    /// Has the host read a file. Gives the ticket of its replies.
    pub fn open_file(&mut self, path: PathBuf, overrides: Overrides) -> Ticket {
        let task = FileTask::Open { place: Place::Home, name: path.into(), overrides };
        self.with_files(|files, context| files.send(task, context))
    }

    pub(super) fn read_again(&mut self, encoding: Encoding) {
        if let Some(Document { file: Some(file), overrides, .. }) = self.document().cloned() {
            self.open_file(file.path, Overrides { encoding: Some(encoding), ..overrides });
        }
    }

    /// Does `next`, after asking about any changes that it would lose.
    pub(super) fn once_safe(&mut self, next: Next) {
        let (question, discard) = match next {
            Next::Quit if !self.has_work_at_risk() => return self.go_on(next),
            Next::Quit => (Text::AskQuitUnsaved, Text::Exit),
            _ => (Text::AskDiscard, Text::Discard),
        };
        let Some((screen, document)) = self.changed_screen() else { return self.go_on(next) };
        if let Next::Receive(Handover { document: new, .. }) = &next
            && new.file.is_some()
            && new.file == document.file
            && new.overrides.encoding.is_none_or(|it| Some(it) == document.overrides.encoding)
        {
            return self.show(screen);
        }
        let language = self.language();
        let name = notices::name_of(document, language);
        self.open(Sheet {
            buttons: vec![
                (Text::SaveButton, Answer::Save.into()),
                (discard, Answer::Discard.into()),
                (Text::BackToStudy, Action::Cancel),
            ],
            cancel: Some(Answer::KeepStudying.into()),
            // So that Enter neither loses the changes nor writes them into the player's file.
            focus: 2,
            ..Sheet::message(Text::Unsaved, vec![name, question.say(language)], language)
        });
        self.documents.next = Some(next);
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        if let Some((screen, _)) = self.changed_screen()
            && matches!(answer, Answer::Save | Answer::KeepStudying)
        {
            self.show(screen);
        }
        match answer {
            Answer::Save => self.save(),
            Answer::KeepStudying => self.documents.next = None,
            Answer::Discard => self.go_on_with_next(),
            Answer::SaveAs(format) => {
                let name = format!("{}.{}", self.proposed_stem(), format.extension()).into();
                self.write(Target::new(Place::Home, name, format));
            }
            Answer::Replace => {
                if let Some(Saving { target, .. }) = self.documents.saving.take() {
                    self.write(Target { replace: Replace::Yes, ..target });
                }
            }
        }
    }

    /// Writes the document to its own file, or else asks for one.
    pub(super) fn save(&mut self) {
        if self.documents.saving.as_ref().is_some_and(|saving| saving.is_under_way) {
            self.documents.next.get_or_insert(Next::Save);
            return;
        }
        let document = self.document().filter(|document| document.is_own_file);
        match document.and_then(|document| document.file.clone()) {
            Some(file) => self.write(Target {
                replace: Replace::Version(file.stamp),
                ..Target::new(Place::Home, file.path.into(), Format::Sgf)
            }),
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        if self.platform == Platform::Page {
            return self.open(notices::formats(self.language(), |it| Answer::SaveAs(it).into()));
        }
        let has_study = self.situation(self.shown).has_study();
        let formats: &[_] = if has_study { &Format::ALL } else { &Format::BASIC };
        let stem = self.proposed_stem();
        self.browse_to_save(Offer {
            stem,
            format: Format::Sgf,
            formats,
            handout: None,
            game: None,
        });
    }

    pub(super) fn hand_out(&mut self, handout: Handout, format: Format, ending: &str) {
        let (stem, formats) = (self.proposed_stem() + ending, handout.formats);
        self.browse_to_save(Offer { stem, format, formats, handout: Some(handout), game: None });
    }

    pub(super) fn save_game(&mut self, game: usize) {
        let (stem, game) = (format!("{}-{}", self.proposed_stem(), game + 1), Some(game));
        let formats = &[Format::Sgf, Format::Lib];
        self.browse_to_save(Offer { stem, format: Format::Sgf, formats, handout: None, game });
    }

    /// A page downloads what is offered at once.
    fn browse_to_save(&mut self, offer: Offer) {
        if self.platform == Platform::Page {
            let Offer { stem, format, handout, game, .. } = offer;
            let name = format!("{stem}.{}", format.extension()).into();
            return self.write(Target { handout, game, ..Target::new(Place::Home, name, format) });
        }
        let file = self.document().and_then(|document| document.file.as_ref());
        let folder = file.and_then(|file| Some(Place::At(file.path.parent()?.into())));
        self.with_files(|files, context| files.open_browser(Some(offer), folder, context));
    }

    /// SGF and RenLib take all the games, and any other format what is on the screen.
    pub(super) fn write(&mut self, target: Target) {
        let (screen, edition) = (self.shown, self.document().map_or(0, |it| it.edition));
        let mut games = match target.format {
            format if format.holds_trees() => self.screens[screen].games(),
            _ => Games::from(vec![self.screens[screen].shown_line()]),
        };
        if let Some(record) = target.game.and_then(|game| games.0.get(game)) {
            games = vec![record.clone()].into();
        }
        let task = FileTask::Save(target.clone(), games);
        let ticket = self.with_files(|files, context| files.send(task, context));
        self.documents.saving =
            Some(Saving { ticket, target, screen, edition, is_under_way: true });
    }

    pub(super) fn hear_of_file(&mut self, ticket: Ticket, reply: FileReply) {
        let saving = self.documents.saving.take_if(|saving| saving.ticket == ticket);
        let (is_awaited, language) = (self.files.awaits(ticket), self.language());
        match (reply, saving) {
            (
                FileReply::Saved { file, mut losses },
                Some(Saving { target, screen, edition, .. }),
            ) => {
                let path = file.path.to_string_lossy().into();
                let is_whole = target.format == Format::Sgf && target.game.is_none();
                if is_whole {
                    self.screens[screen].mark_saved(file, edition);
                }
                if target.format == Format::Lib {
                    // Unlike the subcommands, the window opens a library as renju.
                    losses.pop_if(|loss| *loss == Loss::Rule);
                    let is_renju = self.screens[screen].shown_line().rule == Rule::Renju;
                    losses.extend((!is_renju).then_some(Loss::Rule));
                }
                if is_awaited {
                    self.with_files(|files, _| files.close());
                }
                if is_whole && self.documents.next.is_some() {
                    self.documents.next.take().into_iter().for_each(|next| match next {
                        Next::Save => self.save(),
                        next => self.once_safe(next),
                    });
                } else if matches!(target.replace, Replace::Version(_)) {
                    self.remark = Some(Text::FileSaved);
                } else {
                    self.documents.next = None;
                    self.notify(Notice::File(Alert::Saved { path, losses }));
                }
            }
            (FileReply::Alert(alert @ Alert::Replace(_)), Some(saving)) if is_awaited => {
                self.with_files(|files, context| files.hear(ticket, FileReply::Cancelled, context));
                let mut sheet = notices::of_alert(&alert, language)
                    .asking([Text::ReplaceFile, Text::Cancel], Answer::Replace.into());
                if let Replace::Version(_) = saving.target.replace {
                    sheet.paragraphs[1] = Text::AskReplaceChanged.say(language);
                    sheet.buttons.insert(1, (Text::SaveAs, General::SaveAs.into()));
                }
                // On Cancel, so that pressing Enter twice destroys nothing.
                sheet.focus = sheet.buttons.len() - 1;
                self.open(sheet);
                self.documents.saving = Some(Saving { is_under_way: false, ..saving });
            }
            (reply, _) => {
                if is_awaited && matches!(reply, FileReply::Read(..)) {
                    self.cover(None);
                }
                self.with_files(|files, context| files.hear(ticket, reply, context));
            }
        }
    }

    /// Forgets what waited for a save that the player has called off, or that failed.
    pub(super) fn drop_abandoned_question(&mut self) {
        if !self.is_covered() {
            self.documents.saving.take_if(|saving| !saving.is_under_way);
            self.documents.next.take_if(|_| self.documents.saving.is_none());
        }
    }

    /// Shows the document of the screen that asks, unless play has gone on since it was last shown.
    pub(super) fn follow_home(&mut self, asker: usize) {
        let (document, moves) = (self.screens[asker].document(), self.home_moves());
        if document.is_some_and(|document| document.is_changed() || !document.name.is_empty())
            && (moves.is_empty() || moves == self.documents.home_seen)
        {
            return self.show(asker);
        }
        let (games, document) = (self.screens[0].games(), Document::default());
        self.once_safe(Next::Receive(Handover { games, document, purpose: Purpose::Follow }));
    }

    pub(super) fn note_home(&mut self) {
        self.documents.home_seen = self.home_moves();
    }

    fn home_moves(&self) -> String {
        let line = self.screens[0].shown_line();
        line.main_line().moves.iter().map(|played| played.name(line.size)).collect()
    }

    fn changed_screen(&self) -> Option<(usize, &Document)> {
        let documents = self.screens.iter().map(|screen| screen.document());
        documents
            .enumerate()
            .find_map(|(index, it)| Some((index, it.filter(|it| it.is_changed())?)))
    }

    fn proposed_stem(&self) -> String {
        let name = self.document().map(|document| Path::new(&document.name));
        match name.and_then(Path::file_stem).filter(|&stem| stem != "-") {
            Some(stem) => stem.to_string_lossy().into(),
            None => Text::UntitledGame.say(self.language()),
        }
    }

    fn go_on_with_next(&mut self) {
        self.documents.next.take().into_iter().for_each(|next| self.go_on(next));
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Quit => self.is_closing = true,
            Next::Save => self.save(),
            Next::Close => {
                self.documents.saving = None;
                self.screens[self.shown].close();
                self.show(0);
            }
            Next::Receive(handover) => {
                // Its answer would be taken for one about the new document.
                self.documents.saving = None;
                self.deliver(handover);
            }
        }
    }

    /// To the first screen that takes it.
    pub(super) fn deliver(&mut self, handover: Handover) {
        let mut handover = Some(handover);
        for index in 0..self.screens.len() {
            let Some(unclaimed) = handover.take() else { return };
            handover = self.with_screen(index, |it, context| it.receive(unclaimed, context));
        }
    }
}
