//! Playing the puzzles.

use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Forbidden, Point};
use happy_gomoku::unstable::puzzle::{Motif, Puzzle, Status};
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::screens::puzzles::PuzzleCommand;
use happy_gomoku::unstable::seam::{Answer, DataFile, Effect, Event, Key, Saved, Sound, Store};
use happy_gomoku::unstable::settings::{Deed, Found, Language, Options, Unusable, add_progress};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::table::Table;

const FROZEN: &[u8] = include_bytes!("../fixtures/format-1/puzzles.conf");
pub const CORNER: Point = Point::new(0, 0);

fn first(is_wanted: impl Fn(Puzzle) -> bool) -> usize {
    Puzzle::all().position(is_wanted).unwrap()
}

fn first_of(moves: usize) -> usize {
    first(|puzzle| puzzle.moves() == moves && puzzle.motif == Motif::Threats)
}

pub fn with_progress(progress: &[u8], language: Language) -> Table {
    on_panel(progress, language, (700, 700))
}

fn on_panel(progress: &[u8], language: Language, (width, height): (usize, usize)) -> Table {
    let viewport = happy_gomoku::unstable::widgets::viewport_for_page((width, height), 1.0);
    let saved = Saved { progress: Found::Bytes(progress.into()), ..Saved::default() };
    let mut table = Table::seen_through(
        Options { language: Some(language), ..Options::default() },
        saved,
        viewport,
    );
    table.ctrl('u');
    table
}

fn at_puzzle(index: usize) -> Table {
    let mut table = with_progress(b"", Language::English);
    open(&mut table, index);
    table
}

fn open(table: &mut Table, index: usize) {
    table.app.act(PuzzleCommand::Open(index).into());
    table.send(Event::Tick);
}

pub fn stores(table: &Table) -> Vec<Store> {
    let stores = table.effects.iter().filter_map(|effect| match effect {
        Effect::Store(store) => Some(store.clone()),
        _ => None,
    });
    stores.collect()
}

/// Plays `point`, and lets the real engine judge and answer it.
pub fn try_move(table: &mut Table, point: Point) -> Status {
    table.place(point);
    let mut engine = Engine::new(4 << 20);
    while let Some(job) = table.job.take() {
        table.send(Event::Thought(job.run(&mut engine, &mut Unhurried)));
    }
    table.wait(1);
    table.puzzles().status
}

/// Plays a defence's answer, or the solver's moves to the end.
pub fn win(table: &mut Table) {
    let puzzle = table.puzzles().puzzle();
    if puzzle.motif.is_defence() {
        assert_eq!(try_move(table, puzzle.solution()[0]), Status::Solved);
    }
    while table.puzzles().status != Status::Solved {
        let line = Engine::new(4 << 20).solve(&table.puzzles().position(), &mut Unhurried).line;
        let status = try_move(table, line[0]);
        assert!(matches!(status, Status::Winning(_) | Status::Solved), "{status:?}");
    }
}

#[test]
fn a_solved_puzzle_is_saved_once_and_the_match_is_untouched() {
    let mut table = Table::new();
    table.play("h8 i9");
    let before = table.contest().clone();
    table.pick(Text::MenuGame, "Puzzles");
    open(&mut table, first_of(5));
    table.expect("to win in 5");
    table.effects.clear();
    for _ in 0..2 {
        table.type_text("r");
        win(&mut table);
    }
    table.expect("1 of 5");
    assert_eq!(stores(&table), [Store::Deed(Deed::Solved(table.puzzles().puzzle().identity()))]);
    assert_eq!(table.sounds().last(), Some(&Sound::Victory));
    table.key(Key::Enter);
    assert_ne!(table.puzzles().index(), first_of(5));
    table.wait(100);
    table.type_text("m");
    assert_eq!((table.app.shows::<PlayScreen>(), table.contest()), (true, &before));
}

#[test]
fn another_winning_move_is_accepted() {
    let mut engine = Engine::new(1 << 20);
    let other_win = |(index, puzzle): (usize, Puzzle)| {
        let start = Request { max_nodes: Some(500), ..puzzle.start() };
        let wins = |&point: &Point| {
            let mut after = start.clone();
            after.advance(point);
            point != puzzle.solution()[0]
                && start.board.at(point).is_none()
                && engine.solve(&after, &mut Unhurried).verdict == Verdict::Loss
        };
        Some((index, start.board.points().find(wins)?))
    };
    let is_longer = |(_, puzzle): &(usize, Puzzle)| puzzle.motif == Motif::FourThree;
    let (index, point) = Puzzle::all().enumerate().filter(is_longer).find_map(other_win).unwrap();
    let mut table = at_puzzle(index);
    assert!(matches!(try_move(&mut table, point), Status::Winning(_)));
    win(&mut table);
}

