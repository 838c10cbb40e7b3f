//! The speaker of a build without the `sound` feature.

use crate::seam::Sound;

#[derive(Default)]
pub struct Speaker;

impl Speaker {
    pub fn new() -> Speaker {
        Speaker
    }

    pub fn play(&mut self, _: Sound) {}

    pub fn set(&mut self, _music: bool, _volume: u8) {}
}
