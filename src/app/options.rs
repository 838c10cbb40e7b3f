use crate::gfx::Viewport;
use crate::ui::Language;

/// What the command line asked for. `None` is an option that was not given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub language: Option<Language>,
    pub mute: bool,
    pub move_time: Option<u32>,
    pub total_time: Option<u32>,
}

/// All that a host tells the game before the first event.
pub struct Start {
    pub options: Options,
    pub system_language: Language,
    pub viewport: Viewport,
    pub seed: u64,
}
