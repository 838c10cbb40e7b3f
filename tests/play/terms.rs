//! Choosing an opening, and one that does not suit the rule or the board.

use happy_gomoku::unstable::contest::{Opening, Terms};
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Event, Key, Saved};
use happy_gomoku::unstable::settings::{Found, Language, Options, Setting, Settings};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::card::card;
use crate::table::{Room, Table};

const STORED_RIF: &str = "opening = rif\nrule = renju\nsize = 19";

fn with_opening(opening: Opening) -> Options {
    Options { opening: Some(opening), ..Options::default() }
}

fn over_settings(options: Options, settings: &str) -> Table {
    let saved = Saved { settings: Found::Bytes(settings.into()), ..Saved::default() };
    Table::start(options, saved, 1.0)
}

impl Table {
    fn game(&self) -> (Opening, Rule, u8) {
        let Terms { opening, rule, size, .. } = self.contest().terms();
        (opening, rule, size)
    }

    #[track_caller]
    fn press(&mut self, label: Text) {
        let buttons = self.app.sheet().expect("a dialog").buttons;
        self.click(buttons.into_iter().find(|it| it.0 == label).expect("that button").1);
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let (options, mut scenes) =
        (Options { language: Some(language), ..Options::default() }, vec![]);
    for opening in Opening::ALL {
        let options = Options { opening: Some(opening), ..options.clone() };
        let mut table = Table::on_panel(options.clone(), room);
        table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuRules)));
        scenes.push(table.app.scene());
        let left_out = Options { rule: Some(Rule::Standard), ..options };
        scenes.push(Table::on_panel(left_out, room).app.scene());
    }
    let mut table = Table::on_panel(Options { size: Some(8), ..options }, room);
    table.play("a1");
    for command in [PlayCommand::MoreOpenings, PlayCommand::Set(Setting::Opening(Opening::Rif))] {
        table.app.act(command.into());
        scenes.extend(table.pages());
    }
    table.ctrl('n');
    table.app.act(Action::Pick { row: 6, option: 7 });
    table.app.act(Action::Confirm);
    scenes.extend(table.pages());
    scenes
}

#[test]
fn a_renju_opening_brings_its_rule_and_board_unless_they_are_stated() {
    let soosyrv = with_opening(Opening::Soosyrv8);
    assert_eq!(Table::with(soosyrv.clone()).game(), (Opening::Soosyrv8, Rule::Renju, 15));
    assert_eq!(Table::with(with_opening(Opening::Swap1)).game().1, Rule::Freestyle);
    let mut table = Table::with(Options { size: Some(19), ..soosyrv.clone() });
    table.play("j10");
    let resumed = Table::start(soosyrv, table.last_saved(), 1.0);
    assert_eq!((resumed.game(), resumed.stones()), ((Opening::Soosyrv8, Rule::Renju, 19), 1));
    let other = Table::start(with_opening(Opening::Rif), table.last_saved(), 1.0);
    assert_eq!((other.game(), other.stones()), ((Opening::Rif, Rule::Renju, 15), 0));
}

#[test]
fn an_option_that_a_stored_opening_does_not_suit_leaves_it_out_and_says_so() {
    let freestyle = Options { rule: Some(Rule::Freestyle), ..Options::default() };
    let even = Options { size: Some(14), ..Options::default() };
    for (options, rule, size) in [(freestyle, Rule::Freestyle, 19), (even, Rule::Renju, 14)] {
        let mut table = over_settings(options, STORED_RIF);
        assert_eq!(
            (table.game(), table.stored_settings()),
            ((Opening::None, rule, size), Found::Nothing)
        );
        table.expect("RIF does not suit");
        table.play("a1");
        assert!(!table.text().contains("RIF"));
    }
}

#[test]
fn in_the_settings_it_is_a_bad_line_that_costs_only_the_opening() {
    let text = "foo\nopening = yamaguchi\nbar\nrule = renju\nsize = 14";
    let bad_lines = Settings::read(&Found::Bytes(text.into())).unwrap().bad_lines;
    assert_eq!(Vec::from_iter(bad_lines.iter().map(|line| line.0)), [1, 2, 3]);
    let mut table = over_settings(Options::default(), text);
    table.expect("opening = yamaguchi");
    table.key(Key::Enter);
    table.expect("Yamaguchi does not suit");
    assert_eq!(table.game(), (Opening::None, Rule::Renju, 14));
    assert_eq!(
        over_settings(Options::default(), STORED_RIF).game(),
        (Opening::Rif, Rule::Renju, 19)
    );
}

#[test]
fn the_menu_offers_the_change_that_makes_it_fit_in_both_directions() {
    let mut table = Table::new();
    table.pick(Text::MenuRules, "More openings…");
    table.press(Text::OpeningTaraguchi10);
    table.expect("only under the renju rule");
    assert_eq!(table.contest().terms(), Terms::default());
    table.press(Text::UseRenju);
    assert_eq!(table.game(), (Opening::Taraguchi10, Rule::Renju, 15));
    assert!(table.ticked(Text::MenuRules).contains(&"Taraguchi-10".into()));
    table.key(Key::Escape);
    table.play("h8");
    table.pick(Text::MenuRules, "Standard: exactly five");
    table.key(Key::Enter);
    assert_eq!((table.app.scene().is_modal, table.stones()), (false, 1));
    table.pick(Text::MenuRules, "Standard: exactly five");
    table.press(Text::OpeningNone);
    assert_eq!(table.game(), (Opening::None, Rule::Standard, 15));
    let stored = Settings::read(&table.stored_settings()).unwrap();
    assert_eq!(stored.preferences.terms, table.contest().terms());
}

#[test]
fn the_card_offers_either_change_and_comes_back_on_cancel() {
    for (answer, game) in [
        (Text::UseRenju, (Opening::Rif, Rule::Renju, 15)),
        (Text::OpeningNone, (Opening::None, Rule::Freestyle, 8)),
    ] {
        let mut table =
            card(Table::with(Options { size: Some(8), ..Options::default() }), &["RIF"]);
        let chosen = table.chosen();
        table.click(Action::Confirm);
        table.expect("an odd number of lines");
        table.key(Key::Escape);
        assert_eq!(table.chosen(), chosen);
        table.click(Action::Confirm);
        table.press(answer);
        assert_eq!(table.game(), game);
    }
}

#[test]
fn what_is_stored_always_suits_whatever_came_from_an_option() {
    let mut table = Table::with(Options { rule: Some(Rule::Renju), ..Options::default() });
    table.app.act(PlayCommand::Set(Setting::Opening(Opening::Rif)).into());
    table.send(Event::Tick);
    let stored = Settings::read(&table.stored_settings()).unwrap();
    assert_eq!((stored.preferences.terms.opening, stored.bad_lines), (Opening::Rif, Vec::new()));
}
