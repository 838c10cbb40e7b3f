//! The lessons. A wrong move is shown with what follows from it, and then takes itself back.

mod command;
mod contents;
mod view;

pub use command::LessonCommand;

use super::screen::{PAUSE_MILLIS, holds_no_games};
use super::{Context, Errand, Question, Screen, Situation};
use crate::contest::Moment;
use crate::engine::{Aim, Request};
use crate::game::Point;
use crate::lesson::{Attempt, Lesson, Status};
use crate::record::Reader;
use crate::seam::{Answer, Key, Keystroke, Sound, Start, Store, Task};
use crate::settings::Deed;
use crate::widgets::{Action, Field, Item, Page, Section, Shortcut, Text};

/// In nodes, so that a slow machine gives the same reasons as a fast one.
const EXPLAINING_NODES: u64 = 20_000;
/// How long a wrong move stays after the last stone that follows from it.
const LINGER_MILLIS: u64 = 3000;

pub struct LessonScreen {
    /// None until it is first shown, so that the lessons stay packed.
    pub attempt: Option<Attempt>,
    is_listing: bool,
    last_stone_at: Moment,
}

impl LessonScreen {
    fn place(&mut self, point: Point, context: &mut Context) {
        let Some(attempt) = self.attempt.as_mut().filter(|it| it.awaits_player()) else { return };
        if !attempt.place(point) {
            return;
        }
        self.last_stone_at = context.situation.now;
        context.play(Sound::Stone);
        if attempt.ends_lesson() {
            context.play(Sound::Victory);
            let deed = Deed::Learnt(attempt.lesson.identity());
            if !context.situation.progress.has(deed) {
                context.send(Errand::Credit(deed));
            }
        }
    }

    /// A lesson that was left halfway goes on where it was.
    fn enter(&mut self, context: &mut Context) {
        let is_new = |lesson| !contents::is_learnt(lesson, &context.situation);
        let index = Lesson::all().position(is_new).unwrap_or(0);
        if self.attempt.as_ref().is_none_or(|it| it.index != index || it.ends_lesson()) {
            self.attempt = Attempt::new(index, 0);
        }
        context.send(Errand::Show);
    }

    /// When the next stone appears, or a wrong move goes.
    fn due(&self) -> Option<Moment> {
        let attempt = self.attempt.as_ref().filter(|it| it.status != Status::Doubted)?;
        let millis = match attempt.has_stones_coming() {
            true => PAUSE_MILLIS,
            false => attempt.wrong_move().and(Some(LINGER_MILLIS))?,
        };
        Some(self.last_stone_at.plus_millis(millis))
    }
}

impl Screen for LessonScreen {
    type Command = LessonCommand;

    const READER: Option<Reader> = None;

    fn restore(_: &Start, _: &mut Context) -> LessonScreen {
        LessonScreen { attempt: None, is_listing: false, last_stone_at: Moment::default() }
    }

    fn view(&self, situation: &Situation) -> Page {
        let attempt = self.attempt.as_ref().expect("a lesson is opened before it is shown");
        view::page(attempt, self.is_listing, situation)
    }

    fn menu(&self, _: &Situation) -> Vec<Item> {
        let item = Item::new(Section::Screens, Text::Lessons, LessonCommand::Enter.into());
        vec![item.with_key(Shortcut::Ctrl('k'))]
    }

    fn key(&self, Keystroke { key, repeat, .. }: Keystroke, _: bool) -> Option<Action> {
        let attempt = self.attempt.as_ref().filter(|_| !repeat)?;
        match key {
            Key::Enter | Key::Char(' ') | Key::Escape if self.is_listing => {
                Some(LessonCommand::List(false).into())
            }
            Key::Enter | Key::Char(' ') if attempt.status == Status::Done => {
                Some(view::first_tool(attempt).action)
            }
            _ => None,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn command_at(point: Point) -> LessonCommand {
        LessonCommand::Place(point)
    }

    fn enabled(&self, command: LessonCommand, situation: &Situation) -> bool {
        (command == LessonCommand::Enter) != situation.is_shown
    }

    fn run(&mut self, command: LessonCommand, context: &mut Context) {
        self.is_listing = command == LessonCommand::List(true);
        match (command, &mut self.attempt) {
            (LessonCommand::Enter, _) => self.enter(context),
            (LessonCommand::Place(point), _) => self.place(point, context),
            (LessonCommand::Open(index), attempt) => *attempt = Attempt::new(index, 0),
            (LessonCommand::ShowAnswer, Some(attempt)) => attempt.help(),
            (LessonCommand::Next, Some(attempt)) => {
                if let Some(next) = attempt.next() {
                    *attempt = next;
                }
            }
            _ => {}
        }
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        let now = context.situation.now;
        let is_due = context.situation.is_in_view() && self.due().is_some_and(|due| due <= now);
        let Some(attempt) = self.attempt.as_mut().filter(|_| is_due) else { return };
        if attempt.has_stones_coming() {
            attempt.go_on();
            self.last_stone_at = now;
            context.play(Sound::Stone);
        } else {
            attempt.take_back();
        }
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        self.due()
    }

    fn wants(&self, _: &Situation) -> Option<Question> {
        let attempt = self.attempt.as_ref().filter(|it| it.status == Status::Doubted)?;
        let request = Request { max_nodes: Some(EXPLAINING_NODES), ..attempt.position() };
        Some(Question { task: Task::Solve(Aim::default()), request })
    }

    fn hear(&mut self, answer: Answer, _: &mut Context) {
        match (&mut self.attempt, answer) {
            (Some(attempt), Answer::Solved { winner, line, .. }) => attempt.explain(winner, line),
            (Some(attempt), _) => attempt.explain(None, Vec::new()),
            _ => {}
        }
    }

    /// A lesson is stored as it is finished.
    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        None
    }

    holds_no_games!();
}
