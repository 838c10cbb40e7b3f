//! The grid, the stones and the marks on them.

use super::painter::{Align, Painter};
use super::{BoardGeometry, Preferences, texture};
use crate::game::{Board, Colour, Point};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};

/// Move numbers on a black stone and on a white one: the usual colour, and the last move's.
const NUMBER_INKS: [[u32; 2]; 2] = [[0xffffff, 0xffb347], [0x000000, 0xd40000]];

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub moves: &'a [Point],
    pub winning_stones: &'a [Point],
    pub forbidden: &'a [Point],
    pub takes_clicks: bool,
}

pub fn draw(painter: &mut Painter, view: &BoardView, preferences: &Preferences) {
    let marker = painter.palette.marker;
    let geometry = painter.layout.board(view.board.size(), preferences.coordinates);
    grid(painter, geometry);
    if preferences.coordinates {
        coordinates(painter, geometry);
    }
    if let Some(aim) = painter.pointing.cursor.filter(|_| view.takes_clicks)
        && painter.layout.is_compact()
    {
        cross_hairs(painter, geometry, aim);
    }
    for (point, colour) in view.board.stones() {
        painter.stone(geometry.centre_of(point), geometry.stone_diameter(), colour);
    }
    for &point in view.winning_stones {
        let (centre, diameter) = (geometry.centre_of(point), geometry.pitch + 1);
        painter.add(Shape::Ring { centre, diameter, width: 2, colour: marker });
    }
    for &point in view.forbidden {
        let ((x, y), reach) = (geometry.centre_of(point), geometry.scaled(5));
        for slant in [-reach, reach] {
            let (from, to) = ((x - reach, y - slant), (x + reach, y + slant));
            painter.add(Shape::Line { from, to, width: 2, colour: marker });
        }
    }
    if preferences.move_numbers {
        move_numbers(painter, view, geometry);
    } else if let Some(&last) = view.moves.last() {
        painter.add(Shape::frame(geometry.centre_of(last), geometry.scaled(4), marker));
    }
    if view.takes_clicks {
        painter.scene.board = Some(geometry);
        if let Some(aim) = painter.pointing.aim(geometry) {
            painter.add(Shape::frame(geometry.centre_of(aim), geometry.scaled(12), marker));
        }
    }
}

/// A finger hides the frame, but not the row and the column through it.
fn cross_hairs(painter: &mut Painter, geometry: BoardGeometry, aim: Point) {
    let ((x, y), (left, top)) = (geometry.centre_of(aim), geometry.origin);
    let length = geometry.pitch * i32::from(geometry.lines - 1) + 1;
    for band in [Rect::new(left, y - 1, length, 3), Rect::new(x - 1, top, 3, length)] {
        painter.fill(band, painter.palette.marker.with_alpha(130));
    }
}

pub fn grid(painter: &mut Painter, geometry: BoardGeometry) {
    let (BoardGeometry { origin, pitch, lines, .. }, colour) = (geometry, painter.palette.grid);
    texture::plate(painter, painter.layout.plate());
    painter.add(Shape::Grid { origin, pitch, lines: lines.into(), colour });
    for star in geometry.stars() {
        painter.add(Shape::disc(geometry.centre_of(star), 5, colour));
    }
}

pub fn coordinates(painter: &mut Painter, geometry: BoardGeometry) {
    let (style, ink) = (TextStyle::bold(12), painter.palette.grid);
    let (last, away) = (geometry.lines - 1, geometry.stone_diameter() / 2 + 9);
    for line in 0..geometry.lines {
        let below =
            Rect::around(geometry.centre_of(Point::new(line, last)), 10).shifted(0, away - 2);
        painter.label(below, Align::Centre, char::from(b'a' + line).to_string(), style, ink);
        let beside = Rect::around(geometry.centre_of(Point::new(0, line)), 10).shifted(-away, 0);
        painter.label(beside, Align::Centre, (geometry.lines - line).to_string(), style, ink);
    }
}

/// The last move's number has its own colour, in place of the frame that would hide it.
fn move_numbers(painter: &mut Painter, view: &BoardView, geometry: BoardGeometry) {
    let diameter = geometry.stone_diameter();
    for (count, &point) in (1..).zip(view.moves) {
        let colour = view.board.at(point).unwrap_or(Colour::Black);
        number(
            painter,
            geometry.centre_of(point),
            diameter,
            colour,
            count,
            count == view.moves.len(),
        );
    }
}

pub fn number(
    painter: &mut Painter,
    centre: (i32, i32),
    diameter: i32,
    stone: Colour,
    number: usize,
    is_last: bool,
) {
    let ink = Rgba::rgb(NUMBER_INKS[stone as usize][usize::from(is_last)]);
    let style = TextStyle::bold((diameter * if number < 100 { 60 } else { 48 } / 100) as u8);
    painter.label(
        Rect::around(centre, diameter / 2),
        Align::Centre,
        number.to_string(),
        style,
        ink,
    );
}
