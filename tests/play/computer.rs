//! Playing against the computer, with its answers scripted.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::{Act, Choice, Computer, Contest, Opening, Progress, Seat};
use happy_gomoku::unstable::engine::{Engine, Unhurried};
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::write_match;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{
    Answer, Effect, Event, Key, Leeway, Reply, Saved, Sound, Start, Store, Task,
};
use happy_gomoku::unstable::settings::{Found, Options, Settings};
use happy_gomoku::unstable::widgets::{Action, SIZE, Text};

use crate::table::Table;

pub fn against(computer: Computer) -> Options {
    Options { computer: Some(computer), size: Some(15), ..Options::default() }
}

pub fn start(options: Options, saved: Option<&Contest>) -> Table {
    let found = |contest| Found::Bytes(write_match(contest).into_bytes());
    let saved = Saved { running_match: saved.map_or(Found::Nothing, found), ..Saved::default() };
    let mut table = Table::start(options, saved, 1.0);
    table.send(Event::Tick);
    table
}

fn as_black() -> Table {
    start(against(Computer::White), None)
}

#[test]
fn the_setting_for_threads_reaches_the_engine() {
    let threads = |settings: &str| {
        let saved = Saved { settings: Found::Bytes(settings.into()), ..Saved::default() };
        let mut table = Table::start(against(Computer::Black), saved, 1.0);
        table.send(Event::Tick);
        table.job.expect("a job").request.threads
    };
    assert_eq!([threads("level = 8"), threads("threads = 4")], [1, 4]);
}

fn with_leeway(options: Options, settings: &str, leeway: Leeway) -> Table {
    let saved = Saved { settings: Found::Bytes(settings.into()), ..Saved::default() };
    let viewport = Viewport::new(SIZE, SIZE, 1.0);
    let start = Start { saved, leeway, ..crate::table::start(options, viewport) };
    let mut table = Table::of(App::new(start), viewport);
    table.send(Event::Tick);
    table
}

#[test]
fn a_hint_gets_all_cores_unless_the_settings_say_otherwise() {
    let threads = |settings| {
        let leeway = Leeway { cores: 6, must_repeat: false };
        let mut table = with_leeway(against(Computer::None), settings, leeway);
        table.play("h8");
        table.ctrl('h');
        table.job.expect("a job").request.threads
    };
    let settings = ["threads = 1", "analysis-threads = All", "analysis-threads = 2"];
    assert_eq!(settings.map(threads), [6, 6, 2]);
}

#[test]
fn only_the_top_level_builds_on_its_last_search_and_only_without_a_seed() {
    let remembers = |(settings, must_repeat)| {
        let table =
            with_leeway(against(Computer::Black), settings, Leeway { cores: 6, must_repeat });
        let mut job = table.job.expect("a job");
        assert_eq!(job.request.threads, 1);
        for name in ["h8", "h9", "j10", "i9"] {
            job.request.advance(Point::from_name(name, 15).unwrap());
        }
        (job.task, job.request.max_nodes) = (Task::Judge, Some(5000));
        let mut engine = Engine::new(1 << 20);
        job.run(&mut engine, &mut Unhurried) != job.run(&mut engine, &mut Unhurried)
    };
    let cases = [("level = 8", false), ("level = 8", true), ("level = 7", false)];
    assert_eq!(cases.map(remembers), [true, false, false]);
}

#[test]
fn a_thought_ends_within_three_seconds_unless_it_must_repeat() {
    let limits = |must_repeat| {
        let options = Options { move_time: Some(0), ..against(Computer::Black) };
        let table = with_leeway(options, "level = 8", Leeway { cores: 1, must_repeat });
        let request = table.job.expect("a job").request;
        (request.millis, request.max_nodes)
    };
    assert_eq!([false, true].map(limits), [(Some(2900), None), (Some(60_000), Some(2_000_000))]);
}

fn opened(computer: Computer) -> Table {
    start(Options { opening: Some(Opening::Swap2), ..against(computer) }, None)
}

impl Table {
    fn reply_with(&self, stones: &str) -> Event {
        let stones = stones.split(' ').map(|name| self.point(name)).collect();
        self.reply(Answer::Stones(stones))
    }

    fn reply(&self, answer: Answer) -> Event {
        Event::Thought(Reply { ticket: self.job.as_ref().expect("a job").ticket, answer })
    }

