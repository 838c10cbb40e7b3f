//! Input through minifb alone, for platforms with no path of their own. minifb only polls and
//! keeps only a button's current state, so this wakes often and can miss a very quick click.

mod keyboard;
#[cfg_attr(target_os = "macos", path = "macos.rs", expect(unsafe_code))]
#[cfg_attr(not(target_os = "macos"), path = "plain.rs")]
mod system;

use std::mem;
use std::thread;
use std::time::Duration;

use minifb::{MouseButton, MouseMode};

use super::interface::{Input, Window};
use super::sizer::{Sizer, resized};
use super::surface;
use crate::gfx::{Renderer, Shape};
use crate::host::channel::Receiver;
use crate::host::{Failure, Mailbox};
use crate::seam::Event;
use crate::settings::WindowChoice;
use keyboard::{Keyboard, Stroke};

const POLL_INTERVAL: Duration = Duration::from_millis(8);

/// It is taken to have room for any window.
pub struct Desk {
    pub scale: f32,
}

impl Desk {
    pub fn survey() -> Result<Desk, Failure> {
        Ok(Desk { scale: system::density(None) as f32 })
    }

    pub fn room(&self) -> (usize, usize) {
        (usize::MAX, usize::MAX)
    }
}

pub struct PortableWindow {
    surface: minifb::Window,
    sizer: Sizer,
    title: String,
    /// For the next wait to bring.
    answers: Vec<Event>,
    strokes: Receiver<Stroke>,
    keyboard: Keyboard,
    pointer: Option<(i32, i32)>,
    button_down: bool,
    focused: bool,
    /// The one by which the sizer reckons.
    first_density: usize,
}

impl PortableWindow {
    /// No other thread may be running yet.
    pub fn open(desk: Desk, title: &str, sizer: Sizer) -> Result<Self, Failure> {
        let first_density = desk.scale as usize;
        let (surface, strokes) = open_surface(title, &sizer, first_density)?;
        let keyboard = Keyboard::default();
        Ok(Self {
            surface,
            sizer,
            title: title.into(),
            answers: Vec::new(),
            strokes,
            keyboard,
            pointer: None,
            button_down: false,
            focused: false,
            first_density,
        })
    }
}

fn open_surface(
    title: &str,
    sizer: &Sizer,
    density: usize,
) -> Result<(minifb::Window, Receiver<Stroke>), Failure> {
    let (width, height) = sizer.wanted_size();
    let mut surface = surface::open(title, sizer, (width / density, height / density))?;
    let strokes = keyboard::listen(&mut surface);
    // On macOS, minifb drops a frame that comes before its first update.
    surface.update();
    system::adopt(&surface);
    Ok((surface, strokes))
}

impl Window for PortableWindow {
    fn set_title(&mut self, title: &str) {
        self.surface.set_title(title);
        self.title = title.into();
    }

    /// minifb has no full screen and cannot resize a window, so another takes its place.
    fn arrange(&mut self, choice: WindowChoice) {
        self.answers.push(Event::FullScreen(false));
        if self.sizer.choose(choice)
            && let Ok(opened) = open_surface(&self.title, &self.sizer, self.first_density)
        {
            (self.surface, self.strokes) = opened;
            (self.keyboard, self.focused) = Default::default();
        }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        drawing: &[Shape],
        exposed: bool,
    ) -> Result<(), Failure> {
        surface::present(&mut self.surface, renderer, drawing, exposed)
    }

    fn copy(&mut self, text: String) {
        system::copy(text);
    }

    fn paste(&mut self) {
        self.answers.push(Event::Pasted(system::paste()));
    }

    fn wait(&mut self, timeout: Option<Duration>, _: &Mailbox) -> Input {
        thread::sleep(timeout.map_or(POLL_INTERVAL, |timeout| timeout.min(POLL_INTERVAL)));
        self.surface.update();
        let mut events = mem::take(&mut self.answers);
        let (width, height) = self.surface.get_size();
        // It changes when the window is dragged to another monitor.
        let density = system::density(Some(&self.surface));
        events.push(resized(width * density, height * density));
        events.extend(self.pointer_events(density as f32));
        events.extend(self.strokes.try_iter().filter_map(|stroke| self.keyboard.event(stroke)));

        let window = &mut self.surface;
        let was_focused = mem::replace(&mut self.focused, window.is_active());
        if was_focused && !self.focused {
            self.keyboard = Keyboard::default();
            events.push(Event::FocusLost);
        }
        if !window.is_open() {
            events.push(Event::Ending);
        } else if system::take_request_to_close() {
            events.push(Event::CloseRequested);
        }
        // minifb does not report exposure; regaining the focus is the nearest sign of it.
        Input { events: self.sizer.follow(events), exposed: self.focused && !was_focused }
    }
}

impl PortableWindow {
    fn pointer_events(&mut self, density: f32) -> Vec<Event> {
        let window = &self.surface;
        let mut events = Vec::new();
        let in_pixels = |(x, y): (f32, f32)| ((x * density) as i32, (y * density) as i32);
        let pointer = window.get_mouse_pos(MouseMode::Discard).map(in_pixels);
        if mem::replace(&mut self.pointer, pointer) != pointer {
            events.push(pointer.map_or(Event::PointerLeft, |(x, y)| Event::PointerMoved(x, y)));
        }
        let down = window.get_mouse_down(MouseButton::Left);
        if mem::replace(&mut self.button_down, down) != down {
            let (x, y) = pointer.unwrap_or((-1, -1));
            events.push(if down { Event::PointerDown(x, y) } else { Event::PointerUp(x, y) });
        }
        if let Some((_, away)) = window.get_scroll_wheel().filter(|(_, away)| *away != 0.0) {
            events.push(Event::Wheel(-away.signum() as i32));
        }
        events
    }
}
