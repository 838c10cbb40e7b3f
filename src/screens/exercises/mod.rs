//! A coach's own puzzles. They are only read, and nothing of the pupil's work is stored.

mod command;
mod set;
mod view;
mod words;

use std::sync::{Arc, Weak};

pub use command::ExerciseCommand;

use super::puzzles::JUDGING_NODES;
use super::screen::{PAUSE_MILLIS, holds_no_games};
use super::{Context, Errand, Handover, Purpose, Question, Screen, Situation};
use crate::collect::CollectVec;
use crate::contest::Moment;
use crate::engine::{Aim, Request};
use crate::game::Point;
use crate::puzzle::Standing;
use crate::record::{Reader, Record};
use crate::seam::{Answer, Key, Keystroke, Sound, Start, Store, Task};
use crate::study::Stage;
use crate::widgets::{Action, Emphasis, Field, Item, Page, Section, Text};
use set::Set;

#[derive(Default)]
pub struct ExerciseScreen {
    set: Option<Set>,
    replies_at: Moment,
    /// What was solved of a study's games. They are not held, or an edit would have to copy them.
    earlier: (Weak<Vec<Record>>, Vec<Standing>),
}

impl ExerciseScreen {
    fn after_stone(&mut self, context: &mut Context) {
        self.replies_at = context.situation.now.plus_millis(PAUSE_MILLIS);
        context.play(Sound::Stone);
        if self.set.as_ref().is_some_and(|set| set.attempt.stage == Stage::Solved) {
            context.play(Sound::Victory);
        }
    }
}

impl Screen for ExerciseScreen {
    type Command = ExerciseCommand;

    const READER: Option<Reader> = None;

    fn restore(_: &Start, _: &mut Context) -> ExerciseScreen {
        ExerciseScreen::default()
    }

    fn view(&self, situation: &Situation) -> Page {
        view::page(self.set.as_ref(), situation)
    }

    fn menu(&self, _: &Situation) -> Vec<Item> {
        let item = Item::new(Section::Screens, Text::CoachPuzzles, ExerciseCommand::Enter.into());
        self.set.as_ref().filter(|set| !set.is_studied).map(|_| item).collect_vec()
    }

    /// Enter presses the main button, if there is one.
    fn key(&self, Keystroke { key, repeat, .. }: Keystroke, _: bool) -> Option<Action> {
        let tools = view::tools(self.set.as_ref()?);
        let main = tools.into_iter().find(|tool| tool.emphasis == Emphasis::Main)?;
        (matches!(key, Key::Enter | Key::Char(' ')) && !repeat).then_some(main.action)
    }

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn command_at(point: Point) -> ExerciseCommand {
        ExerciseCommand::Place(point)
    }

    fn enabled(&self, command: ExerciseCommand, situation: &Situation) -> bool {
        self.set.as_ref().is_some_and(|set| match command {
            ExerciseCommand::Enter => !situation.is_shown,
            _ if !situation.is_shown => false,
            ExerciseCommand::Turn(step) => set.neighbour(step).is_some(),
            ExerciseCommand::Open(index) => index < set.problems.len(),
            _ => set.attempt.is_puzzle(),
        })
    }

    fn run(&mut self, command: ExerciseCommand, context: &mut Context) {
        let Some(set) = &mut self.set else { return };
        match command {
            ExerciseCommand::Enter => context.send(Errand::Show),
            ExerciseCommand::Place(point) => {
                if set.attempt.place(&set.games.0[set.problems[set.index].game], point) {
                    self.after_stone(context);
                }
            }
            ExerciseCommand::Turn(step) => set.open(set.neighbour(step).unwrap_or(set.index)),
            ExerciseCommand::Open(index) => set.open(index),
            ExerciseCommand::Retry => set.attempt.retry(),
            ExerciseCommand::ShowSolution => set.attempt.show_solution(),
        }
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        let situation = &context.situation;
        if let Some(set) = self.set.take_if(|set| set.is_studied && !situation.is_shown) {
            self.earlier = (Arc::downgrade(&set.games.0), set.standings);
        }
        let is_due = situation.is_in_view() && self.replies_at <= situation.now;
        if is_due && self.set.as_mut().is_some_and(|set| set.attempt.play_reply()) {
            self.after_stone(context);
        }
        self.set.iter_mut().for_each(Set::note);
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        self.set.as_ref()?.attempt.reply.map(|_| self.replies_at)
    }

    fn wants(&self, _: &Situation) -> Option<Question> {
        let attempt = &self.set.as_ref()?.attempt;
        let is_open = matches!(attempt.stage, Stage::Seeking | Stage::Judging);
        (is_open && attempt.reply.is_none()).then(|| Question {
            task: Task::Solve(Aim::default()),
            request: Request { max_nodes: Some(JUDGING_NODES), ..attempt.position().request() },
        })
    }

    fn hear(&mut self, answer: Answer, _: &mut Context) {
        if let (Some(set), Answer::Solved { winner, line, .. }) = (&mut self.set, answer) {
            set.attempt.hear(winner, &line);
        }
    }

    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        None
    }

    holds_no_games!(of its own);

    fn receive(&mut self, handover: Handover, context: &mut Context) -> Option<Handover> {
        let Purpose::Solve(game) = handover.purpose else { return Some(handover) };
        let Some(mut set) = Set::new(handover.games, game) else {
            context.tell(Text::SolveAsPuzzles, Text::NoPuzzles.lines(context.situation.language));
            return None;
        };
        let (games, standings) = std::mem::take(&mut self.earlier);
        if games.as_ptr() == Arc::as_ptr(&set.games.0) && standings.len() == set.standings.len() {
            set.standings = standings;
        }
        self.set = Some(set);
        context.send(Errand::Show);
        None
    }
}
