//! Adds overlapping voices and the music into one stream of any rate and channel count.
//!
//! All memory is taken beforehand, since mixing runs against a device's deadline.

use super::fader::Fader;
use super::resampler::Resampler;
use super::{Clip, Sequencer};

const MAX_VOICES: usize = 24;
/// The limiter leaves everything up to this level untouched.
const KNEE: f32 = 0.8;
/// Five octaves either way. It bounds both the work per sample and the length of a voice.
const SPEEDS: std::ops::RangeInclusive<f32> = 1.0 / 32.0..=32.0;

/// A clip, and how to play it.
#[derive(Clone, Debug)]
pub struct Voice {
    pub clip: Clip,
    /// The playback rate: 2 is an octave higher and half as long.
    pub speed: f32,
    pub gain: f32,
}

impl Voice {
    /// The clip as it was recorded.
    pub fn new(clip: &Clip) -> Voice {
        Voice { clip: clip.clone(), speed: 1.0, gain: 1.0 }
    }
}

struct Playing {
    clip: Clip,
    gain: f32,
    /// In samples of the clip, as is `step`, the advance for each frame of output.
    position: f64,
    step: f64,
}

impl Playing {
    fn frames_left(&self) -> u64 {
        ((self.clip.samples.len() as f64 - self.position) / self.step).ceil() as u64
    }
}

pub struct Mixer {
    rate: u32,
    channels: usize,
    playing: Vec<Playing>,
    resampler: Resampler,
    music: Option<Sequencer>,
    music_fader: Fader,
    volume: Fader,
}

impl Mixer {
    pub fn new(rate: u32, channels: u16) -> Mixer {
        Mixer {
            rate: rate.max(1),
            channels: channels.max(1).into(),
            playing: Vec::with_capacity(MAX_VOICES),
            resampler: Resampler::new(),
            music: None,
            music_fader: Fader::new(rate, 0.0),
            volume: Fader::new(rate, 1.0),
        }
    }

    /// Starts `voice` at the next frame. If too many are playing, it replaces the one nearest to
    /// its end. A voice whose speed or gain makes no sense is ignored.
    pub fn play(&mut self, Voice { clip, speed, gain }: Voice) {
        if !SPEEDS.contains(&speed) || !gain.is_finite() || clip.rate == 0 {
            return;
        }
        let step = f64::from(speed) * f64::from(clip.rate) / f64::from(self.rate);
        let voice = Playing { clip, gain, position: 0.0, step };
        if self.playing.len() < MAX_VOICES {
            self.playing.push(voice);
        } else if let Some(ending) = self.playing.iter_mut().min_by_key(|v| v.frames_left()) {
            *ending = voice;
        }
    }

    /// Gives the mixer music for `set` to switch on. It must be made for the mixer's rate.
    pub fn load_music(&mut self, music: Sequencer) {
        self.music = Some(music);
    }

    pub fn has_music(&self) -> bool {
        self.music.is_some()
    }

    /// Fades the music in or out, and everything to `volume` percent of its loudness.
    pub fn set(&mut self, music: bool, volume: u8) {
        self.volume.target = f32::from(volume.min(100)) / 100.0;
        if self.is_silent() {
            self.volume.level = self.volume.target;
        }
        self.music_fader.target = if music && self.has_music() { 1.0 } else { 0.0 };
    }

    pub fn is_silent(&self) -> bool {
        self.playing.is_empty() && self.music_fader.is_closed()
    }

    /// Overwrites `output` with the next interleaved frames. `convert` turns a level from −1 to 1
    /// into the device's format. The sound goes to the first two channels, the front pair, and
    /// not to a subwoofer or behind the listener.
    pub fn mix<T: Copy>(&mut self, output: &mut [T], convert: impl Fn(f32) -> T) {
        for frame in output.chunks_mut(self.channels) {
            let (front, others) = frame.split_at_mut(frame.len().min(2));
            front.fill(convert(self.next_level()));
            others.fill(convert(0.0));
        }
    }

    fn next_level(&mut self) -> f32 {
        let mut sum = 0.0;
        self.playing.retain_mut(|voice| {
            let samples = &voice.clip.samples;
            sum += voice.gain * self.resampler.read(samples, voice.position, voice.step);
            voice.position += voice.step;
            voice.position < samples.len() as f64
        });
        if let Some(music) = &mut self.music
            && !self.music_fader.is_closed()
        {
            sum += self.music_fader.next_gain() * music.next_level();
        }
        limit(sum * self.volume.next_gain())
    }
}

