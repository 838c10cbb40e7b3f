//! The instrument: 21 strings from D2 to D6, played from three short recordings.
//!
//! A recording ends in a cycle that can be repeated. The slow fading and dulling of a string, and
//! all that the left hand does to its pitch, are added here.

use super::Clip;
use super::maths::{exp, exp2, sin};
use super::resampler::Resampler;
use std::f32::consts::TAU;

pub const STRINGS: usize = 21;
/// Each file, the samples in one of its cycles, and the first string that it serves.
const RECORDINGS: [(assets::Packed, usize, usize); 3] = [
    (assets::LOW_STRING_WAV, 70, 0),
    (assets::MIDDLE_STRING_WAV, 48, 7),
    (assets::HIGH_STRING_WAV, 32, 14),
];
/// The recordings are resampled once to this many times their rate. Straight lines between
/// samples are then good enough, at a small share of the resampler's cost.
const OVERSAMPLING: usize = 4;
/// How often pitch and tone follow the hand.
const UPDATES_PER_SECOND: u32 = 500;
const INAUDIBLE: f32 = 0.001;
const PLACE_BITS: u32 = 24;
const ONE_SAMPLE: u64 = 1 << PLACE_BITS;

/// What the left hand does behind the bridge. It can only raise the pitch.
#[derive(Clone, Copy, Default)]
pub enum Press {
    #[default]
    None,
    Vibrato,
    Rise,
    Sink,
    Return,
}