#[test]
fn a_wrong_move_is_answered_and_only_it_is_taken_back() {
    let mut table = at_puzzle(first_of(8));
    let first = table.puzzles().puzzle().solution()[0];
    assert!(matches!(try_move(&mut table, first), Status::Winning(_)));
    let sound_part = table.puzzles().played.clone();
    assert!(matches!(try_move(&mut table, Point::new(0, 0)), Status::Wrong { .. }));
    table.expect("tone 4");
    assert!(table.app.scene().board.is_none());
    table.key(Key::Enter);
    assert_eq!(table.puzzles().played, sound_part);
    table.type_text("r");
    assert_eq!(table.puzzles().played, []);
}

#[test]
fn showing_the_solution_solves_nothing() {
    let mut table = at_puzzle(first_of(4));
    table.type_text("s");
    assert_eq!(table.puzzles().winning_stones().len(), 5);
    table.expect("0 of 5");
    assert_eq!(stores(&table), [Store::Deed(Deed::Failed(table.puzzles().puzzle().identity()))]);
}

/// A win in 1 that a stone in the corner does not throw away, if `stays_won`, or else one that it does.
fn five_with(stays_won: bool) -> usize {
    first(|puzzle| {
        let mut after = Request { max_nodes: Some(1000), ..puzzle.start() };
        after.advance(CORNER);
        let verdict = Engine::new(1 << 20).solve(&after, &mut Unhurried).verdict;
        puzzle.motif == Motif::Five && (verdict == Verdict::Loss) == stays_won
    })
}

#[test]
fn a_slower_win_is_no_failure_but_the_five_is_still_asked_for() {
    let mut table = at_puzzle(five_with(true));
    assert_eq!(try_move(&mut table, CORNER), Status::Slow);
    table.expect("That still wins");
    table.key(Key::Enter);
    win(&mut table);
    assert_eq!(stores(&table), [Store::Deed(Deed::Solved(table.puzzles().puzzle().identity()))]);
}

#[test]
fn a_wrong_defence_is_played_out_to_the_five_and_every_answer_is_right() {
    for motif in [Motif::BlockFour, Motif::StopThree, Motif::OnlyDefence] {
        let mut table = at_puzzle(first(|puzzle| puzzle.motif == motif));
        table.expect("to defend");
        assert_eq!(try_move(&mut table, CORNER), Status::Wrong { lost: true });
        let (puzzles, five) = (table.puzzles(), table.puzzles().winning_stones());
        assert_eq!(puzzles.position().board.at(five[0]), Some(puzzles.player().other()));
        for answer in puzzles.puzzle().solution() {
            table.type_text("r");
            assert_eq!(table.puzzles().played, []);
            assert_eq!(try_move(&mut table, answer), Status::Solved);
            // A marked answer can be played as it is shown.
            table.type_text("s");
            assert_eq!(try_move(&mut table, answer), Status::Solved);
        }
    }
}

