//! Decoding and mixing of sound. It has no threads and no clock: a host asks for samples.

mod clip;
mod mixer;
mod resampler;

pub use clip::Clip;
pub use mixer::{Mixer, Voice};
