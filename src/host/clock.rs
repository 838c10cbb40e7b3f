//! The game's time: monotonic, and standing still while the process does.

use std::time::{Duration, Instant};

use crate::contest::Moment;
use crate::engine::Watch;

/// A wake-up later than this was not slow scheduling: the machine slept or the process was stopped.
const LONGEST_DELAY: Duration = Duration::from_secs(3);

pub struct Clock {
    reading: Duration,
    read_at: Instant,
}

impl Clock {
    pub fn starting_at(instant: Instant) -> Self {
        Self { reading: Duration::ZERO, read_at: instant }
    }

    /// How long to sleep from `instant` to wake at `due`.
    pub fn time_until(&self, due: Moment, instant: Instant) -> Duration {
        Duration::from_millis(due.millis()).saturating_sub(self.running_reading(instant))
    }

    /// The time at `instant`, for a game that asked to be woken by `due`. If that is long past,
    /// nobody could play meanwhile, and the time since the last reading does not count.
    pub fn read(&mut self, instant: Instant, due: Option<Moment>) -> Moment {
        let running = self.running_reading(instant);
        let expected = due.map(|due| Duration::from_millis(due.millis()).max(self.reading));
        if expected.is_none_or(|expected| running.saturating_sub(expected) <= LONGEST_DELAY) {
            self.reading = running;
        }
        self.read_at = instant;
        Moment::from_millis(self.reading.as_millis() as u64)
    }

    fn running_reading(&self, instant: Instant) -> Duration {
        self.reading + instant.saturating_duration_since(self.read_at)
    }
}

/// What `work` returns, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// Lets the engine keep to a time limit where nothing else can stop it.
pub struct Timer(Instant);

impl Timer {
    pub fn start() -> Timer {
        Timer(Instant::now())
    }
}

impl Watch for Timer {
    fn elapsed_millis(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock, and the instant that comes so many milliseconds after its start.
    fn clock() -> (Clock, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        (Clock::starting_at(start), move |millis| start + Duration::from_millis(millis))
    }

    fn due(millis: u64) -> Option<Moment> {
        Some(Moment::from_millis(millis))
    }

    #[test]
    fn early_punctual_and_slightly_late_wake_ups_count_in_full() {
        let (mut clock, at) = clock();
        assert_eq!(clock.read(at(400), due(1000)).millis(), 400);
        assert_eq!(clock.read(at(1000), due(1000)).millis(), 1000);
        assert_eq!(clock.read(at(5000), due(2000)).millis(), 5000);
    }

    #[test]
    fn a_suspension_costs_no_time_and_the_clock_then_runs_on() {
        let (mut clock, at) = clock();
        clock.read(at(400), due(1000));
        assert_eq!(clock.read(at(60_000), due(1000)).millis(), 400);
        let rest = clock.time_until(Moment::from_millis(1000), at(60_000));
        assert_eq!(rest, Duration::from_millis(600));
        assert_eq!(clock.read(at(60_600), due(1000)).millis(), 1000);
    }

    #[test]
    fn a_long_sleep_that_was_asked_for_counts() {
        let (mut clock, at) = clock();
        assert_eq!(clock.read(at(60_000), due(60_000)).millis(), 60_000);
        assert_eq!(clock.read(at(900_000), None).millis(), 900_000);
    }

    #[test]
    fn a_deadline_in_the_past_needs_no_sleep_and_does_not_stop_the_clock() {
        let (mut clock, at) = clock();
        clock.read(at(10_000), None);
        assert_eq!(clock.time_until(Moment::from_millis(0), at(10_000)), Duration::ZERO);
        assert_eq!(clock.read(at(10_005), due(0)).millis(), 10_005);
    }

    #[test]
    fn frequent_readings_lose_no_fractions() {
        let start = Instant::now();
        let mut clock = Clock::starting_at(start);
        let readings = (1..=1000).map(|n| clock.read(start + Duration::from_micros(700 * n), None));
        assert_eq!(readings.max().map(|moment| moment.millis()), Some(700));
    }
}
