//! Moves an outline's knots onto a grid, and drops those that its shape can do without.
//!
//! A knot costs over a byte, and a face drawn for print has many more than a screen can show.

use happy_gomoku::unstable::gfx::{Knot, Outline};

use super::contour::{DistanceField, Point, REACH, halfway, points, trace};

/// How many units the curve may stray where a knot is dropped.
const TOLERANCE: f32 = 1.05;
const STEPS: [(f32, f32); 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];

/// The `grid` has so many units to the em.
pub fn simplified(outline: &Outline, grid: f32) -> Outline {
    let simplify = |contour: &Vec<Knot>| {
        let mut knots = scaled(contour, |ems| ems * grid);
        let (field, original) = (DistanceField::of(&knots), points(&knots, 1.0));
        drop_implied_knots(&mut knots, grid);
        knots = scaled(&knots, f32::round);
        drop_repeated_knots(&mut knots);
        // The knots that are missed least go first.
        for allowed in [0.6 * TOLERANCE, TOLERANCE] {
            thin_out(&mut knots, &field, &original, allowed);
        }
        scaled(&knots, |units| units / grid)
    };
    Outline { contours: outline.contours.iter().map(simplify).collect() }
}

/// The furthest that either contour strays from the other, in units of the `grid`, up to `REACH`.
#[cfg(test)]
pub fn distance_between(first: &[Knot], second: &[Knot], grid: f32) -> f32 {
    let [first, second] = [first, second].map(|knots| scaled(knots, |ems| ems * grid));
    let furthest = |from, to| {
        let field = DistanceField::of(to);
        points(from, 1.0).into_iter().map(|(x, y)| field.at(x, y)).fold(0.0, f32::max)
    };
    furthest(&first, &second).max(furthest(&second, &first)).sqrt()
}

fn scaled(knots: &[Knot], scale: impl Fn(f32) -> f32) -> Vec<Knot> {
    knots.iter().map(|knot| Knot { x: scale(knot.x), y: scale(knot.y), ..*knot }).collect()
}

/// TrueType implies an on-curve point halfway between two control points, so it need not be stored.
fn drop_implied_knots(knots: &mut Vec<Knot>, grid: f32) {
    let count = knots.len();
    let needed = |index: &usize| {
        let [before, knot, after] = [count - 1, 0, 1].map(|n| knots[(index + n) % count]);
        let miss = (before.x + after.x - 2.0 * knot.x).hypot(before.y + after.y - 2.0 * knot.y);
        !knot.on_curve || before.on_curve || after.on_curve || miss > 0.004 * grid
    };
    *knots = (0..count).filter(needed).map(|index| knots[index]).collect();
}

/// Knots that fall on one point of the grid would leave no direction in which to thicken.
fn drop_repeated_knots(knots: &mut Vec<Knot>) {
    knots.dedup_by(|knot, kept| {
        let is_repeated = (knot.x, knot.y) == (kept.x, kept.y);
        kept.on_curve |= is_repeated;
        is_repeated
    });
}

fn thin_out(knots: &mut Vec<Knot>, field: &DistanceField, original: &[Point], allowed: f32) {
    let mut index = 0;
    while index < knots.len() && knots.len() > 4 {
        let count = knots.len();
        let (first, second) = (knots[index], knots[(index + 1) % count]);
        let merged = Knot { on_curve: false, ..halfway(first, second) };
        let rounded = Knot { x: merged.x.round(), y: merged.y.round(), ..merged };
        let trials = [first, second, rounded].map(|kept| {
            let mut trial = knots.clone();
            trial[(index + 1) % count] = kept;
            trial.remove(index);
            (settle(&mut trial, index + count - 2, 3, field), trial)
        });
        // A curve that stays near the original may still have cut a part of it off.
        let changed: Vec<_> =
            (0..6).map(|step| knots[(index + 2 * count - 2 + step) % count]).collect();
        let fitting = trials.into_iter().filter(|(error, trial)| {
            error.worst <= allowed * allowed && passes_by(trial, original, &changed, allowed)
        });
        match fitting.min_by(|a, b| a.0.sum.total_cmp(&b.0.sum)) {
            Some((_, trial)) => *knots = trial,
            None => index += 1,
        }
    }
}

/// Whether the contour comes near each of the `targets` that lie around the `changed` knots.
fn passes_by(knots: &[Knot], targets: &[Point], changed: &[Knot], allowed: f32) -> bool {
    let bounds = |of: fn(&Knot) -> f32| {
        let values = changed.iter().map(of);
        (values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max))
    };
    let ((left, right), (bottom, top)) = (bounds(|knot| knot.x), bounds(|knot| knot.y));
    let is_around = |&(x, y): &Point, margin: f32| {
        (left - margin..=right + margin).contains(&x)
            && (bottom - margin..=top + margin).contains(&y)
    };
    let mut curve = points(knots, 0.5);
    curve.retain(|point| is_around(point, REACH + allowed));
    let mut targets = targets.iter().filter(|target| is_around(target, REACH));
    targets.all(|(x, y)| {
        curve.iter().any(|it| (it.0 - x).powi(2) + (it.1 - y).powi(2) <= allowed * allowed)
    })
}

/// Squared distances from the original.
#[derive(Clone, Copy, Default)]
struct Error {
    sum: f32,
    worst: f32,
}

/// Nudges `count` knots from `first` on while that helps, and gives the error around them.
fn settle(knots: &mut [Knot], first: usize, count: usize, field: &DistanceField) -> Error {
    let length = knots.len();
    let mut has_moved = true;
    for _ in 0..8 {
        if !std::mem::take(&mut has_moved) {
            break;
        }
        for index in first..first + count {
            let mut least = error_around(knots, index, 1, field).sum;
            for (dx, dy) in STEPS {
                let old = knots[index % length];
                knots[index % length] = Knot { x: old.x + dx, y: old.y + dy, ..old };
                let sum = error_around(knots, index, 1, field).sum;
                if sum < least {
                    (least, has_moved) = (sum, true);
                } else {
                    knots[index % length] = old;
                }
            }
        }
    }
    error_around(knots, first, count, field)
}

/// Of the part of the curve that `count` knots from `first` on have a say in.
fn error_around(knots: &[Knot], first: usize, count: usize, field: &DistanceField) -> Error {
    let mut error = Error::default();
    for index in first + knots.len() - 1..=first + knots.len() + count {
        let [knot, next] = [index, index + 1].map(|index| knots[index % knots.len()]);
        if (knot.x, knot.y) == (next.x, next.y) {
            return Error { sum: f32::MAX, worst: f32::MAX };
        }
        trace(knots, index, 1.5, |x, y, length| {
            let distance = field.at(x, y);
            error.sum += distance * distance * length;
            error.worst = error.worst.max(distance);
        });
    }
    error
}
