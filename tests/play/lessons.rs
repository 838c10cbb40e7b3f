//! The lessons, as a child meets them.

use happy_gomoku::unstable::engine::{Engine, Unhurried};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::lesson::{Attempt, Lesson, Mistake, Status};
use happy_gomoku::unstable::screens::lessons::{LessonCommand, LessonScreen};
use happy_gomoku::unstable::screens::puzzles::PuzzleScreen;
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Store};
use happy_gomoku::unstable::settings::{Deed, Language, Options};
use happy_gomoku::unstable::widgets::{Scene, Text};

use crate::table::{PHONE, ROOMS, Room, SQUARE, Table};

impl Table {
    fn attempt(&self) -> &Attempt {
        self.app.screen::<LessonScreen>().unwrap().attempt.as_ref().unwrap()
    }

    /// Which one, and how the attempt at it stands.
    pub fn lesson_in_view(&self) -> Option<(usize, Status)> {
        self.app.shows::<LessonScreen>().then(|| (self.attempt().index, self.attempt().status))
    }

    fn open_task(&mut self, name: &str, task: usize) {
        let index = Lesson::all().position(|lesson| lesson.name() == name).unwrap();
        self.app.screen_mut::<LessonScreen>().unwrap().attempt = Attempt::new(index, task);
    }

    fn try_point(&mut self, name: &str) {
        self.place(Point::from_name(name, 9).unwrap());
    }

    /// Has the engine do the job that waits, within that job's own limit.
    fn explain(&mut self, engine: &mut Engine) {
        if let Some(job) = self.job.take() {
            self.send(Event::Thought(job.run(engine, &mut Unhurried)));
        }
    }

    fn do_task(&mut self) {
        while self.attempt().status != Status::Done {
            self.place(self.attempt().right_move().unwrap());
            self.wait(1);
        }
    }

    fn credits(&self) -> Vec<Deed> {
        let deed = |effect: &Effect| match effect {
            Effect::Store(Store::Deed(deed)) => Some(*deed),
            _ => None,
        };
        self.effects.iter().filter_map(deed).collect()
    }
}

fn in_class(language: Language, room: Room) -> Table {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    table.ctrl('k');
    table
}

fn every_task() -> impl Iterator<Item = (&'static str, usize)> {
    Lesson::all().flat_map(|it| (0..it.exercises().count()).map(move |task| (it.name(), task)))
}

#[test]
fn the_answers_and_enter_lead_through_every_lesson_to_the_puzzles() {
    let mut table = Table::new();
    table.pick(Text::MenuGame, "Lessons");
    for (name, task) in every_task() {
        assert_eq!((table.attempt().lesson.name(), table.attempt().task), (name, task));
        table.do_task();
        table.key(Key::Enter);
    }
    assert!(table.app.shows::<PuzzleScreen>());
    assert_eq!(
        table.credits(),
        Vec::from_iter(Lesson::all().map(|it| Deed::Learnt(it.identity())))
    );
}

#[test]
fn every_answer_is_accepted_to_its_end() {
    let mut table = in_class(Language::English, SQUARE);
    for (name, task) in every_task() {
        table.open_task(name, task);
        for line in table.attempt().exercise.answers() {
            table.open_task(name, task);
            for &point in line.iter().step_by(2) {
                table.place(point);
                table.wait(1);
            }
            assert_eq!(table.attempt().status, Status::Done, "{name} {task}");
        }
    }
}

#[test]
fn every_wrong_defence_is_shown_to_end_in_a_five() {
    let (mut table, mut engine) = (in_class(Language::English, SQUARE), Engine::new(1 << 18));
    for (name, task) in every_task() {
        table.open_task(name, task);
        let exercise = table.attempt().exercise;
        let board = exercise.start().board;
        let is_wrong = |at| board.at(at).is_none() && exercise.answers().all(|line| line[0] != at);
        for point in board.points().filter(|&at| exercise.goal().check() == "hold" && is_wrong(at))
        {
            table.place(point);
            table.explain(&mut engine);
            let case = format!("{name} {task} {}", point.name(9));
            assert_eq!(table.attempt().status, Status::Wrong(Mistake::Loses), "{case}");
            while table.attempt().has_stones_coming() {
                table.wait(1);
            }
            assert!(table.attempt().telling_stones().len() >= 5, "{case}");
        }
    }
}

#[test]
fn a_wrong_move_is_punished_and_takes_itself_back_and_then_nothing_wakes() {
    let mut table = in_class(Language::English, SQUARE);
    table.open_task("block", 0);
    table.try_point("a1");
    table.expect("then Black wins");
    table.wait(1);
    assert_eq!(table.attempt().telling_stones().len(), 5);
    table.wait(3);
    assert_eq!(table.attempt().played, []);
    table.expect("then Black wins");
    assert_eq!(table.app.next_wake(), None);
}