    fn computer_chooses(&mut self, choice: Choice) {
        self.send(self.reply(Answer::Acts(vec![Act::Choose(choice)])));
        self.wait_millis(500);
    }

    /// Plays both sides: the person's stones by click, the computer's by reply.
    pub fn exchange(&mut self, moves: &str) {
        for name in moves.split(' ') {
            if self.contest().is_computers_turn() {
                self.send(self.reply_with(name));
                self.wait_millis(500);
            } else {
                self.play(name);
            }
        }
    }
}

#[test]
fn two_players_never_start_a_thought() {
    let mut table = Table::new();
    table.play("h8 h9 h10");
    assert_eq!(table.job, None);
}

#[test]
fn the_mode_menu_starts_gently_asks_before_discarding_and_is_remembered() {
    let mut table = Table::new();
    table.play("j10");
    table.pick(Text::MenuMode, "Computer plays Black");
    table.key(Key::Escape);
    assert_eq!((table.stones(), &table.job), (1, &None));
    table.pick(Text::MenuMode, "Computer plays Black");
    table.click(Action::Confirm);
    assert_eq!((table.stones(), table.job.as_ref().unwrap().request.level), (0, 2));
    table.exchange("j10 k10");
    table.pick(Text::MenuMode, "Level 7 · Expert");
    assert_eq!((table.stones(), table.job.as_ref().unwrap().request.level), (2, 7));

    let mut file = Found::Nothing;
    for effect in &table.effects {
        if let Effect::Store(Store::Settings(change)) = effect {
            file = Found::Bytes(change.apply_to(&file).unwrap());
        }
    }
    let terms = Settings::read(&file).unwrap().preferences.terms;
    assert_eq!((terms.computer, terms.level), (Computer::Black, 7));
}

#[test]
fn it_shows_its_thinking_without_waking_and_pauses_before_its_stone() {
    let mut table = start(Options { move_time: Some(0), ..against(Computer::Black) }, None);
    table.expect("The computer is thinking");
    assert_eq!(table.wait(2), 0);
    table.exchange("h8 h9");
    table.sounds();
    table.send(table.reply_with("i8"));
    table.play("a1");
    table.wait_millis(400);
    assert_eq!((table.stones(), table.sounds()), (2, vec![]));
    table.wait_millis(100);
    assert_eq!((table.stones(), table.sounds()), (3, vec![Sound::Stone]));
    table.expect("Computer: Level 2");
}

#[test]
fn no_late_stone_lands_after_the_position_changed() {
    for action in ['n', 'z', 'g', 'r'] {
        for arrives_first in [false, true] {
            let mut table = as_black();
            table.exchange("h8");
            let late = table.reply_with("a1");
            if arrives_first {
                table.send(late.clone());
            }
            table.ctrl(action);
            table.wait(1);
            table.click(Action::Confirm);
            // After a resignation, the search for its reason takes the thought's place.
            let is_stopped = !arrives_first && action != 'g';
            assert_eq!(table.effects.contains(&Effect::StopThinking), is_stopped);
            table.send(late.clone());
            table.wait(1);
            assert_eq!(table.stones(), usize::from(action == 'g'), "Ctrl+{action}");
            // Nor when the same position has come up again.
            table.key(Key::Escape);
            table.play("h8");
            table.send(late);
            table.wait(1);
            assert_eq!(table.stones(), 1, "Ctrl+{action}");
        }
    }
}

#[test]
fn a_reply_waits_for_a_dialog_or_menu_to_close() {
    for action in [General::About.into(), Action::OpenMenu(0)] {
        let mut table = as_black();
        table.play("h8");
        table.click(action);
        table.send(table.reply_with("h9"));
        assert_eq!((table.wait(60), table.stones()), (0, 1));
        table.key(Key::Escape);
        assert_eq!(table.stones(), 2);
    }
}

#[test]
fn your_five_beats_its_four() {
    let mut table = as_black();
    table.exchange("a1 a3 b1 b3 c1 c3 d1 d3");
    table.effects.clear();
    table.play("e1");
    table.expect("You win!");
    assert!(!table.effects.iter().any(|effect| matches!(effect, Effect::Think(_))));
    assert_eq!((table.points(), table.sounds()), ([2, 0], vec![Sound::Stone, Sound::Victory]));
}

