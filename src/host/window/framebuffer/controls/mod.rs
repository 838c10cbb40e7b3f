//! From evdev's reports to the game's events.

use super::keymap::Keymap;
use super::panel::Orientation;
use crate::host::window::queue::Queue;
use crate::seam::Event;

const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_REL: u16 = 2;
const EV_ABS: u16 = 3;
const SYN_REPORT: u16 = 0;
const SYN_DROPPED: u16 = 3;
const REL_WHEEL: u16 = 8;
pub const BTN_LEFT: u16 = 0x110;
pub const BTN_TOUCH: u16 = 0x14a;
const BTN_TOOL_DOUBLETAP: u16 = 0x14d;
pub const ABS_X: u16 = 0;
pub const ABS_MT_X: u16 = 0x35;
const ABS_MT_SLOT: u16 = 0x2f;
const ABS_MT_TRACKING_ID: u16 = 0x39;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// A keyboard, a mouse, or a virtual machine's absolute pointer.
    #[default]
    Plain,
    TouchScreen,
    Touchpad,
}

/// The code of the X axis, which that of Y follows, and the least and most value of each.
type Axes = (u16, [(i32, i32); 2]);

/// One device's state. A report changes it piece by piece, and counts only once it is whole.
#[derive(Default)]
pub struct Gadget {
    kind: Kind,
    axes: Option<Axes>,
    place: [i32; 2],
    placed: bool,
    motion: [i32; 2],
    /// Which finger is being reported. Only the first points.
    slot: i32,
    /// A bit for each further finger that is down. Devices that only count them use the lowest.
    other_fingers: u32,
    /// The touch is a gesture or was lost, and means nothing until every finger has lifted.
    cancelled: bool,
    touching: bool,
    clicking: bool,
    /// Whether the game was last told of a press.
    down: bool,
    /// Where the finger last was on a touchpad.
    finger: Option<(i32, i32)>,
}

impl Gadget {
    pub fn new(kind: Kind, axes: Option<Axes>) -> Gadget {
        Gadget { kind, axes, ..Gadget::default() }
    }

    fn note_other_finger(&mut self, slot: i32, is_down: bool) {
        let bit = 1 << slot.clamp(0, 31);
        self.other_fingers = self.other_fingers & !bit | if is_down { bit } else { 0 };
    }

    /// Its absolute position on a surface of this size.
    fn position(&self, size: (i32, i32)) -> Option<(i32, i32)> {
        let (_, ranges) = self.axes?;
        let along = |axis: usize, pixels: i32| {
            let (least, most) = (ranges[axis].0 as f32, ranges[axis].1 as f32);
            let part = (self.place[axis] as f32 - least) / (most - least);
            ((part * pixels as f32) as i32).min(pixels - 1).max(0)
        };
        Some((along(0, size.0), along(1, size.1)))
    }
}

/// What all devices share.
pub struct Controls {
    pub queue: Queue,
    keymap: Keymap,
    orientation: Orientation,
    /// Upright.
    position: (i32, i32),
    /// The pointer shows once a mouse is used, and until the screen is touched.
    shown: bool,
}

impl Controls {
    pub fn new(orientation: Orientation) -> Controls {
        let (queue, keymap) = Default::default();
        let (width, height) = orientation.upright_size();
        Controls { queue, keymap, orientation, position: (width / 2, height / 2), shown: false }
    }

    pub fn pointer(&self) -> Option<(i32, i32)> {
        self.shown.then_some(self.position)
    }

