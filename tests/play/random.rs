//! Random input, from fixed seeds.

use happy_gomoku::unstable::contest::{
    Act, Choice, Computer, Opening, Outcome, Seat, Stage, UndoRule,
};
use happy_gomoku::unstable::engine::Thought;
use happy_gomoku::unstable::game::{Colour, Point, Rule, SIZES};
use happy_gomoku::unstable::gfx::{Rect, Renderer, Viewport};
use happy_gomoku::unstable::record::{Overrides, read, write_sgf};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::screens::study::{StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Modifiers, Reply, Saved, Task};
use happy_gomoku::unstable::settings::{Language, Options, Setting, Theme};
use happy_gomoku::unstable::widgets::{Action, SIZE, viewport_for_panel};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::desk::keep_study;
use crate::study_tour::{TWO_GAMES, large_collection};
use crate::table::{ROOMS, Room, Table};

const SCORES: [i32; 5] = [-29_990, -300, 0, 300, 29_991];

#[derive(Clone, Debug)]
enum Step {
    Raw(Event),
    /// One of the controls on offer.
    Control(Index),
    /// Crowded into a corner, so that fives happen.
    Stone(u8, u8),
    Wait(u64),
    /// The shortcut of a hint, a review or another screen.
    Visit(char),
    /// A small record, or one too large to be stored whole.
    Open(bool),
    /// A click or a tap on a control, and then this many more in the same place.
    Hammer {
        control: Index,
        is_finger: bool,
        more: u8,
    },
    /// Enter, and then this many more.
    Enters(u8),
    /// A finger on the board that slides so far, and is cancelled if it does not.
    Stray(Point, i32),
    Resize(Room),
    Coach(bool),
    /// The last job is answered, whether or not it is still wanted.
    Reply(Index),
}

fn steps(most: usize) -> impl Strategy<Value = Vec<Step>> {
    use Key::*;
    let named = vec![Enter, Escape, Tab, Backspace, Delete, Left, Right, Up, Down, Home, End];
    let typed = select(" 0159gmbrtslhnzpacdewx[]５棋".chars().collect::<Vec<_>>()).prop_map(Char);
    let key = prop_oneof![4 => select(named), 2 => typed, 1 => (1..=12u8).prop_map(Function)];
    let key = (key, 0..12, any::<bool>()).prop_map(|(key, held, repeat)| {
        let modifiers = Modifiers { shift: held == 0, ctrl: held == 1, alt: held == 2 };
        Event::Key { key, modifiers, repeat }
    });
    let coordinate = || prop_oneof![20 => -20..900, 1 => any::<i32>()];
    let pointer = (0..4usize, coordinate(), coordinate()).prop_map(|(kind, x, y)| {
        [Event::PointerMoved, Event::PointerDown, Event::TouchDown, Event::PointerUp][kind](x, y)
    });
    let other =
        select(vec![Event::PointerLeft, Event::FocusLost, Event::Wheel(1), Event::Wheel(-3)]);
    let visit = select("edhmmmus".chars().collect::<Vec<_>>()).prop_map(Step::Visit);
    let room = prop_oneof![
        (480..1400usize, 320..1400usize),
        (320..480usize, 520..1000usize),
        (320..700usize, Just(240)),
        (Just(320), 240..520usize),
        (Just(240), 320..700usize),
        (240..320usize, Just(320))
    ];
    let step = prop_oneof![
        16 => key.prop_map(Step::Raw),
        16 => pointer.prop_map(Step::Raw),
        4 => other.prop_map(Step::Raw),
        20 => any::<Index>().prop_map(Step::Control),
        8 => (any::<Index>(), any::<bool>(), 1..3u8)
            .prop_map(|(control, is_finger, more)| Step::Hammer { control, is_finger, more }),
        4 => (1..4u8).prop_map(Step::Enters),
        4 => (0..5u8, 0..5u8, select(vec![0, 0, 15, 60]))
            .prop_map(|(x, y, slide)| Step::Stray(Point::new(x, y), slide)),
        4 => visit,
        1 => any::<bool>().prop_map(Step::Open),
        2 => any::<bool>().prop_map(Step::Coach),
        1 => room.prop_map(Step::Resize),
        48 => (0..5u8, 0..5u8).prop_map(|(x, y)| Step::Stone(x, y)),
        24 => any::<Index>().prop_map(Step::Reply),
        8 => (0..9000u64).prop_map(Step::Wait),
    ];
    prop::collection::vec(step, 1..most)
}

