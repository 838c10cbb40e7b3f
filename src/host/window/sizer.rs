//! Which size to ask a desktop for, and what to draw in the size that it gives.

use crate::gfx::Viewport;
use crate::seam::Event;
use crate::settings::{WindowChoice, WindowSize};
use crate::widgets::{self, LEAST_WINDOW, SIZE};

pub struct Sizer {
    /// The largest picture that the desktop has room for.
    room: (usize, usize),
    desk_scale: f32,
    choice: WindowChoice,
    /// For a window that is not full screen.
    wanted: Viewport,
    shown: Viewport,
}

impl Sizer {
    /// A `scale` holds until the player chooses another size.
    pub fn new(
        room: (usize, usize),
        desk_scale: f32,
        choice: WindowChoice,
        scale: Option<f32>,
    ) -> Sizer {
        let wanted = match scale {
            Some(scale) => Viewport::new(SIZE, SIZE, scale),
            None => viewport_of(choice, room, desk_scale),
        };
        Sizer { room, desk_scale, choice, wanted, shown: wanted }
    }

    pub fn viewport(&self) -> Viewport {
        self.shown
    }

    pub fn wanted_size(&self) -> (usize, usize) {
        self.wanted.device_size()
    }

    pub fn is_resizable(&self) -> bool {
        self.choice.size == WindowSize::Resizable
    }

    /// Says whether the window should take the wanted size anew, or keep the one it had.
    pub fn choose(&mut self, choice: WindowChoice) -> bool {
        let stays = choice.size == self.choice.size
            && (choice.full_screen != self.choice.full_screen || self.is_resizable());
        self.choice = choice;
        // With no size of its own yet, a resizable window begins at the fixed one.
        if !stays && (choice.last_size.is_some() || !self.is_resizable()) {
            self.wanted = viewport_of(choice, self.room, self.desk_scale);
        }
        !stays
    }

    /// Passes a window's events on. A size that was asked for keeps the scale that it was asked
    /// at, and one that is no news is dropped.
    pub fn follow(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        events.retain_mut(|event| {
            match event {
                Event::FullScreen(on) => self.choice.full_screen = *on,
                Event::Resized(viewport) => {
                    if viewport.device_size() == self.wanted_size() {
                        *viewport = self.wanted;
                    }
                    return std::mem::replace(&mut self.shown, *viewport) != *viewport;
                }
                _ => {}
            }
            true
        });
        events
    }
}

/// The event for a window that is now of this size.
pub fn resized(width: usize, height: usize) -> Event {
    Event::Resized(widgets::viewport_for_panel(width, height))
}

fn viewport_of(choice: WindowChoice, room: (usize, usize), desk_scale: f32) -> Viewport {
    let percent = match (choice.size, choice.last_size) {
        (WindowSize::Fixed(percent), _) => percent,
        (WindowSize::Resizable, None) => 100,
        (WindowSize::Resizable, Some((width, height))) => {
            let width = usize::from(width).max(LEAST_WINDOW.0).min(room.0);
            let height = usize::from(height).max(LEAST_WINDOW.1).min(room.1);
            return widgets::viewport_for_panel(width, height);
        }
    };
    widgets::viewport_for_desktop(room, desk_scale.min(4.0) * f32::from(percent) / 100.0)
}
