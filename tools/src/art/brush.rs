//! Marks of the brush: strokes that swell, thin and run dry, and dabs.

use std::collections::BTreeMap;

use super::noise::{mix, ramp};
use super::sheet::{Area, Point, Sheet, between, distance};

#[derive(Clone, Copy)]
pub struct Brush {
    width: f32,
    tone: f32,
    dryness: f32,
    /// The width at the stroke's end, as a share of `width`.
    tail: f32,
    unevenness: f32,
}

impl Brush {
    /// A loaded brush that presses unevenly and lifts to a point.
    pub const fn new(width: f32, tone: f32) -> Self {
        Self { width, tone, dryness: 0.0, tail: 0.15, unevenness: 0.6 }
    }

    /// Lets the hairs part, so that paper shows in streaks; from 0 to 1.
    pub const fn dry(self, dryness: f32) -> Self {
        Self { dryness, ..self }
    }

    /// Keeps the pressure nearly level, for things that people built.
    pub const fn steady(self) -> Self {
        Self { tail: 0.8, unevenness: 0.15, ..self }
    }

    /// Paints a smooth curve through the knots.
    pub fn curve(self, sheet: &mut Sheet, knots: &[Point]) {
        self.stroke(sheet, &spline(knots, 8));
    }

    /// Paints along the path, keeping its corners.
    pub fn stroke(self, sheet: &mut Sheet, path: &[Point]) {
        let (pressure, hairs) = (sheet.rng.noise(), sheet.rng.noise());
        let length: f32 = path.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
        let radius = |along: f32| {
            let t = along / length;
            let attack = mix(self.tail.max(0.45), 1.0, ramp(0.0, 0.15, t));
            let release = mix(1.0, self.tail, ramp(0.4, 1.0, t));
            let press = 1.0 + self.unevenness * pressure.rough(along / 11.0, 0.0);
            0.5 * self.width * attack * release * press
        };
        // Segments overlap at the joints, so each sample takes only its heaviest mark.
        let mut marks = BTreeMap::new();
        let mut travelled = 0.0;
        for pair in path.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let span = distance(from, to).max(1e-3);
            let heading = ((to.0 - from.0) / span, (to.1 - from.1) / span);
            for (index, at) in Area::around(pair, self.width + 0.5).samples() {
                let offset = (at.0 - from.0, at.1 - from.1);
                let forward = (offset.0 * heading.0 + offset.1 * heading.1).clamp(0.0, span);
                let along = travelled + forward;
                let gap = distance(at, between(from, to, forward / span));
                let cover = ramp(0.4, -0.4, gap - radius(along));
                if cover > 0.0 {
                    let across = offset.0 * heading.1 - offset.1 * heading.0;
                    let parted = ramp(-0.3, 0.5, hairs.at(along / 9.0, across / 1.1));
                    let spent = self.dryness * mix(0.5, 1.0, along / length);
                    let mark = &mut marks.entry(index).or_insert((at, 0.0f32)).1;
                    *mark = mark.max(cover * (1.0 - parted * spent));
                }
            }
            travelled += span;
        }
        for (index, (at, mark)) in marks {
            sheet.deposit(index, at, mark * self.tone);
        }
    }
}

/// An oval touch of the brush. `bleed`, from 0 to 1, is how much of it is soft edge.
pub fn dab(sheet: &mut Sheet, centre: Point, radii: Point, tone: f32, bleed: f32) {
    let fibres = sheet.rng.noise();
    let corners = [-1.4, 1.4].map(|reach| (centre.0 + reach * radii.0, centre.1 + reach * radii.1));
    sheet.wash(Area::around(&corners, 0.5), |(x, y)| {
        let (u, v) = ((x - centre.0) / radii.0, (y - centre.1) / radii.1);
        let reach = distance((0.0, 0.0), (u, v)) + 0.25 * fibres.at(u * 1.6, v * 1.6);
        tone * ramp(1.1, 1.0 - bleed, reach)
    });
}

/// A Catmull-Rom curve through the knots, with `steps` points to each span.
pub fn spline(knots: &[Point], steps: usize) -> Vec<Point> {
    let last = knots.len() - 1;
    let mut path = Vec::new();
    for span in 0..last {
        let near = [span.saturating_sub(1), span, span + 1, (span + 2).min(last)].map(|k| knots[k]);
        for step in 0..steps {
            let t = step as f32 / steps as f32;
            let blend = |[a, b, c, d]: [f32; 4]| {
                let cubic = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
                b + 0.5 * t * (c - a + t * cubic)
            };
            path.push((blend(near.map(|p| p.0)), blend(near.map(|p| p.1))));
        }
    }
    path.push(knots[last]);
    path
}

/// Moves a shape drawn about the origin to `anchor`, at `scale`.
pub fn placed(shape: &[Point], anchor: Point, scale: f32) -> Vec<Point> {
    shape.iter().map(|(x, y)| (anchor.0 + x * scale, anchor.1 + y * scale)).collect()
}
