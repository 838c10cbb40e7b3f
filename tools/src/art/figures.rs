//! The small things that give the land its scale: buildings, boats, birds and ripples.

use super::brush::{Brush, dab, placed, spline};
use super::noise::mix;
use super::sheet::{Point, Sheet};

/// A roof with upswept eaves, centred on `eaves` and narrowing to `ridge` at the top.
fn roof(sheet: &mut Sheet, eaves: Point, reach: f32, ridge: f32, rise: f32, tone: f32) {
    let tip = (reach, -0.22 * reach);
    let slope = [(ridge, -rise), (mix(ridge, reach, 0.42), -0.42 * rise), tip];
    let mut half = spline(&slope, 6);
    half.extend([(0.72 * reach, 0.4), (0.0, 0.6)]);
    let mirrored: Vec<_> = half.iter().rev().map(|&(x, y)| (-x, y)).collect();
    half.extend(mirrored);
    let shape = placed(&half, eaves, 1.0);
    sheet.solid(&shape, |_, _| tone * 0.8);
    Brush::new(1.0, tone).steady().stroke(sheet, &shape);
}

pub fn pagoda(sheet: &mut Sheet, (x, ground): Point, storeys: usize) {
    const STOREY: f32 = 8.0;
    let mut floor = ground;
    for storey in 0..storeys {
        let half = 6.2 - 0.7 * storey as f32;
        let walls = [(-half, 0.0), (-half, -STOREY), (half, -STOREY), (half, 0.0)];
        let walls = placed(&walls, (x, floor), 1.0);
        sheet.solid(&walls, |_, _| 0.2);
        Brush::new(1.2, 0.95).steady().stroke(sheet, &walls);
        dab(sheet, (x, floor - 2.4), (1.2, 2.0), 0.95, 0.2);
        let ridge = if storey + 1 == storeys { 0.4 } else { half - 1.5 };
        roof(sheet, (x, floor - 5.4), half + 5.5, ridge, 3.2 + (half - ridge) * 0.3, 1.0);
        floor -= STOREY;
    }
    Brush::new(1.5, 1.0).stroke(sheet, &[(x, floor), (x, floor - 9.0)]);
}

/// An open pavilion with someone seated in it.
pub fn pavilion(sheet: &mut Sheet, ground: Point) {
    let at = |shape: &[Point]| placed(shape, ground, 1.0);
    let timber = Brush::new(1.4, 0.95).steady();
    sheet.solid(&at(&[(-12.0, 0.0), (-12.0, -17.0), (12.0, -17.0), (12.0, 0.0)]), |_, _| 0.04);
    for x in [-12.0, -7.0, 7.0, 12.0] {
        timber.stroke(sheet, &at(&[(x, -17.0), (x, 0.0)]));
    }
    Brush::new(0.9, 0.9).steady().stroke(sheet, &at(&[(-14.0, -5.0), (14.0, -5.0)]));
    Brush::new(2.4, 0.95).steady().stroke(sheet, &at(&[(-17.0, 0.0), (17.0, 0.0)]));
    let (x, y) = ground;
    roof(sheet, (x, y - 16.0), 20.0, 0.6, 13.0, 1.0);
    dab(sheet, (x, y - 31.0), (1.4, 2.4), 1.0, 0.2);
    dab(sheet, (x, y - 4.0), (2.8, 4.0), 0.8, 0.2);
    dab(sheet, (x - 0.5, y - 9.5), (1.5, 1.6), 1.0, 0.2);
}

