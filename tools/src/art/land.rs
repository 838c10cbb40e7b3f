//! Mountains, rocks and the cloud between them.

use super::brush::{Brush, dab, spline};
use super::noise::{Rng, mix, ramp};
use super::plants::far_fir;
use super::sheet::{Area, Point, Sheet, between, distance};

/// A limestone tower.
#[derive(Clone, Copy)]
pub struct Peak {
    pub summit: Point,
    pub height: f32,
    /// Half the width at the foot.
    pub reach: f32,
    pub tone: f32,
    pub seed: u32,
}

impl Peak {
    /// From the left foot over the summit to the right foot.
    fn outline(&self, rng: &mut Rng) -> Vec<Point> {
        let lean = rng.spread(0.15);
        let mut flank = |side: f32| {
            let mut knots = Vec::new();
            let mut drop = rng.between(1.0, 4.0);
            let mut is_ledge = false;
            while drop < self.height {
                let t = drop / self.height;
                let girth = 0.66 * t.powf(0.45) + 0.34 * t * t + side * lean * t;
                let jut = if is_ledge { rng.between(0.0, 0.09) } else { rng.between(-0.09, 0.0) };
                let out = self.reach * (girth + jut * ramp(-0.1, 0.15, t));
                knots.push((self.summit.0 + side * out, self.summit.1 + drop));
                is_ledge = !is_ledge;
                let fall = if is_ledge { rng.between(3.0, 9.0) } else { rng.between(8.0, 34.0) };
                drop += fall * mix(0.5, 1.0, ramp(0.0, 0.25, t));
            }
            knots.push((self.summit.0 + side * self.reach, self.summit.1 + self.height));
            knots
        };
        let mut knots = flank(-1.0);
        knots.reverse();
        knots.push(self.summit);
        knots.extend(flank(1.0));
        weathered(&knots, 2.2, rng)
    }

    /// The tower with lesser crags stacked against it, each in front of the last.
    pub fn paint(&self, sheet: &mut Sheet) {
        sheet.rng = Rng::new(self.seed);
        let (x, top) = self.summit;
        let crags = (self.height / 42.0) as usize;
        sheet.in_mist(top + 0.5 * self.height, top + self.height, |sheet| {
            self.paint_crag(sheet);
            let mut side = sheet.rng.spread(1.0).signum();
            for index in 0..crags {
                let rng = &mut sheet.rng;
                let t = 0.13 + 0.55 * (index as f32 + rng.between(0.0, 0.6)) / crags as f32;
                let out = self.reach * t.sqrt() * rng.between(0.2, 0.7);
                let crag = Self {
                    summit: (x + side * out, top + t * self.height),
                    height: self.height * (1.0 - t),
                    reach: self.reach * rng.between(0.42, 0.62),
                    ..*self
                };
                crag.paint_crag(sheet);
                side = -side;
            }
        });
    }

    fn paint_crag(&self, sheet: &mut Sheet) {
        let outline = self.outline(&mut sheet.rng);
        let gullies = sheet.rng.noise();
        sheet.solid(&outline, |(x, y), depth| {
            let drop = y - self.summit.1;
            let across = (x - self.summit.0) / (self.reach * (0.25 + drop / self.height).sqrt());
            let streak = gullies.rough(across * 4.5, y / 48.0);
            let crown = ramp(85.0, 0.0, drop + 40.0 * streak);
            let rim = ramp(16.0, 0.0, depth + 10.0 * streak);
            let shadow = ramp(-0.3, 0.6, across + 0.5 * streak);
            self.tone * (0.12 + 0.36 * crown + 0.14 * rim + 0.27 * shadow)
        });
        hemp_fibres(sheet, &outline, self.summit.0, self.tone);
        contour(sheet, &outline, 1.0 + 1.9 * self.tone, self.tone * 1.15);
        self.paint_scrub(sheet, &outline);
    }

    /// Moss dots and tiny firs, wherever the outline is level enough to hold soil.
    fn paint_scrub(&self, sheet: &mut Sheet, outline: &[Point]) {
        for stretch in outline.chunks_exact(4) {
            let (from, to) = (stretch[0], stretch[3]);
            if (to.0 - from.0) < 0.9 * (to.1 - from.1).abs() {
                continue;
            }
            match sheet.rng.bits() % 7 {
                0..=3 => moss(sheet, stretch[1], 1.1 + 1.1 * self.tone, self.tone * 1.2),
                4 => {
                    let height = sheet.rng.between(10.0, 16.0) * self.tone.sqrt();
                    far_fir(sheet, (from.0, from.1 + 1.5), height, self.tone);
                }
                _ => {}
            }
        }
    }
}

