//! Carries out what the player asked for.

use super::{App, Effect, Overlay, Sound};
use crate::contest::{Contest, Placed, Refusal, Terms, UndoRefusal, UndoRule};
use crate::game::Point;
use crate::record::Format;
use crate::ui::{
    Action, Dialog, LimitsForm, Message, OpenMenu, PageTask, Platform, Question, Remark, Screen,
    Setting, TIPS,
};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        if !action.is_enabled(self.situation()) {
            return;
        }
        let in_page = self.platform == Platform::Page;
        match action {
            Action::Place(point) if self.screen == Screen::Study => self.place_in_study(point),
            Action::Place(point) if self.screen == Screen::Puzzles => self.place_in_puzzle(point),
            Action::Place(point) => self.place(point),
            Action::Choose(choice) => {
                self.show(None);
                self.contest.choose(choice);
            }
            Action::NewMatch => self.ask(Question::NewMatch),
            Action::RestartRound => self.ask(Question::RestartRound),
            Action::HowToPlay => self.tell(Message::HowToPlay),
            Action::Settings => {
                self.open(Dialog::Limits(LimitsForm::new(self.contest.terms().limits)))
            }
            Action::Resign => self.ask(Question::Resign),
            Action::Undo => self.undo(),
            Action::Pause => self.tell(Message::Paused),
            Action::Hint => {
                self.show(None);
                self.remark = None;
                self.ask_for_hint();
            }
            Action::Review => {
                self.show(None);
                self.review();
            }
            Action::Show(Screen::Study) => self.enter_study(),
            Action::Show(screen) => self.switch_to(screen),
            Action::Puzzle(command) => self.puzzle_command(command),
            Action::Study(command) => self.command(command),
            Action::Keys if self.screen == Screen::Study => self.tell(Message::StudyKeys),
            Action::Keys => self.tell(Message::Keys),
            Action::WhatsNew => self.tell(Message::WhatsNew),
            Action::About => self.tell(Message::About),
            Action::Exit if in_page => self.ask(Question::EndMatch),
            Action::Exit => self.ask(Question::Exit),
            Action::Leave => self.effects.push(Effect::Quit),
            Action::Set(Setting::Rule(rule)) if self.screen == Screen::Study => {
                self.adviser.stop_playing();
                self.study.set_rule(rule);
            }
            Action::Set(setting) if self.needs_new_match(setting) && self.contest.has_stones() => {
                self.ask(Question::Change(setting))
            }
            Action::Set(setting) => self.set(setting),
            Action::WebVersion => self.effects.push(Effect::OpenWebVersion),
            Action::AskPage(task) => {
                self.show(None);
                self.effects.push(Effect::Page(task));
            }
            Action::Open if in_page => self.act(Action::AskPage(PageTask::Open)),
            Action::SaveAs if in_page => self.open(Dialog::Formats),
            Action::Open => self.open_browser(None),
            Action::SaveAs => self.open_browser(Some(Format::Sgf)),
            Action::CopyMoves => self.copy_moves(),
            Action::Paste => self.ask_to_paste(),
            Action::Browse(control) => self.browse(control),
            Action::OpenMenu(index) | Action::PopUp(index) => {
                let already_open = self.menu().is_some_and(|menu| menu.index == index);
                self.show((!already_open).then_some(Overlay::Menu(OpenMenu { index, item: None })));
            }
            Action::MenuItem(item) => {
                if let Some(Overlay::Menu(menu)) = self.show(None) {
                    self.act(self.menu_items(menu.index)[item].action);
                }
            }
            Action::Confirm => self.close_overlay(true),
            Action::Cancel => self.close_overlay(false),
            Action::EditField(index) => self.focus(index),
            Action::Page(page) => self.pointing.page = page,
            Action::Scroll(line) => self.study.scroll = line,
        }
    }

    pub(super) fn turn_page(&mut self, step: isize) {
        let last = self.scene().pages.saturating_sub(1);
        self.pointing.page = self.pointing.page.saturating_add_signed(step).min(last);
    }

    pub(super) fn place(&mut self, point: Point) {
        let by_computer = self.contest.is_computers_turn();
        match self.contest.place(point) {
            Ok(placed) => {
                // The computer replies too soon for a remark to have been read.
                let unread = self.remark.filter(|_| by_computer && placed == Placed::PlaysOn);
                self.remark = (placed == Placed::Overline).then_some(Remark::Overline).or(unread);
                self.play(Sound::Stone);
                if placed == Placed::Won {
                    self.play(if by_computer { Sound::End } else { Sound::Victory });
                }
            }
            Err(Refusal::Forbidden(reason)) => self.remark = Some(Remark::Forbidden(reason)),
            Err(_) if self.contest.is_over() => self.ask(Question::NewMatchAfterTimeout),
            Err(_) => {}
        }
    }

    fn undo(&mut self) {
        self.show(None);
        self.remark = None;
        match self.contest.undo() {
            Ok(seat) if self.contest.terms().undo == UndoRule::Once => {
                self.tell(Message::UndoUsed(seat))
            }
            Ok(_) | Err(UndoRefusal::RoundOver) => {}
            Err(UndoRefusal::UsedUp(seat)) => self.tell(Message::UndoUsedUp(seat)),
            Err(UndoRefusal::NoStone) => self.tell(Message::UndoNoStone),
        }
    }

    fn needs_new_match(&self, setting: Setting) -> bool {
        matches!(
            setting,
            Setting::Size(_) | Setting::Rule(_) | Setting::Opening(_) | Setting::Computer(_)
        ) && !self.in_force().has(setting)
    }

    fn set(&mut self, setting: Setting) {
        if self.needs_new_match(setting) {
            self.start_match(self.in_force().with(setting).terms);
        }
        self.preferences = self.preferences.with(setting);
        self.stored = self.stored.with(setting);
        match setting {
            Setting::Undo(undo) => self.contest.set_undo_rule(undo),
            Setting::Level(level) => self.contest.set_level(level),
            Setting::Limits(limits) => self.contest.set_limits(limits),
            Setting::Window(_) | Setting::FullScreen(_) => {
                self.effects.push(Effect::Window(self.preferences.window))
            }
            Setting::Music(_) => self.tune_audio(),
            Setting::Effects(_) | Setting::Volume(_) => {
                self.tune_audio();
                self.play(Sound::Stone);
            }
            _ => {}
        }
    }

    /// The one place where a match is replaced.
    fn start_match(&mut self, terms: Terms) {
        self.first_tip = (self.first_tip + self.contest.round_number()) % TIPS.len();
        self.replace_match(Contest::new(terms));
        self.remark = None;
        self.pointing.cursor = None;
    }

    /// The player ended the match by Exit.
    fn finish_match(&mut self) {
        self.file_match();
        self.open(Dialog::Farewell);
    }

    fn close_overlay(&mut self, confirmed: bool) {
        if self.answer_browser(confirmed) {
            return;
        }
        match self.show(None) {
            None if self.screen == Screen::Match => _ = self.contest.next_round(),
            Some(Overlay::Dialog(Dialog::Farewell)) => match self.platform {
                Platform::Desktop | Platform::Framebuffer => self.effects.push(Effect::Quit),
                Platform::Page => self.start_match(self.contest.terms()),
            },
            Some(Overlay::Dialog(Dialog::Question(question))) if confirmed => self.agree(question),
            Some(Overlay::Dialog(Dialog::Limits(form))) if confirmed => self.submit_limits(form),
            Some(Overlay::Dialog(Dialog::Question(Question::DiscardStudy))) => {
                self.offered_study = None;
                self.switch_to(Screen::Study);
            }
            _ => {}
        }
    }

    fn agree(&mut self, question: Question) {
        self.remark = None;
        match question {
            Question::NewMatch | Question::NewMatchWithLimits | Question::NewMatchAfterTimeout => {
                self.start_match(self.contest.terms())
            }
            Question::Change(setting) => self.set(setting),
            Question::RestartRound => self.contest.restart_round(),
            Question::Resign => self.contest.resign(self.contest.resigner()),
            Question::DiscardStudy => self.accept_study(),
            Question::DeleteMoves => self.study.delete(),
            Question::Exit | Question::EndMatch => self.finish_match(),
        }
    }

    fn submit_limits(&mut self, form: LimitsForm) {
        match form.limits() {
            Ok(limits) if limits == self.contest.terms().limits => {}
            Ok(limits) => {
                self.set(Setting::Limits(limits));
                self.ask(Question::NewMatchWithLimits);
            }
            Err(wrong_field) => {
                self.open(Dialog::Limits(form));
                self.focus(wrong_field);
            }
        }
    }
}
