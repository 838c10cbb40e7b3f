//! Starts and ends a touch calibration, which has all input meanwhile.

use super::App;
use crate::screens::Calibration;
use crate::seam::{Effect, Event};
use crate::settings::TouchMap;

impl App {
    pub(super) fn calibrate(&mut self) {
        self.cancel_press();
        // The finger that rested may have opened one.
        if self.menu().is_some() {
            self.cover(None);
        }
        self.calibration = Some(Calibration::new(self.now));
    }

    /// Whether a calibration takes the event, so that what lies under it must not.
    pub(super) fn calibration_takes(&mut self, event: &Event) -> bool {
        let Some(calibration) = &mut self.calibration else { return false };
        match *event {
            Event::Key { repeat: false, .. } => self.calibration = None,
            Event::Tapped(tap) => {
                if let Some(map) = calibration.tap(tap, self.now) {
                    self.keeper.set_touch_map(map);
                    self.effects.push(Effect::MapTouches(map));
                }
            }
            Event::Key { .. }
            | Event::PointerMoved(..)
            | Event::PointerDown(..)
            | Event::TouchDown(..)
            | Event::PointerUp(..)
            | Event::Wheel(_) => {}
            _ => {
                self.calibration.take_if(|it| it.ends_at() <= self.now);
                return false;
            }
        }
        true
    }

    pub(super) fn restore_touch_map(&mut self) {
        let map = self.keeper.in_force().touch_map;
        if map != TouchMap::NONE {
            self.effects.push(Effect::MapTouches(map));
        }
    }
}
