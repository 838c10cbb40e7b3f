use super::{Platform, Saved};
use crate::gfx::Viewport;
use crate::settings::{Language, Options};

/// All that a host tells the game before the first event.
pub struct Start {
    pub options: Options,
    pub saved: Saved,
    pub system_language: Language,
    pub platform: Platform,
    pub viewport: Viewport,
    pub seed: u64,
}

/// What a browser tells of its user.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// The main pointer is a finger.
    pub is_touch: bool,
    /// Less motion has been asked for.
    pub is_still: bool,
}
