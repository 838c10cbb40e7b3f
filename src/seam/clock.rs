//! The game's time: monotonic, and standing still while the host does.

use std::time::Duration;

use crate::contest::Moment;

/// A wake-up later than this was not slow scheduling: the machine slept or the process was stopped.
const LONGEST_DELAY: Duration = Duration::from_secs(3);

/// Every `instant` is a reading of the host's own clock, from any origin.
#[derive(Default)]
pub struct Clock {
    reading: Duration,
    read_at: Duration,
}

impl Clock {
    /// The time from the last reading to `instant` does not count.
    pub fn skip_to(&mut self, instant: Duration) {
        self.read_at = instant;
    }

    /// How long to sleep from `instant` to wake at `due`.
    pub fn time_until(&self, due: Moment, instant: Duration) -> Duration {
        Duration::from_millis(due.millis()).saturating_sub(self.running_reading(instant))
    }

    /// The time at `instant`, for a game that asked to be woken by `due`. If that is long past,
    /// nobody could play meanwhile, and the time since the last reading does not count.
    pub fn read(&mut self, instant: Duration, due: Option<Moment>) -> Moment {
        let running = self.running_reading(instant);
        let expected = due.map(|due| Duration::from_millis(due.millis()).max(self.reading));
        if expected.is_none_or(|expected| running.saturating_sub(expected) <= LONGEST_DELAY) {
            self.reading = running;
        }
        self.read_at = instant;
        Moment::from_millis(self.reading.as_millis() as u64)
    }

    fn running_reading(&self, instant: Duration) -> Duration {
        self.reading + instant.saturating_sub(self.read_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock, and the instant that comes so many milliseconds after its start.
    fn clock() -> (Clock, impl Fn(u64) -> Duration) {
        (Clock::default(), Duration::from_millis)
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
    fn skipped_time_does_not_count() {
        let (mut clock, at) = clock();
        clock.read(at(400), None);
        clock.skip_to(at(900));
        assert_eq!(clock.read(at(1000), None).millis(), 500);
    }

    #[test]
    fn frequent_readings_lose_no_fractions() {
        let mut clock = Clock::default();
        let readings = (1..=1000).map(|n| clock.read(Duration::from_micros(700 * n), None));
        assert_eq!(readings.max().map(|moment| moment.millis()), Some(700));
    }
}
