//! The board and the stones of a diagram.

use crate::game::Point;
use crate::gfx::{Rect, Renderer, Rgba, Shape, Viewport, encode_png};
use crate::record::{MainLine, Move, Record};
use crate::settings::{Language, Theme};
use crate::widgets::palette::PRINT;
use crate::widgets::{Grid, Mark, MarkLook, Painter, SIZE, board};

const PITCH: i32 = 25;
const STONE: i32 = 24;
/// From the outer lines to the edge, and what coordinates add to that on two sides.
const MARGIN: i32 = 20;
const COORDINATES: i32 = 14;
const PNG_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiagramStyle {
    /// How many moves come before the one that is number 1. `None` numbers none.
    pub numbers_after: Option<usize>,
    /// Whether labels, marks and the last move's judgement are drawn.
    pub has_markup: bool,
    pub has_coordinates: bool,
    /// `None` is black and white.
    pub theme: Option<Theme>,
}

impl DiagramStyle {
    pub const USUAL: DiagramStyle = DiagramStyle {
        numbers_after: Some(0),
        has_markup: true,
        has_coordinates: true,
        theme: Some(Theme::Wood),
    };
}

pub struct Sketch {
    pub painter: Painter<'static>,
    pub grid: Grid,
    pub side: i32,
    /// The board's colour. It has no grain, which would make the file many times larger.
    pub ground: Rgba,
}

impl Sketch {
    /// The stones under `marks` are left bare for them.
    pub fn new(record: &Record, line: &MainLine, style: DiagramStyle, marks: &[Mark]) -> Sketch {
        let room = COORDINATES * i32::from(style.has_coordinates);
        let side = PITCH * i32::from(record.size - 1) + 1 + 2 * MARGIN + room;
        let sheet = Rect::new(0, 0, side, side);
        let grid = Grid::new(sheet, record.size, PITCH, room, STONE);
        let mut painter = Painter::new((SIZE, SIZE), Language::English, Theme::Ink, &|_| false);
        painter.palette = style.theme.map_or(&PRINT, Theme::palette);
        let (ground, ink) = (painter.palette.board_colour(), painter.palette.grid);
        painter.fill(sheet, ground);
        let (origin, lines) = (grid.origin, record.size.into());
        painter.add(Shape::Grid { origin, pitch: PITCH, lines, colour: ink });
        let ((left, top), length) = (origin, PITCH * (lines - 1));
        for corner in [(left + length, top), (left, top + length)] {
            for to in [origin, (left + length, top + length)] {
                painter.add(Shape::Line { from: corner, to, width: 2, colour: ink });
            }
        }
        for star in grid.stars() {
            painter.add(Shape::disc(grid.centre_of(star), 6, ink));
        }
        if style.has_coordinates {
            board::coordinates(&mut painter, grid);
        }
        for (point, colour) in line.board.stones() {
            let centre = grid.centre_of(point);
            if style.theme.is_some() {
                painter.stone(centre, STONE, colour);
            } else {
                painter.add(Shape::disc(centre, STONE, PRINT.stones[colour as usize].lit));
                painter.add(Shape::Ring { centre, diameter: STONE, width: 1, colour: ink });
            }
        }
        let mut sketch = Sketch { painter, grid, side, ground };
        for (point, _) in line.board.stones() {
            if !line.board.winning_stones(point, record.rule).is_empty() {
                let (centre, colour) = (grid.centre_of(point), sketch.painter.palette.marker);
                sketch.painter.add(Shape::Ring { centre, diameter: STONE + 2, width: 2, colour });
            }
            let covers = |it: &Mark| it.point == point && !matches!(it.look, MarkLook::Judged(_));
            if !marks.iter().any(covers) {
                sketch.number(line, point, style);
            }
        }
        sketch
    }

    /// The last move has a dot if it has no number.
    fn number(&mut self, line: &MainLine, point: Point, style: DiagramStyle) {
        let Some(index) = line.moves.iter().rposition(|it| it.point == Some(point)) else { return };
        let (Move { colour, .. }, centre) = (line.moves[index], self.grid.centre_of(point));
        let (is_last, painter) = (index + 1 == line.moves.len(), &mut self.painter);
        if let Some(before) = style.numbers_after.and_then(|after| index.checked_sub(after)) {
            let stands_out = is_last && style.theme.is_some();
            board::number(painter, centre, STONE, colour, before + 1, stands_out);
        } else if is_last {
            painter.add(Shape::disc(
                centre,
                6,
                painter.palette.stones[colour.other() as usize].lit,
            ));
        }
    }

    pub fn png(self) -> Vec<u8> {
        let viewport = Viewport::new(self.side, self.side, PNG_SIDE / self.side as f32);
        let mut renderer = Renderer::new(viewport);
        renderer.render(&self.painter.scene.drawing);
        encode_png(renderer.pixels(), viewport.device_size().0)
    }
}
