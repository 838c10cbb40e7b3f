//! The four arrows and Enter, as a kiosk's buttons give, do all that a mouse can.

use std::collections::{BTreeSet, HashMap, VecDeque};

use happy_gomoku::unstable::contest::{Limits, Opening, UndoRule};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::lesson::Lesson;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::screens::study::StudyScreen;
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Action, MENUS};

use crate::table::{BLACK_WINS, Room, SQUARE, TINY, TINY_UPRIGHT, Table};

const ROOMS: [Room; 3] = [SQUARE, TINY, TINY_UPRIGHT];
const KEYS: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter];

#[derive(Clone, Copy)]
enum Input {
    Key(Key),
    Click((i32, i32)),
}

impl Table {
    fn give(&mut self, input: Input) {
        match input {
            Input::Click(position) => self.click_at(position),
            Input::Key(key) => {
                // No press is taken for an echo, though the clocks stand still.
                self.send(Event::PointerLeft);
                self.key(key);
            }
        }
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.give(Input::Key(key)));
    }

    fn picture(&self) -> String {
        format!("{:?}", self.app.scene().drawing)
    }

    /// All that a command can change, and all that it has asked of the host.
    fn work_done(&self) -> String {
        let screens = (self.app.shows::<PlayScreen>(), self.puzzles().index(), self.hint());
        let study = (self.studied_moves(), self.studied().mode, self.studied().game());
        let puzzle = (self.puzzles().status, &self.puzzles().played, self.puzzles().theme);
        let learning = (puzzle, self.lesson_in_view());
        let (scene, panel) = (self.app.scene(), &self.app.screen::<StudyScreen>().unwrap().panel);
        let is_writing = scene.caret.is_some() && !scene.is_modal;
        let beside = (panel.pane, panel.is_in_front, self.studied().numbered_from, is_writing);
        let studying = (study, beside, self.app.shows::<StudyScreen>());
        format!("{screens:?} {:?} {studying:?} {learning:?} {:?}", self.effects, self.contest())
    }
}

fn keys(_: &Table) -> Vec<Input> {
    KEYS.map(Input::Key).into()
}

fn clicks(table: &Table) -> Vec<Input> {
    let mut controls = table.app.scene().controls;
    controls.retain(|(_, action)| {
        use Action::{EditField, Nudge, Pick, Step};
        !matches!(action, Nudge { .. } | EditField(_) | Pick { .. } | Step { .. })
    });
    controls.iter().map(|(rect, _)| Input::Click(rect.centre())).collect()
}

/// Tries every input in every state that inputs lead to, as far as the end of one command. Gives
/// each menu, each page of a dialog and each command's outcome that it came to.
///
/// States are told apart by their pictures, so a focus that cannot be seen leads nowhere.
fn explore(start: &dyn Fn() -> Table, inputs: fn(&Table) -> Vec<Input>) -> BTreeSet<String> {
    let after = |path: &[Input]| {
        let mut table = start();
        table.effects.clear();
        path.iter().for_each(|&input| table.give(input));
        table
    };
    let (mut paths, mut seen) = (VecDeque::from([Vec::new()]), HashMap::<_, Vec<_>>::new());
    let (mut outcomes, at_start) = (BTreeSet::new(), after(&[]).work_done());
    let mut as_first_seen = HashMap::new();
    while let Some(path) = paths.pop_front() {
        let mut table = after(&path);
        table.send(Event::PointerLeft);
        let (is_modal, work) = (table.app.scene().is_modal, table.work_done());
        let outcome = format!("{} {work}", if is_modal { table.text() } else { String::new() });
        // Numbers, folders and lists have no end, and have tests of their own.
        // So have the combinations of a card's choices.
        let form = table.app.sheet().filter(|it| it.fields.len() + it.choices.len() > 0);
        let is_altered = form.is_some_and(|form| {
            let entries = form.fields.iter().map(|entry| entry.field.text());
            let chosen = form.choices.iter().map(|choice| choice.chosen);
            let state =
                format!("{:?} {:?} {work}", Vec::from_iter(entries), Vec::from_iter(chosen));
            *as_first_seen.entry(form.title.clone()).or_insert(state.clone()) != state
        });
        let is_endless =
            table.app.browser_in_front().is_some() || table.app.scene().list.rows > 0 || is_altered;
        outcomes.insert(outcome);
        // One question, in the same words, stands before several changes.
        let (answer, known) = (
            table.app.sheet().and_then(|it| it.confirm),
            seen.entry(table.picture() + &work).or_default(),
        );
        if (is_modal || work == at_start) && !is_endless && !known.contains(&answer) {
            known.push(answer);
            paths.extend(inputs(&table).into_iter().map(|input| [&path[..], &[input]].concat()));
        }
    }
    outcomes
}

/// Gives all that was reached, joined.
#[track_caller]
fn keys_match_the_mouse(options: Options, room: Room, reach: fn(&mut Table)) -> String {
    let start = || {
        // The smallest board has the fewest places for the frame.
        let mut table = Table::on_panel(Options { size: Some(5), ..options.clone() }, room);
        table.send(Event::Tick);
        reach(&mut table);
        table
    };
    let (by_keys, by_mouse) = (explore(&start, keys), explore(&start, clicks));
    assert!(by_mouse.len() > 2 * MENUS.len(), "the mouse got nowhere in {room:?}");
    assert_eq!(by_mouse.difference(&by_keys).next(), None, "no keys lead there in {room:?}");
    Vec::from_iter(by_keys).join("\n")
}

