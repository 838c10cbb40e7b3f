//! Input that the game has yet to see. Every click and key press is kept, in order; only pointer
//! movements, sizes and key repeats that are out of date already are dropped, so that none lags.

use std::mem::discriminant;

use crate::collect::CollectVec;
use crate::seam::{Event, Key, Modifiers};

#[derive(Default)]
pub struct Queue {
    /// Each event, with the code of the held key if it is a repeat.
    events: Vec<(Event, Option<u8>)>,
    /// One bit for each key code.
    held: [u8; 32],
}

impl Queue {
    pub fn push(&mut self, event: Event) {
        if matches!(event, Event::PointerMoved(..) | Event::Resized(_)) {
            self.events.pop_if(|(last, _)| discriminant(last) == discriminant(&event));
        }
        self.events.push((event, None));
    }

    /// A key went down or repeated. `meaning` is `None` for keys that the game has no use for.
    pub fn press(&mut self, code: u8, meaning: Option<(Key, Modifiers)>) {
        let repeat = self.is_held(code);
        let (byte, bit) = place_of(code);
        self.held[byte] |= bit;
        self.drop_repeat(code);
        if let Some((key, modifiers)) = meaning {
            self.events.push((Event::Key { key, modifiers, repeat }, repeat.then_some(code)));
        }
    }

    pub fn is_held(&self, code: u8) -> bool {
        let (byte, bit) = place_of(code);
        self.held[byte] & bit != 0
    }

    pub fn release(&mut self, code: u8) {
        let (byte, bit) = place_of(code);
        self.held[byte] &= !bit;
        self.drop_repeat(code);
    }

    /// Catches up with keys that went up or down while another window had the keyboard.
    #[cfg(any(target_os = "linux", test))]
    pub fn set_held(&mut self, held: [u8; 32]) {
        self.held = held;
    }

    #[cfg(all(feature = "desktop", target_os = "linux"))]
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.events.drain(..).map(|(event, _)| event).collect_vec()
    }

    fn drop_repeat(&mut self, code: u8) {
        self.events.retain(|(_, repeat_of)| *repeat_of != Some(code));
    }
}

fn place_of(code: u8) -> (usize, u8) {
    (usize::from(code / 8), 1 << (code % 8))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: u8 = 113;

    fn press_left(queue: &mut Queue) {
        queue.press(CODE, Some((Key::Left, Modifiers::default())));
    }

    fn left(repeat: bool) -> Event {
        Event::Key { key: Key::Left, modifiers: Modifiers::default(), repeat }
    }

    #[test]
    fn quick_taps_are_all_kept_and_are_not_repeats() {
        let mut queue = Queue::default();
        for _ in 0..3 {
            press_left(&mut queue);
            queue.release(CODE);
        }
        assert_eq!(queue.take(), vec![left(false); 3]);
    }

    #[test]
    fn repeats_do_not_pile_up_and_stop_on_release() {
        let mut queue = Queue::default();
        (0..30).for_each(|_| press_left(&mut queue));
        assert_eq!(queue.take(), [left(false), left(true)]);
        (0..30).for_each(|_| press_left(&mut queue));
        queue.release(CODE);
        assert_eq!(queue.take(), []);
    }

    #[test]
    fn a_key_released_in_another_window_is_pressed_afresh() {
        let mut queue = Queue::default();
        press_left(&mut queue);
        queue.set_held([0; 32]);
        press_left(&mut queue);
        assert_eq!(queue.take(), [left(false), left(false)]);
    }

    #[test]
    fn sizes_merge_but_never_across_a_click() {
        let sized = |side| Event::Resized(crate::widgets::viewport_for_panel(side, side));
        let mut queue = Queue::default();
        for event in [sized(700), sized(710), Event::PointerDown(2, 2), sized(720), sized(730)] {
            queue.push(event);
        }
        assert_eq!(queue.take(), [sized(710), Event::PointerDown(2, 2), sized(730)]);
    }

    #[test]
    fn movements_merge_but_never_across_a_click() {
        use Event::{PointerDown as Down, PointerMoved as Moved, PointerUp as Up};
        let mut queue = Queue::default();
        for event in [Moved(1, 1), Moved(2, 2), Down(2, 2), Moved(3, 3), Up(3, 3), Moved(4, 4)] {
            queue.push(event);
        }
        assert_eq!(queue.take(), [Moved(2, 2), Down(2, 2), Moved(3, 3), Up(3, 3), Moved(4, 4)]);
    }
}
