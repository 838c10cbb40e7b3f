//! The pane of next moves, what other orders of moves say, and long work.

use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::record::{NodeId, Overrides, Record, read};
use happy_gomoku::unstable::screens::study::ExplorerCommand::{self, Games, Play, Scroll};
use happy_gomoku::unstable::screens::study::{Chore, Pane, StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::{Document, STEPS_A_SLICE};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::table::{ROOMS, Room, Table};

/// The second and third begin alike, but for a turn of the board.
const GAMES: &str = "(;PB[Ana]RE[0];B[hh];W[hg];B[ig])(;PB[Bo]RE[B+];B[hh];W[ig];B[jf];W[aa])\
    (;PB[Cy]RE[W+];B[hh];W[gi];B[gg])(;PB[Di];B[hh];W[])(;PB[Fu];B[aa])";
/// Three ways to one position: the second in another order, and the third upside down.
const LIBRARY: &str = "(;(;B[hh];W[hg];B[jf]C[Own.]LB[aa:O])\
    (;B[jf];W[hg];B[hh]C[Reordered.]LB[aa:X][ig:R];W[ig])(;B[hh];W[hi];B[jj]C[Turned.]LB[kk:T]))";

fn explore(command: ExplorerCommand) -> StudyCommand {
    StudyCommand::Explorer(command)
}

fn exploring(sgf: &str) -> Table {
    let mut table = Table::with(Options { size: Some(15), ..Options::default() });
    table.study(sgf);
    table.type_text("f");
    table
}

#[test]
fn the_pane_follows_the_board_and_its_edits() {
    let mut table = exploring(GAMES);
    ["5 games", "1 h8 4", "2 a15 1"].into_iter().for_each(|words| table.expect(words));
    table.key(Key::Right);
    for words in ["4 games", "1 i9 2 50% 50%", "2 h9 1 100%", "3 Pass 1"] {
        table.expect(words);
    }
    table.play("a1");
    ["1 game", "No move follows"].into_iter().for_each(|words| table.expect(words));
    table.key(Key::Left);
    table.expect("a1 1");
    table.play("a1");
    table.type_text("d");
    assert!(!table.text().contains("a1 1"), "{}", table.text());
}

#[test]
fn a_five_is_a_result_until_it_is_deleted() {
    let mut table = exploring("(;AB[aa:ad]PL[B];B[ae])(;AB[aa:ad]PL[B];B[hh])");
    ["a11 1 100%", "Bars show"].into_iter().for_each(|words| table.expect(words));
    table.key(Key::End);
    table.type_text("d");
    assert!(table.studied().record().result().is_none() && !table.text().contains("Bars show"));
}

#[test]
fn browsing_leaves_the_game_as_it_is_until_a_new_move_is_played() {
    let mut table = exploring(GAMES);
    let before = table.sgf();
    table.type_text("1");
    table.click(explore(Play(0)));
    table.play("j10");
    assert_eq!((table.studied_moves(), table.sgf()), ("h8 i9 j10".into(), before));
    table.expect("This game is unchanged.");
    table.play("b2");
    assert!(table.sgf().contains("(;W[hg];B[ig])(;W[ig];B[jf];W[bn])"), "{}", table.sgf());
}

#[test]
fn a_browsed_line_is_kept_on_request() {
    let mut table = exploring(GAMES);
    table.type_text("11l");
    assert!(table.sgf().contains("(;W[hg];B[ig])(;W[ig]))"), "{}", table.sgf());
}

#[test]
fn a_move_that_the_game_has_in_a_mirror_image_is_followed_there() {
    let mut table = exploring(GAMES);
    table.type_text("]]1");
    table.expect("1 g7 2");
    table.type_text("1");
    assert_eq!((table.studied_moves(), table.studied().is_in_trial()), ("h8 g7".into(), false));
}

#[test]
fn the_games_of_a_position_or_a_move_are_listed_and_open_there() {
    let mut table = exploring(GAMES);
    table.type_text("1");
    table.click(explore(Games(Some(0))));
    let listed =
        |table: &Table| ["Ana", "Bo", "Cy", "Di", "Fu"].map(|it| table.text().contains(it));
    assert_eq!(listed(&table), [false, true, true, false, false]);
    [Key::Down, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert_eq!((table.studied().game(), table.studied_moves()), (2, "h8 g7".into()));
    table.key(Key::Left);
    table.type_text("j");
    assert_eq!(listed(&table), [true, true, true, true, false]);
}

#[test]
fn what_is_said_by_other_ways_shows_while_the_pane_is_closed() {
    let mut table = exploring(LIBRARY);
    table.type_text("v");
    table.key(Key::End);
    table.expect("Own. Blue labels");
    table.expect("By another order of moves:");
    table.key(Key::PageDown);
    table.expect("Reordered.");
    let scene = table.app.scene();
    let label_at = |name| {
        let is_there = |origin| scene.point_at(origin) == Some(table.point(name));
        let mut labels = scene.drawing.iter().filter_map(|shape| match shape {
            Shape::Text { origin, text, .. } => Some((origin, text)),
            _ => None,
        });
        labels.rfind(|label| is_there(*label.0)).map(|label| label.1.to_string())
    };
    assert_eq!(["a15", "i9", "k11"].map(label_at), ["O", "R", "T"].map(|it| Some(it.into())));
}

#[test]
fn every_move_can_be_reached_in_every_room() {
    let replies = ('a'..='h').flat_map(|x| ('a'..='d').map(move |y| format!("(;B[oo];W[{x}{y}])")));
    let sgf = String::from_iter(replies.chain(["(;B[oo];W[na])".into()]));
    for room in ROOMS {
        let mut table = Table::on_panel(Options::default(), room);
        table.study(&sgf);
        table.ctrl('f');
        table.key(Key::Right);
        let is_scroll = |action: &Action| match action {
            Action::Command(it) => matches!(it.get(), Some(StudyCommand::Explorer(Scroll(_)))),
            _ => false,
        };
        let (x, y) = table.viewport.to_device(table.control(explore(Play(0))).unwrap());
        table.send(Event::PointerMoved(x, y));
        table.send(Event::Wheel(1));
        assert!(table.control(explore(Play(0))).is_none() && table.studied_moves() == "o1");
        table.send(Event::Wheel(-9));
        for rank in 0..27 {
            if table.control(explore(Play(rank))).is_none() {
                let scene = table.app.scene();
                let more = scene.controls.iter().find(|control| is_scroll(&control.1));
                table.click_at(more.unwrap_or_else(|| panic!("{rank} in {room:?}")).0.centre());
            }
            assert!(table.control(explore(Games(Some(rank)))).is_some(), "{rank} in {room:?}");
        }
    }
}

/// One tree, whose lines take several slices to count.
fn large_library() -> Vec<Record> {
    let mut games = read(b"(;B[hh])", Overrides::default()).unwrap();
    let tree = &mut games[0].tree;
    let first = tree.first_child(NodeId::ROOT).unwrap();
    (0..6 * STEPS_A_SLICE).for_each(|_| _ = tree.insert(first, None, None));
    games
}

#[test]
fn a_long_search_goes_on_between_frames_and_can_be_cancelled() {
    let mut table = Table::new();
    table.app.study(large_library().into(), Document::named("large.lib".into()));
    table.ctrl('f');
    table.wait_millis(3);
    let ways_out = |table: &Table| {
        let cancel = Action::from(StudyCommand::ShowPane(Pane::Tree));
        let controls = table.app.scene().controls.into_iter();
        Vec::from_iter(controls.filter(|it| it.1 == cancel).map(|it| it.0.centre()))
    };
    assert_eq!(ways_out(&table).len(), 2, "the tab, and the button");
    table.click_at(ways_out(&table)[1]);
    assert_eq!(table.wait(1), 0);
    table.ctrl('f');
    assert!(table.wait(1) > 3);
    table.expect("6000000 lines");
}

#[test]
fn a_chore_covers_the_study_until_it_ends_or_is_cancelled() {
    for is_cancelled in [false, true] {
        let (mut table, mut percent) = (exploring(GAMES), 0);
        table.app.screen_mut::<StudyScreen>().unwrap().chore = Some(Chore::new(
            Text::Opening,
            Box::new(move |study, _| {
                percent += 25;
                (percent == 100).then(|| study.open_game(1));
                (percent < 100).then_some(percent)
            }),
        ));
        (0..9).for_each(|_| table.send(Event::Tick));
        table.key(Key::End);
        assert!(table.app.scene().is_modal && table.control(Action::Cancel).is_some());
        if is_cancelled {
            table.key(Key::Escape);
        }
        assert_eq!(table.wait(1), if is_cancelled { 0 } else { 3 });
        assert!(!table.app.scene().is_modal && table.studied_moves().is_empty());
        assert_eq!(table.studied().game(), usize::from(!is_cancelled));
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let options = Options { language: Some(language), ..Options::default() };
    let mut table = Table::on_panel(options, room);
    let steps: &[fn(&mut Table)] = &[
        |table| table.study(GAMES),
        |table| table.ctrl('f'),
        |table| table.type_text("1"),
        |table| table.type_text("1"),
        |table| table.type_text("11"),
        |table| table.type_text("j"),
        |table| table.study(LIBRARY),
        |table| table.ctrl('f'),
        |table| table.key(Key::End),
        |table| table.type_text("o"),
        |table| table.study("(;(;B[hh];W[hg])(;B[hh];W[hi]C[Turned.]))"),
        |table| table.key(Key::End),
    ];
    let take = |step: &fn(&mut Table)| {
        step(&mut table);
        table.app.scene()
    };
    steps.iter().map(take).collect()
}
