//! Carries out actions, and the errands that they lead to.

use std::rc::Rc;

use super::files::{self, ReadAgain};
use super::pending::Next;
use super::{App, Browse, Overlay, notices};
use crate::collect::CollectVec;
use crate::screens::{Errand, General, Handover, Purpose};
use crate::seam::{Effect, FileTask, PageTask, Platform, Sound, Store};
use crate::settings::{Preferences, Progress, Setting};
use crate::widgets::{Action, AnyCommand, Edit, Sheet, Text};

impl App {
    pub(super) fn is_enabled(&self, action: &Action) -> bool {
        let command = match action {
            Action::Command(command) => command,
            Action::OpenMenu(index) => return self.menus().contains(index),
            _ => return true,
        };
        match (command.get(), command.get()) {
            (Some(General::Home), _) => self.shown != 0,
            (Some(General::Save | General::SaveAs), _) => self.shown_screen().has_records(),
            (Some(General::Encoding), _) => self.document().is_some_and(|it| it.file.is_some()),
            (Some(General::Close), _) => self.document().is_some(),
            (_, Some(Browse::Up)) => self.files.browser.iter().any(|it| it.parent().is_some()),
            _ => (0..self.screens.len()).all(|index| {
                self.screens[index].is_enabled(command, &self.situation(index)) != Some(false)
            }),
        }
    }

    /// Does what a click on a control with that action does.
    pub fn act(&mut self, action: Action) {
        if !self.is_enabled(&action) {
            return;
        }
        match action {
            Action::Command(command) => self.run(&command),
            Action::Place(point) => self.act(self.shown_screen().action_at(point)),
            Action::Aim(point) => self.pointing.cursor = point,
            Action::OpenMenu(index) | Action::PopUp(index) => {
                self.cover((self.menu() != Some(index)).then_some(Overlay::Menu(index)));
            }
            Action::MenuItem(item) => {
                if let Some(Overlay::Menu(menu)) = self.cover(None) {
                    self.act(self.menu_items(menu).swap_remove(item).action);
                }
            }
            Action::Confirm => self.close(true),
            Action::Cancel => self.close(false),
            Action::EditField(_) if self.overlay.is_none() => self.change_field(&|_| {}),
            Action::EditField(index) => self.focus(index),
            Action::Nudge { field, is_up } => self.nudge(field, is_up),
            Action::Pick { row, option } => self.pick(row, option),
            Action::Step { row, is_on } => self.step(row, is_on),
            Action::Page(page) => self.pointing.page = page,
            Action::Scroll(line) => self.pointing.scroll = line,
            Action::Row(index) => self.browse(Browse::Click(index)),
            Action::Scrollbar => {
                let y = self.pointing.pointer.map_or(0, |(_, y)| y);
                self.list().into_iter().for_each(|list| list.drag_thumb(y));
            }
        }
    }

    /// `asker` is the screen that sent them.
    pub(super) fn run_errands(&mut self, asker: usize, errands: Vec<Errand>) {
        for errand in errands {
            match errand {
                Errand::Effect(effect) => self.effects.push(effect),
                Errand::Act(action) => self.act(action),
                Errand::Open(sheet) => self.open(sheet),
                Errand::Notify(notice) => self.notify(notice),
                Errand::Show => self.show(asker),
                Errand::Adopt(setting) => self.keeper.adopt(setting),
                Errand::Credit(deed) => {
                    Rc::make_mut(&mut self.progress).deeds.push(deed);
                    self.effects.push(Effect::Store(Store::Deed(deed)));
                }
                Errand::Copy(text) => {
                    self.effects.push(Effect::Copy(text));
                    self.remark = Some(Text::MovesCopied);
                }
                Errand::Remark(text) => self.remark = Some(text),
                Errand::Fetch(command, purpose) => {
                    self.run_general(command);
                    self.files.purpose = Some(purpose);
                }
                Errand::HandOver(
                    handover @ Handover { purpose: Purpose::Add | Purpose::Graft, .. },
                ) => {
                    _ = self.with_screen(self.shown, |it, context| it.receive(handover, context));
                }
                Errand::HandOver(handover) => self.once_safe(Next::Receive(handover)),
                Errand::Lend(handover) => self.deliver(handover),
                Errand::FollowHome => self.follow_home(asker),
                Errand::Save(target) => self.write(target),
                Errand::SaveGame(game) => self.save_game(game),
                Errand::HandOut(handout, format, ending) => self.hand_out(handout, format, &ending),
            }
        }
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        let focus = sheet.focus;
        self.cover(Some(Overlay::Dialog(sheet)));
        self.pointing.focus = Some(focus);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.keeper.set(setting, self.platform);
        match setting {
            Setting::Window(_) | Setting::FullScreen(_) => {
                self.effects.push(Effect::Window(self.window()))
            }
            Setting::Music(_) => self.tune_audio(),
            Setting::Effects(_) | Setting::Volume(_) => {
                self.tune_audio();
                self.with_screen(self.shown, |_, context| context.play(Sound::Stone));
            }
            _ => {}
        }
    }

