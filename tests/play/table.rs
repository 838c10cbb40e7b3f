//! A game to sit down at: it is clicked where a player would click, and read as a player reads it.

use happy_gomoku::unstable::app::{
    App, Effect, Event, Job, Key, Modifiers, Options, Saved, Sound, Start,
};
use happy_gomoku::unstable::contest::{Moment, Seat};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::{Shape, Viewport};
use happy_gomoku::unstable::ui::{
    Action, Language, MENUS, Platform, SIZE, Text, viewport_for_page, viewport_for_panel,
};

/// The square layout, and the compact one at its smallest.
pub const PANELS: [(usize, usize); 2] = [(700, 700), (480, 320)];
/// Only a page has the upright layout.
pub const PHONE: (usize, usize) = (320, 520);
pub const BLACK_WINS: &str = "a1 a3 b1 b3 c1 c3 d1 d3 e1";
pub const WHITE_WINS: &str = "h8 a3 b1 b3 c1 c3 d1 d3 k9 e3";

pub struct Table {
    pub app: App,
    pub viewport: Viewport,
    pub now: Moment,
    pub effects: Vec<Effect>,
    /// The last one asked for, even if it has been called off.
    pub job: Option<Job>,
}

impl Table {
    pub fn new() -> Table {
        Table::with(Options::default())
    }

    pub fn with_limits(per_move: u32, total: u32) -> Table {
        Table::with(Options {
            move_time: Some(per_move),
            total_time: Some(total),
            ..Options::default()
        })
    }

    pub fn with(options: Options) -> Table {
        Table::at_scale(options, 1.0)
    }

    pub fn at_scale(options: Options, scale: f32) -> Table {
        Table::start(options, Saved::default(), scale)
    }

    pub fn start(options: Options, saved: Saved, scale: f32) -> Table {
        Table::seen_through(options, saved, Viewport::new(SIZE, SIZE, scale))
    }

    pub fn on_panel(options: Options, (width, height): (usize, usize)) -> Table {
        if (width, height) == PHONE {
            return Table::in_page(options, PHONE);
        }
        Table::seen_through(options, Saved::default(), viewport_for_panel(width, height))
    }

    pub fn in_page(options: Options, room: (usize, usize)) -> Table {
        Table::on(Platform::Page, options, Saved::default(), viewport_for_page(room, 1.0))
    }

    pub fn seen_through(options: Options, saved: Saved, viewport: Viewport) -> Table {
        Table::on(Platform::Desktop, options, saved, viewport)
    }

    fn on(platform: Platform, options: Options, saved: Saved, viewport: Viewport) -> Table {
        let system_language = Language::English;
        let start = Start { options, saved, system_language, platform, viewport, seed: 0 };
        Table {
            app: App::new(start),
            viewport,
            now: Moment::default(),
            effects: Vec::new(),
            job: None,
        }
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.app.handle(self.now, event) {
            if let Effect::Think(job) = &effect {
                self.job = Some(job.clone());
            }
            self.effects.push(effect);
        }
    }

    /// Lets time pass as a host does: waking only when the game asks.
    pub fn wait_millis(&mut self, millis: u64) -> usize {
        let (end, mut wakes) = (self.now.plus_millis(millis), 0);
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake <= end) {
            self.now = wake;
            self.send(Event::Tick);
            wakes += 1;
        }
        self.now = end;
        wakes
    }

    pub fn wait(&mut self, seconds: u64) -> usize {
        self.wait_millis(seconds * 1000)
    }

    pub fn click_at(&mut self, logical: (i32, i32)) {
        let (x, y) = self.viewport.to_device(logical);
        self.send(Event::PointerDown(x, y));
        self.send(Event::PointerUp(x, y));
    }

    pub fn control(&self, action: Action) -> Option<(i32, i32)> {
        let controls = self.app.scene().controls;
        controls.iter().find(|(_, offered)| *offered == action).map(|(rect, _)| rect.centre())
    }

    #[track_caller]
    pub fn click(&mut self, action: Action) {
        let Some(centre) = self.control(action) else {
            panic!("{action:?} is not offered: {}", self.text());
        };
        self.click_at(centre);
    }

    pub fn point(&self, name: &str) -> Point {
        Point::from_name(name, self.app.contest().board().size()).expect("a point of the board")
    }

    #[track_caller]
    pub fn place(&mut self, point: Point) {
        let Some(board) = self.app.scene().board else {
            panic!("the board takes no clicks: {}", self.text());
        };
        self.click_at(board.centre_of(point));
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.place(self.point(name));
        }
    }

    pub fn key(&mut self, key: Key) {
        self.chord(key, Modifiers::default());
    }

    pub fn chord(&mut self, key: Key, modifiers: Modifiers) {
        self.send(Event::Key { key, modifiers, repeat: false });
    }

    pub fn ctrl(&mut self, letter: char) {
        self.chord(Key::Char(letter), Modifiers { ctrl: true, ..Modifiers::default() });
    }

    pub fn menu_index(title: Text) -> usize {
        MENUS.iter().position(|menu| menu.title == title).expect("a menu")
    }

    /// Opens a menu and clicks the item that reads `label`.
    #[track_caller]
    pub fn pick(&mut self, menu: Text, label: &str) {
        self.click(Action::OpenMenu(Table::menu_index(menu)));
        let item = self.app.scene().drawing.into_iter().rev().find_map(|shape| match shape {
            Shape::Text { origin, text, .. } if text == label => Some(origin),
            _ => None,
        });
        self.click_at(item.expect("an item with that label"));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.key(Key::Char(character)));
    }

    /// Fills in Settings and presses Enter.
    pub fn enter_limits(&mut self, per_move: &str, total: &str) {
        self.click(Action::Settings);
        for text in [per_move, total] {
            self.key(Key::Backspace);
            self.type_text(text);
            self.key(Key::Tab);
        }
        self.key(Key::Enter);
    }

    /// Everything written on the screen, with lines joined by spaces.
    pub fn text(&self) -> String {
        let lines = self.app.scene().drawing.into_iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text),
            _ => None,
        });
        lines.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
    }

    pub fn has_dialog(&self) -> bool {
        self.app.sheet().is_some()
    }

    pub fn stones(&self) -> usize {
        self.app.contest().board().stones().count()
    }

    /// The first player's, and the second's.
    pub fn points(&self) -> [i32; 2] {
        Seat::BOTH.map(|seat| self.app.contest().points(seat))
    }

    /// The sounds since the last call.
    pub fn sounds(&mut self) -> Vec<Sound> {
        let played = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Play(sound) => Some(sound),
            _ => None,
        });
        played.collect()
    }
}
