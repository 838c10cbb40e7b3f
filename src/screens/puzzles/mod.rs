//! The puzzles. The solver judges each move, and the computer answers it.

mod command;
mod progress;
mod view;
mod words;

pub use command::PuzzleCommand;
pub(super) use progress::Progress;

use super::screen::{PAUSE_MILLIS, holds_no_games};
use super::{Context, Errand, Question, Screen, Situation};
use crate::collect::CollectVec;
use crate::contest::Moment;
use crate::engine::{Aim, Request};
use crate::game::Point;
use crate::puzzle::{Motif, Puzzles, Skill, Status};
use crate::record::Reader;
use crate::seam::{Answer, Key, Keystroke, Sound, Start, Store, Task};
use crate::settings::Deed;
use crate::widgets::{Action, Emphasis, Field, Item, Page, Section, Shortcut, Text};

// In nodes, so that a slow machine accepts the same moves as a fast one.
pub(super) const JUDGING_NODES: u64 = 1_500_000;
const QUICK_NODES: u64 = 50_000;

#[derive(Default)]
pub struct PuzzleScreen {
    pub puzzles: Puzzles,
    /// The stones that answer the player's, and how the attempt stands after them.
    reply: Option<(Vec<Point>, Status)>,
    replies_at: Moment,
}

impl PuzzleScreen {
    fn enter(&mut self, context: &mut Context) {
        let result = |deed: &Deed| match *deed {
            Deed::Solved(puzzle) => Some((puzzle, true)),
            Deed::Failed(puzzle) => Some((puzzle, false)),
            _ => None,
        };
        let results = context.situation.progress.deeds.iter().filter_map(result).collect_vec();
        self.puzzles.resume(Skill::after(&results));
        context.send(Errand::Show);
    }

    fn place(&mut self, point: Point, context: &mut Context) {
        if !self.puzzles.place(point) {
            return;
        }
        self.replies_at = context.situation.now.plus_millis(PAUSE_MILLIS);
        context.play(Sound::Stone);
        if self.puzzles.status == Status::Solved {
            context.play(Sound::Victory);
            self.credit(true, context);
        }
    }

    fn credit(&mut self, is_solved: bool, context: &mut Context) {
        if self.puzzles.note(is_solved) {
            let deed = if is_solved { Deed::Solved } else { Deed::Failed };
            context.send(Errand::Credit(deed(self.puzzles.puzzle().identity())));
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = PuzzleCommand;

    const READER: Option<Reader> = None;

    fn restore(_: &Start, _: &mut Context) -> PuzzleScreen {
        PuzzleScreen::default()
    }

    fn view(&self, situation: &Situation) -> Page {
        view::page(&self.puzzles, situation)
    }

    fn menu(&self, _: &Situation) -> Vec<Item> {
        let item = Item::new(Section::Screens, Text::Puzzles, PuzzleCommand::Enter.into());
        vec![item.with_key(Shortcut::Ctrl('u'))]
    }

    /// Enter presses the main button, if there is one.
    fn key(&self, Keystroke { key, repeat, .. }: Keystroke, _: bool) -> Option<Action> {
        let main = view::tools(&self.puzzles).into_iter().find(|t| t.emphasis == Emphasis::Main)?;
        (matches!(key, Key::Enter | Key::Char(' ')) && !repeat).then_some(main.action)
    }

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn command_at(point: Point) -> PuzzleCommand {
        PuzzleCommand::Place(point)
    }

    fn enabled(&self, command: PuzzleCommand, situation: &Situation) -> bool {
        (command == PuzzleCommand::Enter) != situation.is_shown
            && (command != PuzzleCommand::Turn { forward: false } || self.puzzles.has_previous())
    }

    fn run(&mut self, command: PuzzleCommand, context: &mut Context) {
        match command {
            PuzzleCommand::Place(point) => return self.place(point, context),
            PuzzleCommand::Enter => return self.enter(context),
            PuzzleCommand::Open(index) => self.puzzles.open(index),
            PuzzleCommand::Turn { forward: true } => self.puzzles.next(),
            PuzzleCommand::Turn { forward: false } => self.puzzles.previous(),
            PuzzleCommand::KeepTo(theme) => self.puzzles.keep_to(theme),
            PuzzleCommand::Retry => self.puzzles.retry(),
            PuzzleCommand::ShowSolution => {
                self.puzzles.show_solution();
                self.credit(false, context);
            }
        }
        self.reply = None;
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        let is_due = context.situation.is_in_view() && self.replies_at <= context.situation.now;
        if let Some((stones, status)) = self.reply.take_if(|_| is_due) {
            self.puzzles.played.extend(stones);
            self.puzzles.status = status;
            context.play(Sound::Stone);
        }
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        self.reply.as_ref().map(|_| self.replies_at)
    }

    fn wants(&self, _: &Situation) -> Option<Question> {
        let (task, nodes) = match self.puzzles.status {
            _ if self.reply.is_some() => return None,
            // Whatever the verdict, the child is asked for the five again, and should not wait.
            Status::Judging if self.puzzles.puzzle().motif == Motif::Five => {
                (Task::Solve(Aim::default()), QUICK_NODES)
            }
            Status::Judging => (Task::Solve(Aim::default()), JUDGING_NODES),
            Status::Refuting => (Task::Move, QUICK_NODES),
            _ => return None,
        };
        let request = Request { max_nodes: Some(nodes), ..self.puzzles.position() };
        Some(Question { task, request })
    }

    fn hear(&mut self, answer: Answer, context: &mut Context) {
        let (motif, player) = (self.puzzles.puzzle().motif, self.puzzles.player());
        let (mut line, status) = match answer {
            Answer::Solved { winner: Some(winner), line, .. } if winner == player => {
                if motif == Motif::Five {
                    return self.puzzles.status = Status::Slow;
                }
                let moves = line.len() / 2;
                (line, Status::Winning(moves))
            }
            Answer::Solved { winner: Some(_), line, .. } => (line, Status::Wrong { lost: true }),
            Answer::Stones(stones) => (stones, Status::Wrong { lost: false }),
            _ => return self.puzzles.status = Status::Refuting,
        };
        if matches!(status, Status::Wrong { .. }) {
            self.credit(false, context);
        }
        // A defence that fails is shown to fail, up to the five.
        if !motif.is_defence() {
            line.truncate(1);
        }
        if line.is_empty() {
            self.puzzles.status = Status::Wrong { lost: false };
        } else {
            self.reply = Some((line, status));
        }
    }

    /// A result is stored as it comes.
    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        None
    }

    holds_no_games!();
}
