//! What the match asks before something is lost, and what it promises.

use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::record::read_match;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, StorageNews, Store};
use happy_gomoku::unstable::settings::{Options, Setting};
use happy_gomoku::unstable::widgets::Action;

use crate::table::{BLACK_WINS, SQUARE, Table};

const ASKING: [fn(&mut Table); 5] = [
    |table| table.app.act(PlayCommand::RestartRound.into()),
    |table| table.app.act(PlayCommand::Resign.into()),
    |table| table.app.act(PlayCommand::Exit.into()),
    |table| table.app.act(PlayCommand::Set(Setting::Size(15)).into()),
    |table| table.enter_limits("60", "0"),
];

/// On a desktop and in a page.
fn tables() -> [Table; 2] {
    [0, 1].map(|turn| Table::in_turn(turn, Options::default(), SQUARE))
}

/// The number of rounds in each match that has been filed.
fn filed(table: &Table) -> Vec<usize> {
    let rounds = table.effects.iter().filter_map(|effect| match effect {
        Effect::Store(Store::FinishedMatch(text)) => Some(read_match(text.as_bytes()).unwrap()),
        _ => None,
    });
    rounds.map(|contest| contest.round_number()).collect()
}

#[test]
fn enter_loses_nothing_in_any_question() {
    for (index, ask) in ASKING.into_iter().enumerate() {
        for mut table in tables() {
            table.play("j10 j11");
            let round = table.contest().round().clone();
            ask(&mut table);
            assert!(table.has_dialog(), "{index}");
            table.key(Key::Enter);
            assert_eq!((table.contest().round(), filed(&table)), (&round, vec![]), "{index}");
        }
    }
}

#[test]
fn with_no_stones_nothing_is_asked() {
    for (index, ask) in ASKING.into_iter().enumerate() {
        for mut table in tables() {
            ask(&mut table);
            assert!(!table.has_dialog(), "{index}: {}", table.text());
        }
    }
    let mut table = Table::new();
    table.ctrl('q');
    assert_eq!(table.effects.last(), Some(&Effect::Quit));
}

#[test]
fn the_button_that_enter_presses_is_the_one_that_stands_out() {
    let ink = |table: &Table, label: &str| {
        let mut shapes = table.app.scene().drawing.into_iter().rev();
        shapes.find_map(|shape| match shape {
            Shape::Text { text, colour, .. } if text == label => Some(colour),
            _ => None,
        })
    };
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('t');
    let (main, plain) = (ink(&table, "OK"), ink(&table, "Cancel"));
    assert_ne!(main, plain);
    table.key(Key::Escape);
    table.ctrl('g');
    assert_eq!((ink(&table, "Resign"), ink(&table, "Cancel")), (plain, main));
    table.key(Key::Tab);
    assert_eq!((ink(&table, "Resign"), ink(&table, "Cancel")), (main, plain));
    table.key(Key::Enter);
    assert_eq!(table.points(), [2, 0]);
}

#[test]
fn going_on_later_is_offered_only_while_it_is_true() {
    for mut table in tables() {
        table.play("j10");
        let mut offers_later = |news| {
            table.send(Event::Storage(news));
            table.key(Key::Escape);
            table.click(PlayCommand::Exit);
            table.expect("End match");
            let text = table.text();
            table.key(Key::Escape);
            text.contains("later")
        };
        assert!(!offers_later(StorageNews::CannotSave));
        assert!(offers_later(StorageNews::SavingAgain));

        table.enter_limits("0", "30");
        table.click(Action::Confirm);
        table.play("j10");
        table.wait(30);
        table.key(Key::Enter);
        table.click(PlayCommand::Exit);
        table.expect("Black wins the match");
        assert!(!table.text().contains("later"));
    }
}

#[test]
fn an_empty_last_round_is_not_filed_unless_it_cost_a_point() {
    for (seconds, rounds) in [(0, 1), (20, 2)] {
        let mut table = Table::new();
        table.play(BLACK_WINS);
        table.key(Key::Enter);
        table.play("j10");
        table.wait(seconds);
        table.key(Key::Escape);
        for shortcut in ['r', 'n'] {
            table.ctrl(shortcut);
            table.click(Action::Confirm);
        }
        assert_eq!(filed(&table), [rounds]);
    }
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('z');
    table.key(Key::Enter);
    table.ctrl('n');
    table.key(Key::Enter);
    assert_eq!(filed(&table), []);
}

#[test]
fn a_game_that_stays_open_after_its_farewell_has_a_new_match() {
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('q');
    table.click(Action::Confirm);
    table.app.act(PlayCommand::HowToPlay.into());
    table.key(Key::Escape);
    table.play("a1");
    assert_eq!((table.stones(), filed(&table)), (1, vec![1]));
    assert!(
        table.effects.iter().rev().take(2).any(|it| matches!(it, Effect::Store(Store::Match(_))))
    );
}
