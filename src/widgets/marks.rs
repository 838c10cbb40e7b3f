//! What a screen draws over the points of its board.

use super::{Align, Grid, Painter};
use crate::game::{Colour, Point};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};

// The same in every theme, and each with white on it.
pub const BAD: Rgba = Rgba::rgb(0xd42a1e);
const GOOD: Rgba = Rgba::rgb(0x14803c);
const FAIR: Rgba = Rgba::rgb(0x3a6ea5);
const THREE: Rgba = Rgba::rgb(0xf08a00);
const BLACK: Rgba = Rgba::rgb(0x34363b);
const WHITE: Rgba = Rgba::rgb(0xffffff);

pub struct Mark {
    pub point: Point,
    /// Its first few characters are shown.
    pub text: String,
    pub look: MarkLook,
    /// Shown in place of the engine's marks while this one is aimed at.
    pub sequel: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkLook {
    /// The record's own marks are square, so that none is taken for a stone.
    Variation,
    Label,
    Best,
    Fair,
    /// A flat stone that is expected, and not played.
    Expected(Colour),
    /// A move of a line that the coach shows. It is small and square, so as not to be taken for a stone.
    Step(Colour),
    /// The point to play.
    Suggestion,
    /// Likewise, around a stone or another mark.
    Better,
    Mistake,
    /// A band under a four or an open three, from its first stone to its last.
    Row {
        to: Point,
        is_four: bool,
    },
}

impl Mark {
    pub fn new(point: Point, text: String, look: MarkLook) -> Mark {
        Mark { point, text, look, sequel: Vec::new() }
    }

    pub fn suggestion(point: Point) -> Mark {
        Mark::new(point, "!".into(), MarkLook::Suggestion)
    }

    fn is_square(&self) -> bool {
        matches!(self.look, MarkLook::Variation | MarkLook::Label)
    }
}

/// Draws those that lie under the stones.
pub fn draw_bands(painter: &mut Painter, grid: Grid, marks: &[Mark]) {
    for mark in marks {
        if let MarkLook::Row { to, is_four } = mark.look {
            let (from, to) = (grid.centre_of(mark.point), grid.centre_of(to));
            let colour = if is_four { BAD } else { THREE }.with_alpha(170);
            painter.add(Shape::Line { from, to, width: grid.stone_diameter() + 6, colour });
        }
    }
}

pub fn draw(painter: &mut Painter, grid: Grid, marks: &[Mark]) {
    let aim = painter.pointing.aim(grid);
    let aimed = marks.iter().find(|mark| Some(mark.point) == aim && !mark.sequel.is_empty());
    for mark in marks.iter().filter(|mark| aimed.is_none() || mark.is_square()) {
        draw_one(painter, grid, mark);
    }
    for mark in aimed.map_or(&[][..], |mark| &mark.sequel) {
        draw_one(painter, grid, mark);
    }
}

fn draw_one(painter: &mut Painter, grid: Grid, mark: &Mark) {
    let (palette, centre) = (painter.palette, grid.centre_of(mark.point));
    let (fill, ink) = match mark.look {
        MarkLook::Variation => (palette.sheet, palette.accent),
        MarkLook::Label => (palette.sheet, palette.text),
        MarkLook::Best => (GOOD, WHITE),
        MarkLook::Fair => (FAIR, WHITE),
        MarkLook::Expected(Colour::Black) | MarkLook::Step(Colour::Black) => (BLACK, WHITE),
        MarkLook::Expected(Colour::White) | MarkLook::Step(Colour::White) => (WHITE, BLACK),
        MarkLook::Suggestion => {
            painter.add(Shape::disc(centre, grid.scaled(29), GOOD.with_alpha(70)));
            (GOOD, WHITE)
        }
        MarkLook::Better => {
            let diameter = grid.pitch + 4;
            return painter.add(Shape::Ring { centre, diameter, width: 4, colour: GOOD });
        }
        MarkLook::Mistake => (BAD, WHITE),
        MarkLook::Row { .. } => return,
    };
    let diameter = match mark.look {
        // The stone's own colour must still show.
        MarkLook::Mistake => grid.stone_diameter() * 3 / 4,
        MarkLook::Step(_) => grid.stone_diameter() * 7 / 8,
        _ => grid.scaled(painter.metrics.board.mark),
    };
    if let MarkLook::Step(_) = mark.look {
        painter.panel(Rect::around(centre, diameter / 2 - 1), 2, fill, FAIR);
    } else if mark.is_square() {
        painter.panel(Rect::around(centre, diameter * 2 / 5), 3, fill, ink);
    } else {
        painter.add(Shape::disc(centre, diameter, fill));
        painter.add(Shape::Ring { centre, diameter, width: 1, colour: ink });
    }
    let text: String = mark.text.chars().filter(|c| !c.is_control()).take(3).collect();
    let mut style = TextStyle::bold((diameter * 2 / 3).max(grid.pitch / 2) as u8);
    while style.size > 7 && style.width(&text) > diameter * 4 / 5 {
        style.size -= 1;
    }
    painter.label(Rect::around(centre, 40), Align::Centre, text, style, ink);
}
