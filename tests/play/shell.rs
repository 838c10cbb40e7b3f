//! The shell, with a screen that it has never heard of.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::Moment;
use happy_gomoku::unstable::engine::Request;
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::{Reader, Record};
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::screens::{
    Context, Errand, General, Handover, Listing, Question, Screen, Situation,
};
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Keystroke, Start, Store, Task};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::study::{Document, FileVersion, Games};
use happy_gomoku::unstable::widgets::{
    Action, BoardView, Command, Field, Item, List, Page, Section, Shortcut, Text, Tone, Tool,
};

use crate::table::{ROOMS, Room, SQUARE, Table, start};

/// The player puts down black stones, and the engine answers each with a white one.
struct Sandbox {
    board: Board,
    millis_in_view: u64,
    is_ending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Do {
    Enter,
    Place(Point),
    Clear,
}

impl Command for Do {}

impl Screen for Sandbox {
    type Command = Do;

    const READER: Option<Reader> = None;

    fn restore(_: &Start, _: &mut Context) -> Sandbox {
        Sandbox { board: Board::new(19), millis_in_view: 0, is_ending: false }
    }

    fn view(&self, situation: &Situation) -> Page {
        let count = self.board.stones().count();
        Page {
            tools: vec![
                Tool { key: Some('c'), ..Tool::new(Text::ClearBoard, Do::Clear.into()) },
                Tool::new(Text::BackToMatch, General::Home.into()),
            ],
            notes: vec![(format!("{count} stones, {} ms", self.millis_in_view), Tone::Plain)],
            ..Page::new(BoardView::new(&self.board, &[], &situation.preferences))
        }
    }

    fn menu(&self, _: &Situation) -> Vec<Item> {
        vec![
            Item::new(Section::Screens, Text::SetUp, Do::Enter.into())
                .with_key(Shortcut::Ctrl('l')),
        ]
    }

    fn key(&self, stroke: Keystroke, _: bool) -> Option<Action> {
        (stroke.key == Key::Delete).then(|| Do::Clear.into())
    }

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn list(&mut self) -> Option<&mut List> {
        None
    }

    fn command_at(point: Point) -> Do {
        Do::Place(point)
    }

    fn enabled(&self, command: Do, situation: &Situation) -> bool {
        command != Do::Clear || situation.is_shown && self.board.stones().count() > 0
    }

    fn run(&mut self, command: Do, context: &mut Context) {
        match command {
            Do::Enter => context.send(Errand::Show),
            Do::Place(point) => self.board.set(point, Some(Colour::Black)),
            Do::Clear => self.board = Board::new(19),
        }
    }

    fn spend(&mut self, millis: u64, _: &mut Context) {
        self.millis_in_view += millis;
    }

    fn settle(&mut self, _: &mut Context) {}

    fn next_wake(&self, _: Moment) -> Option<Moment> {
        None
    }

    fn wants(&self, _: &Situation) -> Option<Question> {
        let request = Request::new(self.board.clone(), Colour::White, Rule::Freestyle);
        (self.board.stones().count() % 2 == 1).then_some(Question { task: Task::Move, request })
    }

    fn hear(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Stones(stones) = answer {
            self.board.set(stones[0], Some(Colour::White));
        }
    }

    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        std::mem::take(&mut self.is_ending).then(|| Store::Study("sand".into()))
    }

    fn prepare_to_end(&mut self) {
        self.is_ending = true;
    }

    fn has_records(&self) -> bool {
        false
    }

    fn games(&self) -> Games {
        Games::default()
    }

    fn shown_line(&self) -> Record {
        Record::default()
    }

    fn document(&self) -> Option<&Document> {
        None
    }

    fn mark_saved(&mut self, _: FileVersion, _: u32) {}

    fn close(&mut self) {}

    fn receive(&mut self, handover: Handover, _: &mut Context) -> Option<Handover> {
        Some(handover)
    }
}

fn table((width, height): Room) -> Table {
    let screens = [Listing::of::<PlayScreen>(), Listing::of::<Sandbox>()];
    let viewport = Viewport::new(width as i32, height as i32, 1.0);
    Table::of(App::with_screens(start(Options::default(), viewport), &screens), viewport)
}

#[test]
fn a_listed_screen_is_laid_out_clicked_and_answered_in_every_room() {
    for room in ROOMS {
        let mut table = table(room);
        table.play("j10");
        table.ctrl('l');
        assert_eq!(table.control(Do::Clear), None, "{room:?}");
        table.play("a1");
        table.answer_with_stones("s19");
        table.expect("2 stones");
        assert_eq!(table.app.scene().overflows, [""; 0], "{room:?}");
        table.click(Do::Clear);
        table.expect("0 stones");
        table.click(General::Home);
        assert_eq!(table.contest().moves(), [table.point("j10")]);
    }
}

#[test]
fn the_menus_hold_the_listed_screens_and_no_others() {
    let mut table = table(SQUARE);
    table.key(Key::Function(10));
    table.expect("Set up Ctrl+L");
    assert!(!table.text().contains("Puzzles") && !table.text().contains("Study"));
}

#[test]
fn an_answer_to_a_question_that_was_left_is_dropped() {
    for leave in [Key::Char('c'), Key::Delete] {
        let mut table = table(SQUARE);
        table.ctrl('l');
        table.play("a1");
        table.key(leave);
        assert_eq!(table.effects.last(), Some(&Effect::StopThinking));
        table.answer_with_stones("s19");
        table.expect("0 stones");
    }
}

#[test]
fn time_passes_only_in_view_and_a_hidden_screen_is_saved_before_quitting() {
    let mut table = table(SQUARE);
    let steps: [fn(&mut Table); 3] = [
        |table| table.ctrl('l'),
        |table| table.key(Key::Function(2)),
        |table| table.key(Key::Escape),
    ];
    for step in steps {
        table.wait_millis(100);
        step(&mut table);
    }
    table.expect("0 stones, 100 ms");
    table.ctrl('m');
    table.send(Event::CloseRequested);
    assert!(table.effects.ends_with(&[Effect::Store(Store::Study("sand".into())), Effect::Quit]));
}
