//! The labels and marks of a diagram.

use super::sketch::Sketch;
use crate::game::{Board, Colour};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::record::DIAGRAM_LABEL_CHARACTERS;
use crate::widgets::{Align, Mark, MarkLook, first_printable, marks};

/// A label that is too long for one line of this size takes several.
const SMALLEST_TYPE: u8 = 8;
/// Takes a judgement into the gap between four points, clear of their numbers.
const BADGE_SHIFT: i32 = 3;
const MIDDLE_GREY: u32 = 0x808080;

pub fn draw(sketch: &mut Sketch, board: &Board, mut marks: Vec<Mark>, is_for_print: bool) {
    for mark in marks.extract_if(.., |mark| mark.look == MarkLook::Label) {
        label(sketch, &mark, board.at(mark.point));
    }
    let painter = &mut sketch.painter;
    // The screen's clearing would pass for a stone here, so the board's own colour makes one.
    let like_board = Colour::BOTH[usize::from(painter.palette.grid.pixel() < MIDDLE_GREY)];
    for mark in &mut marks {
        if let MarkLook::Symbol(_, stone @ None) = &mut mark.look {
            painter.add(Shape::disc(sketch.grid.centre_of(mark.point), 20, sketch.ground));
            *stone = Some(like_board);
        }
    }
    let first = painter.scene.drawing.len();
    let badge = marks.pop_if(|mark| matches!(mark.look, MarkLook::Judged(_)));
    let mut grid = sketch.grid;
    marks::draw(painter, grid, &marks);
    grid.origin = (grid.origin.0 + BADGE_SHIFT, grid.origin.1 - BADGE_SHIFT);
    marks::draw(painter, grid, badge.as_slice());
    if is_for_print {
        for shape in &mut painter.scene.drawing[first..] {
            if let Shape::Ring { colour, .. } | Shape::Line { colour, .. } = shape {
                *colour = Rgba::rgb(if colour.pixel() == 0xffffff { 0xffffff } else { 0 });
            }
        }
    }
}

/// As in a book: on its stone, or in a gap in the lines.
fn label(sketch: &mut Sketch, mark: &Mark, stone: Option<Colour>) {
    let (painter, centre) = (&mut sketch.painter, sketch.grid.centre_of(mark.point));
    let text = first_printable(mark.text.trim(), DIAGRAM_LABEL_CHARACTERS);
    let (mut style, width) = (TextStyle::bold(16), if stone.is_some() { 21 } else { 24 });
    while style.size > SMALLEST_TYPE && style.width(&text) > width {
        style.size -= 1;
    }
    // Four Chinese characters make a square.
    let half = TextStyle::bold(width as u8 / 2 - 1);
    if style.width(&text) > width && half.wrap(&text, width).len() == 2 {
        style = half;
    }
    let (lines, leading) = (style.wrap(&text, width), i32::from(style.size));
    let ink = stone.map_or(painter.palette.grid, |it| Rgba::rgb([0xffffff, 0][it as usize]));
    if stone.is_none() {
        painter.fill(Rect::around(centre, if leading == 16 { 9 } else { 12 }), sketch.ground);
    }
    let mut place = Rect::around(centre, 40).shifted(0, (1 - lines.len() as i32) * leading / 2);
    for line in lines {
        painter.label(place, Align::Centre, line.to_string(), style, ink);
        place.y += leading;
    }
}
