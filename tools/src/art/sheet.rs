//! The paper: how much ink lies at each point, and the washes that change it.

use super::noise::{Noise, Rng, mix, ramp};

/// A position in the picture's pixels, y downwards.
pub type Point = (f32, f32);

pub const SIDE: usize = 700;
/// Samples per pixel each way, so that hair-thin strokes keep their shape.
const FINENESS: usize = 2;
const SAMPLES: usize = SIDE * FINENESS;

pub fn between(from: Point, to: Point, share: f32) -> Point {
    (mix(from.0, to.0, share), mix(from.1, to.1, share))
}

pub fn distance(from: Point, to: Point) -> f32 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

/// The samples of a rectangle of the sheet.
#[derive(Clone, Copy)]
pub struct Area {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Area {
    pub fn around(points: &[Point], margin: f32) -> Self {
        let span = |axis: fn(&Point) -> f32| {
            let sample = |at: f32| ((at * FINENESS as f32) as usize).min(SAMPLES);
            let low = sample(points.iter().map(axis).fold(f32::MAX, f32::min) - margin);
            let high = sample(points.iter().map(axis).fold(f32::MIN, f32::max) + margin + 1.0);
            (low, high.saturating_sub(low))
        };
        let ((left, width), (top, height)) = (span(|p| p.0), span(|p| p.1));
        Self { left, top, width, height }
    }

    /// Each sample's index in the sheet, and its position.
    pub fn samples(self) -> impl Iterator<Item = (usize, Point)> {
        (self.top..self.top + self.height).flat_map(move |row| {
            (self.left..self.left + self.width)
                .map(move |column| (row * SAMPLES + column, (centre(column), centre(row))))
        })
    }

    /// How far inside the polygon each sample lies, in pixels; 0 outside.
    fn depths(self, polygon: &[Point]) -> Vec<f32> {
        let width = self.width;
        let mut depths = Vec::with_capacity(width * self.height);
        for y in (self.top..self.top + self.height).map(centre) {
            let crossings: Vec<f32> = (polygon.iter().zip(polygon.iter().cycle().skip(1)))
                .filter(|(a, b)| (a.1 <= y) != (b.1 <= y))
                .map(|(a, b)| mix(a.0, b.0, (y - a.1) / (b.1 - a.1)))
                .collect();
            depths.extend((self.left..self.left + width).map(centre).map(|x| {
                let inside = crossings.iter().filter(|&&crossing| crossing < x).count() % 2 == 1;
                if inside { SIDE as f32 } else { 0.0 }
            }));
        }
        // A chamfer distance transform: one sweep, then the same on the picture turned over.
        let straight = 1.0 / FINENESS as f32;
        let slant = straight * std::f32::consts::SQRT_2;
        for _ in 0..2 {
            for index in 0..depths.len() {
                let (left, right) = (index % width > 0, index % width + 1 < width);
                let above = index >= width;
                for (exists, back, step) in [
                    (left, 1, straight),
                    (above, width, straight),
                    (above && left, width + 1, slant),
                    (above && right, width - 1, slant),
                ] {
                    if exists {
                        depths[index] = depths[index].min(depths[index - back] + step);
                    }
                }
            }
            depths.reverse();
        }
        depths
    }
}

fn centre(sample: usize) -> f32 {
    (sample as f32 + 0.5) / FINENESS as f32
}

pub struct Sheet {
    ink: Vec<f32>,
    /// The heights between which whatever is painted now fades away.
    mist: Option<(f32, f32)>,
    billows: Noise,
    pub rng: Rng,
}

impl Sheet {
    pub fn new(seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        Self { ink: vec![0.0; SAMPLES * SAMPLES], mist: None, billows: rng.noise(), rng }
    }

    /// Runs `paint` with everything fading out from height `clear` down to `lost`.
    pub fn in_mist(&mut self, clear: f32, lost: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.mist.replace((clear, lost));
        paint(self);
        self.mist = outer;
    }

    fn visibility(&self, (x, y): Point) -> f32 {
        self.mist.map_or(1.0, |(clear, lost)| {
            let drift = (self.billows.rough(x / 70.0, y / 26.0) + 0.6) * 0.25 * (lost - clear);
            ramp(lost, clear, y + drift)
        })
    }

    /// Lays ink over what is there, which darkens but never passes full black.
    pub fn deposit(&mut self, index: usize, at: Point, amount: f32) {
        if amount > 0.0 {
            let amount = amount.min(1.0) * self.visibility(at);
            self.ink[index] = mix(self.ink[index], 1.0, amount);
        }
    }

    pub fn wash(&mut self, area: Area, tone: impl Fn(Point) -> f32) {
        for (index, at) in area.samples() {
            self.deposit(index, at, tone(at));
        }
    }

    /// Takes ink away, where a painter would have left the paper bare.
    pub fn lift(&mut self, area: Area, share: impl Fn(Point) -> f32) {
        for (index, at) in area.samples() {
            self.ink[index] *= 1.0 - share(at).clamp(0.0, 1.0);
        }
    }

    /// Paints a solid that hides what is behind it. `tone` gets a point and its depth inside.
    pub fn solid(&mut self, polygon: &[Point], tone: impl Fn(Point, f32) -> f32) {
        let area = Area::around(polygon, 1.0);
        for ((index, at), depth) in area.samples().zip(area.depths(polygon)) {
            if depth > 0.0 {
                let seen = self.visibility(at);
                let own = tone(at, depth).clamp(0.0, 1.0) * seen;
                self.ink[index] = mix(self.ink[index], own, ramp(0.0, 0.5, seen));
            }
        }
    }

    /// Mirrors what stands above the shore at `level` into rippling water below it.
    pub fn reflect(&mut self, level: f32, reach: f32, strength: f32) {
        let ripples = self.rng.noise();
        for (index, (x, y)) in
            Area::around(&[(0.0, level), (SIDE as f32, level + reach)], 0.0).samples()
        {
            let below = y - level;
            let sway = ripples.at(x / 40.0, y / 3.4) * (1.0 + below * 0.08);
            let sample = |at: f32| ((at * FINENESS as f32) as usize).min(SAMPLES - 1);
            let source = self.ink[sample(level - 1.0 - below * 1.5) * SAMPLES + sample(x + sway)];
            self.deposit(index, (x, y), source * strength * ramp(reach, 0.0, below));
        }
    }

    /// The mean ink of one pixel, from 0 to 1.
    pub fn pixel(&self, x: usize, y: usize) -> f32 {
        let rows = (y * FINENESS..).take(FINENESS);
        let samples = rows.flat_map(|row| &self.ink[row * SAMPLES + x * FINENESS..][..FINENESS]);
        samples.sum::<f32>() / (FINENESS * FINENESS) as f32
    }
}
