//! From evdev's reports to the game's events.

mod contact;
mod pad;

use std::mem::take;
use std::time::{Duration, Instant};

use super::keymap::Keymap;
use super::kind::{BTN_LEFT, BTN_TOUCH, Kind};
use super::panel::Orientation;
use crate::host::window::queue::Queue;
use crate::seam::{Event, Tap};
use crate::settings::{Reading, SPAN, TouchMap, are_within};
use contact::Contact;
use pad::{ABS_HAT0X, BTN_DPAD_UP, Pad};

const EV_SYN: u16 = 0;
const EV_KEY: u16 = 1;
const EV_REL: u16 = 2;
const EV_ABS: u16 = 3;
const SYN_REPORT: u16 = 0;
const SYN_DROPPED: u16 = 3;
const REL_WHEEL: u16 = 8;
const BTN_TOOL_DOUBLETAP: u16 = 0x14d;
pub const ABS_X: u16 = 0;
pub const ABS_MT_X: u16 = 0x35;
const ABS_MT_SLOT: u16 = 0x2f;
const ABS_MT_TRACKING_ID: u16 = 0x39;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// A finger that rests so long, and strays no further, asks for a calibration.
const REST: Duration = Duration::from_secs(5);
const REST_REACH: u32 = 400;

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
    contact: Contact,
    pad: Pad,
    /// The directions that the game was last told of.
    directions: u8,
}

impl Gadget {
    pub fn new(kind: Kind, axes: Option<Axes>) -> Gadget {
        Gadget { kind, axes, ..Gadget::default() }
    }

    fn note_other_finger(&mut self, slot: i32, is_down: bool) {
        let bit = 1 << slot.clamp(0, 31);
        self.other_fingers = self.other_fingers & !bit | if is_down { bit } else { 0 };
    }

    /// Some panels report beyond the range that they state.
    fn reading(&self) -> Option<Reading> {
        let (_, ranges) = self.axes?;
        Some([0, 1].map(|axis| {
            let (least, most) = (i64::from(ranges[axis].0), i64::from(ranges[axis].1));
            let part = (i64::from(self.place[axis]) - least) * i64::from(SPAN) / (most - least);
            part.clamp(i64::from(-2 * SPAN), i64::from(3 * SPAN)) as i32
        }))
    }
}

/// The pixel at that place on a surface of this size.
fn pixel(place: [i32; 2], size: (i32, i32)) -> (i32, i32) {
    let along = |part: i32, pixels: i32| part.clamp(0, SPAN - 1) * pixels / SPAN;
    (along(place[0], size.0), along(place[1], size.1))
}

/// What all devices share.
pub struct Controls {
    pub queue: Queue,
    pub touch_map: TouchMap,
    /// When the reports that are being heard were read.
    pub now: Instant,
    keymap: Keymap,
    orientation: Orientation,
    /// Upright.
    position: (i32, i32),
    /// The pointer shows once a mouse is used, and until the screen is touched.
    shown: bool,
    /// The directions that pads hold, and when they next repeat.
    directions: u8,
    repeats_at: Instant,
    /// Where a finger rests, and when it will have rested long enough.
    rest: Option<(Reading, Instant)>,
    /// It has, so its lifting is no tap.
    has_rested: bool,
}

impl Controls {
    pub fn new(orientation: Orientation, now: Instant) -> Controls {
        let (width, height) = orientation.upright_size();
        Controls {
            queue: Queue::default(),
            touch_map: TouchMap::NONE,
            now,
            keymap: Keymap::default(),
            orientation,
            position: (width / 2, height / 2),
            shown: false,
            directions: 0,
            repeats_at: now,
            rest: None,
            has_rested: false,
        }
    }

    /// When something that is held will next act. `None` while nothing is.
    pub fn next_due(&self) -> Option<Instant> {
        let repeat = (self.directions != 0).then_some(self.repeats_at);
        repeat.into_iter().chain(self.rest.map(|(_, due)| due)).min()
    }

