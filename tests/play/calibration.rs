//! Calibrating a touch screen on the framebuffer.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::gfx::{Rect, Shape, Viewport};
use happy_gomoku::unstable::seam::{Effect, Event, Key, Platform, Saved, Start, Store, Tap};
use happy_gomoku::unstable::settings::{
    Found, Language, Options, Reading, SPAN, Settings, TouchMap, are_within,
};
use happy_gomoku::unstable::widgets::{Scene, Text, viewport_for_panel};

use crate::table::{Room, SQUARE, Table, start};

/// What a device reads for a place on the panel.
type Wiring = fn([i32; 2]) -> Reading;

const STRAIGHT: Wiring = |place| place;
const WIRINGS: [Wiring; 4] = [
    STRAIGHT,
    |[x, y]| [9400 - y * 7 / 8, 600 + x * 5 / 6],
    |[x, y]| [y + x / 20, x - y / 25],
    |[x, y]| [x / 16, 700 - y / 16],
];

fn framebuffer(room: Room, language: Language, settings: Found) -> Table {
    let viewport = viewport_for_panel(room.0, room.1);
    let options = Options { language: Some(language), ..Options::default() };
    let (saved, platform) = (Saved { settings, ..Saved::default() }, Platform::Framebuffer);
    Table::of(App::new(Start { saved, platform, ..start(options, viewport) }), viewport)
}

fn calibrating(room: Room) -> Table {
    let mut table = framebuffer(room, Language::English, Found::Nothing);
    table.send(Event::Calibrate);
    table
}

impl Table {
    fn cross(&self) -> (i32, i32) {
        let ring = self.app.scene().drawing.into_iter().find_map(|shape| match shape {
            Shape::Ring { centre, .. } => Some(centre),
            _ => None,
        });
        ring.expect("a cross")
    }

    /// Taps `off` beside the cross that is shown.
    fn tap_cross(&mut self, wiring: Wiring, quarter_turns: u8, off: i32) {
        let ((x, y), (width, height)) =
            (self.viewport.to_device(self.cross()), self.viewport.device_size());
        let upright = [x * SPAN / width as i32 + off, y * SPAN / height as i32];
        let place = (0..quarter_turns).fold(upright, |[x, y], _| [SPAN - y, x]);
        self.wait(1);
        self.touch(wiring(place), quarter_turns);
    }

    /// The old map puts it in the middle of the board.
    fn touch(&mut self, reading: Reading, quarter_turns: u8) {
        self.tap_at((350, 350));
        self.send(Event::Tapped(Tap { reading, quarter_turns }));
    }

    fn touch_map(&self) -> Option<TouchMap> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::MapTouches(map) => Some(*map),
            _ => None,
        })
    }

    fn settings_file(&self) -> Option<Vec<u8>> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Store(Store::Settings(change)) => Some(change.new_file()),
            _ => None,
        })
    }
}

/// A failed attempt and a good one, for the tests of wording.
pub fn scenes(language: Language, (width, height): Room) -> Vec<Scene> {
    let mut table = framebuffer(SQUARE, language, Found::Nothing);
    table.viewport = Viewport::new(width as i32, height as i32, 1.0);
    table.send(Event::Resized(table.viewport));
    table.send(Event::Calibrate);
    let scene_after_tap = |index| {
        table.tap_cross(STRAIGHT, 0, if index == 4 { 2000 } else { 0 });
        table.app.scene()
    };
    (0..10).map(scene_after_tap).collect()
}

#[test]
fn any_wiring_under_any_rotation_gives_the_map_of_the_unturned_panel() {
    for (index, wiring) in WIRINGS.into_iter().enumerate() {
        for turns in 0..4 {
            let mut table = calibrating([(320, 240), (240, 320)][usize::from(turns % 2)]);
            (0..5).for_each(|_| table.tap_cross(wiring, turns, 0));
            let map = table.touch_map().expect("a map");
            for place in [[0, 0], [SPAN, 0], [3000, SPAN]] {
                let found = map.apply(wiring(place));
                assert!(are_within(found, place, 80), "{index}, {turns}: {found:?} for {place:?}");
            }
        }
    }
}

