//! The lessons' data: every answer is proved, and every other move is proved to be none.

mod proof;

use std::collections::BTreeSet;

use happy_gomoku::unstable::assets::LESSONS;
use happy_gomoku::unstable::engine::{Request, Verdict};
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::gfx::has_glyph;
use happy_gomoku::unstable::lesson::{Exercise, Lesson};
use happy_gomoku::unstable::settings::Language;
use proof::{Prover, after};

/// Each with its lesson's name and its number there.
fn exercises() -> impl Iterator<Item = (String, Exercise)> {
    Lesson::all().flat_map(|lesson| {
        (1..).zip(lesson.exercises()).map(move |(n, it)| (format!("{} {n}", lesson.name()), it))
    })
}

fn spelt(lines: &[Vec<Point>]) -> String {
    let spell = |line: &Vec<Point>| Vec::from_iter(line.iter().map(|at| at.name(9))).join(" ");
    Vec::from_iter(BTreeSet::from_iter(lines.iter().map(spell))).join(", ")
}

/// Those that a task of winning allows, as its English words have it.
fn moves_allowed(exercise: Exercise) -> usize {
    let demand = exercise.goal().demand(Language::English as usize);
    demand.chars().find_map(|it| it.to_digit(10)).unwrap_or(1) as usize
}

#[test]
fn the_answers_are_all_the_moves_that_meet_the_goal_and_no_others() {
    let (mut prover, mut faults) = (Prover::new(), String::new());
    for (name, exercise) in exercises() {
        let (listed, check) = (Vec::from_iter(exercise.answers()), exercise.goal().check());
        let proved = prover.answers(check, &exercise.start(), moves_allowed(exercise), &listed);
        if proved.is_empty() || spelt(&proved) != spelt(&listed) {
            faults += &format!("{name} has the answers: {}\n", spelt(&proved));
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn no_task_passes_over_a_faster_win_or_praises_a_losing_move() {
    let (mut prover, mut faults) = (Prover::new(), Vec::new());
    for (name, exercise) in exercises() {
        let (start, check) = (exercise.start(), exercise.goal().check());
        let wins_in = match check {
            "win" => Some(moves_allowed(exercise)),
            "five" => Some(1),
            "open-four" | "double-four" => Some(2),
            "four-three" | "double-three" => Some(3),
            _ => None,
        };
        let is_sound = |prover: &mut Prover, line: Vec<Point>| {
            let next = after(&start, line[0]);
            match wins_in {
                Some(_) => prover.verdict(&next) == Verdict::Loss,
                None => check == "forbidden" || prover.shortest_win(&next, 3).is_none(),
            }
        };
        if prover.shortest_win(&start, 3.max(moves_allowed(exercise))) != wins_in
            || !exercise.answers().all(|line| is_sound(&mut prover, line))
        {
            faults.push(name);
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_position_could_come_from_a_game() {
    for (name, exercise) in exercises() {
        let Request { board, rule, .. } = exercise.start();
        let [black, white] = Colour::BOTH.map(|it| board.stones().filter(|s| s.1 == it).count());
        assert!(black == white || black == white + 1, "{name}");
        assert!(board.points().all(|at| board.winning_stones(at, rule).is_empty()), "{name}");
    }
}

#[test]
fn everything_is_said_in_every_language_and_has_its_glyphs() {
    for language in Language::ALL.map(|language| language as usize) {
        let lessons = Lesson::all().flat_map(|it| [it.title(language), it.text(language)]);
        let goals = exercises().map(|(_, exercise)| exercise.goal());
        let goals =
            goals.flat_map(|it| [it.demand(language), it.tip(language), it.praise(language)]);
        for words in lessons.chain(goals) {
            assert!(!words.is_empty());
            assert_eq!(words.is_ascii(), language == Language::English as usize, "{words}");
        }
        for (name, exercise) in exercises().filter(|(_, it)| it.goal().check() == "win") {
            let moves = moves_allowed(exercise).to_string();
            assert!(exercise.goal().demand(language).contains(&moves), "{name}");
        }
    }
    for character in LESSONS.chars().filter(|it| !it.is_control()) {
        assert!(has_glyph(character), "no {character:?}: run `cargo tools font`");
    }
}

#[test]
fn the_lessons_keep_the_identities_that_progress_is_stored_by() {
    let released = [
        0xaeb44395, 0xeb0cbd62, 0x2f69f5a5, 0x0dd34090, 0xa76a8c44, 0x1709fd40, 0x786dd8a0,
        0x4881d841, 0xce34e117, 0x22d43e3b, 0x1c738380, 0xb9f3247d, 0x79cdffe2, 0x0bef3796,
        0x62cf51e2, 0x35697ffb, 0x9cacde23, 0xacbfa532, 0x2154ecdf, 0x9f6ae707, 0x88cc9a95,
    ];
    let identities = BTreeSet::from_iter(Lesson::all().map(Lesson::identity));
    assert_eq!(identities.len(), Lesson::all().count());
    assert!(identities.is_superset(&released.into()), "{identities:x?}");
    assert!(Lesson::all().all(|lesson| lesson.exercises().count() >= 3));
}
