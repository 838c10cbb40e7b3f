//! Calibrating a touch screen by tapping crosses. It has no board and takes no clicks, so it is no
//! [`super::Screen`]: the shell lays it over everything.

mod view;

use crate::contest::Moment;
use crate::seam::Tap;
use crate::settings::{Reading, SPAN, TouchMap, are_within};

const NEAR: i32 = SPAN / 8;
const FAR: i32 = SPAN - NEAR;
/// Clockwise, so that turning the picture only changes which corner is first. The last is a check.
const CROSSES: [[i32; 2]; 5] = [[NEAR, NEAR], [FAR, NEAR], [FAR, FAR], [NEAR, FAR], [SPAN / 2; 2]];
/// How far from its cross each tap may land under the new map. The fit spreads a corner's error
/// over all four.
const TOLERANCES: [u32; 5] = [250, 250, 250, 250, 400];
/// A tap this soon after the last, or this near to it, is a bounce or a double tap.
const BOUNCE_MILLIS: u64 = 250;
const SAME_SPOT: u32 = 150;
const PATIENCE_MILLIS: u64 = 15_000;
/// The news of success stays so long, which also keeps a double tap off the board.
const FAREWELL_MILLIS: u64 = 1000;

pub struct Calibration {
    readings: [Reading; CROSSES.len()],
    /// The index of the cross that is shown, or past the last after success.
    cross: usize,
    has_failed: bool,
    /// When that cross appeared.
    since: Moment,
}

impl Calibration {
    pub fn new(now: Moment) -> Calibration {
        Calibration { readings: Default::default(), cross: 0, has_failed: false, since: now }
    }

    fn is_done(&self) -> bool {
        self.cross == CROSSES.len()
    }

    pub fn ends_at(&self) -> Moment {
        self.since.plus_millis(if self.is_done() { FAREWELL_MILLIS } else { PATIENCE_MILLIS })
    }

    /// Gives the map after the last cross, or starts again if the taps do not agree on one.
    pub fn tap(&mut self, Tap { reading, quarter_turns }: Tap, now: Moment) -> Option<TouchMap> {
        let last = self.readings[..self.cross].last();
        if now.millis_since(self.since) < BOUNCE_MILLIS
            || last.is_some_and(|&last| are_within(last, reading, SAME_SPOT))
        {
            return None;
        }
        *self.readings.get_mut(self.cross)? = reading;
        (self.cross, self.since) = (self.cross + 1, now);
        if !self.is_done() {
            return None;
        }
        let map = agreed_map(self.readings, quarter_turns);
        if map.is_none() {
            (self.cross, self.has_failed) = (0, true);
        }
        map
    }
}

fn agreed_map(seen: [Reading; 5], quarter_turns: u8) -> Option<TouchMap> {
    // From the picture's top left to the panel's.
    let mut taps = seen;
    for corner in 0..4 {
        taps[(corner + usize::from(quarter_turns)) % 4] = seen[corner];
    }
    let map = TouchMap::fitted(taps.first_chunk()?, NEAR)?;
    let is_hit = |at: usize| are_within(map.apply(taps[at]), CROSSES[at], TOLERANCES[at]);
    (0..CROSSES.len()).all(is_hit).then_some(map)
}
