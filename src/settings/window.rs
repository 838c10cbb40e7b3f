//! The window that the player has asked for.

use std::ops::RangeInclusive;

/// In percent.
const ZOOMS: RangeInclusive<u16> = 100..=400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowSize {
    /// A square, in percent of the original's 700×700.
    Fixed(u16),
    Resizable,
}

impl WindowSize {
    pub fn from_name(text: &str) -> Option<WindowSize> {
        let percent = text.trim_end_matches('%').trim_end().parse().ok();
        let fixed = percent.filter(|percent| ZOOMS.contains(percent)).map(WindowSize::Fixed);
        fixed.or((text == "resizable").then_some(WindowSize::Resizable))
    }

    pub fn name(self) -> String {
        match self {
            WindowSize::Fixed(percent) => percent.to_string(),
            WindowSize::Resizable => "resizable".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowChoice {
    /// What leaving full screen goes back to.
    pub size: WindowSize,
    pub full_screen: bool,
    /// The device pixels that a resizable window had when the game last closed.
    pub last_size: Option<(u16, u16)>,
}

impl Default for WindowChoice {
    fn default() -> WindowChoice {
        WindowChoice { size: WindowSize::Fixed(100), full_screen: false, last_size: None }
    }
}
