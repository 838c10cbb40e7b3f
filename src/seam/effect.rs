use audio::Clip;

use super::{FileJob, Job, PageTask, Store};
use crate::settings::{TouchMap, WindowChoice};

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Sound),
    /// Whether the music plays, and the volume of everything, in percent.
    Audio {
        music: bool,
        volume: u8,
    },
    /// The size that the window takes returns as [`super::Event::Resized`].
    Window(WindowChoice),
    /// Only the framebuffer has a use for it.
    MapTouches(TouchMap),
    Store(Store),
    /// The reply returns as [`super::Event::File`].
    File(FileJob),
    /// Puts text on the clipboard.
    Copy(String),
    /// The clipboard's text returns as [`super::Event::Pasted`].
    Paste,
    /// Replaces any job under way. The reply returns as [`super::Event::Thought`].
    Think(Job),
    StopThinking,
    /// Asked only of a desktop.
    OpenWebVersion,
    /// Asked only of a web page.
    Page(PageTask),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Victory,
    Hurry,
    End,
}

impl Sound {
    /// Unpacking is slow, so each sound is kept among the `known` ones.
    pub fn clip(self, known: &mut Vec<(Sound, Clip)>) -> Option<Clip> {
        if let Some((_, clip)) = known.iter().find(|(sound, _)| *sound == self) {
            return Some(clip.clone());
        }
        let packed = match self {
            Sound::Stone => assets::STONE_WAV,
            Sound::Victory => assets::VICTORY_WAV,
            Sound::Hurry => assets::HURRY_WAV,
            Sound::End => assets::END_WAV,
        };
        let clip = Clip::from_wav(&packed.unpack()).ok()?;
        known.push((self, clip.clone()));
        Some(clip)
    }
}
