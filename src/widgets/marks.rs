//! What a screen draws over the points of its board.

use super::{Align, Grid, Painter, first_printable};
use crate::collect::CollectVec;
use crate::game::{Board, Colour, Point};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::record::{Judgement, NodeId, Record, Symbol};

// The same in every theme, and each with white on it.
pub const BAD: Rgba = Rgba::rgb(0xd42a1e);
const GOOD: Rgba = Rgba::rgb(0x14803c);
const FAIR: Rgba = Rgba::rgb(0x3a6ea5);
const THREE: Rgba = Rgba::rgb(0xf08a00);
const DOUBTFUL: Rgba = Rgba::rgb(0xb85c00);
const BLACK: Rgba = Rgba::rgb(0x34363b);
const WHITE: Rgba = Rgba::rgb(0xffffff);

/// As many as the largest board has points.
pub const MOST_MARKS: usize = 676;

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
    /// A label that the position has where it is reached another way.
    Transposed,
    /// A move that the collection plays next.
    Played,
    /// An outline, in the ink that shows on the point's stone if it has one.
    Symbol(Symbol, Option<Colour>),
    /// A badge at the corner of a stone.
    Judged(Judgement),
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
    /// A fifth move that Black offers.
    Offer,
    /// A tint under the points within this many lines, where the next stone must go.
    Area(u8),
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

    /// The offer `index`, counted from 0.
    pub fn offer(point: Point, index: usize) -> Mark {
        Mark::new(point, offer_letter(index).into(), MarkLook::Offer)
    }

    /// A record's offered fifth moves that are due after `moves`, but for one that is among them.
    pub fn offers(record: &Record, moves: &[Point]) -> Vec<Mark> {
        let steps = record.opening_steps();
        let offers = steps.offers_after(moves).iter().enumerate();
        let free = offers.filter(|(_, point)| !moves.contains(point));
        free.map(|(index, &point)| Mark::offer(point, index)).collect_vec()
    }

    /// A node's labels, marks and judgement, on the `board` that it leads to.
    pub fn of_node(record: &Record, node: NodeId, board: &Board) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (point, symbol) in record.marks(node).take(MOST_MARKS) {
            marks.push(Mark::new(point, String::new(), MarkLook::Symbol(symbol, board.at(point))));
        }
        for (point, label) in record.labels(node).take(MOST_MARKS) {
            marks.push(Mark::new(point, label, MarkLook::Label));
        }
        let point = record.tree.played(node).and_then(|played| played.point);
        if let Some((point, judgement)) = point.zip(record.judgement(node)) {
            marks.push(Mark::new(point, judgement.sign().into(), MarkLook::Judged(judgement)));
        }
        marks
    }

    fn is_square(&self) -> bool {
        matches!(self.look, MarkLook::Variation | MarkLook::Label | MarkLook::Transposed)
    }
}

pub fn offer_letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// Draws those that lie under the stones.
pub fn draw_bands(painter: &mut Painter, grid: Grid, marks: &[Mark]) {
    for mark in marks {
        if let MarkLook::Row { to, is_four } = mark.look {
            let (from, to) = (grid.centre_of(mark.point), grid.centre_of(to));
            let colour = if is_four { BAD } else { THREE }.with_alpha(170);
            painter.add(Shape::Line { from, to, width: grid.stone_diameter() + 6, colour });
        } else if let MarkLook::Area(reach) = mark.look {
            let half = grid.pitch * i32::from(reach) + grid.pitch / 2;
            let area = Rect::around(grid.centre_of(mark.point), half);
            painter.panel(area, grid.pitch / 4, GOOD.with_alpha(45), GOOD);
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

pub fn judgement_colour(judgement: Judgement) -> Rgba {
    match judgement {
        Judgement::Good | Judgement::Brilliant => GOOD,
        Judgement::Interesting => FAIR,
        Judgement::Doubtful => DOUBTFUL,
        Judgement::Bad | Judgement::Blunder => BAD,
    }
}

fn draw_symbol(
    painter: &mut Painter,
    grid: Grid,
    (x, y): (i32, i32),
    symbol: Symbol,
    stone: Option<Colour>,
) {
    let colour = stone.map_or(painter.palette.accent, |stone| [WHITE, BLACK][stone as usize]);
    let (reach, width) = (grid.stone_diameter() * 3 / 10, (grid.stone_diameter() / 11).max(1));
    if stone.is_none() {
        // The lines of the board would run through it, and a round clearing passes for a stone.
        let clearing = painter.palette.sheet.with_alpha(215);
        painter.panel(Rect::around((x, y), reach * 3 / 2), 3, clearing, Rgba::CLEAR);
    }
    // In tenths of the reach.
    let strokes: &[[i8; 4]] = match symbol {
        Symbol::Triangle => &[[0, -11, 10, 6], [10, 6, -10, 6], [-10, 6, 0, -11]],
        Symbol::Square => &[[-8, -8, 8, -8], [8, -8, 8, 8], [8, 8, -8, 8], [-8, 8, -8, -8]],
        Symbol::Cross => &[[-8, -8, 8, 8], [-8, 8, 8, -8]],
        Symbol::Circle => {
            let diameter = 2 * reach + width;
            return painter.add(Shape::Ring { centre: (x, y), diameter, width, colour });
        }
    };
    for stroke in strokes {
        let [x0, y0, x1, y1] = stroke.map(|tenths| reach * i32::from(tenths) / 10);
        painter.add(Shape::Line { from: (x + x0, y + y0), to: (x + x1, y + y1), width, colour });
    }
}

fn draw_one(painter: &mut Painter, grid: Grid, mark: &Mark) {
    let (palette, mut centre) = (painter.palette, grid.centre_of(mark.point));
    let (fill, ink) = match mark.look {
        MarkLook::Variation => (palette.sheet, palette.accent),
        MarkLook::Label => (palette.sheet, palette.text),
        MarkLook::Symbol(symbol, stone) => {
            return draw_symbol(painter, grid, centre, symbol, stone);
        }
        MarkLook::Judged(judgement) => {
            let corner = grid.stone_diameter() * 2 / 5;
            centre = (centre.0 + corner, centre.1 - corner);
            (judgement_colour(judgement), WHITE)
        }
        MarkLook::Transposed => (FAIR, WHITE),
        MarkLook::Played => (palette.accent.towards(palette.sheet, 205), palette.accent),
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
        MarkLook::Offer => (BLACK.with_alpha(190), WHITE),
        MarkLook::Row { .. } | MarkLook::Area(_) => return,
    };
    let diameter = match mark.look {
        // The stone's own colour must still show.
        MarkLook::Mistake => grid.stone_diameter() * 3 / 4,
        MarkLook::Judged(_) => (grid.stone_diameter() * 2 / 3).max(11),
        MarkLook::Offer => grid.stone_diameter(),
        MarkLook::Played if mark.text.is_empty() => grid.stone_diameter() * 2 / 5,
        MarkLook::Step(_) | MarkLook::Played => grid.stone_diameter() * 7 / 8,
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
    let text = first_printable(&mark.text, 3);
    let least = if let MarkLook::Judged(_) = mark.look { diameter * 4 / 5 } else { grid.pitch / 2 };
    let mut style = TextStyle::bold((diameter * 2 / 3).max(least) as u8);
    while style.size > 7 && style.width(&text) > diameter * 4 / 5 {
        style.size -= 1;
    }
    painter.label(Rect::around(centre, 40), Align::Centre, text, style, ink);
}
