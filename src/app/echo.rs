//! Keeps the second half of a double click, or a second Enter, from whatever the first half has
//! brought up in its place.

use std::mem::discriminant;

use crate::contest::Moment;
use crate::seam::DOUBLE_CLICK_MILLIS;
use crate::settings::are_within;
use crate::widgets::{Action, Scene};

/// What took a press.
struct Surface {
    at: Moment,
    layer: u32,
    /// Without its drawing.
    scene: Scene,
}

#[derive(Default)]
pub struct Echoes {
    /// Counts the dialogs, menus and screens that have come and gone.
    pub layer: u32,
    /// Whether the last click was the second of two on one thing.
    pub is_double: bool,
    click: Option<(Surface, (i32, i32))>,
    enter: Option<Surface>,
}

impl Echoes {
    /// Whether a press, at most `slop` from the last, meets something else than that did.
    pub fn is_click_echo(&mut self, now: Moment, at: (i32, i32), slop: i32, scene: &Scene) -> bool {
        self.enter = None;
        self.is_double = self.click.as_ref().is_some_and(|(first, place)| {
            now.millis_since(first.at) <= DOUBLE_CLICK_MILLIS && is_near(*place, at, slop)
        });
        if let Some((first, _)) = &mut self.click
            && self.is_double
            && (first.layer != self.layer
                || !is_same(first.scene.action_at(at), scene.action_at(at)))
        {
            // A third click is no more meant than the second.
            first.at = now;
            return true;
        }
        self.click = Some((self.surface(now, scene), at));
        false
    }

    /// Whether Enter follows one that closed or opened something.
    pub fn is_enter_echo(&mut self, now: Moment, scene: &Scene) -> bool {
        self.click = None;
        if let Some(first) = &mut self.enter
            && now.millis_since(first.at) <= DOUBLE_CLICK_MILLIS
            && (first.layer != self.layer || first.scene.stops != scene.stops)
        {
            first.at = now;
            return true;
        }
        self.enter = Some(self.surface(now, scene));
        false
    }

    /// The player has done something else, so the next press is a new one.
    pub fn forget(&mut self) {
        (self.click, self.enter) = (None, None);
    }

    fn surface(&self, at: Moment, scene: &Scene) -> Surface {
        let (controls, stops) = (scene.controls.clone(), scene.stops.clone());
        let scene = Scene { controls, stops, board: scene.board, ..Scene::default() };
        Surface { at, layer: self.layer, scene }
    }
}

pub fn is_near(one: (i32, i32), other: (i32, i32), slop: i32) -> bool {
    are_within(one.into(), other.into(), slop as u32)
}

fn is_same(before: Option<Action>, now: Option<Action>) -> bool {
    match (&before, &now) {
        // An arrow that turns pages is the same arrow, though it leads one further each time.
        (Some(before @ (Action::Page(_) | Action::Scroll(_))), Some(now)) => {
            discriminant(before) == discriminant(now)
        }
        _ => before == now,
    }
}
