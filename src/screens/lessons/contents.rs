//! A button for each lesson, with a green number once it is learnt.

use super::LessonCommand;
use crate::collect::CollectVec;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::lesson::Lesson;
use crate::screens::Situation;
use crate::settings::Deed;
use crate::widgets::{Align, Emphasis, Painter, Part, SOLVED, Text, Tone};

const TRAIL_ROW: i32 = 28;
const LARGEST_LIST: (i32, i32) = (560, 620);

pub fn is_learnt(lesson: Lesson, situation: &Situation) -> bool {
    situation.progress.has(Deed::Learnt(lesson.identity()))
}

pub struct Contents {
    /// Each lesson's title, and whether it is learnt.
    lessons: Vec<(&'static str, bool)>,
    open: usize,
    /// A list of titles that fills the window, or else a trail of numbers beside the board.
    is_list: bool,
}

impl Contents {
    pub fn new(open: usize, is_list: bool, situation: &Situation) -> Contents {
        let entry = |it: Lesson| (it.title(situation.language as usize), is_learnt(it, situation));
        Contents { lessons: Lesson::all().map(entry).collect_vec(), open, is_list }
    }

    /// Of the list's rows, and of the trail's columns.
    fn half(&self) -> i32 {
        self.lessons.len() as i32 / 2 + 1
    }

    fn badge(&self, painter: &mut Painter, index: usize, centre: (i32, i32), diameter: i32) {
        let palette = painter.palette;
        let (fill, ink) = match self.lessons[index].1 {
            true => (SOLVED, Rgba::rgb(0xffffff)),
            false => (palette.sheet, palette.text),
        };
        painter.add(Shape::disc(centre, diameter, fill));
        if !painter.metrics.is_tiny {
            painter.add(Shape::Ring { centre, diameter, width: 1, colour: palette.border });
        }
        let (number, style) = ((index + 1).to_string(), TextStyle::bold(12));
        painter.label(Rect::around(centre, diameter), Align::Centre, number, style, ink);
    }

    fn trail(&self, painter: &mut Painter, inside: Rect) {
        let (columns, colour) = (self.half(), painter.palette.accent);
        let first = Rect { width: inside.width / columns, height: TRAIL_ROW, ..inside };
        for index in 0..self.lessons.len() {
            let (column, row) = (index as i32 % columns, index as i32 / columns);
            let cell = first.shifted(column * first.width, row * TRAIL_ROW);
            self.badge(painter, index, cell.centre(), TRAIL_ROW - 5);
            if painter.control(cell, LessonCommand::Open(index).into()) || index == self.open {
                let (centre, diameter) = (cell.centre(), TRAIL_ROW - 1);
                painter.add(Shape::Ring { centre, diameter, width: 2, colour });
            }
        }
    }

    fn list(&self, painter: &mut Painter, mut inside: Rect) {
        let (rows, gap, (style, ink)) =
            (self.half(), painter.metrics.gap, painter.voice(Tone::Title));
        let learnt = self.lessons.iter().filter(|lesson| lesson.1).count();
        let tally = Text::LessonsLearnt.fill(painter.language, &[&learnt, &self.lessons.len()]);
        let top = inside.cut_top(painter.line_height(style), gap);
        painter.label(top, Align::Centre, tally, style, ink);

        let (width, height) = ((inside.width + gap) / 2, (inside.height + gap) / rows);
        let first = Rect { width: width - gap, height: height - gap, ..inside };
        let cell = |index: i32| first.shifted(index / rows * width, index % rows * height);
        let diameter = painter.metrics.usual_or_tiny((first.height - 2).min(24), 16);
        for (index, &(title, _)) in self.lessons.iter().enumerate() {
            let (mut face, action) = (cell(index as i32), LessonCommand::Open(index).into());
            let ink = painter.button_face(face, &action, Emphasis::main_if(index == self.open));
            self.badge(painter, index, face.cut_left(diameter + 2 * gap, 0).centre(), diameter);
            painter.label(face, Align::Left, title, painter.metrics.button, ink);
        }
        let back = LessonCommand::List(false).into();
        painter.button(cell(2 * rows - 1), Text::BackToLesson, &back, Emphasis::Plain);
    }
}

impl Part for Contents {
    /// The trail is for a mouse, and for where there is room to spare.
    fn height(&self, painter: &Painter, _: Rect) -> i32 {
        i32::from(painter.metrics.tray > 0) * 2 * (TRAIL_ROW + painter.metrics.padding.1)
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        if self.is_list {
            let (width, height) = LARGEST_LIST;
            let inside = painter.card(rect.centred(rect.width.min(width), rect.height.min(height)));
            self.list(painter, inside.inset(0, painter.metrics.tray / 2));
        } else {
            let inside = painter.card(rect);
            self.trail(painter, inside);
        }
    }
}
