//! The tournament openings against the real computer, with a kill in the middle.

use std::fs;
use std::time::Duration;

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::{Act, Choice, Contest, Stage};
use happy_gomoku::unstable::game::Colour;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::{read_match, write_match};
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Platform, Saved, Start};
use happy_gomoku::unstable::settings::{Found, Language};
use happy_gomoku::unstable::widgets::{Action, SIZE};

use crate::harness::{Desktop, Game, wait_for, wait_until};

/// Longer than a double click, whose second half the game would ignore.
const BETWEEN_CLICKS: Duration = Duration::from_millis(550);

/// Of the board with 15 lines.
const CENTRE: (i32, i32) = (257, 384);

fn saved(desktop: &Desktop) -> Option<Contest> {
    let bytes = fs::read(desktop.data_dir().join("current.sgf")).ok()?;
    Some(read_match(&bytes).expect("a whole match"))
}

/// Where a player clicks for `act`, as a game without a window lays it out.
fn place_of(contest: &Contest, act: Act) -> (i32, i32) {
    let running_match = Found::Bytes(write_match(contest).into());
    let scene = App::new(Start {
        options: Default::default(),
        saved: Saved { running_match, ..Saved::default() },
        system_language: Language::English,
        platform: Platform::Desktop,
        viewport: Viewport::new(SIZE, SIZE, 1.0),
        seed: 0,
        leeway: Default::default(),
    })
    .scene();
    let button = |command: PlayCommand| scene.place_of(&Action::from(command)).unwrap().centre();
    match act {
        Act::Place(point) | Act::Offer(point) => scene.board.unwrap().centre_of(point),
        Act::Choose(choice) => button(PlayCommand::Choose(choice)),
        Act::Declare(count) => button(PlayCommand::Declare(count)),
        Act::Pass => unreachable!("no opening has a pass"),
    }
}

fn legal_choices(contest: &Contest) -> Vec<Act> {
    let choices = [Choice::Take(Colour::Black), Choice::Take(Colour::White), Choice::Extend];
    choices.map(Act::Choose).into_iter().filter(|&act| contest.refusal(act).is_none()).collect()
}

fn plain_act(contest: &Contest) -> Act {
    let mut points: Vec<_> = contest.board().points().collect();
    points.sort_by_key(|point| point.x.abs_diff(7) + point.y.abs_diff(7));
    let clicks = points.into_iter().map(|point| contest.act_at(point));
    let mut acts = clicks.chain([Act::Declare(2)]).chain(legal_choices(contest));
    acts.find(|&act| contest.refusal(act).is_none()).unwrap()
}

fn kill(desktop: &Desktop, game: &mut Game) {
    game.process.kill();
    wait_until("the window to go", || {
        desktop.try_run("xdotool", "search --class happy-gomoku").is_none()
    });
}

/// Plays until the opening is over and a stone follows it, with a kill after the person's first act.
/// Gives every state that the round has been in.
fn play_on(desktop: &Desktop, options: &str, mut first: Option<Act>) -> Vec<Contest> {
    let (mut game, mut is_killed) = (desktop.launch(options), false);
    if saved(desktop).is_none() && options.contains("--computer white") {
        game.click(CENTRE);
    }
    let is_done = |contest: &Contest| contest.round().acts().len() > contest.round().opening_acts();
    let last = loop {
        let contest = wait_for("the computer's step", || {
            saved(desktop).filter(|it| !it.is_computers_turn() || is_done(it))
        });
        if is_done(&contest) {
            break contest;
        }
        let (act, count) =
            (first.take().unwrap_or(plain_act(&contest)), contest.round().acts().len());
        std::thread::sleep(BETWEEN_CLICKS);
        game.click(place_of(&contest, act));
        wait_until("the click to count", || {
            saved(desktop).is_some_and(|it| it.round().acts().get(count) == Some(&act))
        });
        if !std::mem::replace(&mut is_killed, true) {
            kill(desktop, &mut game);
            game = desktop.launch(options);
        }
    };
    kill(desktop, &mut game);
    let mut contest = Contest::new(last.terms());
    let after = |&act: &Act| contest.act(act).map(|_| contest.clone()).unwrap();
    last.round().acts().iter().map(after).collect()
}

/// Plays the branch that comes, and then each other one that leaves it after `fixed` acts. The
/// computer is put into those that it would not choose by the saved match. Counts the branches.
fn play_branches(desktop: &Desktop, options: &str, first: Option<Act>, fixed: usize) -> usize {
    let (states, mut count) = (play_on(desktop, options, first), 1);
    for [state, next] in states.array_windows().skip(fixed) {
        let taken = next.round().acts().last();
        for other in legal_choices(state).into_iter().filter(|act| Some(act) != taken) {
            let (mut start, is_computers) = (state.clone(), state.is_computers_turn());
            if is_computers {
                start.act(other).unwrap();
            }
            fs::write(desktop.data_dir().join("current.sgf"), write_match(&start)).unwrap();
            let fixed = state.round().acts().len();
            count += play_branches(desktop, options, (!is_computers).then_some(other), fixed);
        }
    }
    count
}

fn options(opening: &str, computer: &str, level: u8) -> String {
    format!(
        "--opening {opening} --computer {computer} --level {level} --rule renju --size 15 \
         --move-time 0 --lang en"
    )
}

#[test]
fn soosyrv_is_played_to_its_end_across_a_kill() {
    let states = play_on(&Desktop::new(), &options("soosyrv8", "black", 1), None);
    let stages: Vec<Stage> = states.iter().map(|state| state.round().stage()).collect();
    assert!(stages.contains(&Stage::Declaring(8)) && stages.contains(&Stage::Picking));
    assert_eq!(states.last().unwrap().moves().len(), 6);
}

fn every_branch_is_played(computer: &str) {
    for (level, (opening, branches)) in [8, 6, 4, 8, 2].into_iter().zip([
        ("swap1", 2),
        ("rif", 2),
        ("yamaguchi", 2),
        ("soosyrv8", 4),
        ("taraguchi10", 40),
    ]) {
        let options = options(opening, computer, level);
        assert_eq!(play_branches(&Desktop::new(), &options, None, 0), branches, "{opening}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_branch_is_played_from_the_first_seat() {
    every_branch_is_played("white");
}

#[test]
#[ignore = "takes minutes"]
fn every_branch_is_played_from_the_second_seat() {
    every_branch_is_played("black");
}
