//! The card that starts a match.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::{Computer, Limits, Opening, Terms, UndoRule};
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::screens;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, Saved, Store};
use happy_gomoku::unstable::settings::{Found, Language, Options, Settings};
use happy_gomoku::unstable::widgets::{Action, SIZE, Scene, SheetChoice, viewport_for_page};

use crate::table::{ROOMS, Room, Table, start};

pub fn mini() -> Table {
    let viewport = Viewport::new(SIZE, SIZE, 1.0);
    Table::of(App::with_screens(start(Options::default(), viewport), screens::MINI), viewport)
}

impl Table {
    fn choices(&self) -> Vec<SheetChoice> {
        self.app.sheet().map(|sheet| sheet.choices).unwrap_or_default()
    }

    /// The chosen option of each row, or a dash.
    pub fn chosen(&self) -> String {
        let name = |it: &SheetChoice| it.chosen.map_or("-".into(), |at| it.options[at].0.clone());
        Vec::from_iter(self.choices().iter().map(name)).join(", ")
    }

    /// Clicks its way to an option: through the pages, and along a row's arrows.
    #[track_caller]
    fn choose(&mut self, name: &str) {
        let position = |choice: &SheetChoice| choice.options.iter().position(|it| it.0 == name);
        let found =
            self.choices().iter().enumerate().find_map(|(at, it)| Some((at, position(it)?)));
        let (row, option) = found.expect("an option of that name");
        self.app.act(Action::Page(self.app.scene().choice_pages[row]));
        if self.control(Action::Pick { row, option }).is_some() {
            return self.click(Action::Pick { row, option });
        }
        let from = self.choices()[row].chosen.unwrap();
        (0..from.abs_diff(option))
            .for_each(|_| self.click(Action::Step { row, is_on: option > from }));
    }

    /// `settings.conf`, as the requests so far leave it.
    pub fn stored_settings(&self) -> Found {
        self.effects.iter().fold(Found::Nothing, |found, effect| match effect {
            Effect::Store(Store::Settings(change)) => {
                Found::Bytes(change.apply_to(&found).unwrap())
            }
            _ => found,
        })
    }

    fn filed_matches(&self) -> usize {
        self.effects
            .iter()
            .filter(|it| matches!(it, Effect::Store(Store::FinishedMatch(_))))
            .count()
    }
}

pub fn card(mut table: Table, names: &[&str]) -> Table {
    table.ctrl('n');
    names.iter().for_each(|name| table.choose(name));
    table
}

/// The invitation, and every option of the card on its page.
pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let options = Options { language: Some(language), size: Some(9), ..Options::default() };
    let mut scenes = Vec::new();
    for (per_move, total) in [(86_400, 86_399), (0, 90), (0, 0)] {
        let limits =
            Options { move_time: Some(per_move), total_time: Some(total), ..options.clone() };
        let mut table = Table::on_panel(limits, room);
        scenes.push(table.app.scene());
        table.ctrl('n');
        for (row, choice) in table.choices().iter().enumerate() {
            for option in 0..choice.options.len() {
                table.app.act(Action::Pick { row, option });
                table.app.act(Action::Page(table.app.scene().choice_pages[row]));
                scenes.push(table.app.scene());
            }
        }
    }
    scenes
}

#[test]
fn enter_alone_starts_the_same_match_again_and_esc_changes_nothing() {
    let mut table = card(Table::new(), &[]);
    assert!(
        table.chosen().starts_with("Original, A friend") && !table.text().contains("Starting ends")
    );
    table.key(Key::Escape);
    table.play("j10");
    let mut table = card(table, &["Club", "Computer"]);
    table.expect("Starting ends the present match");
    table.key(Key::Escape);
    assert_eq!((table.stones(), table.contest().terms()), (1, Terms::default()));
    table.ctrl('n');
    table.key(Key::Enter);
    assert_eq!((table.contest(), table.filed_matches()), (Table::new().contest(), 1));
    assert_eq!(table.stored_settings(), Found::Nothing);
}

#[test]
fn every_row_reaches_the_match_and_the_next_start_in_every_room() {
    let names = ["Level 5 · Sharp", "White", "23 lines", "Renju: limits on Black", "Swap opening"];
    let terms = Terms {
        size: 23,
        rule: Rule::Renju,
        opening: Opening::Swap,
        undo: UndoRule::Unlimited,
        limits: Limits { per_move: 0, total: 300, increment: 0 },
        computer: Computer::Black,
        level: 5,
    };
    for room in ROOMS {
        let names = [&names[..], &["5 minutes each", "Unlimited", "On"]].concat();
        let mut table = card(Table::on_panel(Options::default(), room), &names);
        let chosen = table.chosen();
        table.click(Action::Confirm);
        assert_eq!(table.contest().terms(), terms, "{room:?}");
        let saved = Saved { settings: table.stored_settings(), ..Saved::default() };
        assert_eq!(card(Table::start(Options::default(), saved, 1.0), &[]).chosen(), chosen);
    }
}