#[test]
fn lose_undo_and_win_counts_once() {
    let mut table = as_black();
    table.exchange("a1 a3 b1 b3 c1 c3 d1 d3 k9");
    table.sounds();
    table.exchange("e3");
    table.expect("Computer wins");
    assert_eq!((table.points(), table.sounds()), ([0, 2], vec![Sound::Stone, Sound::End]));
    table.click(PlayCommand::Undo);
    table.key(Key::Enter);
    assert_eq!((table.points(), table.stones()), ([0, 0], 8));
    table.ctrl('z');
    table.expect("You have already used");
    table.key(Key::Enter);
    table.play("e1");
    table.key(Key::Enter);
    assert_eq!((table.points(), table.contest().round_number()), ([2, 0], 2));
}

#[test]
fn its_first_stone_cannot_be_undone_and_resign_is_always_yours() {
    let mut table = start(against(Computer::Black), None);
    table.exchange("h8");
    table.ctrl('z');
    table.expect("no stone to take back");
    table.key(Key::Enter);
    table.play("h9");
    table.click(PlayCommand::Resign);
    table.click(Action::Confirm);
    table.expect("You resigned");
    assert_eq!(table.points(), [2, 0]);
}

#[test]
fn it_keeps_its_own_clock_and_never_times_out() {
    for (per_move, total, charged) in [(1, 0, 999), (0, 2, 1999)] {
        let limits = Options {
            move_time: Some(per_move),
            total_time: Some(total),
            ..against(Computer::White)
        };
        let mut table = start(limits, None);
        table.play("h8");
        assert!(table.job.as_ref().unwrap().request.millis.unwrap() < 950);
        assert!(table.wait(60) <= 2, "a machine that holds it up must not spin");
        table.send(table.reply_with("h9"));
        let used = Seat::BOTH.map(|seat| table.contest().clocks().used(seat));
        assert_eq!((table.points(), table.stones(), used), ([0, 0], 2, [0, charged]));
    }
}

#[test]
fn an_impossible_answer_does_not_hang_the_game() {
    let mut table = as_black();
    table.exchange("h8 h8");
    assert_eq!(table.stones(), 2);
}

#[test]
fn it_lays_an_opening_stone_by_stone_and_you_choose() {
    let mut table = opened(Computer::Black);
    assert_eq!(table.job.as_ref().unwrap().task, Task::Open(Progress::new(Opening::Swap2)));
    let stones = ["h8", "h9", "k8"].map(|name| Act::Place(table.point(name)));
    table.send(table.reply(Answer::Acts(stones.to_vec())));
    for stones in 1..=3 {
        table.expect("The computer lays three");
        table.wait_millis(450);
        assert_eq!(table.stones(), stones);
    }
    table.click(PlayCommand::Choose(Choice::Take(Colour::Black)));
    table.exchange("j9");
    table.expect("You chose Black, so the computer has White");
    table.play("a1");
    assert!(!table.has_dialog());
}

#[test]
fn it_answers_your_opening_and_says_what_it_chose() {
    let mut table = opened(Computer::White);
    table.play("h8 h9 k8");
    assert_eq!(table.control(PlayCommand::Choose(Choice::Extend)), None);
    table.computer_chooses(Choice::Take(Colour::White));
    table.exchange("j9");
    table.expect("The computer chose White, so you have Black");
    table.ctrl('z');
    table.key(Key::Enter);
    assert_eq!(table.stones(), 2);
    table.play("k9");
    table.computer_chooses(Choice::Extend);
    table.expect("The computer chose to lay two more");
    assert_eq!(table.job.as_ref().unwrap().task, Task::Open(*table.contest().round().progress()));
}

#[test]
fn a_resumed_match_keeps_its_opponent_unless_an_option_conflicts() {
    let mut table = start(Options { level: Some(5), ..against(Computer::White) }, None);
    table.play("h8");
    let saved = Some(table.contest());
    for options in [Options::default(), against(Computer::White)] {
        let mut resumed = start(options, saved);
        assert_eq!(resumed.job.as_ref().unwrap().request.level, 5);
        resumed.exchange("h9");
        assert_eq!(resumed.stones(), 2);
    }
    let level = Options { level: Some(6), ..Options::default() };
    for options in [level.clone(), against(Computer::None), against(Computer::Black)] {
        assert_eq!(start(options, saved).stones(), 0);
    }
    let mut friends = Table::new();
    friends.play("h8");
    assert_eq!(start(level, Some(friends.contest())).stones(), 1, "they have no level");
}