fn options() -> impl Strategy<Value = Options> {
    let look = (select(&Language::ALL[..]), select(&Theme::ALL[..]));
    let rules = (select(&Rule::ALL[..]), select(&Opening::ALL[..]), select(&UndoRule::ALL[..]));
    (look, rules, prop_oneof![Just(5), SIZES], 0..8u32, 0..60u32, select(&Computer::ALL[..]))
        .prop_map(|(look, rules, size, per_move, total, computer)| Options {
            computer: Some(computer),
            language: Some(look.0),
            theme: Some(look.1),
            rule: Some(if rules.1.is_for_renju() { Rule::Renju } else { rules.0 }),
            opening: Some(rules.1),
            undo: Some(rules.2),
            size: Some(if rules.1.suits_size(size) { size } else { 9 }),
            move_time: Some(per_move),
            total_time: Some(total),
            increment: Some(total % 3),
            ..Options::default()
        })
}

fn take(table: &mut Table, step: Step) {
    let scene = table.app.scene();
    match step {
        Step::Raw(event) => table.send(event),
        Step::Control(index) if !scene.controls.is_empty() => {
            table.click_at(index.get(&scene.controls).0.centre());
        }
        Step::Stone(x, y) if scene.board.is_some() => table.place(Point::new(x, y)),
        Step::Hammer { control, is_finger, more } if !scene.controls.is_empty() => {
            hammer(table, control.get(&scene.controls), is_finger, more)
        }
        Step::Enters(more) if !scene.stops.is_empty() => {
            table.wait(1);
            table.key(Key::Enter);
            // A match that the player has ended is filed by now, and goes with its farewell.
            if table.app.sheet().is_none_or(|sheet| sheet.confirm != Some(General::Quit.into())) {
                leaves_work_alone(table, |table| (0..more).for_each(|_| table.key(Key::Enter)));
            }
        }
        Step::Stray(point, slide) if scene.board.is_some() => leaves_work_alone(table, |table| {
            let (x, y) = scene.board.unwrap().centre_of(point);
            let [down, up] = [x, x + slide].map(|x| table.viewport.to_device((x, y)));
            table.send(Event::TouchDown(down.0, down.1));
            table.send(if slide == 0 {
                Event::TouchCancelled
            } else {
                Event::PointerMoved(up.0, up.1)
            });
            table.send(Event::PointerUp(up.0, up.1));
        }),
        Step::Control(_)
        | Step::Stone(..)
        | Step::Hammer { .. }
        | Step::Enters(_)
        | Step::Stray(..) => table.key(Key::Enter),
        Step::Visit(letter) => table.ctrl(letter),
        Step::Open(false) => table.study(TWO_GAMES),
        Step::Open(true) => table.study(&large_collection()),
        Step::Coach(_) if scene.is_modal => {}
        Step::Coach(is_on) => table.run(General::Set(Setting::Coach(is_on))),
        Step::Resize(room) => table.resize(room),
        Step::Wait(millis) => _ = table.wait_millis(millis),
        Step::Reply(index) => reply(table, index),
    }
}

fn hammer(table: &mut Table, (rect, action): &(Rect, Action), is_finger: bool, more: u8) {
    let press = if is_finger { Table::tap_at } else { Table::click_again_at };
    table.wait(1);
    if table.app.scene().action_at(rect.centre()).as_ref() != Some(action) {
        return;
    }
    press(table, rect.centre());
    // These stay where they are, and each press of them asks for one more move to go.
    let repeats = [PlayCommand::Undo.into(), StudyCommand::Delete.into()].contains(action);
    if !repeats || table.app.scene().is_modal {
        leaves_work_alone(table, |table| (0..more).for_each(|_| press(table, rect.centre())));
    }
}