/// Distant summits (left to right) joined in one pale wash, which is lost in mist at `foot`.
pub fn far_range(sheet: &mut Sheet, summits: &[Point], foot: f32, tone: f32) {
    const SKIRT: f32 = 130.0;
    let (crags, pooling) = (sheet.rng.noise(), sheet.rng.noise());
    let skyline = |x: f32| {
        let warped = x + 8.0 * crags.rough(x / 15.0, 0.0);
        let slopes = summits.iter().map(|&(centre, top)| {
            let out = (warped - centre) / (14.0 + 0.16 * (foot - top));
            mix(foot + 12.0, top, 1.0 / (1.0 + out.abs().powf(2.1)))
        });
        slopes.fold(foot, f32::min) + 5.0 * crags.rough(x / 8.0, 9.0)
    };
    let (left, right) = (summits[0].0 - SKIRT, summits[summits.len() - 1].0 + SKIRT);
    let top = summits.iter().map(|summit| summit.1).fold(foot, f32::min);
    sheet.in_mist(mix(top, foot, 0.3), foot, |sheet| {
        sheet.wash(Area::around(&[(left, top), (right, foot)], 5.0), |(x, y)| {
            let drop = y - skyline(x);
            let run = ramp(110.0, 0.0, drop + 30.0 * pooling.rough(x / 16.0, y / 70.0));
            tone * ramp(-1.0, 1.0, drop) * mix(0.45, 1.0, run)
        });
    });
}

/// A curve through the knots, chipped by up to `roughness` pixels.
pub fn weathered(knots: &[Point], roughness: f32, rng: &mut Rng) -> Vec<Point> {
    let (sideways, upwards) = (rng.noise(), rng.noise());
    let chip = |(x, y): Point| {
        let (u, v) = (x / 8.0, y / 8.0);
        (x + roughness * sideways.rough(u, v), y + roughness * upwards.rough(u, v))
    };
    spline(knots, 6).into_iter().map(chip).collect()
}

/// Draws an outline as a run of separate strokes, each pulled downhill.
pub fn contour(sheet: &mut Sheet, outline: &[Point], width: f32, tone: f32) {
    let mut start = 0;
    while start + 2 < outline.len() {
        let end = (start + 9 + sheet.rng.bits() as usize % 14).min(outline.len());
        let mut path = outline[start..end].to_vec();
        if path[0].1 > path[path.len() - 1].1 {
            path.reverse();
        }
        let pressure = sheet.rng.between(0.6, 1.35);
        Brush::new(width * pressure, tone * 0.92).dry(0.55).stroke(sheet, &path);
        start = end - 2;
    }
}

/// Long, slack texture strokes that echo the outline on the face inside it.
fn hemp_fibres(sheet: &mut Sheet, outline: &[Point], axis: f32, tone: f32) {
    for _ in 0..outline.len() / 6 {
        let rng = &mut sheet.rng;
        let count = 8 + rng.bits() as usize % 12;
        let start = rng.bits() as usize % (outline.len() - count);
        let inward = rng.between(0.08, 0.8);
        let sink = rng.between(3.0, 10.0) + 14.0 * inward;
        let echo = |&(x, y): &Point| (mix(x, axis, inward), y + sink);
        let mut path: Vec<_> = outline[start..start + count].iter().map(echo).collect();
        if path[0].1 > path[count - 1].1 {
            path.reverse();
        }
        let brush = if rng.bits().is_multiple_of(3) {
            Brush::new(rng.between(4.0, 7.0), tone * 0.22)
        } else {
            Brush::new(rng.between(0.9, 1.8), tone * rng.between(0.3, 0.6))
        };
        brush.dry(0.7).stroke(sheet, &path);
    }
}

fn moss(sheet: &mut Sheet, (x, y): Point, size: f32, tone: f32) {
    dab(sheet, (x, y + size), (size * 4.0, size * 2.6), tone * 0.3, 0.8);
    for _ in 0..3 + sheet.rng.bits() % 4 {
        let rng = &mut sheet.rng;
        let at = (x + rng.spread(size * 3.0), y + rng.between(-1.2, 2.4) * size);
        let radius = size * rng.between(0.6, 1.3);
        let tone = tone * rng.between(0.6, 1.0);
        dab(sheet, at, (radius * 1.25, radius * 0.8), tone, 0.3);
    }
}