/// Bends levels above the knee smoothly towards full scale, and stops just short of it, as +1
/// does not exist in integer formats.
fn limit(level: f32) -> f32 {
    const ROOM: f32 = 0.999 - KNEE;
    let excess = level.abs() - KNEE;
    if excess <= 0.0 {
        return level;
    }
    (KNEE + ROOM - ROOM * ROOM / (ROOM + excess)).copysign(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    fn wave(hertz: f64, rate: u32, index: usize) -> f64 {
        0.5 * (TAU * hertz * index as f64 / f64::from(rate)).sin()
    }

    /// A quarter of a second of a sine.
    fn tone(hertz: f64, rate: u32) -> Clip {
        let samples = (0..rate as usize / 4).map(|i| (wave(hertz, rate, i) * 32_768.0) as i16);
        Clip::new(rate, samples.collect())
    }

    fn take(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
        let mut output = vec![f32::NAN; samples];
        mixer.mix(&mut output, |level| level);
        output
    }

    fn render(voice: Voice, rate: u32, frames: usize) -> Vec<f32> {
        let mut mixer = Mixer::new(rate, 1);
        mixer.play(voice);
        take(&mut mixer, frames)
    }

    /// The largest error in the second half, well past the tone's abrupt start.
    fn worst_error(output: &[f32], expected: impl Fn(usize) -> f64) -> f64 {
        let errors = (output.len() / 2..output.len()).map(|i| f64::from(output[i]) - expected(i));
        errors.map(f64::abs).max_by(f64::total_cmp).unwrap()
    }

    #[test]
    fn resampling_between_any_rates_errs_by_less_than_60_decibels() {
        for from in [4800, 11_025, 32_000, 48_000] {
            for to in [8000, 22_050, 44_100, 48_000, 192_000] {
                for share in [0.02, 0.2, 0.4] {
                    let hertz = share * f64::from(from.min(to));
                    let output = render(Voice::new(&tone(hertz, from)), to, to as usize / 10);
                    let error = worst_error(&output, |i| wave(hertz, to, i));
                    assert!(error < 0.0005, "{hertz} Hz from {from} to {to}: {error}");
                }
            }
        }
    }

    #[test]
    fn what_the_output_rate_cannot_hold_is_removed() {
        let output = render(Voice::new(&tone(5000.0, 32_000)), 8000, 800);
        assert!(worst_error(&output, |_| 0.0) < 0.0005);
    }

    #[test]
    fn speed_sets_pitch_and_length_and_gain_sets_level() {
        let mut mixer = Mixer::new(48_000, 1);
        mixer.play(Voice { clip: tone(440.0, 12_000), speed: 2.0, gain: 0.25 });
        let output = take(&mut mixer, 5000);
        assert!(worst_error(&output, |i| 0.25 * wave(880.0, 48_000, i)) < 0.0005);
        take(&mut mixer, 999);
        assert!(!mixer.is_silent());
        take(&mut mixer, 1);
        assert!(mixer.is_silent());
        assert_eq!(take(&mut mixer, 8), [0.0; 8]);
    }

    #[test]
    fn voices_overlap_whatever_the_size_of_the_buffers() {
        let voice = |hertz| Voice { gain: 0.5, ..Voice::new(&tone(hertz, 8000)) };
        let mut mixer = Mixer::new(44_100, 1);
        mixer.play(voice(300.0));
        let mut output = take(&mut mixer, 100);
        mixer.play(voice(700.0));
        (1..90).for_each(|size| output.extend(take(&mut mixer, size)));
        let both = |i| (wave(300.0, 44_100, i) + wave(700.0, 44_100, i - 100)) / 2.0;
        assert!(worst_error(&output, both) < 0.0005);
    }

    #[test]
    fn the_front_pair_carries_the_sound() {
        let voice = Voice::new(&tone(440.0, 8000));
        let mono = render(voice.clone(), 48_000, 50);
        for channels in [2, 3, 6] {
            let mut mixer = Mixer::new(48_000, channels);
            mixer.play(voice.clone());
            let output = take(&mut mixer, 50 * usize::from(channels));
            for (frame, &level) in output.chunks(channels.into()).zip(&mono) {
                assert_eq!(frame, &[level, level, 0.0, 0.0, 0.0, 0.0][..channels.into()]);
            }
        }
    }

    #[test]
    fn the_limiter_is_smooth_rising_and_within_full_scale() {
        assert_eq!(limit(-KNEE), -KNEE);
        for level in (0..3000).map(|i| i as f32 / 100.0) {
            let rise = limit(level + 0.01) - limit(level);
            assert!(rise > 0.0 && rise < 0.0101, "{level}");
            assert_eq!(limit(-level), -limit(level));
        }
        assert!(limit(f32::INFINITY) < 1.0);
    }

    #[test]
    fn a_flood_of_voices_stays_in_range_and_memory_and_spares_the_long_one() {
        let mut mixer = Mixer::new(8000, 1);
        let memory = (mixer.playing.as_ptr(), mixer.playing.capacity());
        mixer.play(Voice::new(&tone(440.0, 8000)));
        let short = Clip::new(8000, vec![i16::MAX; 100]);
        (0..200).for_each(|_| mixer.play(Voice::new(&short)));
        assert!(take(&mut mixer, 100).iter().all(|level| (0.9..1.0).contains(level)));
        assert!(worst_error(&take(&mut mixer, 100), |i| wave(440.0, 8000, i + 100)) < 0.0005);
        assert_eq!((mixer.playing.as_ptr(), mixer.playing.capacity()), memory);
    }

    fn with_music() -> Mixer {
        let mut mixer = Mixer::new(8000, 1);
        mixer.load_music(Sequencer::new(8000).unwrap());
        mixer.set(true, 100);
        take(&mut mixer, 9000);
        mixer
    }

    #[test]
    fn music_and_a_full_set_of_voices_leave_each_other_alone() {
        let (mut both, music) = (with_music(), take(&mut with_music(), 1000));
        let voice = Voice { gain: 1.0 / MAX_VOICES as f32, ..Voice::new(&tone(440.0, 8000)) };
        (0..MAX_VOICES).for_each(|_| both.play(voice.clone()));
        let expected = |i| f64::from(music[i]) + wave(440.0, 8000, i);
        assert!(worst_error(&take(&mut both, 1000), expected) < 0.0005);
    }

    #[test]
    fn music_that_is_switched_off_fades_quickly_to_nothing() {
        let (mut mixer, music) = (with_music(), take(&mut with_music(), 1210));
        mixer.set(false, 100);
        assert!(!mixer.is_silent());
        let faded = |i: usize| f64::from(music[i]) * (1.0 - i as f64 / 1200.0).powi(2);
        assert!(worst_error(&take(&mut mixer, 100), faded) < 0.001);
        take(&mut mixer, 1110);
        assert!(mixer.is_silent());
        assert_eq!(take(&mut mixer, 8), [0.0; 8]);
    }

    #[test]
    fn the_volume_scales_music_and_effects_by_its_square() {
        for (volume, gain) in [(0, 0.0), (50, 0.25), (100, 1.0), (255, 1.0)] {
            let (mut mixer, music) = (with_music(), take(&mut with_music(), 4000));
            mixer.set(true, volume);
            let scaled = |i| gain * f64::from(music[i]);
            assert!(worst_error(&take(&mut mixer, 4000), scaled) < 1e-6);

            let mut mixer = Mixer::new(8000, 1);
            mixer.set(false, volume);
            mixer.play(Voice::new(&tone(440.0, 8000)));
            assert!(worst_error(&take(&mut mixer, 100), |i| gain * wave(440.0, 8000, i)) < 0.0005);
        }
    }

    #[test]
    fn senseless_voices_are_silent() {
        let clip = tone(440.0, 8000);
        let mut mixer = Mixer::new(8000, 2);
        for (speed, gain) in [(0.0, 1.0), (-1.0, 1.0), (f32::NAN, 1.0), (1.0, f32::NAN)] {
            mixer.play(Voice { clip: clip.clone(), speed, gain });
        }
        mixer.play(Voice::new(&Clip::new(8000, Vec::new())));
        mixer.play(Voice::new(&Clip::new(0, vec![1000])));
        assert_eq!(take(&mut mixer, 8), [0.0; 8]);
        assert!(mixer.is_silent());
    }
}