    /// Call it after hearing all reports, so that a slow frame repeats nothing that was let go.
    pub fn act_on_what_is_held(&mut self) {
        if self.repeats_at <= self.now {
            self.press_arrows(self.directions, true);
        }
        if self.rest.take_if(|(_, due)| *due <= self.now).is_some() {
            self.has_rested = true;
            self.queue.push(Event::Calibrate);
        }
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
            (EV_KEY, _) if code & !3 == BTN_DPAD_UP => {
                gadget.pad.note_direction_button(code, value != 0);
            }
            (EV_KEY, _) if value == 1 => {
                pad::press(code).into_iter().for_each(|it| self.queue.push(it))
            }
            (EV_REL, 0 | 1) => {
                let motion = &mut gadget.motion[usize::from(code)];
                *motion = motion.saturating_add(value);
            }
            (EV_REL, REL_WHEEL) => self.queue.push(Event::Wheel(value.saturating_neg())),
            (EV_ABS, _) if gadget.kind == Kind::GamePad => {
                let axis = usize::from(code & 1);
                if code & !1 == ABS_HAT0X {
                    gadget.pad.hat[axis] = value;
                } else if code & !1 == ABS_X {
                    gadget.place[axis] = value;
                    // Each axis counts as centred until it has reported.
                    let lean = |reading: Reading| reading[axis] * 200 / SPAN - 100;
                    gadget.pad.stick[axis] = gadget.reading().map_or(0, lean);
                }
            }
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
        (gadget.cancelled, gadget.pad) = (true, Pad::default());
        self.end_contact(gadget);
        self.report(gadget);
        self.keymap.let_go();
        self.queue.set_held([0; 32]);
    }

    fn press_arrows(&mut self, directions: u8, repeat: bool) {
        for event in pad::arrows(directions, repeat) {
            self.queue.push(event);
            self.repeats_at = self.now + if repeat { NEXT_REPEAT } else { FIRST_REPEAT };
        }
    }

    fn report(&mut self, gadget: &mut Gadget) {
        let (before, held) = (gadget.directions, gadget.pad.directions());
        (gadget.directions, self.directions) = (held, self.directions & !before | held);
        self.press_arrows(held & !before, false);

        let touch = gadget.kind == Kind::TouchScreen;
        if touch && (gadget.cancelled || gadget.other_fingers != 0) {
            if take(&mut gadget.down) {
                self.queue.push(Event::TouchCancelled);
            }
            self.end_contact(gadget);
            (gadget.cancelled, gadget.placed) =
                (gadget.touching || gadget.other_fingers != 0, false);
            return;
        }
        let down = gadget.clicking || touch && gadget.touching;
        // A second tap on the very same spot states no position.
        let placed = take(&mut gadget.placed) || touch && down;
        // Some touch screens pass themselves off as absolute mice.
        let reading = gadget.reading().filter(|_| touch || gadget.kind == Kind::Plain);
        if let Some(reading) = reading.filter(|_| down) {
            gadget.contact.add(reading);
            self.follow_rest(gadget.contact.recent().unwrap_or(reading));
        }
        // A panel that needed calibrating is taken to jitter. Others are followed without delay.
        if !touch || self.touch_map == TouchMap::NONE {
            self.point(gadget, reading.filter(|_| placed), down);
        } else if !down || !gadget.contact.is_landing() {
            let steady = gadget.contact.recent();
            // Also as it lifts, since a brief touch has yet to come down.
            self.point(gadget, steady, steady.is_some());
            self.point(gadget, steady, down);
        }
        if !down && let Some(reading) = self.end_contact(gadget) {
            self.queue.push(Event::Tapped(Tap { reading, quarter_turns: self.orientation.turns }));
        }
    }

    fn follow_rest(&mut self, reading: Reading) {
        let has_stayed = self.rest.is_some_and(|(spot, _)| are_within(spot, reading, REST_REACH));
        if !has_stayed && !self.has_rested {
            self.rest = Some((reading, self.now + REST));
        }
    }

    /// Gives the place of the touch, if there was one and it was a tap.
    fn end_contact(&mut self, gadget: &mut Gadget) -> Option<Reading> {
        let reading = take(&mut gadget.contact).overall()?;
        self.rest = None;
        (!take(&mut self.has_rested)).then_some(reading)
    }

    fn point(&mut self, gadget: &mut Gadget, reading: Option<Reading>, down: bool) {
        let (width, height) = self.orientation.upright_size();
        let touch = gadget.kind == Kind::TouchScreen;
        let [mut dx, mut dy] = take(&mut gadget.motion);
        let mut target = self.position;
        if gadget.kind == Kind::Touchpad {
            let finger = gadget.reading().filter(|_| gadget.touching);
            let finger = finger.map(|reading| pixel(reading, (width, height)));
            if let (Some(from), Some(to)) = (gadget.finger, finger) {
                (dx, dy) = (to.0 - from.0, to.1 - from.1);
            }
            gadget.finger = finger;
        } else if let Some(reading) = reading {
            let native = pixel(self.touch_map.apply(reading), self.orientation.size);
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
mod pad_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;