#[test]
fn a_wrong_move_is_told_why() {
    let (mut table, mut engine) = (in_class(Language::English, SQUARE), Engine::new(1 << 18));
    for (name, task, point, why, stones) in [
        ("four", 0, "a1", "Not there", 1),
        ("open-four", 0, "b5", "White stops that four", 2),
        ("stop-three", 0, "b5", "then Black wins", 4),
        ("double-three", 2, "e2", "a faster way", 1),
        ("renju-threes", 0, "c5", "Black may play there", 1),
        ("renju-threes", 2, "e7", "may not make two open threes", 1),
    ] {
        table.open_task(name, task);
        table.try_point(point);
        table.explain(&mut engine);
        table.wait(2);
        table.expect(why);
        assert_eq!(table.attempt().played.len(), stones, "{name}");
    }
}

#[test]
fn the_next_move_tries_again_even_where_the_punishing_stone_lies() {
    let mut table = in_class(Language::English, SQUARE);
    table.open_task("block", 0);
    table.try_point("a1");
    table.wait(1);
    table.try_point("g5");
    assert_eq!((table.attempt().status, table.attempt().played.len()), (Status::Done, 1));
}

#[test]
fn a_wrong_move_halfway_keeps_the_right_ones_and_a_late_reason_lands_nowhere() {
    let mut table = in_class(Language::English, SQUARE);
    table.open_task("fours", 0);
    table.try_point("d4");
    assert!(table.app.scene().board.is_none());
    table.wait(1);
    table.try_point("a1");
    table.click(LessonCommand::ShowAnswer);
    table.explain(&mut Engine::new(1 << 18));
    table.wait(9);
    assert_eq!((table.attempt().status, table.attempt().played.len()), (Status::Helped, 2));
    table.try_point("f4");
    assert_eq!(table.attempt().status, Status::Going);
}

#[test]
fn a_lesson_is_credited_once_and_the_first_one_not_learnt_is_opened() {
    let mut table = in_class(Language::English, PHONE);
    for _ in 0..2 {
        table.click(LessonCommand::List(true));
        table.click(LessonCommand::Open(0));
        table.do_task();
        while !table.attempt().ends_lesson() {
            table.click(LessonCommand::Next);
            table.do_task();
        }
    }
    assert_eq!(table.credits().len(), 1);
    table.ctrl('m');
    table.ctrl('k');
    table.expect("Blocking Task 1 of 3");
    table.click(LessonCommand::List(true));
    table.expect("1 of 21 lessons learnt");
}

#[test]
fn one_touch_plays_a_stone_on_a_phone() {
    let mut table = in_class(Language::English, PHONE);
    let point = table.attempt().right_move().unwrap();
    table.tap_at(table.app.scene().board.unwrap().centre_of(point));
    table.expect("You win!");
}

#[test]
fn the_lessons_are_not_read_before_they_are_shown() {
    let mut table = Table::new();
    table.pick(Text::MenuGame, "Puzzles");
    assert!(table.app.screen::<LessonScreen>().unwrap().attempt.is_none());
}

fn shows(scene: &Scene, words: &str) -> bool {
    let texts = scene.drawing.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.replace(' ', "")),
        _ => None,
    });
    texts.collect::<String>().contains(&words.replace(' ', ""))
}

/// The title and the task are whole in every room. On a phone, so is all that is said of a move.
#[test]
fn every_task_can_be_read_without_scrolling() {
    let mut faults = Vec::new();
    for (language, room) in Language::ALL.into_iter().flat_map(|it| ROOMS.map(|room| (it, room))) {
        let (mut table, line) = (in_class(language, room), language as usize);
        let is_roomy = room.1 >= PHONE.1;
        for (name, task) in every_task() {
            table.open_task(name, task);
            let (lesson, goal) = (table.attempt().lesson, table.attempt().exercise.goal());
            let mut expect = |table: &Table, words: &str, is_needed: bool| {
                let scene = table.app.scene();
                assert_eq!(scene.overflows, [""; 0], "{name} in {room:?}");
                faults.extend(
                    (is_needed && !shows(&scene, words)).then(|| format!("{room:?} {words}")),
                );
            };
            expect(&table, lesson.title(line), true);
            expect(&table, goal.demand(line), true);
            expect(&table, lesson.text(line), is_roomy);
            table.try_point("i1");
            if table.attempt().status == Status::Doubted {
                table.answer_with(Answer::Solved {
                    winner: None,
                    line: Vec::new(),
                    is_exact: false,
                });
            }
            expect(&table, goal.tip(line), is_roomy);
            table.do_task();
            expect(&table, goal.praise(line), is_roomy);
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Every sentence of the lessons' screen.
pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let (mut table, mut engine) = (in_class(language, room), Engine::new(1 << 18));
    let mut scenes = vec![table.app.scene()];
    for (name, task, point) in [
        ("five", 0, "a1"),
        ("five", 0, "g5"),
        ("five", 3, "e5"),
        ("block", 0, "a1"),
        ("open-four", 0, "b5"),
        ("open-four", 2, "c3"),
        ("double-three", 2, "e2"),
        ("renju-threes", 2, "e7"),
    ] {
        table.open_task(name, task);
        table.try_point(point);
        table.explain(&mut engine);
        scenes.push(table.app.scene());
    }
    table.open_task("renju-trap", 2);
    table.app.act(LessonCommand::ShowAnswer.into());
    scenes.push(table.app.scene());
    table.do_task();
    scenes.push(table.app.scene());
    table.app.act(LessonCommand::List(true).into());
    scenes.push(table.app.scene());
    scenes
}