    pub fn hear(&mut self, gadget: &mut Gadget, kind: u16, code: u16, value: i32) {
        let x_axis = gadget.axes.map_or(ABS_X, |(x_axis, _)| x_axis);
        let multi_touch = x_axis == ABS_MT_X;
        match (kind, code) {
            (EV_SYN, SYN_REPORT) => self.report(gadget),
            (EV_SYN, SYN_DROPPED) => self.let_go(gadget),
            (EV_KEY, BTN_LEFT) => gadget.clicking = value != 0,
            (EV_KEY, BTN_TOUCH) => gadget.touching = value != 0,
            (EV_KEY, BTN_TOOL_DOUBLETAP) => gadget.note_other_finger(0, value != 0),
            (EV_KEY, ..256) => {
                let code = code as u8;
                self.keymap.follow(code, value);
                match value {
                    0 => self.queue.release(code),
                    1 => self.queue.press(code, self.keymap.meaning(code)),
                    // A key that was down before the game started, such as Enter, is not meant for it.
                    _ if !self.queue.is_held(code) => {}
                    _ => self.queue.press(code, self.keymap.meaning(code)),
                }
            }
            (EV_REL, 0 | 1) => {
                let motion = &mut gadget.motion[usize::from(code)];
                *motion = motion.saturating_add(value);
            }
            (EV_REL, REL_WHEEL) => self.queue.push(Event::Wheel(value.saturating_neg())),
            (EV_ABS, ABS_MT_SLOT) if multi_touch => gadget.slot = value,
            (EV_ABS, ABS_MT_TRACKING_ID) if gadget.slot != 0 => {
                gadget.note_other_finger(gadget.slot, value >= 0);
            }
            (EV_ABS, _) if gadget.slot != 0 => {}
            (EV_ABS, ABS_MT_TRACKING_ID) if multi_touch => gadget.touching = value >= 0,
            (EV_ABS, _) if code == x_axis || code == x_axis + 1 => {
                gadget.place[usize::from(code - x_axis)] = value;
                gadget.placed = true;
            }
            _ => {}
        }
    }

    /// Events were lost or the device is gone, so nothing may stay held.
    pub fn let_go(&mut self, gadget: &mut Gadget) {
        (gadget.touching, gadget.clicking, gadget.other_fingers) = (false, false, 0);
        gadget.cancelled = true;
        self.report(gadget);
        self.keymap.let_go();
        self.queue.set_held([0; 32]);
    }

    fn report(&mut self, gadget: &mut Gadget) {
        let (width, height) = self.orientation.upright_size();
        let touch = gadget.kind == Kind::TouchScreen;
        if touch && (gadget.cancelled || gadget.other_fingers != 0) {
            if std::mem::take(&mut gadget.down) {
                self.queue.push(Event::TouchCancelled);
            }
            (gadget.cancelled, gadget.placed) =
                (gadget.touching || gadget.other_fingers != 0, false);
            return;
        }
        let down = gadget.clicking || touch && gadget.touching;
        let [mut dx, mut dy] = std::mem::take(&mut gadget.motion);
        // A second tap on the very same spot states no position.
        let placed = std::mem::take(&mut gadget.placed) || touch && down;
        let mut target = self.position;
        if gadget.kind == Kind::Touchpad {
            let finger = gadget.position((width, height)).filter(|_| gadget.touching);
            if let (Some(from), Some(to)) = (gadget.finger, finger) {
                (dx, dy) = (to.0 - from.0, to.1 - from.1);
            }
            gadget.finger = finger;
        } else if let Some(native) = gadget.position(self.orientation.size).filter(|_| placed) {
            target = self.orientation.to_upright(native);
        }
        let step = |from: i32, by: i32, room: i32| from.saturating_add(by).min(room - 1).max(0);
        let target = (step(target.0, dx, width), step(target.1, dy, height));
        if target == self.position && down == gadget.down {
            return;
        }
        let (x, y) = target;
        self.queue.push(match (gadget.down, down) {
            (false, true) if touch => Event::TouchDown(x, y),
            (false, true) => Event::PointerDown(x, y),
            (true, false) => Event::PointerUp(x, y),
            _ => Event::PointerMoved(x, y),
        });
        (self.position, self.shown, gadget.down) = (target, !touch, down);
    }
}

#[cfg(test)]
mod tests;
