//! Carries out what the player asked for.

use super::{App, Effect, Sound};
use crate::contest::{Contest, Placed, UndoRefusal};
use crate::game::Point;
use crate::ui::{Action, Dialog, LimitsForm, Message, Question, TIPS};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Place(point) => self.place(point),
            Action::NewMatch => self.ask(Question::NewMatch),
            Action::HowToPlay => self.tell(Message::HowToPlay),
            Action::Settings => {
                self.show(Some(Dialog::Limits(LimitsForm::new(self.contest.terms().limits))));
            }
            Action::Resign => self.ask(Question::Resign),
            Action::Undo => self.undo(),
            Action::About => self.tell(Message::About),
            Action::Exit => self.ask(Question::Exit),
            Action::Confirm => self.close_dialog(true),
            Action::Cancel => self.close_dialog(false),
            Action::EditField(index) => self.focus(index),
        }
    }

    fn place(&mut self, point: Point) {
        match self.contest.place(point) {
            Ok(placed) => {
                self.play(Sound::Stone);
                if placed == Placed::Won {
                    self.play(Sound::Victory);
                }
            }
            Err(_) if self.contest.is_over() => self.ask(Question::NewMatchAfterTimeout),
            Err(_) => {}
        }
    }

    fn undo(&mut self) {
        match self.contest.undo() {
            Ok(seat) => self.tell(Message::UndoUsed(seat)),
            Err(UndoRefusal::UsedUp(seat)) => self.tell(Message::UndoUsedUp(seat)),
            Err(UndoRefusal::NoStone) => self.tell(Message::UndoNoStone),
            Err(UndoRefusal::RoundOver) => {}
        }
    }

    fn close_dialog(&mut self, confirmed: bool) {
        match self.show(None) {
            None => _ = self.contest.next_round(),
            Some(Dialog::Farewell) => self.effects.push(Effect::Quit),
            Some(Dialog::Question(question)) if confirmed => self.agree(question),
            Some(Dialog::Limits(form)) if confirmed => self.submit_limits(form),
            Some(_) => {}
        }
    }

    fn agree(&mut self, question: Question) {
        match question {
            Question::NewMatch | Question::NewMatchWithLimits | Question::NewMatchAfterTimeout => {
                self.first_tip = (self.first_tip + self.contest.round_number()) % TIPS.len();
                self.contest = Contest::new(self.contest.terms());
            }
            Question::Resign => self.contest.resign(self.contest.round().turn()),
            Question::Exit => _ = self.show(Some(Dialog::Farewell)),
        }
    }

    fn submit_limits(&mut self, form: LimitsForm) {
        match form.limits() {
            Ok(limits) if limits == self.contest.terms().limits => {}
            Ok(limits) => {
                self.contest.set_limits(limits);
                self.ask(Question::NewMatchWithLimits);
            }
            Err(wrong_field) => {
                self.show(Some(Dialog::Limits(form)));
                self.focus(wrong_field);
            }
        }
    }
}
