//! Draws the move tree: stones named by their points, under a ruler of move numbers.

use super::super::StudyCommand;
use super::plan::{self, Place, REACH};
use crate::collect::CollectVec;
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::record::{Judgement, Move, NodeId};
use crate::study::Study;
use crate::widgets::{Align, Painter, Panning, Part, WIDE, judgement_colour};

const COMMENT: Rgba = Rgba::rgb(0xe09a1c);
const STONE_INKS: [Rgba; 2] = [Rgba::rgb(0xffffff), Rgba::rgb(0x1c1c1c)];

/// A column and a row.
type Cell = (i32, i32);

struct Knot {
    place: Place,
    played: Option<Move>,
    sets_up: bool,
    has_comment: bool,
    judgement: Option<Judgement>,
}

pub struct TreeView {
    /// Those within reach of the middle, and those whose links are.
    knots: Vec<Knot>,
    shown: Cell,
    /// What is to be in the middle of the pane, if the tree has been dragged.
    dragged_to: Option<Cell>,
    /// The last column and row.
    end: Cell,
    /// The columns that hold a move, and its number.
    numbers: Vec<(i32, usize)>,
    size: u8,
}

impl TreeView {
    /// `offset` leads from the shown move to the middle of the pane.
    pub fn of(study: &Study, offset: Option<Cell>) -> TreeView {
        let (record, line, index) = (study.record(), study.line(), study.path().len() as i32 - 1);
        let column = (index + offset.map_or(0, |it| it.0)).max(0);
        let (first, last) = ((column.min(index) - REACH).max(0), column.max(index) + REACH);
        let places = plan::places(&record.tree, line, first as usize, last as usize);
        let (mut shown, mut end) = ((index, 0), (0, 0));
        for place in &places {
            end = (end.0.max(place.column), end.1.max(place.row));
            if place.node == study.node() {
                shown.1 = place.row;
            }
        }
        let row = (shown.1 + offset.map_or(0, |it| it.1)).clamp(0, end.1);
        let column = column.min(end.0);
        let is_near = |it: &Place| {
            let top = if it.is_on_line { it.parent_row } else { it.elder_row };
            (it.column - column).abs() <= REACH && top <= row + REACH && it.row >= row - REACH
        };
        let knot = |place: Place| Knot {
            place,
            played: record.tree.played(place.node),
            sets_up: record.setup(place.node).next().is_some(),
            has_comment: record.has_comment(place.node),
            judgement: record.judgement(place.node),
        };
        // Past the end of the line, other variations count on.
        let is_move =
            |at: i32| line.get(at as usize).is_none_or(|&it| record.tree.played(it).is_some());
        let mut number = study.node_number() - (first..=index).filter(|&at| is_move(at)).count();
        let numbered = |at| {
            number += 1;
            (at, number)
        };
        TreeView {
            knots: places.into_iter().filter(is_near).map(knot).collect_vec(),
            shown,
            dragged_to: offset.map(|_| (column, row)),
            end,
            numbers: (first..=last.min(end.0))
                .filter(|&at| is_move(at))
                .map(numbered)
                .collect_vec(),
            size: record.size,
        }
    }
}

/// Where cells lie in the pane.
#[derive(Clone, Copy)]
struct Lattice {
    body: Rect,
    /// The cells in view.
    window: Rect,
    pitch: i32,
    stone: i32,
    style: TextStyle,
}

impl Lattice {
    fn rect(&self, (column, row): Cell) -> Rect {
        let Lattice { body, window, pitch, .. } = *self;
        let spare = (body.width - window.width * pitch) / 2;
        let (x, y) = ((column - window.x) * pitch + spare, (row - window.y) * pitch);
        Rect::new(body.x + x, body.y + y, pitch, pitch)
    }
}

impl Part for TreeView {
    fn height(&self, _: &Painter, room: Rect) -> i32 {
        room.height
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (palette, metrics, mut body) = (painter.palette, painter.metrics, rect);
        let (pitch, stone, size) = match () {
            _ if metrics.is_tiny => (25, 20, 10),
            _ if metrics.is_phone => (40, 29, 12),
            _ if metrics.tray > 0 && rect.width < WIDE => (29, 22, 10),
            _ => (34, 26, 12),
        };
        let ruler = body.cut_top(if rect.height < pitch + 16 { 0 } else { 16 }, 0);
        let (columns, rows) = ((body.width / pitch).min(REACH), (body.height / pitch).min(REACH));
        let middle = self.dragged_to.unwrap_or(self.shown);
        let start =
            |middle: i32, count: i32, end: i32| (middle - count / 2).min(end + 1 - count).max(0);
        let (left, top) = (start(middle.0, columns, self.end.0), start(middle.1, rows, self.end.1));
        let window = Rect::new(left, top, columns, rows);
        let lattice = Lattice { body, window, pitch, stone, style: TextStyle::bold(size) };
        painter.scene.panning = Some(Panning {
            takes_wheel: false,
            rect,
            pitch,
            offset: (left + columns / 2 - self.shown.0, top + rows / 2 - self.shown.1),
            to: |offset| StudyCommand::Pan(offset).into(),
        });

        for &(column, number) in self.numbers.iter().filter(|_| ruler.height > 0) {
            let (text, is_shown) = (number.to_string(), column == self.shown.0);
            let style = if is_shown { lattice.style } else { TextStyle::regular(size) };
            let ink = if is_shown { palette.accent } else { palette.text.with_alpha(150) };
            if window.contains((column, top)) && style.width(&text) < pitch {
                let place =
                    Rect { y: ruler.y, height: ruler.height, ..lattice.rect((column, top)) };
                painter.label(place, Align::Centre, text, style, ink);
            }
        }
        for is_on_line in [false, true] {
            for knot in self.knots.iter().filter(|knot| knot.place.is_on_line == is_on_line) {
                link(painter, &lattice, knot.place);
            }
        }
        for knot in &self.knots {
            let cell = (knot.place.column, knot.place.row);
            if window.contains(cell) {
                knot.draw(painter, &lattice, self.size, cell == self.shown);
            }
        }
    }
}

