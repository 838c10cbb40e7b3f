//! Decoding, sequencing and mixing of sound. It has no threads and no clock: a host asks for samples.
#![doc(hidden)]

mod clip;
mod fader;
mod guzheng;
mod maths;
mod mixer;
mod performance;
mod resampler;
mod room;
mod score;
mod sequencer;

pub use clip::Clip;
pub use mixer::{Mixer, Voice};
pub use sequencer::Sequencer;
