//! The puzzle screen: carrying out its commands, and having the solver judge each move.

use super::{Answer, App, Key, Modifiers, Sound, Store, Task};
use crate::engine::Request;
use crate::game::Point;
use crate::puzzle::Status;
use crate::ui::{PuzzleCommand, puzzle_tools};

// In nodes, so that a slow machine accepts the same moves as a fast one.
const JUDGING_NODES: u64 = 1_500_000;
const REFUTING_NODES: u64 = 50_000;

impl App {
    pub(super) fn place_in_puzzle(&mut self, point: Point) {
        let was_solved = self.puzzles.is_solved(self.puzzles.puzzle());
        if !self.puzzles.place(point) {
            return;
        }
        self.play(Sound::Stone);
        if self.puzzles.status == Status::Solved {
            self.play(Sound::Victory);
            if !was_solved {
                self.store(Store::Solved(self.puzzles.puzzle().identity()));
            }
        }
    }

    pub(super) fn puzzle_command(&mut self, command: PuzzleCommand) {
        self.adviser.stop_playing();
        match command {
            PuzzleCommand::Open(index) => self.puzzles.open(index),
            PuzzleCommand::Retry => self.puzzles.retry(),
            PuzzleCommand::ShowSolution => self.puzzles.show_solution(),
        }
    }

    /// Tells whether a button took the key. Enter presses the main one, if there is one.
    pub(super) fn key_in_puzzles(&mut self, key: Key, modifiers: Modifiers, repeat: bool) -> bool {
        let tool = puzzle_tools(&self.puzzles).into_iter().find(|tool| match key {
            _ if repeat || modifiers.ctrl || modifiers.alt => false,
            Key::Enter | Key::Char(' ') => tool.is_main(),
            Key::Char(letter) => tool.key.eq_ignore_ascii_case(&letter),
            _ => false,
        });
        tool.map(|tool| self.act(tool.action)).is_some()
    }

    pub(super) fn puzzle_question(&self) -> Option<(Task, Request)> {
        let (task, nodes) = match self.puzzles.status {
            Status::Judging => (Task::Solve, JUDGING_NODES),
            Status::Refuting => (Task::Move, REFUTING_NODES),
            _ => return None,
        };
        Some((task, Request { max_nodes: Some(nodes), ..self.puzzles.position() }))
    }

    /// The computer's reply, once it is known, and how the attempt stands after it.
    pub(super) fn hear_judgement(&mut self, answer: &Answer) -> Option<(Point, Status)> {
        let (reply, status) = match answer {
            Answer::Solved { winner: Some(winner), line } if *winner == self.puzzles.player() => {
                (line.first(), Status::Winning(line.len() / 2))
            }
            Answer::Solved { winner: Some(_), line } => {
                (line.first(), Status::Wrong { lost: true })
            }
            Answer::Stones(stones) => (stones.first(), Status::Wrong { lost: false }),
            _ => {
                self.puzzles.status = Status::Refuting;
                return None;
            }
        };
        if reply.is_none() {
            self.puzzles.status = Status::Wrong { lost: false };
        }
        Some((*reply?, status))
    }

    pub(super) fn reply_in_puzzle(&mut self, (point, status): (Point, Status)) {
        self.puzzles.played.push(point);
        self.puzzles.status = status;
        self.play(Sound::Stone);
    }
}
