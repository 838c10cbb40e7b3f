//! Input through minifb alone, for platforms with no path of their own. minifb only polls and
//! keeps only a button's current state, so this wakes often and can miss a very quick click.

use std::mem;
use std::thread;
use std::time::Duration;

use minifb::{InputCallback, Key as Physical, MouseButton, MouseMode};

use super::interface::{Input, Window};
use super::sizer::{Sizer, resized};
use super::surface;
use crate::gfx::Renderer;
use crate::host::channel::{self, Receiver, Sender};
use crate::host::{Failure, Mailbox};
use crate::seam::{Event, Key, Modifiers};
use crate::settings::WindowChoice;

const POLL_INTERVAL: Duration = Duration::from_millis(8);

/// minifb tells nothing of the desktop, so it is taken to have room for any window.
pub struct Desk {
    pub scale: f32,
}

impl Desk {
    pub fn survey() -> Result<Desk, Failure> {
        Ok(Desk { scale: 1.0 })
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
    /// minifb has no clipboard, so text is only copied within the game.
    copied: String,
}

impl PortableWindow {
    /// No other thread may be running yet.
    pub fn open(_: Desk, title: &str, sizer: Sizer) -> Result<Self, Failure> {
        let mut surface = surface::open(title, &sizer)?;
        let strokes = listen(&mut surface);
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
            copied: String::new(),
        })
    }
}

fn listen(surface: &mut minifb::Window) -> Receiver<Stroke> {
    let (sender, strokes) = channel::unbounded();
    surface.set_input_callback(Box::new(StrokeSender(sender)));
    strokes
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
            && let Ok(surface) = surface::open(&self.title, &self.sizer)
        {
            self.surface = surface;
            self.strokes = listen(&mut self.surface);
            (self.keyboard, self.focused) = Default::default();
        }
    }

    fn present(&mut self, frame: &Renderer) -> Result<(), Failure> {
        surface::present(&mut self.surface, frame)
    }

    fn copy(&mut self, text: String) {
        self.copied = text;
    }

    fn paste(&mut self) {
        self.answers.push(Event::Pasted(Ok(self.copied.clone())));
    }

    fn wait(&mut self, timeout: Option<Duration>, _: &Mailbox) -> Input {
        thread::sleep(timeout.map_or(POLL_INTERVAL, |timeout| timeout.min(POLL_INTERVAL)));
        self.surface.update();
        let mut events = mem::take(&mut self.answers);
        let (width, height) = self.surface.get_size();
        events.push(resized(width, height));
        events.extend(self.pointer_events());
        events.extend(self.strokes.try_iter().filter_map(|stroke| self.keyboard.event(stroke)));

        let window = &mut self.surface;
        let was_focused = mem::replace(&mut self.focused, window.is_active());
        if was_focused && !self.focused {
            self.keyboard = Keyboard::default();
            events.push(Event::FocusLost);
        }
        if !window.is_open() {
            events.push(Event::CloseRequested);
        }
        // minifb does not report exposure; regaining the focus is the nearest sign of it.
        Input { events: self.sizer.follow(events), exposed: self.focused && !was_focused }
    }
}

impl PortableWindow {
    fn pointer_events(&mut self) -> Vec<Event> {
        let window = &self.surface;
        let mut events = Vec::new();
        let pointer = window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| (x as i32, y as i32));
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

enum Stroke {
    Down(Physical),
    Up(Physical),
    Typed(char),
}

struct StrokeSender(Sender<Stroke>);

impl InputCallback for StrokeSender {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code).filter(|typed| !typed.is_control()) {
            let _ = self.0.send(Stroke::Typed(character));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        let _ = self.0.send(if down { Stroke::Down(key) } else { Stroke::Up(key) });
    }
}

#[derive(Default)]
struct Keyboard {
    held: Vec<Physical>,
    /// Whether the last key to go down was down already.
    repeating: bool,
}

impl Keyboard {
    fn event(&mut self, stroke: Stroke) -> Option<Event> {
        let either = |left, right| self.held.contains(&left) || self.held.contains(&right);
        let modifiers = Modifiers {
            shift: either(Physical::LeftShift, Physical::RightShift),
            ctrl: either(Physical::LeftCtrl, Physical::RightCtrl),
            alt: either(Physical::LeftAlt, Physical::RightAlt),
        };
        let shortcut = modifiers.ctrl || modifiers.alt;
        let key = match stroke {
            Stroke::Up(key) => {
                self.held.retain(|held| *held != key);
                None
            }
            Stroke::Down(key) => {
                self.repeating = self.held.contains(&key);
                if !self.repeating {
                    self.held.push(key);
                }
                named_key(key).or(letter_or_digit(key).filter(|_| shortcut))
            }
            Stroke::Typed(character) => (!shortcut).then_some(Key::Char(character)),
        }?;
        Some(Event::Key { key, modifiers, repeat: self.repeating })
    }
}

/// minifb numbers its keys from 0 to 9 and then A to Z, as base 36 does.
fn letter_or_digit(key: Physical) -> Option<Key> {
    char::from_digit(key as u32, 36).map(Key::Char)
}

fn named_key(key: Physical) -> Option<Key> {
    let first_function = Physical::F1 as u8;
    Some(match key {
        Physical::Enter | Physical::NumPadEnter => Key::Enter,
        Physical::Escape => Key::Escape,
        Physical::Tab => Key::Tab,
        Physical::Backspace => Key::Backspace,
        Physical::Delete => Key::Delete,
        Physical::Left => Key::Left,
        Physical::Right => Key::Right,
        Physical::Up => Key::Up,
        Physical::Down => Key::Down,
        Physical::Home => Key::Home,
        Physical::End => Key::End,
        Physical::PageUp => Key::PageUp,
        Physical::PageDown => Key::PageDown,
        _ if (first_function..=Physical::F12 as u8).contains(&(key as u8)) => {
            Key::Function(key as u8 - first_function + 1)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Stroke::{Down, Typed, Up};
    use super::*;

    #[test]
    fn strokes_become_keys_with_modifiers_and_repeats() {
        let mut keyboard = Keyboard::default();
        let strokes = [
            [Down(Physical::A), Typed('a'), Up(Physical::A)],
            [Down(Physical::F12), Down(Physical::F12), Up(Physical::F12)],
            [Down(Physical::LeftCtrl), Down(Physical::Z), Typed('z')],
        ];
        let events = strokes.into_iter().flatten().filter_map(|stroke| keyboard.event(stroke));
        let key = |key, ctrl, repeat| Event::Key {
            key,
            modifiers: Modifiers { ctrl, ..Modifiers::default() },
            repeat,
        };
        assert_eq!(
            events.collect::<Vec<_>>(),
            [
                key(Key::Char('a'), false, false),
                key(Key::Function(12), false, false),
                key(Key::Function(12), false, true),
                key(Key::Char('z'), true, false),
            ]
        );
    }
}