/// A sampan with a mat awning, and an angler in a straw hat at its bow.
pub fn fishing_boat(sheet: &mut Sheet, waterline: Point, scale: f32) {
    let at = |shape: &[Point]| placed(shape, waterline, scale);
    dab(sheet, (waterline.0, waterline.1 + 4.0), (30.0 * scale, 3.5), 0.3, 0.8);
    let awning = spline(&at(&[(0.0, -3.0), (3.0, -12.0), (16.0, -12.5), (21.0, -4.0)]), 6);
    sheet.solid(&awning, |_, _| 0.45);
    Brush::new(1.5, 1.0).steady().stroke(sheet, &awning);
    for x in [4.0, 8.5, 13.0] {
        Brush::new(1.0, 0.9).curve(sheet, &at(&[(x, -12.5), (x + 3.0, -8.5), (x + 4.0, -3.0)]));
    }
    let mut hull = spline(&at(&[(-33.0, -7.0), (-16.0, -3.6), (14.0, -3.8), (32.0, -9.0)]), 6);
    hull.extend(spline(&at(&[(31.0, -7.0), (18.0, 0.5), (-17.0, 0.8), (-32.0, -5.5)]), 6));
    sheet.solid(&hull, |_, _| 0.95);
    let cape = [(-21.0, -3.5), (-18.5, -12.5), (-14.5, -13.0), (-10.5, -3.5)];
    sheet.solid(&spline(&at(&cape), 4), |_, _| 0.85);
    sheet.solid(&at(&[(-23.5, -13.2), (-17.5, -18.8), (-10.5, -14.6)]), |_, _| 1.0);
    Brush::new(1.3, 1.0).curve(sheet, &at(&[(-18.0, -8.0), (-36.0, -20.0), (-54.0, -24.0)]));
    Brush::new(0.6, 0.7).steady().stroke(sheet, &at(&[(-53.5, -24.0), (-54.0, 2.0)]));
}

/// A far boat under one battened sail.
pub fn sail(sheet: &mut Sheet, waterline: Point, scale: f32, tone: f32) {
    let at = |shape: &[Point]| placed(shape, waterline, scale);
    let cloth = at(&[(-4.0, -4.0), (-3.0, -16.0), (3.0, -20.0), (6.0, -12.0), (6.0, -4.0)]);
    sheet.solid(&cloth, |(_, y), _| tone * if y.rem_euclid(3.5) < 1.0 { 0.9 } else { 0.5 });
    Brush::new(2.4 * scale, tone).curve(sheet, &at(&[(10.0, -3.0), (1.0, -1.0), (-11.0, -2.5)]));
}

/// A goose flying left. `beat` runs from -1, wings down, to 1, wings up.
pub fn goose(sheet: &mut Sheet, centre: Point, scale: f32, beat: f32) {
    let at = |shape: &[Point]| placed(shape, centre, scale);
    let wing = Brush::new(2.3 * scale, 1.0);
    wing.curve(sheet, &at(&[(0.0, 0.0), (3.0, -3.0 - beat), (9.5, -3.0 - 4.0 * beat)]));
    wing.curve(sheet, &at(&[(0.0, 0.0), (-3.0, -2.8 - beat), (-8.5, -1.5 - 4.0 * beat)]));
    Brush::new(2.2 * scale, 1.0).stroke(sheet, &at(&[(2.6, 0.4), (-4.2, 1.8)]));
}

/// Loose wavelets scattered within `radii` of `centre`.
pub fn ripples(sheet: &mut Sheet, centre: Point, radii: Point, count: usize, tone: f32) {
    for index in 0..count {
        let rng = &mut sheet.rng;
        let y = centre.1 + radii.1 * mix(-1.0, 1.0, (index as f32 + 0.5) / count as f32);
        let (x, step) = (centre.0 + rng.spread(radii.0), rng.between(5.0, 11.0));
        let swell = rng.between(0.4, 1.1);
        let knots = [(-2.5, 1.0), (-1.5, -1.0), (-0.5, 1.0), (0.5, -1.0), (1.5, 1.0), (2.5, 0.0)];
        let knots = knots.map(|(along, up)| (x + along * step, y + up * swell));
        Brush::new(1.3, tone * rng.between(0.6, 1.0)).curve(sheet, &knots);
    }
}
