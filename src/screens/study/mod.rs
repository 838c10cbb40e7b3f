//! The study: any game on a board where moves can be tried, with the engine's help.

mod command;
mod controls;
mod graph;
mod inquiry;
mod marks;
mod notes;
mod state;
mod stepper;
mod view;

use std::borrow::Cow;

pub use command::StudyCommand;
pub use state::StudyScreen;

use super::{Context, Handover, Question, Screen, Situation};
use crate::contest::Moment;
use crate::game::Point;
use crate::record::{Record, write_sgf};
use crate::seam::{Answer, Keystroke, Start, Store};
use crate::study::Mode;
use crate::widgets::{Action, Item, Page};

impl Screen for StudyScreen {
    type Command = StudyCommand;

    fn restore(_: &Start, _: &mut Context) -> StudyScreen {
        StudyScreen::default()
    }

    fn view(&self, situation: &Situation) -> Page {
        view::page(self, situation)
    }

    fn menu(&self, _: &Situation) -> Vec<Item> {
        controls::items(&self.study)
    }

    fn key(&self, stroke: Keystroke, is_aiming: bool) -> Option<Action> {
        controls::key(stroke, is_aiming).map(Action::from)
    }

    fn command_at(point: Point) -> StudyCommand {
        StudyCommand::Place(point)
    }

    fn enabled(&self, command: StudyCommand, situation: &Situation) -> bool {
        use StudyCommand::*;
        let (study, is_open) = (&self.study, !self.study.position().is_over());
        match command {
            Enter => !situation.is_shown,
            Replace(_) => true,
            _ if !situation.is_shown => false,
            Step(..0) | Delete | CopyMoves => study.path().len() > 1,
            Step(_) => !study.is_at_end(),
            Sibling { .. } => study.sibling(true).is_some(),
            Game(step) => {
                study.game().checked_add_signed(step).is_some_and(|n| n < study.records().len())
            }
            Hint => self.can_hint(),
            Review => study.length() > 0,
            Solve => study.proof.is_some() || is_open,
            Oppose => study.mode != Mode::Explore || is_open,
            _ => true,
        }
    }

    fn run(&mut self, command: StudyCommand, context: &mut Context) {
        self.carry_out(command, context);
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        self.play_on(context);
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        (!self.stones.is_empty()).then_some(self.next_stone_at)
    }

    fn wants(&self, situation: &Situation) -> Option<Question> {
        inquiry::question(self, situation)
    }

    fn hear(&mut self, answer: Answer, context: &mut Context) {
        inquiry::hear(self, answer, context.situation.now);
    }

    fn unstored(&mut self, is_closing: bool) -> Option<Store> {
        (is_closing && std::mem::take(&mut self.study.edited))
            .then(|| Store::Study(write_sgf(self.study.records())))
    }

    fn has_records(&self) -> bool {
        true
    }

    fn records(&self) -> Cow<'_, [Record]> {
        self.study.records().into()
    }

    fn mark_saved(&mut self) {
        self.study.edited = false;
    }

    fn receive(&mut self, handover: Handover, context: &mut Context) -> Option<Handover> {
        self.offer(handover, context);
        None
    }
}
