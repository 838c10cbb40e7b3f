//! Notices a new stone by comparing each board with the last, so that no screen has to announce it.

use crate::contest::Moment;
use crate::game::{Board, Point};
use crate::widgets::{BoardView, Landing};

const FRAME_MILLIS: u64 = 16;

#[derive(Default)]
pub struct Animation {
    /// The screen that was last shown, and its board.
    seen: Option<(usize, Board)>,
    /// The stone that is landing, from when and until when.
    running: Option<(Point, Moment, Moment)>,
}

impl Animation {
    /// Any other change than one more stone ends what was running.
    pub fn follow(&mut self, now: Moment, screen: usize, view: BoardView) {
        let before = self.seen.take().filter(|seen| seen.0 == screen).map(|seen| seen.1);
        if before.as_ref() != Some(&view.board) {
            let end = now.plus_millis(Landing::length(!view.winning_stones.is_empty()) as u64);
            let stone = before.and_then(|before| added_stone(before, &view.board));
            self.running = stone.map(|point| (point, now, end));
        }
        self.seen = Some((screen, view.board));
    }

    pub fn end(&mut self) {
        self.running = None;
    }

    pub fn landing(&self, now: Moment) -> Option<Landing> {
        let (point, start, _) = self.running.filter(|&(.., end)| now < end)?;
        Some(Landing { point, millis: now.millis_since(start) as i32 })
    }

    pub fn next_frame(&self, now: Moment) -> Option<Moment> {
        let (.., end) = self.running.filter(|&(.., end)| now < end)?;
        Some(end.min(now.plus_millis(FRAME_MILLIS)))
    }
}

fn added_stone(mut before: Board, after: &Board) -> Option<Point> {
    (before.size() == after.size()).then_some(())?;
    let (point, colour) = after.stones().find(|&(point, _)| before.at(point).is_none())?;
    before.set(point, Some(colour));
    (before == *after).then_some(point)
}
