//! A game as a picture: its last position, with coordinates and every move's number.

use super::{Painter, SIZE, board, original_grid};
use crate::gfx::{Rect, Renderer, Rgba, Shape, Viewport, encode_png};
use crate::record::{self, Format, Record, WriteError};
use crate::settings::{Language, Theme};

const SCALE: i32 = 2;
const WOOD: Rgba = Rgba::rgb(0xecd2a0);
const EDGE: Rgba = Rgba::rgb(0x8a6a3a);

/// A file of any format. `record::losses` tells what it leaves out.
pub fn export(records: &[Record], format: Format) -> Result<Vec<u8>, WriteError> {
    match records.first() {
        Some(first) if format == Format::Png => Ok(diagram(first)),
        _ => record::write(records, format),
    }
}

fn diagram(record: &Record) -> Vec<u8> {
    let grid = original_grid(record.size, true);
    let ((left, top), margin) = (grid.origin, grid.stone_diameter() / 2 + 26);
    let side = grid.pitch * i32::from(record.size - 1) + 1;
    let sheet = Rect::new(left, top, side, side).inset(-margin, -margin);

    let mut painter = Painter::new((SIZE, SIZE), Language::English, Theme::Ink, &|_| false);
    painter.fill(Rect::new(0, 0, SIZE, SIZE), WOOD);
    painter.panel(sheet.inset(4, 4), 5, Rgba::CLEAR, EDGE);
    board::lines(&mut painter, grid);
    board::coordinates(&mut painter, grid);
    let line = record.main_line();
    for (point, colour) in line.board.stones() {
        let (centre, diameter) = (grid.centre_of(point), grid.scaled(22));
        painter.stone(centre, diameter, colour);
        if !line.board.winning_stones(point, record.rule).is_empty() {
            let colour = painter.palette.marker;
            painter.add(Shape::Ring { centre, diameter: diameter + 2, width: 2, colour });
        }
        let is_here = |played: &record::Move| played.point == Some(point);
        if let Some(index) = line.moves.iter().rposition(is_here) {
            let is_last = index + 1 == line.moves.len();
            board::number(&mut painter, centre, diameter, colour, index + 1, is_last);
        }
    }

    let viewport = Viewport::new(sheet.right(), sheet.bottom(), SCALE as f32);
    let mut renderer = Renderer::new(viewport);
    renderer.render(&painter.scene.drawing);
    let [x, y, width] = [sheet.x, sheet.y, sheet.width].map(|length| (length * SCALE) as usize);
    let mut pixels = Vec::new();
    for row in renderer.pixels().chunks(viewport.device_size().0).skip(y) {
        pixels.extend_from_slice(&row[x..]);
    }
    encode_png(&pixels, width)
}