/// A near boulder under the ridge `knots` (left to right), faceted with axe-cut strokes.
pub fn rock(sheet: &mut Sheet, knots: &[Point], tone: f32) {
    let mut corners = Vec::new();
    for pair in knots.windows(2) {
        let pieces = (distance(pair[0], pair[1]) / 13.0).ceil();
        for piece in 0..pieces as usize {
            let (x, y) = between(pair[0], pair[1], piece as f32 / pieces);
            corners.push((x + sheet.rng.spread(3.5), y + sheet.rng.spread(2.0)));
        }
    }
    corners.push(knots[knots.len() - 1]);
    let outline = weathered(&corners, 1.2, &mut sheet.rng);
    let foot = between(knots[0], knots[knots.len() - 1], 0.5);
    let top = knots.iter().map(|knot| knot.1).fold(foot.1, f32::min);
    let facets = sheet.rng.noise();
    // Lit on top and dark below, so that each boulder stands out from the one behind it.
    sheet.solid(&outline, |(x, y), _| {
        let facet = facets.rough((x - 0.4 * y) / 13.0, y / 34.0);
        let shade = ramp(2.0, 34.0, y - top + 20.0 * facet);
        tone * (0.22 + 0.28 * shade + 0.18 * ramp(0.0, 0.2, facet))
    });
    for &edge in outline.iter().step_by(7) {
        let rng = &mut sheet.rng;
        let from = between(edge, foot, rng.between(0.02, 0.25));
        let length = 0.3 * (foot.1 - from.1).max(10.0);
        let bend = (from.0 + rng.between(0.1, 0.6) * length, from.1 + 0.35 * length);
        let crack = [from, bend, (bend.0 + 0.1 * length, from.1 + length)];
        Brush::new(1.8, tone).dry(0.4).stroke(sheet, &crack);
        for cut in 0..3 {
            let (x, y) = between(bend, crack[2], cut as f32 / 3.0);
            let chop = [(x, y), (x + 0.3 * length, y + 0.4 * length)];
            Brush::new(5.0, tone * 0.55).dry(0.9).stroke(sheet, &chop);
        }
    }
    contour(sheet, &outline, 3.4 * tone, tone * 1.08);
    for &at in outline.iter().skip(5).step_by(19) {
        moss(sheet, at, 2.0, tone);
    }
}

/// A low spit of land on the water, from `left` to `right` at height `level`.
pub fn shoal(sheet: &mut Sheet, left: f32, right: f32, level: f32, tone: f32) {
    for _ in 0..5 {
        let rng = &mut sheet.rng;
        let inset = (right - left) * 0.3;
        let (from, to) = (left + rng.between(0.0, inset), right - rng.between(0.0, inset));
        let y = level + rng.spread(3.5);
        let knots = [(to, y), (mix(from, to, 0.5), y - rng.between(0.0, 2.5)), (from, y + 1.0)];
        Brush::new(rng.between(1.5, 5.0), tone * 0.6).dry(0.6).curve(sheet, &knots);
    }
}

/// A ribbon of bare paper that falls `height` pixels between dark, wet walls.
pub fn waterfall(sheet: &mut Sheet, lip: Point, height: f32) {
    let threads = sheet.rng.noise();
    let area = Area::around(&[lip, (lip.0, lip.1 + height)], 24.0);
    let past_edge = |(x, y): Point| {
        let t = (y - lip.1) / height;
        (x - lip.0 - 5.0 * ramp(0.25, 0.38, t)).abs() - mix(2.0, 7.5, t)
    };
    let begun = |y: f32| ramp(-3.0, 3.0, y - lip.1);
    sheet.in_mist(lip.1 + 0.6 * height, lip.1 + height + 10.0, |sheet| {
        sheet.wash(area, |at| {
            0.6 * ramp(-16.0, 10.0, at.1 - lip.1) * ramp(11.0, 0.0, past_edge(at))
        });
    });
    sheet.lift(area, |(x, y)| {
        let thread = 0.4 * ramp(0.1, 0.7, threads.at(x / 1.4, y / 40.0));
        begun(y) * ramp(0.6, -0.6, past_edge((x, y))) * (1.0 - thread)
    });
}

/// A bank of cloud, made of the paper that the ink leaves bare.
pub fn cloud(sheet: &mut Sheet, centre: Point, radii: Point) {
    let billows = sheet.rng.noise();
    sheet.lift(Area::around(&[centre], radii.0 * 1.5), |(x, y)| {
        let u = (x - centre.0) / radii.0;
        let v = (y - centre.1) / radii.1 + 0.9 * billows.rough(x / 42.0, y / 20.0);
        0.95 * ramp(1.3, 0.1, (u * u + v * v).sqrt())
    });
}