    pub(super) fn tune_audio(&mut self) {
        let Preferences { music, volume, .. } = self.keeper.in_force();
        self.effects.push(Effect::Audio { music, volume });
    }

    /// Moves the focus to a stop. A dialog's fields come first, and arrive selected.
    pub(super) fn focus(&mut self, index: usize) {
        self.pointing.focus = Some(index);
        if self.overlay.is_some() {
            self.edit(Edit::SelectAll);
        }
    }

    pub(super) fn browse(&mut self, command: Browse) {
        self.pointing.focus = command.stop().or(self.pointing.focus);
        self.with_files(|files, context| files.run(command, context));
    }

    /// Changes the overlay, and gives the old one. A half-made click is void after that.
    pub(super) fn cover(&mut self, overlay: Option<Overlay>) -> Option<Overlay> {
        (self.pointing.pressed, self.pointing.focus, self.pointing.page) = (None, None, 0);
        self.echoes.layer += u32::from(overlay.is_some() || self.overlay.is_some());
        std::mem::replace(&mut self.overlay, overlay)
    }

    /// The one place where the screen changes.
    pub(super) fn show(&mut self, screen: usize) {
        self.cover(None);
        self.echoes.layer += 1;
        (self.shown, self.pointing.cursor, self.pointing.scroll) = (screen, None, 0);
        if self.document().is_some() {
            self.note_home();
        }
    }

    fn run(&mut self, command: &AnyCommand) {
        if let Some(command) = command.get() {
            return self.browse(command);
        }
        self.cover(None);
        self.files.call_off_fetching();
        if let Some(command) = command.get() {
            return self.run_general(command);
        }
        if let Some(answer) = command.get() {
            return self.answer(answer);
        }
        if let Some(ReadAgain(encoding)) = command.get() {
            return self.read_again(encoding);
        }
        self.pointing.scroll = 0;
        let had_field = self.field().is_some();
        for index in 0..self.screens.len() {
            self.with_screen(index, |screen, context| screen.run_own(command, context));
        }
        if !had_field && self.field().is_some() {
            self.pointing.spot = None;
        }
    }

    fn run_general(&mut self, command: General) {
        let (language, in_page) = (self.language(), self.platform == Platform::Page);
        let has_study = self.reader.is_some();
        let list = |title, text: Text| {
            let lines =
                text.get(language).lines().filter(|line| has_study || !line.starts_with('*'));
            Sheet::message(
                title,
                lines.map(|line| line.trim_start_matches('*').into()).collect_vec(),
                language,
            )
        };
        self.files.overrides.unstated_rule = Some(self.chosen_rule());
        match command {
            General::Home => self.show(0),
            General::Set(setting) => self.set(setting),
            General::Open if in_page => self.effects.push(Effect::Page(PageTask::Open)),
            General::Open => self.with_files(|files, it| files.open_browser(None, None, it)),
            General::MyGames => {
                _ = self.with_files(|files, it| files.send(FileTask::OpenKeptGames(language), it))
            }
            General::Save => self.save(),
            General::SaveAs => self.save_as(),
            General::Encoding => self.open(files::ask_encoding(language)),
            General::Close => self.once_safe(Next::Close),
            General::Paste => self.with_files(|files, context| files.ask_to_paste(context)),
            General::Calibrate => self.calibrate(),
            General::Progress(pending) => {
                let mut progress = Progress::clone(&self.progress);
                progress.deeds.extend(pending);
                if let Some(page) = self.progress_page {
                    self.open(page(&progress, language));
                }
            }
            General::Keys => self.open(list(Text::Keys, Text::KeysTable)),
            General::WhatsNew => self.open(list(Text::WhatsNew, Text::News)),
            General::About => self.open(notices::about(language)),
            General::WebVersion => self.effects.push(Effect::OpenWebVersion),
            General::AskPage(task) => self.effects.push(Effect::Page(task)),
            General::Quit => self.once_safe(Next::Quit),
        }
    }

    /// Confirms or cancels whatever is in front.
    fn close(&mut self, is_confirmed: bool) {
        if let Some(Overlay::Dialog(sheet)) = self.overlay.as_ref().filter(|_| is_confirmed)
            && let Some(wrong) = sheet.fields.iter().position(|entry| entry.complaint().is_some())
        {
            return self.focus(wrong);
        }
        if self.overlay.is_none() && self.files.progress.is_some() {
            return self.with_files(|files, context| files.cancel(context));
        }
        if self.browser_in_front().is_some() {
            return self.browse(if is_confirmed { Browse::Submit } else { Browse::Close });
        }
        let sheet = match self.cover(None) {
            Some(Overlay::Dialog(sheet)) => sheet,
            Some(Overlay::Menu(_)) => return,
            None => self.page().sheet.unwrap_or_default(),
        };
        let next = match is_confirmed {
            true => sheet.submit.map(|submit| submit(&sheet.fields)).or(sheet.confirm),
            false => sheet.cancel,
        };
        self.entries = sheet.fields.iter().map(|entry| entry.field.text().into()).collect_vec();
        if let Some(action) = next {
            self.act(action);
        }
        self.entries.clear();
    }
}
