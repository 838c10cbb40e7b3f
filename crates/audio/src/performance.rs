//! Turns the score into plucks, with the uneven time and touch of a player.

use super::guzheng::{Pluck, Press, STRINGS};
use super::score::Phrase;

/// The string of the note `1`.
const TONIC: i32 = 10;
const TREMOLO_SECONDS: f32 = 0.078;
const GLISSANDO_STRINGS: i32 = 8;

pub struct Performance {
    /// Each with its time in seconds, in order.
    pub plucks: Vec<(f32, Pluck)>,
    pub seconds: f32,
}

/// A written note. Its times are in beats.
struct Note {
    start: f32,
    end: f32,
    string: i32,
    signs: &'static str,
}

/// The notes of one hand, and how many beats they fill.
fn read(hand: &'static str) -> (Vec<Note>, f32) {
    let starts_slot = |c: char| c == '-' || c.is_ascii_digit();
    let (mut notes, mut beat) = (Vec::<Note>::new(), 0.0);
    for word in hand.split_ascii_whitespace().filter(|&word| word != "|") {
        let share = 1.0 / word.matches(starts_slot).count() as f32;
        for (slot, signs) in word.matches(starts_slot).zip(word.split(starts_slot).skip(1)) {
            if let Some(degree) = "12356".bytes().position(|name| slot.as_bytes() == [name]) {
                let count = |mark| signs.bytes().filter(|&sign| sign == mark).count() as i32;
                let string = TONIC + degree as i32 + 5 * (count(b'\'') - count(b','));
                notes.push(Note { start: beat, end: beat, string, signs });
            }
            beat += share;
            if let Some(note) = notes.last_mut() {
                note.end = beat;
            }
        }
    }
    (notes, beat)
}

#[derive(Default)]
struct Player {
    plucks: Vec<(f32, Pluck)>,
    rng: u32,
}

impl Player {
    /// From −1 to 1.
    fn waver(&mut self) -> f32 {
        self.rng = self.rng.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.rng as i32 as f32 / i32::MAX as f32
    }

    fn pluck(&mut self, time: f32, string: i32, force: f32, press: Press) {
        let time = (time + 0.007 * self.waver()).max(0.0);
        let force = force * (1.0 + 0.1 * self.waver());
        // A glissando may run off the end of the instrument.
        if (0..STRINGS as i32).contains(&string) {
            let place = self.plucks.partition_point(|(earlier, _)| *earlier <= time);
            self.plucks.insert(place, (time, Pluck { string: string as usize, force, press }));
        }
    }

    fn play(&mut self, &Note { string, signs, .. }: &Note, start: f32, end: f32, force: f32) {
        let (mut plucked, mut press) = (string, Press::None);
        for sign in signs.bytes() {
            match sign {
                b'~' => press = Press::Vibrato,
                b'/' => (plucked, press) = (string - 1, Press::Rise),
                b'v' => press = Press::Sink,
                b'^' => press = Press::Return,
                b'&' => self.pluck(start - 0.018, string - 5, 0.5 * force, Press::None),
                b'<' => self.glissando(start, string, -1, force),
                b'>' => self.glissando(start, string, 1, force),
                b'*' => return self.tremolo(start, end, string, force),
                _ => {}
            }
        }
        self.pluck(start, plucked, force, press);
    }

    /// Gathers speed and force on its way to `target`, from the given `side` of it.
    fn glissando(&mut self, arrival: f32, target: i32, side: i32, force: f32) {
        for away in 1..=GLISSANDO_STRINGS {
            let steps = away as f32;
            let time = arrival - 0.02 - steps * (0.045 + 0.002 * steps);
            self.pluck(time, target + side * away, force * (0.46 - 0.03 * steps), Press::None);
        }
    }

    /// The thumb goes to and fro, more lightly on its way back, and swells in mid-note.
    fn tremolo(&mut self, start: f32, end: f32, string: i32, force: f32) {
        let strokes = ((end - start) / TREMOLO_SECONDS) as u32;
        for stroke in 0..strokes {
            let part = stroke as f32 / strokes as f32;
            let touch = if stroke == 0 { 0.75 } else { 0.46 - 0.1 * (stroke % 2) as f32 };
            let swell = 1.0 + 1.2 * part * (1.0 - part);
            self.pluck(start + part * (end - start), string, force * touch * swell, Press::None);
        }
    }
}

pub fn perform(piece: &[Phrase]) -> Performance {
    let (mut player, mut seconds) = (Player::default(), 0.0);
    for phrase in piece {
        let mut length = 0.0;
        for (hand, weight) in [(phrase.right_hand, 1.0), (phrase.left_hand, 0.46)] {
            let (notes, beats) = read(hand);
            let time = |beat: f32| {
                let slowing = (beat - (beats - 4.0)).max(0.0);
                (beat + 0.025 * slowing * slowing) * 60.0 / phrase.tempo
            };
            for note in &notes {
                // A phrase swells towards its middle, and notes off the beat are lighter.
                let part = note.start / beats;
                let arch = 0.85 + 0.6 * part * (1.0 - part);
                let stress = if note.start.fract() == 0.0 { 1.0 } else { 0.76 };
                let force = phrase.force * weight * arch * stress;
                player.play(note, seconds + time(note.start), seconds + time(note.end), force);
            }
            length = time(beats);
        }
        seconds += length;
    }
    Performance { plucks: player.plucks, seconds }
}

#[cfg(test)]
mod tests {
    use super::super::score::PIECE;
    use super::*;

    #[test]
    fn notes_share_their_beat_and_last_through_dashes() {
        let (notes, beats) = read("1 -6,~ | 3'-5,,2 -");
        let found: Vec<_> = notes.iter().map(|n| (n.start, n.end, n.string)).collect();
        let expected =
            [(0.0, 1.5, 10), (1.5, 2.0, 9), (2.0, 2.5, 17), (2.5, 2.75, 3), (2.75, 4.0, 11)];
        assert_eq!((found, beats), (expected.to_vec(), 4.0));
    }

    #[test]
    fn the_score_has_full_bars_known_signs_and_playable_notes() {
        for Phrase { right_hand, left_hand, .. } in PIECE {
            assert_eq!(read(right_hand).1, read(left_hand).1, "{right_hand}");
            for bar in right_hand.split('|').chain(left_hand.split('|')) {
                let (notes, beats) = read(bar);
                assert_eq!(beats, 4.0, "{bar}");
                assert!(bar.chars().all(|c| "12356-', ~/v^*&<>".contains(c)), "{bar}");
                assert!(notes.iter().all(|n| (0..STRINGS as i32).contains(&n.string)), "{bar}");
            }
        }
    }

    #[test]
    fn the_piece_is_long_enough_and_every_pluck_lies_within_it() {
        let Performance { plucks, seconds } = perform(&PIECE);
        assert!(seconds >= 70.0, "{seconds}");
        assert!(plucks.is_sorted_by_key(|(time, _)| *time));
        assert!(plucks.iter().all(|(time, _)| (0.0..seconds).contains(time)));
    }
}
