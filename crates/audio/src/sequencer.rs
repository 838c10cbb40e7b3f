//! Plays the piece over and over. Only the place in the score goes back to the start, so the
//! last notes ring on into the first.

use super::guzheng::Guzheng;
use super::performance::{Performance, perform};
use super::room::Room;
use super::score::PIECE;

/// Keeps the music well under the effects.
const LEVEL: f32 = 0.34;

pub struct Sequencer {
    rate: u32,
    performance: Performance,
    guzheng: Guzheng,
    room: Room,
    /// Of the piece, in frames.
    length: u32,
    frame: u32,
    next_pluck: usize,
    /// The frame of the next pluck, or else the end.
    next_event: u32,
}

impl Sequencer {
    /// Takes some milliseconds, and all the memory that playing needs.
    pub fn new(rate: u32) -> Option<Sequencer> {
        let (rate, performance) = (rate.max(1), perform(&PIECE));
        Some(Sequencer {
            rate,
            length: frames(performance.seconds, rate),
            performance,
            guzheng: Guzheng::new(rate)?,
            room: Room::new(rate),
            frame: 0,
            next_pluck: 0,
            next_event: 0,
        })
    }

    pub(super) fn next_level(&mut self) -> f32 {
        if self.frame == self.next_event {
            self.pluck_what_is_due();
        }
        let level = self.guzheng.next_level(self.next_event - self.frame);
        self.frame += 1;
        if self.frame == self.length {
            (self.frame, self.next_pluck, self.next_event) = (0, 0, 0);
        }
        LEVEL * self.room.pass(level)
    }

    fn pluck_what_is_due(&mut self) {
        self.next_event = self.length;
        while let Some(&(time, pluck)) = self.performance.plucks.get(self.next_pluck) {
            let due = frames(time, self.rate);
            if due > self.frame {
                self.next_event = due.min(self.length);
                return;
            }
            self.guzheng.pluck(pluck);
            self.next_pluck += 1;
        }
    }
}

fn frames(seconds: f32, rate: u32) -> u32 {
    (f64::from(seconds) * f64::from(rate)).ceil() as u32
}

#[cfg(test)]
mod tests {
    use super::super::guzheng::tests::energy;
    use super::*;

    const RATE: u32 = 16_000;

    fn one_round(sequencer: &mut Sequencer) -> Vec<f32> {
        let mut levels = vec![sequencer.next_level()];
        while sequencer.frame != 0 {
            levels.push(sequencer.next_level());
        }
        levels
    }

    fn peak(levels: &[f32]) -> f32 {
        levels.iter().fold(0.0, |most, level| level.abs().max(most))
    }

    #[test]
    fn the_last_notes_ring_on_into_the_next_round() {
        let mut sequencer = Sequencer::new(RATE).unwrap();
        let (first, second) = (one_round(&mut sequencer), one_round(&mut sequencer));
        // The same music, if it had ended instead.
        let mut ending = Sequencer::new(RATE).unwrap();
        one_round(&mut ending);
        ending.performance.plucks.clear();
        let tail: Vec<_> = (0..RATE / 2).map(|_| ending.next_level()).collect();
        let (before, after) = (&first[first.len() - 1600..], &tail[..1600]);
        assert!(peak(after) > 0.005 && peak(after) > 0.7 * peak(before), "{}", peak(after));
        let steps = |levels: &[f32]| levels.windows(2).map(|w| w[1] - w[0]).collect::<Vec<_>>();
        assert!((second[0] - before[1599]).abs() <= peak(&steps(before)));
        // The bass string is plucked again, which stops its old note and no other.
        let error: Vec<_> = (0..tail.len()).map(|i| second[i] - first[i] - tail[i]).collect();
        assert!(peak(&error) < 0.3 * peak(&tail), "{} of {}", peak(&error), peak(&tail));
    }

    #[test]
    fn the_music_never_stops_and_leaves_room_for_the_effects() {
        let levels = one_round(&mut Sequencer::new(RATE).unwrap());
        assert!((0.2..0.4).contains(&peak(&levels)), "{}", peak(&levels));
        assert!(levels.chunks_exact(RATE as usize / 4).all(|part| peak(part) > 0.005));
    }

    #[test]
    fn what_is_heard_is_pentatonic() {
        let mut classes = [0.0; 12];
        for part in one_round(&mut Sequencer::new(RATE).unwrap()).chunks(RATE as usize / 2) {
            (36..96).for_each(|note| classes[note % 12] += energy(part, RATE, note as f64));
        }
        let total: f64 = classes.iter().sum();
        for (class, energy) in classes.into_iter().enumerate() {
            // Overtones and bends put a little on the other notes.
            let expected = if [2, 4, 6, 9, 11].contains(&class) { 0.08..0.4 } else { 0.0..0.03 };
            assert!(expected.contains(&(energy / total)), "{class}: {}", energy / total);
        }
    }
}
