//! Pines near and far, and reeds.

use std::f32::consts::PI;

use super::brush::{Brush, dab};
use super::land::{contour, weathered};
use super::noise::{mix, ramp};
use super::sheet::{Point, Sheet, between, distance};

/// A tree too far off to be more than a stem and a few level touches.
pub fn far_fir(sheet: &mut Sheet, (x, y): Point, height: f32, tone: f32) {
    Brush::new(1.1, tone).stroke(sheet, &[(x, y), (x, y - height)]);
    let tiers = (height / 2.8) as usize;
    for tier in 0..tiers {
        let t = tier as f32 / tiers as f32;
        let at = (x + sheet.rng.spread(0.7), y - height * mix(0.92, 0.18, t));
        dab(sheet, at, (height * mix(0.1, 0.33, t), 1.0), tone * 0.85, 0.4);
    }
}

/// A pine's trunk along `knots`, tapering from `girth` at the root, with scaly bark.
pub fn trunk(sheet: &mut Sheet, knots: &[Point], girth: f32) {
    let spine = weathered(knots, 1.6, &mut sheet.rng);
    let burls = sheet.rng.noise();
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (index, near) in spine.windows(3).enumerate() {
        let t = index as f32 / spine.len() as f32;
        let flare = 0.5 * ramp(0.12, 0.0, t) + 0.2 * burls.at(t * 16.0, 0.0);
        let half = 0.5 * girth * (mix(1.0, 0.22, t) + flare) / distance(near[0], near[2]);
        let normal = ((near[2].1 - near[0].1) * half, (near[0].0 - near[2].0) * half);
        left.push((near[1].0 + normal.0, near[1].1 + normal.1));
        right.push((near[1].0 - normal.0, near[1].1 - normal.1));
    }
    let body: Vec<_> = left.iter().chain(right.iter().rev()).copied().collect();
    sheet.solid(&body, |_, depth| mix(0.85, 0.4, ramp(0.0, 5.0, depth)));
    for (&one, &other) in left.iter().zip(&right) {
        let size = distance(one, other) * 0.2;
        let (x, y) = between(one, other, sheet.rng.between(0.25, 0.75));
        let scale = [(x - size, y - size), (x, y + size * 0.6), (x + size, y - size * 0.6)];
        Brush::new(1.3, 0.9).curve(sheet, &scale);
    }
    contour(sheet, &left, 2.2, 1.08);
    contour(sheet, &right, 2.8, 1.08);
}

/// A crooked bough that ends in a flat crown of needles, `reach` pixels to either side.
pub fn bough(sheet: &mut Sheet, knots: &[Point], reach: f32) {
    let path = weathered(knots, 2.4, &mut sheet.rng);
    Brush::new(2.4 + reach * 0.07, 1.0).dry(0.25).stroke(sheet, &path);
    let (x, y) = knots[knots.len() - 1];
    let fork = path[path.len() - 5];
    dab(sheet, (x, y - 7.0), (reach * 1.2, 9.0), 0.36, 0.7);
    let tufts = (reach * 0.45) as usize;
    for tuft in 0..tufts {
        let across = mix(-1.0, 1.0, tuft as f32 / (tufts - 1) as f32);
        let rise = (tuft % 2) as f32 * 8.0 * (1.0 - across * across) + sheet.rng.between(0.0, 3.0);
        let at = (x + across * reach, y - rise);
        if tuft % 4 == 0 {
            let elbow = between(fork, at, 0.55);
            Brush::new(1.6, 0.9).curve(sheet, &[fork, (elbow.0, elbow.1 + 2.5), at]);
        }
        needles(sheet, at, across * 0.35);
    }
}

fn needles(sheet: &mut Sheet, (x, y): Point, tilt: f32) {
    const COUNT: usize = 9;
    dab(sheet, (x, y - 2.5), (7.0, 4.0), 0.3, 0.7);
    for needle in 0..COUNT {
        let share = needle as f32 / (COUNT - 1) as f32;
        let angle = tilt + PI * mix(-0.46, 0.46, share) + sheet.rng.spread(0.08);
        let length = sheet.rng.between(8.5, 11.5);
        let tip = (x + length * angle.sin(), y - 0.85 * length * angle.cos());
        Brush::new(0.9, 0.95).stroke(sheet, &[(x, y), tip]);
    }
}

/// A clump of reeds, all bowing left before the same wind.
pub fn reeds(sheet: &mut Sheet, root: Point, stems: usize, tallest: f32) {
    for _ in 0..stems {
        let rng = &mut sheet.rng;
        let (x, y) = (root.0 + rng.spread(2.0 * stems as f32), root.1 + rng.spread(3.0));
        let height = tallest * rng.between(0.5, 1.0);
        let bow = height * rng.between(-0.4, 0.1);
        let tone = rng.between(0.55, 1.0);
        let on_stem = |t: f32| (x + bow * t * t, y - height * t);
        Brush::new(1.4, tone).curve(sheet, &[0.0, 0.35, 0.7, 1.0].map(on_stem));
        for (t, side) in [(0.35, -1.0), (0.52, 0.7), (0.7, -0.9)] {
            let (x, y) = on_stem(t + sheet.rng.spread(0.08));
            let length = side * sheet.rng.between(9.0, 18.0);
            let droop = sheet.rng.between(-9.0, 1.0);
            let leaf = [(x, y), (x + 0.45 * length, y - 5.5), (x + length, y + droop)];
            Brush::new(1.8, tone).curve(sheet, &leaf);
        }
        let (x, y) = on_stem(0.97);
        let plume = [(x, y), (x - 3.0, y - 5.0), (x - 10.0, y - 6.0)];
        Brush::new(3.4, tone * 0.6).dry(0.6).curve(sheet, &plume);
    }
}
