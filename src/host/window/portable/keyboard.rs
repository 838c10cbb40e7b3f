//! From minifb's key strokes to the game's keys. Cmd acts as Ctrl.

use std::ops::RangeInclusive;

use minifb::{InputCallback, Key as Physical};

use crate::host::channel::{self, Receiver, Sender};
use crate::seam::{Event, Key, Modifiers};

/// macOS reports arrows and other function keys a second time, as these characters.
const FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

pub fn listen(surface: &mut minifb::Window) -> Receiver<Stroke> {
    let (sender, strokes) = channel::unbounded();
    surface.set_input_callback(Box::new(StrokeSender(sender)));
    strokes
}

pub enum Stroke {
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
pub struct Keyboard {
    held: Vec<Physical>,
    /// Whether the last key to go down was down already.
    repeating: bool,
}

impl Keyboard {
    pub fn event(&mut self, stroke: Stroke) -> Option<Event> {
        let either = |left, right| self.held.contains(&left) || self.held.contains(&right);
        let command = either(Physical::LeftSuper, Physical::RightSuper);
        let modifiers = Modifiers {
            shift: either(Physical::LeftShift, Physical::RightShift),
            ctrl: command || either(Physical::LeftCtrl, Physical::RightCtrl),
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
                named_key(key).or(letter_or_digit(key).filter(|_| shortcut && !command))
            }
            Stroke::Typed(character) if FUNCTION_KEYS.contains(&character) => None,
            // Unlike Ctrl, Cmd lets the layout's own letter through.
            Stroke::Typed(character) if command => Some(Key::Char(character.to_ascii_lowercase())),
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

    fn events(strokes: impl IntoIterator<Item = Stroke>) -> Vec<Event> {
        let mut keyboard = Keyboard::default();
        strokes.into_iter().filter_map(|stroke| keyboard.event(stroke)).collect()
    }

    fn key(key: Key, ctrl: bool, repeat: bool) -> Event {
        Event::Key { key, modifiers: Modifiers { ctrl, ..Modifiers::default() }, repeat }
    }

    #[test]
    fn strokes_become_keys_with_modifiers_and_repeats() {
        let strokes = [
            [Down(Physical::A), Typed('a'), Up(Physical::A)],
            [Down(Physical::F12), Down(Physical::F12), Up(Physical::F12)],
            [Down(Physical::LeftCtrl), Down(Physical::Z), Typed('z')],
        ];
        assert_eq!(
            events(strokes.into_iter().flatten()),
            [
                key(Key::Char('a'), false, false),
                key(Key::Function(12), false, false),
                key(Key::Function(12), false, true),
                key(Key::Char('z'), true, false),
            ]
        );
    }

    #[test]
    fn cmd_acts_as_ctrl_with_the_letters_of_the_layout() {
        let command_d = [Down(Physical::LeftSuper), Down(Physical::D), Typed('d')];
        assert_eq!(events(command_d), [key(Key::Char('d'), true, false)]);
        let french_undo = [Down(Physical::RightSuper), Down(Physical::W), Typed('z')];
        assert_eq!(events(french_undo), [key(Key::Char('z'), true, false)]);
    }

    #[test]
    fn function_keys_are_not_also_typed() {
        let strokes =
            [Down(Physical::Up), Typed('\u{f700}'), Down(Physical::Delete), Typed('\u{f728}')];
        assert_eq!(events(strokes), [key(Key::Up, false, false), key(Key::Delete, false, false)]);
    }
}
