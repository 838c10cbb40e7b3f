//! The grid, the stones and the marks on them.

use super::BoardGeometry;
use super::painter::Painter;
use crate::game::{Board, Point};
use crate::gfx::Shape;

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub last_move: Option<Point>,
    pub winning_stones: &'a [Point],
}

pub fn draw(painter: &mut Painter, view: &BoardView) {
    let palette = painter.palette;
    let geometry = BoardGeometry::new(view.board.size());
    let BoardGeometry { origin, pitch, lines } = geometry;
    painter.scene.board = Some(geometry);
    painter.add(Shape::Grid { origin, pitch, lines: lines.into(), colour: palette.grid });
    for star in geometry.stars() {
        painter.add(Shape::disc(geometry.centre_of(star), 5, palette.grid));
    }
    for (point, colour) in view.board.stones() {
        painter.stone(geometry.centre_of(point), geometry.stone_diameter(), colour);
    }
    for &point in view.winning_stones {
        let (centre, diameter) = (geometry.centre_of(point), geometry.pitch + 1);
        painter.add(Shape::Ring { centre, diameter, width: 2, colour: palette.marker });
    }
    let hovered = painter.pointing.pointer.and_then(|pointer| geometry.point_at(pointer));
    for (point, reach) in [(view.last_move, 4), (hovered, 12)] {
        if let Some(centre) = point.map(|point| geometry.centre_of(point)) {
            painter.add(Shape::frame(centre, geometry.scaled(reach), palette.marker));
        }
    }
}
