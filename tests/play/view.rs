//! The View menu, and a window that changes its size.

use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, Saved, Store};
use happy_gomoku::unstable::settings::{Found, Options, WindowChoice, WindowSize};
use happy_gomoku::unstable::widgets::Text;

use crate::study_tour::TWO_GAMES;
use crate::table::{ROOMS, Room, SQUARE, Table, WIDE};

impl Table {
    pub fn resize(&mut self, (width, height): Room) {
        self.viewport = Viewport::new(width as i32, height as i32, 1.0);
        self.send(Event::Resized(self.viewport));
    }

    /// The window of the next start, from the settings that this one has stored.
    fn next_window(&self) -> WindowChoice {
        let mut settings = Found::Nothing;
        for effect in &self.effects {
            if let Effect::Store(Store::Settings(change)) = effect {
                settings = Found::Bytes(change.apply_to(&settings).unwrap());
            }
        }
        Table::start(Options::default(), Saved { settings, ..Saved::default() }, 1.0).app.window()
    }
}

#[test]
fn a_size_is_asked_of_the_host_and_remembered() {
    let mut table = Table::new();
    table.pick(Text::MenuView, "Size 150%");
    let chosen = WindowChoice { size: WindowSize::Fixed(150), ..WindowChoice::default() };
    assert!(table.effects.contains(&Effect::Window(chosen)));
    assert_eq!(table.next_window(), chosen);
}

#[test]
fn only_a_resizable_window_keeps_its_last_size() {
    for (label, last_size) in [("Resizable", Some((1244, 700))), ("Size 100%", None)] {
        let mut table = Table::new();
        table.pick(Text::MenuView, label);
        table.resize(WIDE);
        table.send(Event::CloseRequested);
        assert_eq!(table.next_window().last_size, last_size);
    }
}

#[test]
fn a_scale_on_the_command_line_leaves_the_stored_window_alone() {
    let settings = Found::Bytes(b"window = resizable\nfull-screen = on".into());
    let options = Options { has_scale: true, ..Options::default() };
    let mut table = Table::start(options, Saved { settings, ..Saved::default() }, 1.5);
    table.send(Event::CloseRequested);
    assert_eq!(table.app.window(), WindowChoice::default());
    assert!(!table.effects.iter().any(|effect| matches!(effect, Effect::Store(_))));
}

#[test]
fn f11_works_over_a_form_and_the_window_manager_can_leave_full_screen() {
    let mut table = Table::new();
    table.click(PlayCommand::Settings);
    table.type_text("4321");
    table.key(Key::Function(11));
    table.resize(WIDE);
    table.expect("4321");
    assert!(table.next_window().full_screen);
    table.send(Event::FullScreen(false));
    assert!(!table.next_window().full_screen);
    let asked = table.effects.iter().filter(|effect| matches!(effect, Effect::Window(_)));
    assert_eq!(asked.count(), 1);
}

#[test]
fn a_page_does_not_remember_full_screen() {
    let mut table = Table::in_page(Options::default(), SQUARE);
    table.pick(Text::MenuView, "Full screen");
    assert!(table.app.window().full_screen && !table.next_window().full_screen);
}

#[test]
fn the_match_stays_centred_and_a_study_grows_with_the_window() {
    let mut table = Table::new();
    let grids = |table: &mut Table| {
        [SQUARE, WIDE].map(|room| {
            table.resize(room);
            table.app.scene().board.unwrap()
        })
    };
    let [square, wide] = grids(&mut table);
    assert_eq!((wide.origin, wide.pitch), ((square.origin.0 + 272, square.origin.1), square.pitch));
    table.study(TWO_GAMES);
    let [square, wide] = grids(&mut table);
    assert!(wide.pitch >= square.pitch * 4 / 3, "{square:?} {wide:?}");
}

#[test]
fn a_name_and_its_selection_outlast_any_resize() {
    let mut table = Table::new();
    table.ctrl('s');
    table.list_files(30);
    (0..20).for_each(|_| table.key(Key::Down));
    for room in ROOMS {
        table.resize(room);
        let browser = table.app.browser_in_front().unwrap();
        assert_eq!((browser.name.text(), browser.list.selected), ("club 19", Some(19)));
        assert_eq!(table.app.scene().overflows, [""; 0], "{room:?}");
    }
}