#[track_caller]
fn leaves_work_alone(table: &mut Table, gesture: impl Fn(&mut Table)) {
    // Stones that the computer has already chosen arrive as time passes.
    let is_laying = table.contest().is_computers_turn();
    let is_replying = table.studied().awaits_reply;
    let stones = |table: &Table| {
        table
            .contest()
            .rounds()
            .flat_map(|round| round.moves_and_passes().filter_map(|it| it.1))
            .collect::<Vec<_>>()
    };
    let work = |table: &Table| {
        let rounds = table.contest().rounds().filter(|round| !is_laying && round.has_stone());
        let study = table.studied();
        let changes =
            (study.document.is_changed() && !is_replying).then(|| write_sgf(study.records()));
        (rounds.cloned().collect::<Vec<_>>(), changes)
    };
    let (before, placed, text) = (work(table), stones(table), table.text());
    gesture(table);
    assert_eq!(work(table), before, "from {text}");
    assert!(stones(table).starts_with(&placed), "from {text}");
}

fn reply(table: &mut Table, index: Index) {
    let Some(job) = &table.job else { return };
    let points = || (index.index(25)..).map(|n| Point::new(n as u8 % 5, n as u8 / 5 % 5));
    let answer = match job.task {
        Task::Move => Answer::Stones(points().take(1).collect()),
        Task::Judge | Task::Analyse => {
            let (best, score) = (Point::new(index.index(5) as u8, 2), *index.get(&SCORES));
            let thought = Thought { best, score, depth: 1, nodes: 1, line: vec![best; 30] };
            Answer::Moves { best: vec![thought], finished: index.index(2) == 0 }
        }
        Task::Defend(_) => Answer::Defences(
            (index.index(3) > 0)
                .then(|| (0..index.index(5) as u8).map(|x| Point::new(x, 3)).collect()),
        ),
        Task::Solve(_) => Answer::Solved {
            is_exact: index.index(2) == 0,
            winner: Colour::BOTH.get(index.index(3)).copied(),
            line: (0..5).map(|x| Point::new(x, index.index(5) as u8)).collect(),
        },
        Task::Open(progress) => Answer::Acts(match progress.stage() {
            Stage::Laying(_) => points().take(2).map(Act::Place).collect(),
            Stage::Offering(_) => points().take(3).map(Act::Offer).collect(),
            Stage::Declaring(_) => vec![Act::Declare(index.index(14) as u8)],
            _ if index.index(3) == 1 => vec![Act::Choose(Choice::Extend)],
            _ => vec![Act::Choose(Choice::Take(*index.get(&Colour::BOTH)))],
        }),
    };
    table.send(Event::Thought(Reply { ticket: job.ticket, answer }));
    table.wait_millis(index.index(900) as u64);
}

fn check_state(table: &Table) {
    let contest = table.contest();
    let (round, board) = (contest.round(), contest.board());
    assert_eq!(board.stones().count(), contest.moves().len());
    assert_eq!(contest.moves(), Vec::from_iter(round.moves_and_passes().filter_map(|it| it.1)));
    for (colour, point) in round.moves_and_passes() {
        assert!(point.is_none_or(|point| board.at(point) == Some(colour)));
    }
    let has_five = contest
        .moves()
        .iter()
        .any(|&point| !board.winning_stones(point, contest.terms().rule).is_empty());
    assert_eq!(has_five, matches!(round.outcome, Some(Outcome::Five(_))));
    assert_eq!(
        contest.rounds().filter(|round| round.outcome.is_none()).count(),
        usize::from(round.outcome.is_none())
    );
    assert_ne!(contest.clocks().move_left().filter(|_| !contest.is_over()), Some(0));
    let used: u64 = Seat::BOTH.map(|seat| contest.clocks().used(seat)).iter().sum();
    assert!(used <= table.now.millis());
    let away = !table.app.shows::<PlayScreen>();
    if let Some(wake) = table.app.next_wake() {
        let is_frame = round.outcome.is_some() && wake <= table.now.plus_millis(16);
        let is_busy = away || contest.is_under_way() || contest.is_computers_turn();
        assert!(wake > table.now && (is_busy || is_frame));
    }
    if let Some(computer) = contest.terms().computer.seat() {
        assert_eq!((round.penalties[computer as usize], round.undos[computer as usize]), (0, 0));
        let forfeits = [Outcome::Time, Outcome::Resignation].map(|won| Some(won(computer.other())));
        assert!(!forfeits.contains(&round.outcome));
    }
    let has_quit = table.effects.last() == Some(&Effect::Quit);
    if !away && !has_quit && contest.is_computers_turn() && round.stage() == Stage::Playing {
        let has_passed = round.acts().last() == Some(&Act::Pass);
        // Once it has its answer, the coach may ask too.
        let asked = table.effects.iter().rev().find_map(|effect| match effect {
            Effect::Think(job) if job.task == Task::Move || has_passed => Some(&job.request.board),
            _ => None,
        });
        assert_eq!(asked, Some(board));
    }
    assert_eq!(table.app.scene().overflows, [""; 0], "{:?}", table.viewport);
}

