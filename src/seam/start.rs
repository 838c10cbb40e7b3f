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
