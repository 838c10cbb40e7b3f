//! The readings of one touch. A resistive panel's go astray while the finger lands and lifts.

use crate::settings::Reading;

/// Enough to outvote two stray readings at either end.
const RECENT: usize = 5;
const KEPT: usize = 32;

#[derive(Default)]
pub struct Contact(Vec<Reading>);

impl Contact {
    pub fn add(&mut self, reading: Reading) {
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push(reading);
    }

    pub fn is_landing(&self) -> bool {
        (1..RECENT).contains(&self.0.len())
    }

    /// Where the finger is now.
    pub fn recent(&self) -> Option<Reading> {
        steady(&self.0[self.0.len().saturating_sub(RECENT)..])
    }

    /// Where it has mostly been.
    pub fn overall(&self) -> Option<Reading> {
        steady(&self.0)
    }
}

/// The median along each axis, without the first and the last reading if others are left.
fn steady(readings: &[Reading]) -> Option<Reading> {
    let inner = match readings {
        [_, inner @ .., _] if !inner.is_empty() => inner,
        _ => return readings.last().copied(),
    };
    // Counting takes far less code than sorting.
    let median = |axis: usize| {
        let values = || inner.iter().map(|reading| reading[axis]);
        values().filter(|&it| 2 * values().filter(|&other| other <= it).count() > inner.len()).min()
    };
    Some([median(0)?, median(1)?])
}
