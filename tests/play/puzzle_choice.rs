//! Which puzzle comes next, and what is stored of how it went.

use std::collections::HashSet;

use happy_gomoku::unstable::puzzle::{
    HARDEST, Motif, Puzzle, Puzzles, REST, Skill, Standing, Status,
};
use happy_gomoku::unstable::screens::puzzles::PuzzleCommand;
use happy_gomoku::unstable::seam::{Key, Store};
use happy_gomoku::unstable::settings::{Deed, Language};
use happy_gomoku::unstable::widgets::{Action, CHOICES_MENU};

use crate::puzzles::{CORNER, stores, try_move, win, with_progress};
use crate::table::Table;

fn newcomer() -> Table {
    with_progress(b"", Language::English)
}

/// What a player meets, who solves every puzzle up to the difficulty `best` and fails the others.
fn career(best: u8, count: usize) -> Vec<Puzzle> {
    let mut puzzles = Puzzles::default();
    puzzles.resume(Skill::after(&[]));
    let take = |_| {
        let puzzle = puzzles.puzzle();
        puzzles.skill.note(puzzles.index(), puzzle.difficulty <= best);
        puzzles.next();
        puzzle
    };
    (0..count).map(take).collect()
}

#[test]
fn a_newcomer_starts_at_win_in_1_and_a_strong_player_climbs_fast_through_many_themes() {
    newcomer().expect("to win in 1");
    let met = career(HARDEST, 20);
    assert!(met[..4].iter().all(|puzzle| puzzle.difficulty == 1));
    assert_eq!(met[15].difficulty, HARDEST);
    assert!(met.windows(2).all(|pair| pair[0].motif != pair[1].motif));
    assert!(met.iter().map(|puzzle| puzzle.motif as u8).collect::<HashSet<_>>().len() >= 8);
}

#[test]
fn a_player_who_is_stuck_keeps_getting_puzzles_within_reach() {
    let met = career(2, 80);
    assert!(met.iter().all(|puzzle| puzzle.difficulty <= 3));
    let solved = met[40..].iter().filter(|puzzle| puzzle.difficulty <= 2).count();
    assert!(solved >= 20, "{solved}");
}

#[test]
fn whoever_solved_the_released_puzzles_keeps_them_and_starts_higher() {
    let released = include_str!("../fixtures/puzzles-0.1.0.txt").lines();
    let lines: Vec<_> = released.map(|line| format!("solved = {}\n", &line[..8])).collect();
    for (count, difficulties) in [(10, 3..=5), (126, 8..=8)] {
        let table = with_progress(lines[..count].concat().as_bytes(), Language::English);
        table.expect(&format!("{count} of {} solved", Puzzle::all().count()));
        assert!(difficulties.contains(&table.puzzles().puzzle().difficulty));
        assert_eq!(table.puzzles().standing(), Standing::Untried);
    }
}

#[test]
fn a_failed_puzzle_comes_back_after_others_until_it_is_solved_at_the_first_try() {
    let mut table = newcomer();
    let (index, identity) = (table.puzzles().index(), table.puzzles().puzzle().identity());
    let slips: [fn(&mut Table); 2] =
        [|table| table.type_text("s"), |table| _ = try_move(table, CORNER)];
    for slip in slips {
        table.effects.clear();
        for _ in 0..2 {
            slip(&mut table);
            table.type_text("r");
        }
        win(&mut table);
        table.expect("comes back later");
        // To step away and back is no rest.
        table.type_text("np");
        win(&mut table);
        assert_eq!(stores(&table), [Store::Deed(Deed::Failed(identity))]);
        for _ in 0..REST {
            table.type_text("n");
            assert_ne!(table.puzzles().index(), index);
            win(&mut table);
        }
        table.type_text("n");
        assert_eq!(table.puzzles().index(), index);
    }
    table.effects.clear();
    win(&mut table);
    // Nothing takes a solved puzzle away again.
    table.type_text("s");
    assert_eq!(stores(&table), [Store::Deed(Deed::Solved(identity))]);
    for _ in 0..3 * REST {
        table.type_text("n");
        assert_ne!(table.puzzles().index(), index);
    }
}

#[test]
fn a_failure_is_remembered_in_the_next_run_and_can_be_passed_over() {
    let deed = |(index, puzzle): (usize, Puzzle)| {
        format!("{} = {:08x}\n", if index == 0 { "failed" } else { "solved" }, puzzle.identity())
    };
    let progress =
        |others| Puzzle::all().enumerate().take(1 + others).map(deed).collect::<String>();
    assert_ne!(
        with_progress(progress(REST - 1).as_bytes(), Language::English).puzzles().index(),
        0
    );
    let mut table = with_progress(progress(REST).as_bytes(), Language::English);
    assert_eq!(table.puzzles().index(), 0);
    table.type_text("n");
    assert_ne!(table.puzzles().index(), 0);
}

#[test]
fn previous_and_next_retrace_the_puzzles_that_were_seen() {
    let mut table = newcomer();
    assert_eq!(table.control(PuzzleCommand::Turn { forward: false }), None);
    let first = table.puzzles().index();
    let mut press = |key: char| {
        table.key(Key::Char(key));
        table.puzzles().index()
    };
    let [second, third] = ['n', 'n'].map(&mut press);
    assert_eq!(['p', 'p', 'p', 'n', 'n'].map(&mut press), [second, first, first, second, third]);
    assert!(![first, second, third].contains(&press('n')));
}

#[test]
fn next_keeps_to_the_chosen_theme_and_shows_all_of_it_before_any_again() {
    let mut table = newcomer();
    for (item, motif) in (1..).zip(Motif::ALL) {
        table.click(Action::PopUp(CHOICES_MENU));
        table.click(Action::MenuItem(item));
        let count = Puzzle::all().filter(|puzzle| puzzle.motif == motif).count();
        table.expect(&format!("0 of {count} solved"));
        let mut met = HashSet::new();
        for _ in 0..count {
            assert_eq!(table.puzzles().puzzle().motif, motif);
            met.insert(table.puzzles().index());
            table.type_text("n");
        }
        assert_eq!((met.len(), table.puzzles().puzzle().motif), (count, motif));
    }
    table.type_text("t");
    table.click(Action::MenuItem(0));
    table.type_text("n");
    assert_eq!((table.puzzles().puzzle().difficulty, table.puzzles().status), (1, Status::Fresh));
}
