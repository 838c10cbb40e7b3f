//! The puzzles. The solver judges each move, and the computer defends.

mod command;
mod progress;
mod view;

pub use command::PuzzleCommand;

use super::screen::PAUSE_MILLIS;
use super::{Context, Errand, Handover, Question, Screen, Situation};
use crate::contest::Moment;
use crate::engine::Request;
use crate::game::Point;
use crate::puzzle::{Puzzle, Puzzles, Status};
use crate::record::{Reader, Record};
use crate::seam::{Answer, Key, Keystroke, Sound, Start, Store, Task};
use crate::settings::Deed;
use crate::study::{Document, FileVersion, Games};
use crate::widgets::{Action, Emphasis, Item, Page, Section, Shortcut, Text};

// In nodes, so that a slow machine accepts the same moves as a fast one.
const JUDGING_NODES: u64 = 1_500_000;
const REFUTING_NODES: u64 = 50_000;

pub struct PuzzleScreen {
    pub puzzles: Puzzles,
    /// The computer's reply, and how the attempt stands after it.
    defence: Option<(Point, Status)>,
    defends_at: Moment,
}

impl PuzzleScreen {
    fn place(&mut self, point: Point, context: &mut Context) {
        let (puzzle, puzzles) = (self.puzzles.puzzle(), &mut self.puzzles);
        let was_solved = puzzles.is_solved(puzzle);
        if !puzzles.place(point) {
            return;
        }
        self.defends_at = context.situation.now.plus_millis(PAUSE_MILLIS);
        context.play(Sound::Stone);
        if puzzles.status == Status::Solved {
            context.play(Sound::Victory);
            if !was_solved {
                context.send(Errand::Credit(Deed::Solved(puzzle.identity())));
            }
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = PuzzleCommand;

    const READER: Option<Reader> = None;

    fn restore(_: &Start, context: &mut Context) -> PuzzleScreen {
        let is_solved = |&puzzle: &u32| context.situation.progress.has(Deed::Solved(puzzle));
        let solved = Puzzle::all().map(Puzzle::identity).filter(is_solved).collect();
        PuzzleScreen { puzzles: Puzzles::new(solved), defence: None, defends_at: Moment::default() }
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

    fn command_at(point: Point) -> PuzzleCommand {
        PuzzleCommand::Place(point)
    }

    fn enabled(&self, command: PuzzleCommand, situation: &Situation) -> bool {
        (command == PuzzleCommand::Enter) != situation.is_shown
    }

    fn run(&mut self, command: PuzzleCommand, context: &mut Context) {
        match command {
            PuzzleCommand::Place(point) => return self.place(point, context),
            PuzzleCommand::Enter => context.send(Errand::Show),
            PuzzleCommand::Open(index) => self.puzzles.open(index),
            PuzzleCommand::Turn { forward } => {
                let step = if forward { 1 } else { Puzzle::all().count() - 1 };
                self.puzzles.open(self.puzzles.index() + step)
            }
            PuzzleCommand::Retry => self.puzzles.retry(),
            PuzzleCommand::ShowSolution => self.puzzles.show_solution(),
        }
        self.defence = None;
    }

    fn spend(&mut self, _: u64, _: &mut Context) {}

    fn settle(&mut self, context: &mut Context) {
        let is_due = context.situation.is_in_view() && self.defends_at <= context.situation.now;
        if let Some((point, status)) = self.defence.take_if(|_| is_due) {
            self.puzzles.played.push(point);
            self.puzzles.status = status;
            context.play(Sound::Stone);
        }
    }

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        self.defence.map(|_| self.defends_at)
    }

    fn wants(&self, _: &Situation) -> Option<Question> {
        let (task, nodes) = match self.puzzles.status {
            _ if self.defence.is_some() => return None,
            Status::Judging => (Task::Solve, JUDGING_NODES),
            Status::Refuting => (Task::Move, REFUTING_NODES),
            _ => return None,
        };
        let request = Request { max_nodes: Some(nodes), ..self.puzzles.position() };
        Some(Question { task, request })
    }

    fn hear(&mut self, answer: Answer, _: &mut Context) {
        let (line, status) = match &answer {
            Answer::Solved { winner: Some(winner), line } if *winner == self.puzzles.player() => {
                (line, Status::Winning(line.len() / 2))
            }
            Answer::Solved { winner: Some(_), line } => (line, Status::Wrong { lost: true }),
            Answer::Stones(stones) => (stones, Status::Wrong { lost: false }),
            _ => return self.puzzles.status = Status::Refuting,
        };
        match line.first() {
            Some(&reply) => self.defence = Some((reply, status)),
            None => self.puzzles.status = Status::Wrong { lost: false },
        }
    }

    /// A puzzle is stored as it is solved.
    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        None
    }

    fn prepare_to_end(&mut self) {}

    fn has_records(&self) -> bool {
        false
    }

    fn games(&self) -> Games {
        Games::default()
    }

    fn shown_line(&self) -> Record {
        Record::default()
    }

    fn document(&self) -> Option<&Document> {
        None
    }

    fn mark_saved(&mut self, _: FileVersion, _: u32) {}

    fn close(&mut self) {}

    fn receive(&mut self, handover: Handover, _: &mut Context) -> Option<Handover> {
        Some(handover)
    }
}