/// The line from a node's parent. Where it leaves the pane, it shows that there is more.
fn link(painter: &mut Painter, lattice: &Lattice, place: Place) {
    let palette = painter.palette;
    let (colour, width, from) = match place.is_on_line {
        true => (palette.accent, 3, place.parent_row),
        false => (palette.border, 1, place.elder_row),
    };
    let (cell, half) = (lattice.rect((place.column, place.row)), lattice.pitch / 2);
    let ((x, y), top) = (cell.centre(), lattice.rect((place.column, from)).centre().1);
    let first = lattice.rect((lattice.window.x, lattice.window.y));
    let height = lattice.window.height * lattice.pitch;
    let clip = Rect { width: lattice.window.width * lattice.pitch, height, ..first }.inset(-1, 0);
    let mut stroke = |left: i32, top: i32, right: i32, bottom: i32| {
        let rect = Rect::from_edges(left, top, right + 1, bottom + 1).inset(-width / 2, -width / 2);
        if rect.overlaps(clip) {
            painter.fill(rect.intersection(clip), colour);
        }
    };
    if place.node != NodeId::ROOT {
        if from == place.parent_row {
            stroke(cell.x - half, top, cell.x, top);
        }
        stroke(cell.x, top, cell.x, y);
        stroke(cell.x, y, x, y);
    }
    if place.is_folded {
        stroke(x, y - 1, x + lattice.stone / 2 + 2, y + 1);
    }
}

impl Knot {
    fn draw(&self, painter: &mut Painter, lattice: &Lattice, size: u8, is_shown: bool) {
        let (palette, Lattice { stone, style, .. }) = (painter.palette, *lattice);
        let cell = lattice.rect((self.place.column, self.place.row));
        let (centre @ (x, y), corner) = (cell.centre(), stone * 2 / 5);
        let is_hovered = painter.control(cell, StudyCommand::GoTo(self.place.node).into());
        // The arrow keys step through the tree already, and need not stop at each move of it.
        painter.scene.places.pop();
        if is_shown || is_hovered {
            let colour = palette.accent.with_alpha(if is_shown { 255 } else { 90 });
            painter.add(Shape::disc(centre, stone + 8, colour));
            painter.add(Shape::disc(centre, stone + 2, palette.sheet));
        }
        if let Some(played) = self.played {
            let material = palette.stones[played.colour as usize];
            // Flat, so that no gloss lies under the name.
            let rim = if played.colour == Colour::Black { material.rim } else { palette.border };
            painter.add(Shape::disc(centre, stone, material.lit));
            painter.add(Shape::Ring { centre, diameter: stone, width: 1, colour: rim });
            let ink = STONE_INKS[played.colour as usize];
            match played.point {
                Some(point) => painter.label(cell, Align::Centre, point.name(size), style, ink),
                None => painter.fill(Rect::new(x - 4, y, 9, 2), ink),
            }
        } else {
            let square = Rect::around(centre, if self.sets_up { corner } else { stone / 4 });
            painter.panel(square, 3, palette.button, palette.border);
            for (away, material) in [-2, 2].into_iter().zip(palette.stones).filter(|_| self.sets_up)
            {
                let (centre, diameter) =
                    ((x + away * stone / 14, y + away * stone / 14), stone * 2 / 5);
                painter.add(Shape::Orb { centre, diameter, material });
            }
        }
        if self.has_comment {
            painter.add(Shape::disc((x + corner, y + corner), 10, palette.sheet));
            painter.add(Shape::disc((x + corner, y + corner), 7, COMMENT));
        }
        if let Some(judgement) = self.judgement {
            let (sign, height) = (judgement.sign(), i32::from(style.size) + 1);
            let width = (style.width(sign) + 3).max(height);
            let badge = Rect::new(cell.right() + 2 - width, cell.y - 1, width, height);
            painter.panel(badge, height / 2, judgement_colour(judgement), Rgba::CLEAR);
            painter.label(badge, Align::Centre, sign, style, STONE_INKS[0]);
        }
    }
}
