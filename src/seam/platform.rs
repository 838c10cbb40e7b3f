//! Where the game runs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// The whole screen, with no desktop.
    Framebuffer,
    Page,
}

/// What a page does with the browser's means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageTask {
    Open,
    ShowLicences,
    /// Saves all that the storage holds as one file.
    Export,
    Import,
    /// The player's answer to [`super::Notice::Downloading`].
    SettleDownload {
        has_arrived: bool,
    },
}
