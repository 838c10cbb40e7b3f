//! The puzzles themselves, and playing them.

use std::collections::HashSet;

use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::puzzle::{Puzzle, Status};
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::screens::puzzles::PuzzleCommand;
use happy_gomoku::unstable::seam::{Answer, DataFile, Effect, Event, Key, Saved, Sound, Store};
use happy_gomoku::unstable::settings::{Deed, Found, Language, Options, Unusable, add_progress};
use happy_gomoku::unstable::widgets::{Scene, Text};

use crate::table::Table;

const FROZEN: &[u8] = include_bytes!("../fixtures/format-1/puzzles.conf");

fn first_of(moves: usize) -> usize {
    Puzzle::all().position(|puzzle| puzzle.moves() == moves).unwrap()
}

fn with_progress(progress: &[u8], language: Language) -> Table {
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
    table.click(PuzzleCommand::Open(index));
    table
}

fn stores(table: &Table) -> Vec<Store> {
    let stores = table.effects.iter().filter_map(|effect| match effect {
        Effect::Store(store) => Some(store.clone()),
        _ => None,
    });
    stores.collect()
}

/// Plays `point`, and lets the real engine judge and answer it.
fn try_move(table: &mut Table, point: Point) -> Status {
    table.place(point);
    let mut engine = Engine::new(4 << 20);
    while let Some(job) = table.job.take() {
        table.send(Event::Thought(job.run(&mut engine, &mut Unhurried)));
    }
    table.wait(1);
    table.puzzles().status
}

/// Plays the solver's moves to the end.
fn win(table: &mut Table) {
    while table.puzzles().status != Status::Solved {
        let line = Engine::new(4 << 20).solve(&table.puzzles().position(), &mut Unhurried).line;
        let status = try_move(table, line[0]);
        assert!(matches!(status, Status::Winning(_) | Status::Solved), "{status:?}");
    }
}

#[test]
fn every_puzzle_is_won_in_its_number_of_moves_and_no_fewer() {
    let mut engine = Engine::new(4 << 20);
    for (number, puzzle) in (1..).zip(Puzzle::all()) {
        let mut game = Request { max_nodes: Some(5_000_000), ..puzzle.start() };
        let shortest = engine.shortest_win(&game, &mut Unhurried);
        assert_eq!(shortest, Some(puzzle.moves() as u8), "puzzle {number}");
        for (index, &point) in puzzle.solution().iter().enumerate() {
            if index == 1 {
                let verdict = engine.solve(&game, &mut Unhurried).verdict;
                assert_eq!(verdict, Verdict::Loss, "puzzle {number}");
            }
            assert_eq!(game.board.at(point), None, "puzzle {number}");
            game.advance(point);
            let makes_five = !game.board.winning_stones(point, game.rule).is_empty();
            assert_eq!(makes_five, index == 2 * puzzle.moves() - 2, "puzzle {number}");
        }
    }
    let identities: HashSet<_> = Puzzle::all().map(Puzzle::identity).collect();
    assert!(identities.len() >= 120 && identities.len() == Puzzle::all().count());
    assert!(Puzzle::all().map(Puzzle::moves).is_sorted());
}

#[test]
fn a_solved_puzzle_is_saved_once_and_the_match_is_untouched() {
    let mut table = Table::new();
    table.play("h8 i9");
    let before = table.contest().clone();
    table.pick(Text::MenuGame, "Puzzles");
    table.click(PuzzleCommand::Open(first_of(5)));
    table.expect("to play and win in 5");
    table.effects.clear();
    for _ in 0..2 {
        table.type_text("r");
        win(&mut table);
    }
    table.expect("1 of 1");
    assert_eq!(stores(&table), [Store::Deed(Deed::Solved(table.puzzles().puzzle().identity()))]);
    assert_eq!(table.sounds().last(), Some(&Sound::Victory));
    table.key(Key::Enter);
    assert_eq!(table.puzzles().index(), first_of(5) + 1);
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
    let (index, point) = Puzzle::all().enumerate().skip(first_of(3)).find_map(other_win).unwrap();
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
    let mut table = at_puzzle(first_of(3));
    table.type_text("s");
    assert_eq!(table.puzzles().winning_stones().len(), 5);
    table.expect("0 of 1");
    assert_eq!(stores(&table), []);
}

#[test]
fn a_late_reply_lands_on_no_other_position() {
    for (key, answered_first) in
        ["n", "r", "s", "m"].into_iter().flat_map(|k| [(k, false), (k, true)])
    {
        let mut table = at_puzzle(0);
        table.place(Point::new(0, 0));
        let answer = Answer::Solved {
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
    table.type_text("p");
    assert_eq!(table.puzzles().index(), Puzzle::all().count() - 1);
    table.type_text("n");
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
    table.expect("Puzzle 3 3 of 1");
    let identity = table.puzzles().puzzle().identity();
    let more = add_progress(&Found::Bytes(FROZEN.into()), Deed::Solved(identity)).unwrap();
    assert!(more.starts_with(FROZEN));
    with_progress(&more, Language::English).expect("Puzzle 4 4 of 1");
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
        table.answer_with(Answer::Solved { winner, line: vec![Point::new(14, row); plies] });
        table.wait(1);
    }
    let mut table = on_panel(FROZEN, language, panel);
    let steps: &[fn(&mut Table)] = &[
        |_| {},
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
    ];
    let take = |step: &fn(&mut Table)| {
        step(&mut table);
        table.app.scene()
    };
    steps.iter().map(take).collect()
}