#[test]
fn a_preset_is_marked_for_as_long_as_the_choices_equal_it() {
    let mut table = card(Table::new(), &[]);
    for (name, preset, rest) in [
        ("Relaxed", "Relaxed, A friend", "No clocks, Unlimited, Off"),
        ("Computer", "Relaxed, Computer", "No clocks, Unlimited, On"),
        ("Off", "-, Computer", "No clocks, Unlimited, Off"),
        ("Club", "Club, Computer", "Swap2 opening, 15 minutes each, Once a round, Off"),
        ("Renju", "Renju, Computer", "Soosõrv-8, 15 min + 10 s, Once a round, Off"),
        ("Relaxed", "Relaxed, Computer", "Free opening, No clocks, Unlimited, On"),
        ("A friend", "Relaxed, A friend", "Unlimited, Off"),
        ("Original", "Original, A friend", "20 s a move, Once a round, Off"),
    ] {
        table.choose(name);
        let chosen = table.chosen();
        assert!(chosen.starts_with(preset) && chosen.ends_with(rest), "{name}: {chosen}");
    }
    table.key(Key::Enter);
    assert_eq!(table.contest().terms(), Terms::default());
}

#[test]
fn an_odd_board_and_limits_of_ones_own_stay_among_the_choices() {
    let mut table = Table::with(Options { size: Some(9), ..Options::default() });
    table.enter_limits("7", "100");
    let mut table = card(table, &["Club", "9 lines"]);
    table.click(Action::Confirm);
    let mut table = card(table, &["7 s / 0:01:40"]);
    table.click(Action::Confirm);
    let Terms { size, limits, .. } = table.contest().terms();
    assert_eq!((size, limits), (9, Limits { per_move: 7, total: 100, increment: 0 }));
    assert_eq!(Settings::read(&table.stored_settings()).unwrap().preferences.terms.size, 19);
}

#[test]
fn five_keys_reach_every_option_and_show_the_row_that_they_are_on() {
    for room in ROOMS {
        let mut table = card(Table::on_panel(Options::default(), room), &[]);
        table.key(Key::Down);
        for (row, choice) in table.choices().iter().enumerate() {
            table.key(Key::Down);
            table.hold(Key::Left);
            table.expect(choice.label.get(Language::English));
            for option in 0..choice.options.len() {
                assert_eq!(table.choices()[row].chosen, Some(option), "row {row} in {room:?}");
                table.key(Key::Right);
            }
        }
        table.key(Key::Enter);
        let Terms { level, size, .. } = table.contest().terms();
        assert_eq!((level, size, table.app.scene().is_modal), (8, 23, false), "{room:?}");
    }
}

#[test]
fn tab_goes_round_the_rows_and_the_buttons() {
    let mut table = card(Table::new(), &[]);
    [Key::Tab, Key::Tab, Key::Tab, Key::Right].into_iter().for_each(|key| table.key(key));
    (0..9).for_each(|_| table.key(Key::Tab));
    table.key(Key::Char(' '));
    assert_eq!(table.contest().terms().computer, Computer::White);
}

#[test]
fn a_double_click_or_a_double_enter_does_no_harm_and_quick_steps_all_count() {
    let mut table = Table::new();
    table.play("j10");
    [Key::Function(10), Key::Enter, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert_eq!((table.has_dialog(), table.stones()), (true, 1));
    table.key(Key::Escape);

    let button = table.control(PlayCommand::NewMatch).unwrap();
    table.click_at(button);
    let chosen = table.chosen();
    table.click_again_at(button);
    assert_eq!(table.chosen(), chosen);
    table.send(Event::PointerLeft);
    let arrow = table.control(Action::Step { row: 2, is_on: true }).unwrap();
    (0..3).for_each(|_| table.click_again_at(arrow));
    table.expect("Level 5");
    let start = table.control(Action::Confirm).unwrap();
    (0..2).for_each(|_| table.click_again_at(start));
    assert_eq!((table.has_dialog(), table.stones(), table.filed_matches()), (false, 0, 1));
}

#[test]
fn on_a_phone_it_is_one_page_of_targets_for_a_finger() {
    let viewport = viewport_for_page((390, 750), 1.0);
    let mut table = Table::seen_through(Options::default(), Saved::default(), viewport);
    table.play("j10");
    let scene = card(table, &[]).app.scene();
    assert_eq!(scene.pages, 1);
    for (rect, action) in scene.controls {
        let least = rect.width.min(rect.height) * 390 / viewport.logical_size().0;
        assert!(least >= 41, "{action:?} is {least} pixels");
    }
}

#[test]
fn the_mini_has_the_card() {
    let mut table = card(mini(), &["Computer", "Relaxed"]);
    table.key(Key::Enter);
    let stored = Settings::read(&table.stored_settings()).unwrap().preferences;
    assert_eq!((stored.terms.undo, stored.coach), (UndoRule::Unlimited, true));
}
