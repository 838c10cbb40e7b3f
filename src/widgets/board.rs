//! The grid, the stones and the marks on them.

use super::{Align, Grid, Landing, Mark, Painter, marks, texture};
use crate::game::{Board, Colour, Point};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::settings::Preferences;

/// Move numbers on a black stone and on a white one: the usual colour, and the last move's.
const NUMBER_INKS: [[u32; 2]; 2] = [[0xffffff, 0xffb347], [0x000000, 0xd40000]];
/// Points this far apart, as a lesson's are on a phone, take a stone at the first touch.
const FINGER_PITCH: i32 = 30;

pub struct BoardView {
    pub board: Board,
    /// The stones that were played, in order.
    pub moves: Vec<Point>,
    /// How many of them come before number 1.
    pub unnumbered: usize,
    /// Whether a pass, which has a number too, lies between any two stones of one colour.
    pub has_passes: bool,
    pub winning_stones: Vec<Point>,
    pub forbidden: Vec<Point>,
    pub marks: Vec<Mark>,
    pub takes_clicks: bool,
    pub coordinates: bool,
    pub move_numbers: bool,
    /// The shell sets it.
    pub landing: Option<Landing>,
}

impl BoardView {
    /// An unmarked board that takes clicks.
    pub fn new(board: &Board, moves: &[Point], preferences: &Preferences) -> BoardView {
        BoardView {
            board: board.clone(),
            moves: moves.to_vec(),
            unnumbered: 0,
            has_passes: false,
            winning_stones: Vec::new(),
            forbidden: Vec::new(),
            marks: Vec::new(),
            takes_clicks: true,
            coordinates: preferences.coordinates,
            move_numbers: preferences.move_numbers,
            landing: None,
        }
    }

    /// Where the keyboard's frame first appears.
    pub fn first_aim(&self) -> Point {
        let middle = self.board.size() / 2;
        self.moves.last().copied().unwrap_or(Point::new(middle, middle))
    }
}

pub fn draw(painter: &mut Painter, view: &BoardView, grid: Grid) {
    let (marker, is_fine) = (painter.palette.marker, painter.metrics.board.is_fine);
    lines(painter, grid);
    if view.coordinates {
        coordinates(painter, grid);
    }
    if let Some(aim) = painter.pointing.aim(grid).filter(|_| view.takes_clicks && is_fine)
        && painter.pointing.cursor.is_some()
    {
        cross_hairs(painter, grid, aim);
    }
    marks::draw_bands(painter, grid, &view.marks);
    stones(painter, view, grid);
    for &point in &view.winning_stones {
        let (centre, diameter) = (grid.centre_of(point), grid.pitch + 1);
        painter.add(Shape::Ring { centre, diameter, width: 2, colour: marker });
    }
    for &point in &view.forbidden {
        painter.cross(grid.centre_of(point), grid.scaled(5), marker);
    }
    if view.move_numbers && view.unnumbered < view.moves.len() {
        move_numbers(painter, view, grid);
    } else if let Some(&last) = view.moves.last() {
        painter.add(Shape::frame(grid.centre_of(last), grid.scaled(4), marker));
    }
    if view.takes_clicks {
        (painter.scene.board, painter.scene.touch_aims_first) =
            (Some(grid), is_fine && grid.pitch < FINGER_PITCH);
        if let Some(aim) = painter.pointing.aim(grid) {
            painter.add(Shape::frame(grid.centre_of(aim), grid.scaled(12), marker));
        }
    }
    marks::draw(painter, grid, &view.marks);
}

fn stones(painter: &mut Painter, view: &BoardView, grid: Grid) {
    let (diameter, five) = (grid.stone_diameter(), &view.winning_stones);
    if let Some(landing) = view.landing {
        landing.glow(painter, grid, five, (grid.scaled(37), 110));
        landing.glow(painter, grid, five, (grid.scaled(30), 220));
    }
    for (point, colour) in view.board.stones() {
        if view.landing.is_none_or(|landing| landing.point != point) {
            painter.stone(grid.centre_of(point), diameter, colour);
        }
    }
    if let Some(landing) = view.landing
        && let Some(colour) = view.board.at(landing.point)
    {
        painter.stone(grid.centre_of(landing.point), landing.diameter(diameter), colour);
        landing.glow(painter, grid, five, (diameter, 60));
    }
}

/// A finger hides the frame, but not the row and the column through it.
fn cross_hairs(painter: &mut Painter, grid: Grid, aim: Point) {
    let ((x, y), (left, top)) = (grid.centre_of(aim), grid.origin);
    let length = grid.pitch * i32::from(grid.lines - 1) + 1;
    for band in [Rect::new(left, y - 1, length, 3), Rect::new(x - 1, top, 3, length)] {
        painter.fill(band, painter.palette.marker.with_alpha(130));
    }
}

pub fn lines(painter: &mut Painter, grid: Grid) {
    let (Grid { origin, pitch, lines, .. }, colour) = (grid, painter.palette.grid);
    texture::plate(painter, grid.plate);
    painter.add(Shape::Grid { origin, pitch, lines: lines.into(), colour });
    for star in grid.stars() {
        painter.add(Shape::disc(grid.centre_of(star), painter.metrics.usual_or_tiny(5, 4), colour));
    }
}

pub fn coordinates(painter: &mut Painter, grid: Grid) {
    let (size, clearance) = painter.metrics.usual_or_tiny((12, 9), (10, 7));
    let (style, ink) = (TextStyle::bold(size), painter.palette.grid);
    let (last, away) = (grid.lines - 1, grid.stone_diameter() / 2 + clearance);
    // Every other line is named where the names would touch.
    for line in (0..grid.lines).step_by(if grid.pitch < 10 { 2 } else { 1 }) {
        let below = Rect::around(grid.centre_of(Point::new(line, last)), 10)
            .shifted(0, away - clearance / 4);
        painter.label(below, Align::Centre, char::from(b'a' + line).to_string(), style, ink);
        let beside = Rect::around(grid.centre_of(Point::new(0, line)), 10).shifted(-away, 0);
        painter.label(beside, Align::Centre, (grid.lines - line).to_string(), style, ink);
    }
}

/// The last move's number has its own colour, in place of the frame that would hide it.
fn move_numbers(painter: &mut Painter, view: &BoardView, grid: Grid) {
    let diameter = grid.stone_diameter();
    let moves = &view.moves[view.unnumbered..];
    let (mut count, mut last_colour) = (0, None);
    for (index, &point) in (1..).zip(moves) {
        let colour = view.board.at(point).unwrap_or(Colour::Black);
        count += 1 + usize::from(view.has_passes && last_colour.replace(colour) == Some(colour));
        number(painter, grid.centre_of(point), diameter, colour, count, index == moves.len());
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
    // On a tiny stone, two digits can be read and three cannot.
    let (percent, number) = painter
        .metrics
        .usual_or_tiny((if number < 100 { 60 } else { 48 }, number), (75, number % 100));
    let style = TextStyle::bold((diameter * percent / 100) as u8);
    painter.label(
        Rect::around(centre, diameter / 2),
        Align::Centre,
        number.to_string(),
        style,
        ink,
    );
}