/// A puzzle with a point that is forbidden to the player for this `reason`.
fn forbidding(reason: Forbidden) -> Option<(usize, Point)> {
    let mut black = Puzzle::all().enumerate().filter(|(_, it)| it.motif == Motif::RenjuBlack);
    black.find_map(|(index, puzzle)| {
        let board = puzzle.start().board;
        Some((index, board.points().find(|&point| board.forbidden(point) == Some(reason))?))
    })
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason_and_costs_nothing() {
    for (reason, words) in [(Forbidden::DoubleThree, "threes"), (Forbidden::DoubleFour, "fours")] {
        let (index, point) = forbidding(reason).unwrap();
        let mut table = at_puzzle(index);
        assert_eq!((try_move(&mut table, point), table.puzzles().played.len()), (Status::Fresh, 0));
        ["Forbidden:", words].iter().for_each(|words| table.expect(words));
        win(&mut table);
        assert!(matches!(stores(&table)[..], [Store::Deed(Deed::Solved(_))]));
    }
}

#[test]
fn white_makes_five_on_the_point_that_black_may_not_block() {
    let mut table = at_puzzle(first(|puzzle| puzzle.motif == Motif::RenjuWhite));
    win(&mut table);
    let (mut board, five) = (table.puzzles().position().board, table.puzzles().played.last());
    board.set(*five.unwrap(), None);
    assert!(board.forbidden(*five.unwrap()).is_some());
}

#[test]
fn a_late_reply_lands_on_no_other_position() {
    for (key, answered_first) in
        ["n", "r", "s", "m"].into_iter().flat_map(|k| [(k, false), (k, true)])
    {
        let mut table = at_puzzle(first_of(4));
        table.place(Point::new(0, 0));
        let answer = Answer::Solved {
            is_exact: false,
            winner: Some(table.puzzles().player()),
            line: vec![Point::new(1, 0); 4],
        };
        if answered_first {
            table.answer_with(answer.clone());
        }
        table.type_text(key);
        table.answer_with(answer);
        table.wait(5);
        assert!(!table.puzzles().played.contains(&Point::new(1, 0)), "{key}");
        assert_eq!(table.stones(), 0);
    }
}

#[test]
fn the_keyboard_is_enough() {
    let mut table = at_puzzle(0);
    table.send(Event::PointerLeft);
    table.type_text("np");
    [Key::Up, Key::Left].into_iter().for_each(|key| table.hold(key));
    table.key(Key::Enter);
    assert_eq!(
        (table.puzzles().index(), &table.puzzles().played[..]),
        (0, &[Point::new(0, 0)][..])
    );
}

#[test]
fn progress_of_format_1_is_read_and_only_added_to() {
    let table = with_progress(FROZEN, Language::English);
    table.expect("3 of 5");
    let identity = table.puzzles().puzzle().identity();
    let more = add_progress(&Found::Bytes(FROZEN.into()), Deed::Solved(identity)).unwrap();
    assert!(more.starts_with(FROZEN));
    with_progress(&more, Language::English).expect("4 of 5");
}

#[test]
fn progress_that_cannot_be_read_is_set_aside() {
    for (bytes, why) in [(&b"format = 2"[..], Unusable::Newer), (b"\0\0\0", Unusable::Damaged)] {
        let table = with_progress(bytes, Language::English);
        assert_eq!(stores(&table), [Store::SetAside(DataFile::Progress, why)]);
    }
}

/// Every sentence of the puzzle screen.
pub fn scenes(language: Language, panel: (usize, usize)) -> Vec<Scene> {
    fn judged(table: &mut Table, row: u8, for_player: Option<bool>, plies: usize) {
        let player = table.puzzles().player();
        let winner = for_player.map(|wins| if wins { player } else { player.other() });
        table.place(Point::new(0, row));
        table.answer_with(Answer::Solved {
            winner,
            line: vec![Point::new(14, row); plies],
            is_exact: false,
        });
        table.wait(1);
    }
    let mut table = on_panel(FROZEN, language, panel);
    let steps: &[fn(&mut Table)] = &[
        |table| open(table, first_of(4)),
        |table| judged(table, 0, Some(true), 2),
        |table| judged(table, 1, Some(true), 40),
        |table| judged(table, 2, Some(false), 1),
        |table| table.type_text("r"),
        |table| judged(table, 2, None, 0),
        |table| table.work(),
        |table| _ = table.wait(1),
        |table| table.type_text("s"),
        |table| table.type_text("r"),
        win,
        |table| open(table, 0),
        |table| judged(table, 0, Some(true), 2),
        |table| table.type_text("r"),
        |table| judged(table, 0, Some(false), 1),
        |table| table.type_text("r"),
        win,
        |table| open(table, first(|puzzle| puzzle.motif == Motif::BlockFour)),
        |table| judged(table, 0, Some(false), 1),
        |table| table.type_text("s"),
        |table| table.type_text("r"),
        win,
        |table| table.type_text("t"),
        |table| table.click(Action::MenuItem(0)),
    ];
    let take = |step: &fn(&mut Table)| {
        step(&mut table);
        table.app.scene()
    };
    let mut scenes: Vec<_> = steps.iter().map(take).collect();
    for motif in Motif::ALL {
        table.app.act(PuzzleCommand::KeepTo(Some(motif)).into());
        scenes.push(table.app.scene());
    }
    scenes
}
