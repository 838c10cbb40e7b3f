//! Feeds Web Audio. Music is mixed ahead of time, so that a slow frame cannot break it. Effects
//! have a mixer of their own, so that they need not wait behind it.

use happy_gomoku::unstable::audio::{Clip, Mixer, Sequencer, Voice};
use happy_gomoku::unstable::seam::Sound;

use super::browser;

const PIECES_A_SECOND: u32 = 10;

#[derive(Default)]
pub struct Speaker {
    plays_music: bool,
    volume: u8,
    sounds: Vec<Sound>,
    clips: Vec<(Sound, Clip)>,
    music: Option<Mixer>,
}

impl Speaker {
    pub fn set(&mut self, music: bool, volume: u8) {
        (self.plays_music, self.volume) = (music && volume > 0, volume);
        if self.plays_music {
            browser::start_music();
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.extend((self.volume > 0).then_some(sound));
    }

    /// Plays the sounds since the last call, together.
    pub fn flush(&mut self) {
        let sounds = std::mem::take(&mut self.sounds);
        let Some(rate @ 1..) = sounds.first().map(|_| browser::sample_rate()) else { return };
        let (mut mixer, mut samples) = (Mixer::new(rate, 1), Vec::new());
        mixer.set(false, self.volume);
        for clip in sounds.iter().filter_map(|sound| sound.clip(&mut self.clips)) {
            mixer.play(Voice::new(&clip));
        }
        while !mixer.is_silent() {
            samples.extend(piece(&mut mixer, rate));
        }
        browser::sound(samples.as_flattened().into(), false);
    }

    pub fn more_music(&mut self) -> bool {
        let rate @ 1.. = browser::sample_rate() else { return false };
        let mixer = self.music.get_or_insert_with(|| {
            let mut mixer = Mixer::new(rate, 1);
            Sequencer::new(rate).into_iter().for_each(|music| mixer.load_music(music));
            mixer
        });
        mixer.set(self.plays_music, self.volume);
        if mixer.is_silent() {
            return false;
        }
        browser::sound(piece(mixer, rate).as_flattened().into(), true);
        true
    }
}

fn piece(mixer: &mut Mixer, rate: u32) -> Vec<[u8; 4]> {
    let mut samples = vec![[0; 4]; rate.div_ceil(PIECES_A_SECOND) as usize];
    mixer.mix(&mut samples, f32::to_le_bytes);
    samples
}