/// Whatever was done to a study, it is written as a record of possible moves, and it is there again
/// after a kill if it has changes.
fn check_study(table: &Table) {
    let text = write_sgf(table.studied().records());
    assert_eq!(write_sgf(&read(text.as_bytes(), Overrides::default()).unwrap()), text);
    let mut saved = Saved::default();
    for effect in &table.effects {
        if let Effect::Store(request) = effect {
            keep_study(&mut saved, request.clone());
        }
    }
    let again = Table::start(Options::default(), saved, 1.0);
    let is_changed = table.studied().document.is_changed();
    assert_eq!(again.studied().document.is_changed(), is_changed);
    assert!(!is_changed || write_sgf(again.studied().records()) == text, "{text}");
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(240))]

    #[test]
    fn random_input_never_breaks_the_state(
        panel in select(&ROOMS[..]),
        options in options(),
        steps in steps(500),
    ) {
        let mut table = Table::on_panel(options, panel);
        table.send(Event::Tick);
        for step in steps {
            let waiting = (table.app.shows::<StudyScreen>()).then(|| table.contest().clone());
            let earlier = table.effects.len();
            take(&mut table, step);
            check_state(&table);
            // Exit can end the match from any screen.
            let has_quit = table.effects[earlier..].contains(&Effect::Quit);
            if let Some(mut before) = waiting.filter(|_| table.app.shows::<StudyScreen>() && !has_quit) {
                let contest = table.contest();
                // The level can be chosen from any screen.
                before.set_level(contest.terms().level);
                prop_assert!(before.rounds().eq(contest.rounds()) && before.clocks() == contest.clocks());
            }
        }
        check_study(&table);
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn an_incremental_or_streamed_frame_equals_a_full_repaint(
        viewport in prop_oneof![
            select(vec![0.5, 0.83, 1.0, 1.25, 1.5, 2.0]).prop_map(|scale| Viewport::new(SIZE, SIZE, scale)),
            select(vec![(480, 320), (800, 480), (640, 480), (320, 480), (320, 240)])
                .prop_map(|(width, height)| viewport_for_panel(width, height)),
        ],
        options in options(),
        steps in steps(120),
    ) {
        let mut table = Table::seen_through(options, Saved::default(), viewport);
        let [mut incremental, mut full, mut streaming] = [0; 3].map(|_| Renderer::new(table.viewport));
        let (mut display, width) = (full.pixels().to_vec(), table.viewport.device_size().0);
        streaming.prepare(&table.app.scene().drawing);
        for step in steps.into_iter().filter(|step| !matches!(step, Step::Resize(_))) {
            take(&mut table, step);
            let drawing = table.app.scene().drawing;
            incremental.render(&drawing);
            full.invalidate();
            full.render(&drawing);
            prop_assert!(incremental.pixels() == full.pixels());
            prop_assert!(!incremental.render(&drawing));
            streaming.stream(&drawing, &mut |piece, pixels| {
                for (y, row) in (piece.y..piece.bottom()).zip(pixels.chunks(piece.width as usize)) {
                    display[y as usize * width + piece.x as usize..][..row.len()].copy_from_slice(row);
                }
            });
            prop_assert!(display == full.pixels());
        }
    }
}
