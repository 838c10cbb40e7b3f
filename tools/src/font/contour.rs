//! The curve that a contour's knots stand for, in units of a grid.

use happy_gomoku::unstable::gfx::Knot;

/// Cells of the distance field to a unit of the grid.
const FINENESS: f32 = 3.0;
/// Distances are known up to so many units.
pub const REACH: f32 = 2.5;

pub type Point = (f32, f32);

pub fn points(knots: &[Knot], spacing: f32) -> Vec<Point> {
    let mut points = Vec::new();
    (0..knots.len()).for_each(|index| trace(knots, index, spacing, |x, y, _| points.push((x, y))));
    points
}

pub fn halfway(a: Knot, b: Knot) -> Knot {
    Knot { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0, on_curve: true }
}

/// Visits points about `spacing` apart on the piece that a knot shapes, each with the length that
/// it stands for. The pieces of all knots make up the contour.
pub fn trace(knots: &[Knot], index: usize, spacing: f32, mut visit: impl FnMut(f32, f32, f32)) {
    let count = knots.len();
    let [before, knot, after] = [count - 1, 0, 1].map(|n| knots[(index + n) % count]);
    let end = |beside: Knot| if beside.on_curve { beside } else { halfway(beside, knot) };
    let (from, control, to) = match (knot.on_curve, after.on_curve) {
        (false, _) => (end(before), knot, end(after)),
        (true, true) => (knot, halfway(knot, after), after),
        (true, false) => return,
    };
    let span = |a: Knot, b: Knot| ((a.x - b.x).powi(2) + (a.y - b.y).powi(2)).sqrt();
    let length = span(from, control) + span(control, to);
    let steps = (length / spacing) as usize + 2;
    for step in 0..steps {
        let t = step as f32 / steps as f32;
        let mix = |a, b, c| (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b + t * t * c;
        visit(mix(from.x, control.x, to.x), mix(from.y, control.y, to.y), length / steps as f32);
    }
}

/// The squared distance to a contour, for the points near it.
pub struct DistanceField {
    corner: (f32, f32),
    width: usize,
    cells: Vec<f32>,
}

impl DistanceField {
    pub fn of(knots: &[Knot]) -> DistanceField {
        let extent = |of: fn(&Knot) -> f32| {
            let low = knots.iter().map(of).fold(f32::MAX, f32::min).floor() - REACH.ceil() - 1.0;
            let high = knots.iter().map(of).fold(f32::MIN, f32::max) + REACH + 1.0;
            (low, ((high - low) * FINENESS) as usize + 1)
        };
        let ((left, width), (bottom, height)) = (extent(|knot| knot.x), extent(|knot| knot.y));
        let mut cells = vec![REACH * REACH; width * height];
        let near = |at: f32| ((at - REACH) * FINENESS) as usize..((at + REACH) * FINENESS) as usize;
        for index in 0..knots.len() {
            trace(knots, index, 0.3, |x, y, _| {
                let (x, y) = (x - left, y - bottom);
                for (row, column) in near(y).flat_map(|row| near(x).map(move |it| (row, it))) {
                    let (dx, dy) = (column as f32 / FINENESS - x, row as f32 / FINENESS - y);
                    let cell = &mut cells[row * width + column];
                    *cell = cell.min(dx * dx + dy * dy);
                }
            });
        }
        DistanceField { corner: (left, bottom), width, cells }
    }

    pub fn at(&self, x: f32, y: f32) -> f32 {
        let cell = |offset: f32| (offset * FINENESS + 0.5) as usize;
        let (column, row) = (cell(x - self.corner.0), cell(y - self.corner.1));
        let known = self.cells.get(row * self.width + column).filter(|_| column < self.width);
        known.copied().unwrap_or(REACH * REACH)
    }
}