#[test]
fn the_map_of_a_shaky_hand_is_stored_and_is_in_force_at_the_next_start() {
    let mut table = framebuffer(SQUARE, Language::English, Found::Nothing);
    table.pick(Text::MenuView, "Calibrate touch");
    // The tap that chose the item.
    table.send(Event::Tapped(Tap { reading: [4000, 900], quarter_turns: 0 }));
    [200, -200, 150, -100, 200].into_iter().for_each(|off| table.tap_cross(WIRINGS[1], 0, off));
    table.expect("Touch is calibrated");
    table.wait_millis(300);
    table.touch([0, 0], 0);
    table.wait(1);
    assert_eq!((table.stones(), table.app.scene().board.is_some()), (0, true));

    let file = Found::Bytes(table.settings_file().unwrap());
    assert_eq!(Some(Settings::read(&file).unwrap().preferences.touch_map), table.touch_map());
    let mut next = framebuffer(SQUARE, Language::English, file);
    next.send(Event::Tick);
    assert_eq!(next.touch_map(), table.touch_map());
}

#[test]
fn a_tap_that_misses_any_cross_stores_nothing_and_starts_again() {
    for missed in 0..5 {
        let mut table = calibrating(SQUARE);
        (0..5).for_each(|at| table.tap_cross(STRAIGHT, 0, if at == missed { 1200 } else { 0 }));
        table.expect("A tap missed: once more Tap the cross (1 of 5)");
        assert_eq!((table.touch_map(), table.settings_file()), (None, None));
        (0..5).for_each(|_| table.tap_cross(STRAIGHT, 0, 0));
        assert!(table.touch_map().is_some());
    }
}

#[test]
fn a_panel_with_a_dead_axis_gives_no_map() {
    let mut table = calibrating(SQUARE);
    (0..5).for_each(|_| table.tap_cross(|[x, y]| [x + y / 2, 0], 0, 0));
    table.expect("A tap missed");
    assert_eq!(table.touch_map(), None);
}

#[test]
fn double_taps_and_taps_in_one_spot_do_not_count_or_keep_it_open() {
    let mut table = calibrating(SQUARE);
    table.tap_cross(STRAIGHT, 0, 0);
    table.wait_millis(150);
    table.touch([2000, 2000], 0);
    for _ in 0..14 {
        table.wait(1);
        table.touch([1300, 1200], 0);
        table.expect("(2 of 5)");
    }
    table.wait(1);
    assert!(table.app.scene().board.is_some());
    assert_eq!((table.touch_map(), table.settings_file(), table.stones()), (None, None, 0));
}

#[test]
fn giving_up_changes_nothing_and_costs_no_time() {
    for key in [Some(Key::Escape), Some(Key::Enter), None] {
        let mut table = framebuffer(SQUARE, Language::English, Found::Nothing);
        table.play("a1");
        table.wait(3);
        let before = table.text();
        table.send(Event::Calibrate);
        (0..4).for_each(|_| table.tap_cross(STRAIGHT, 0, 0));
        match key {
            Some(key) => table.key(key),
            None => assert_eq!(table.wait(15), 1),
        }
        assert_eq!((table.text(), table.touch_map(), table.settings_file()), (before, None, None));
        table.wait(1);
        table.expect("Time left: 16 s");
    }
}

#[test]
fn only_the_framebuffer_offers_it() {
    for mut table in [Table::new(), Table::in_page(Options::default(), SQUARE)] {
        table.ticked(Text::MenuView);
        table.expect("Night");
        assert!(!table.text().contains("Calibrate"));
    }
}

#[test]
fn the_words_fit_small_panels_and_keep_clear_of_the_crosses() {
    for room in [(320, 240), (240, 320), (480, 320), (1920, 1080)] {
        for language in Language::ALL {
            let mut table = framebuffer(room, language, Found::Nothing);
            table.send(Event::Calibrate);
            for off in [0, 0, 0, 0, 2000, 0] {
                let (scene, cross) = (table.app.scene(), Rect::around(table.cross(), 15));
                assert_eq!(scene.overflows, [""; 0]);
                for shape in scene.drawing {
                    if let Shape::Text { origin: (x, y), text, style, .. } = shape {
                        let size = i32::from(style.size);
                        let words = Rect::new(x, y - size, style.width(&text), size + 3);
                        assert!(!words.overlaps(cross), "{text} in {room:?}");
                    }
                }
                table.tap_cross(STRAIGHT, 0, off);
            }
        }
    }
}