#[test]
fn five_keys_reach_every_command_of_a_running_match() {
    for room in ROOMS {
        let reached = keys_match_the_mouse(Options::default(), room, |table| table.play("c3 d3"));
        for sign in
            ["Quit", "Resignation", "Go on later", "The match is over", "Copy(", "Confirm / cancel"]
        {
            assert!(reached.contains(sign), "no {sign:?} in {room:?}");
        }
    }
}

#[test]
fn five_keys_reach_every_command_from_a_result() {
    for room in ROOMS {
        let options = Options { undo: Some(UndoRule::Unlimited), ..Options::default() };
        keys_match_the_mouse(options, room, |table| table.play(BLACK_WINS));
    }
}

#[test]
fn five_keys_reach_every_command_from_a_choice_of_colours() {
    for room in ROOMS {
        let options = Options { opening: Some(Opening::Swap2), ..Options::default() };
        keys_match_the_mouse(options, room, |table| table.play("a1 b2 c3"));
    }
}

#[test]
fn five_keys_reach_every_command_of_a_study_and_the_way_back() {
    for room in ROOMS {
        let reached = keys_match_the_mouse(Options::default(), room, |table| {
            table.study("(;GM[4]SZ[5];B[cc];W[bb])(;GM[4]SZ[5];B[aa])");
            table.key(Key::Right);
        });
        assert!(reached.contains(" (true,"), "no way back in {room:?}");
    }
}

#[test]
fn five_keys_leave_a_puzzle_whether_or_not_its_board_takes_stones() {
    let reaches: [fn(&mut Table); 2] = [|_| {}, |table| table.type_text("s")];
    for (room, reach) in ROOMS.into_iter().flat_map(|room| reaches.map(|reach| (room, reach))) {
        let start = || {
            let mut table = Table::on_panel(Options::default(), room);
            table.ctrl('u');
            reach(&mut table);
            table
        };
        assert!(explore(&start, keys).iter().any(|it| it.starts_with(" (true,")), "{room:?}");
    }
}

#[test]
fn a_held_arrow_stops_at_every_edge_and_one_more_press_leaves_the_board() {
    for (room, &key) in
        ROOMS.into_iter().flat_map(|room| KEYS[..4].iter().map(move |key| (room, key)))
    {
        let mut table = Table::on_panel(Options::default(), room);
        table.key(key);
        table.expect("Move the frame off the");
        table.hold(key);
        table.keys(&[Key::Enter]);
        let Point { x, y } = table.contest().moves()[0];
        assert!([(0, 9), (18, 9), (9, 0), (9, 18)].contains(&(x, y)), "{key:?} in {room:?}");
        let on_board = table.picture();
        table.key(key);
        assert_ne!(table.picture(), on_board, "{key:?} in {room:?}");
        table.key(Key::Escape);
        assert_eq!(table.picture(), on_board, "{key:?} in {room:?}");
    }
}

#[test]
fn a_menu_is_left_without_choosing_and_the_frame_is_where_it_was() {
    for (room, to_menu) in [(SQUARE, Key::Up), (TINY_UPRIGHT, Key::Down)] {
        let mut table = Table::on_panel(Options::default(), room);
        // The first stone sends the invitation away, which lies before the menu.
        table.play("j10");
        [Key::Right, to_menu].into_iter().for_each(|key| table.hold(key));
        let before = table.picture();
        table.keys(&[to_menu, Key::Enter]);
        assert!(table.app.scene().menu.is_some(), "{room:?}");
        table.keys(&[Key::Up, Key::Enter]);
        assert_eq!(table.picture(), before, "{room:?}");
    }
}

#[test]
fn left_and_right_set_the_time_limits_and_still_move_a_typists_caret() {
    use Key::{Down, Enter, Left, Right};
    for room in ROOMS {
        let mut table = Table::on_panel(Options::default(), room);
        table.app.act(PlayCommand::Settings.into());
        table.keys(&[Left, Left]);
        table.hold(Left);
        table.keys(&[Right, Right, Down]);
        table.hold(Right);
        table.keys(&[Left, Enter]);
        assert_eq!(
            table.contest().terms().limits,
            Limits { per_move: 10, total: 5400, increment: 0 },
            "{room:?}"
        );
    }
    let mut table = Table::new();
    table.ctrl('t');
    table.keys(&[Right, Left, Key::Char('1'), Enter]);
    assert_eq!(table.contest().terms().limits.per_move, 210);
}

#[test]
fn either_arrow_leads_out_of_the_file_browser() {
    for (room, letter) in ROOMS.into_iter().flat_map(|room| [(room, 'o'), (room, 's')]) {
        for key in [Key::Left, Key::Right] {
            let closes_after = |presses: usize| {
                let mut table = Table::on_panel(Options::default(), room);
                table.ctrl(letter);
                table.list_files(30);
                table.keys(&[Key::Down, Key::Down]);
                table.keys(&vec![key; presses]);
                table.keys(&[Key::Enter]);
                table.app.browser_in_front().is_none()
            };
            assert!((1..11).any(closes_after), "{key:?} after Ctrl+{letter} in {room:?}");
        }
    }
}

#[test]
fn five_keys_reach_every_lesson_from_their_list() {
    for room in ROOMS {
        let start = || {
            let mut table = Table::on_panel(Options::default(), room);
            table.ctrl('k');
            table.type_text("l");
            table
        };
        let reached = explore(&start, keys);
        for index in 0..Lesson::all().count() {
            let sign = format!("Some(({index}, Fresh))");
            assert!(reached.iter().any(|it| it.contains(&sign)), "{index} in {room:?}");
        }
    }
}
