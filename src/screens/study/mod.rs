//! The study: any game on a board where moves can be tried, with the engine's help.

mod chore;
mod collection;
mod command;
mod controls;
mod editing;
mod explorer;
mod findings;
mod gathering;
mod graph;
mod handout;
mod inquiry;
mod keeping;
mod marking;
mod marks;
mod notes;
mod pane;
mod panel;
mod solving;
mod state;
mod stepper;
mod steps;
mod tree;
mod turning_points;
mod view;
mod warnings;
mod writing;

pub use chore::Chore;
pub use collection::{GameList, KeptFile, ListCommand, my_games, query, time_in_name};
pub use command::StudyCommand;
pub use editing::Editing;
pub use explorer::ExplorerCommand;
pub use handout::HandoutCommand;
pub use marking::MarkCommand;
pub use pane::Pane;
pub use state::StudyScreen;
pub use writing::WritingCommand;

use super::{Context, Handover, Purpose, Question, Screen, Situation};
use crate::contest::Moment;
use crate::game::Point;
use crate::record::{Reader, Record};
use crate::seam::{Answer, Key, Keystroke, Start, Store};
use crate::study::{Document, FileVersion, Games, Mode, Proof, Study};
use crate::widgets::{Action, Field, Item, List, Page};

impl Screen for StudyScreen {
    type Command = StudyCommand;

    const READER: Option<Reader> = Some(Reader::EVERY_FORMAT);

    fn restore(start: &Start, context: &mut Context) -> StudyScreen {
        let (study, kept) = keeping::resume(start, context);
        StudyScreen::new(study, kept)
    }

    fn view(&self, situation: &Situation) -> Page {
        view::page(self, situation)
    }

    fn menu(&self, situation: &Situation) -> Vec<Item> {
        controls::items(&self.study, situation.is_shown)
    }

    fn key(&self, stroke: Keystroke, is_aiming: bool) -> Option<Action> {
        if self.collection.is_shown {
            return self.collection.key(stroke).map(|command| StudyCommand::List(command).into());
        }
        let action = writing::key(&self.study, self.writing.is_some(), stroke);
        if action.is_some() || self.writing.is_some() {
            return action;
        }
        if stroke.key == Key::Escape && !is_aiming && matches!(self.study.mode, Mode::Mark(_)) {
            return Some(StudyCommand::Mark(MarkCommand::Toggle).into());
        }
        if stroke.key == Key::Escape && self.study.proof == Some(Proof::Sought) {
            return Some(StudyCommand::Solve.into());
        }
        let explored = self.explorer.key(stroke, &self.study).map(StudyCommand::Explorer);
        explored.or(controls::key(stroke, is_aiming)).map(Action::from)
    }

    fn field(&mut self) -> Option<&mut Field> {
        let comment = self.writing.as_mut().map(|writing| &mut writing.field);
        self.collection.is_shown.then_some(&mut self.collection.filter).or(comment)
    }

    fn list(&mut self) -> Option<&mut List> {
        self.collection.is_shown.then_some(&mut self.collection.list)
    }

    fn command_at(point: Point) -> StudyCommand {
        StudyCommand::Place(point)
    }

    fn enabled(&self, command: StudyCommand, situation: &Situation) -> bool {
        use StudyCommand::*;
        let (study, is_open) = (&self.study, !self.study.position().is_over());
        match command {
            Enter => !situation.is_shown,
            Size => false,
            Edit(Editing::ConsiderStudy(_) | Editing::NewStudy(..)) => true,
            _ if !situation.is_shown => false,
            _ if self.chore.is_some() => command == CancelChore,
            // Typing waits for a save to end, and must not be left behind.
            _ if self.writing.as_ref().is_some_and(|it| !it.is_written()) => false,
            Write(WritingCommand::Comment) => !study.is_in_trial(),
            Step(..0) | NumberFromHere | Delete | CopyMoves => {
                study.path().len() > 1 || study.is_in_trial()
            }
            Edit(command) => editing::enabled(command, study),
            Step(_) => !study.is_at_end(),
            Sibling { .. } => study.sibling(true).is_some(),
            Game(step) => self.collection.neighbour(study, step).is_some(),
            Hint | Analyse | Review | Solve | OpenSolver | Oppose
                if study.position().foreign_rule.is_some() =>
            {
                false
            }
            Mark(command) => marking::enabled(command, study),
            KeepFindings => self.explorer.is_browsing || findings::can_keep(study),
            Explorer(command) => self.explorer.enabled(command, study),
            Hint => self.can_hint(),
            Handout(command) => handout::enabled(command, study),
            Merge => study.records().len() > 1,
            Review => study.length() > 0,
            TryAgain => study.retriable().is_some(),
            Solve | OpenSolver => study.proof.is_some() || is_open,
            Oppose => study.mode != Mode::Explore || is_open,
            _ => true,
        }
    }

    fn run(&mut self, command: StudyCommand, context: &mut Context) {
        self.writing = None;
        self.carry_out(command, context);
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        self.chore.take_if(|chore| chore.advance(&mut self.study, context));
        self.writing.take_if(|writing| !writing.goes_on(&mut self.study, &context.situation));
        self.play_on(context);
        editing::settle(&mut self.study, context);
        self.collection.settle(&self.study, context.situation.now);
        if context.situation.is_shown {
            let is_open = self.panel.pane == Pane::NextMoves;
            self.explorer.follow(&self.study, is_open, context.situation.now);
        }
        self.handouts.settle(&self.study);
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        let stone = (!self.stones.is_empty()).then_some(self.next_stone_at);
        let stone = self.collection.next_wake(&self.study).or(stone);
        let slice = self.chore.as_ref().map(|chore| chore.pace.next_wake());
        slice.or(self.explorer.next_wake(&self.study)).or(stone)
    }

    fn wants(&self, situation: &Situation) -> Option<Question> {
        inquiry::question(self, situation)
    }

    fn hear(&mut self, answer: Answer, context: &mut Context) {
        inquiry::hear(self, answer, context.situation.now);
    }

    fn unstored(&mut self, situation: &Situation) -> Option<Store> {
        self.kept.change(&mut self.study, situation)
    }

    fn prepare_to_end(&mut self) {
        self.kept.doubt();
    }

    fn has_records(&self) -> bool {
        true
    }

    fn games(&self) -> Games {
        self.study.games()
    }

    fn shown_line(&self) -> Record {
        self.study.shown_line()
    }

    fn document(&self) -> Option<&Document> {
        Some(&self.study.document)
    }

    fn mark_saved(&mut self, file: FileVersion, edition: u32) {
        self.study.mark_saved(file, edition);
        self.kept.doubt();
    }

    fn close(&mut self) {
        self.chore = None;
        self.collection = GameList::default();
        self.writing = None;
        self.study = Study::default();
    }

    fn receive(&mut self, handover: Handover, context: &mut Context) -> Option<Handover> {
        if let Purpose::Solve(_) = handover.purpose {
            return Some(handover);
        }
        self.writing = None;
        match handover.purpose {
            Purpose::Add => editing::add_games(&mut self.study, handover.games, context),
            Purpose::Graft => self.copied.paste(&mut self.study, &handover.games.0, context),
            _ => self.accept(handover, context),
        }
        None
    }
}