impl Press {
    /// Semitones above the open string, whose neighbour is `gap` above, `age` seconds on.
    fn semitones(self, gap: f32, age: f32) -> f32 {
        let ease = |from: f32, to: f32| {
            let part = ((age - from) / (to - from)).clamp(0.0, 1.0);
            part * part * (3.0 - 2.0 * part)
        };
        let shake = sin(TAU * age * (5.4 - 0.15 * age)) * (1.0 - ease(1.2, 3.5));
        match self {
            Press::None => 0.0,
            Press::Vibrato => 0.24 * ease(0.12, 0.45) * (shake + 1.0 - ease(1.2, 3.5)),
            Press::Rise => gap * ease(0.07, 0.26) + 0.16 * ease(0.35, 0.6) * shake,
            Press::Sink => gap * (1.0 - ease(0.12, 0.36)),
            Press::Return => gap * (ease(0.16, 0.36) - ease(0.5, 0.74)),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pluck {
    pub string: usize,
    pub force: f32,
    pub press: Press,
}

/// Semitones above D2.
fn tuning(string: usize) -> f32 {
    (12 * (string / 5) + [0, 2, 4, 7, 9][string % 5]) as f32
}

/// An oversampled recording. Its last sample repeats the one `period` before it.
struct Wave {
    samples: Vec<i16>,
    period: usize,
}

impl Wave {
    fn decode(wav: &[u8], period: usize, resampler: &Resampler) -> Option<Wave> {
        let mut source = Clip::from_wav(wav).ok()?.samples.to_vec();
        // One more cycle to keep, and one for the resampler to look ahead into.
        let length = source.len() + period;
        (0..2).for_each(|_| source.extend_from_within(source.len() - period..));
        let read = |i| resampler.read(&source, i as f64 / OVERSAMPLING as f64, 1.0);
        let samples = (0..=length * OVERSAMPLING).map(|i| (read(i) * 32_768.0) as i16).collect();
        Some(Wave { samples, period: period * OVERSAMPLING })
    }
}

#[derive(Clone, Copy, Default)]
struct Ringing {
    pluck: Pluck,
    wave: usize,
    age: f32,
    /// In the wave, as is `step`, the advance for each frame. Both are in fixed point.
    place: u64,
    step: u64,
    /// Zero once the string is at rest. It is multiplied by `fading` at every frame.
    gain: f32,
    fading: f32,
    /// The coefficient and the state of a low-pass filter.
    brightness: f32,
    level: f32,
}

impl Ringing {
    fn update(&mut self, wave: &Wave, rate: f32) {
        let Pluck { string, force, press } = self.pluck;
        let bend = press.semitones(tuning(string + 1) - tuning(string), self.age);
        let hertz = 73.416 * exp2((tuning(string) + bend) / 12.0);
        self.step = (hertz * wave.period as f32 / rate * ONE_SAMPLE as f32) as u64;
        // A harder pluck is brighter, and the overtones die first.
        let cutoff = 1.5 * hertz + (1500.0 + 9000.0 * force) / (1.0 + 6.0 * self.age * self.age);
        self.brightness = 1.0 - exp(-TAU * cutoff / rate);
    }

    fn add_to(&mut self, block: &mut [f32], wave: &Wave) {
        let Ringing { mut place, step, mut gain, fading, brightness, mut level, .. } = *self;
        let end = (wave.samples.len() as u64 - 1) << PLACE_BITS;
        for sum in block {
            let index = (place >> PLACE_BITS) as usize;
            let [near, far] = [wave.samples[index], wave.samples[index + 1]];
            let fraction = (place % ONE_SAMPLE) as i32 as f32 / ONE_SAMPLE as f32;
            let sample = f32::from(near) + (i32::from(far) - i32::from(near)) as f32 * fraction;
            level = (1.0 - brightness) * level + brightness * sample;
            gain *= fading;
            *sum += level * gain;
            place += step;
            while place >= end {
                place -= (wave.period as u64) << PLACE_BITS;
            }
        }
        (self.place, self.level) = (place, level);
        self.gain = if gain > INAUDIBLE { gain } else { 0.0 };
    }
}

pub struct Guzheng {
    rate: u32,
    waves: Vec<Wave>,
    /// For each string, its note and then the one before, which the pick has just stopped.
    notes: [Ringing; 2 * STRINGS],
    /// Frames played ahead, and how many of them have been taken.
    block: Vec<f32>,
    heard: usize,
}

impl Guzheng {
    pub fn new(rate: u32) -> Option<Guzheng> {
        let (resampler, mut waves) = (Resampler::new(), Vec::new());
        for (wav, period, _) in RECORDINGS {
            waves.push(Wave::decode(&wav.unpack(), period, &resampler)?);
        }
        let block = Vec::with_capacity(longest_block(rate) as usize);
        Some(Guzheng { rate, waves, notes: [Ringing::default(); _], block, heard: 0 })
    }

    pub fn pluck(&mut self, pluck: Pluck) {
        let (rate, string) = (self.rate as f32, pluck.string);
        let fading = |seconds: f32| exp(-1.0 / (seconds * rate));
        let wave = RECORDINGS.iter().rposition(|&(.., first)| first <= string).unwrap_or(0);
        // Long strings ring longer.
        let sustain = fading(2.0 - 0.055 * string as f32);
        let note =
            Ringing { pluck, wave, gain: pluck.force, fading: sustain, ..Ringing::default() };
        self.notes[2 * string + 1] = Ringing { fading: fading(0.008), ..self.notes[2 * string] };
        self.notes[2 * string] = note;
    }

    /// No string may be plucked for `calm` frames, counting this one, so those can be played ahead.
    pub fn next_level(&mut self, calm: u32) -> f32 {
        if self.heard == self.block.len() {
            self.play_block(calm.clamp(1, longest_block(self.rate)));
        }
        self.heard += 1;
        self.block[self.heard - 1] / 32_768.0
    }

    /// A note at a time costs a fraction of a frame at a time.
    fn play_block(&mut self, frames: u32) {
        let rate = self.rate as f32;
        self.block.clear();
        self.block.resize(frames as usize, 0.0);
        self.heard = 0;
        for note in self.notes.iter_mut().filter(|note| note.gain > 0.0) {
            let wave = &self.waves[note.wave];
            note.age += frames as f32 / rate;
            note.update(wave, rate);
            note.add_to(&mut self.block, wave);
        }
    }
}

fn longest_block(rate: u32) -> u32 {
    rate / UPDATES_PER_SECOND + 1
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// The energy of `signal` at a MIDI note number, through a bell-shaped window.
    pub fn energy(signal: &[f32], rate: u32, note: f64) -> f64 {
        use std::f64::consts::TAU;
        let twice_cos = 2.0 * (TAU * 440.0 * ((note - 69.0) / 12.0).exp2() / f64::from(rate)).cos();
        let (mut last, mut before) = (0.0, 0.0);
        for (i, &level) in signal.iter().enumerate() {
            let part = 2.0 * i as f64 / signal.len() as f64 - 1.0;
            let windowed = f64::from(level) * (1.0 - part * part).powi(2);
            (last, before) = (windowed + twice_cos * last - before, last);
        }
        last * last + before * before - twice_cos * last * before
    }

    /// The pitch, as a MIDI note number near `guess`, from one to two seconds after the pluck.
    fn pitch(rate: u32, string: usize, press: Press, guess: f64) -> f64 {
        let mut guzheng = Guzheng::new(rate).unwrap();
        guzheng.pluck(Pluck { string, force: 1.0, press });
        let signal: Vec<_> = (0..2 * rate).map(|_| guzheng.next_level(u32::MAX)).collect();
        let notes = (-60..=60).map(|cents| guess + f64::from(cents) / 100.0);
        let energies = notes.map(|note| (energy(&signal[rate as usize..], rate, note), note));
        energies.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    #[test]
    fn every_string_is_within_a_cent_of_its_pentatonic_note() {
        let notes =
            [38, 40, 42, 45, 47, 50, 52, 54, 57, 59, 62, 64, 66, 69, 71, 74, 76, 78, 81, 83, 86];
        for (string, note) in notes.map(f64::from).into_iter().enumerate() {
            let found = pitch([22_050, 44_100, 48_000][string % 3], string, Press::None, note);
            assert!((found - note).abs() < 0.011, "{found} for {note}");
        }
    }

    #[test]
    fn bends_come_to_rest_on_the_scale() {
        for (press, note) in [(Press::Rise, 74.0), (Press::Sink, 71.0), (Press::Return, 71.0)] {
            let found = pitch(16_000, 14, press, note);
            assert!((found - note).abs() < 0.03, "{found} for {note}");
        }
    }

    #[test]
    fn every_recording_ends_in_a_cycle_that_repeats() {
        for (wav, period, _) in RECORDINGS {
            let samples = Clip::from_wav(&wav.unpack()).unwrap().samples;
            let last = samples.len() - period..samples.len();
            assert!(last.clone().any(|i| samples[i] > 2000));
            assert!(last.into_iter().all(|i| samples[i].abs_diff(samples[i - period]) <= 1));
        }
    }
}
