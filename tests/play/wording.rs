//! Every string has its glyphs and fits its box, in every language.

use happy_gomoku::unstable::contest::{
    Choice, Computer, Contest, Limits, Opening, Terms, UndoRefusal, UndoRule,
};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::gfx::{Rect, Shape, has_glyph};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::{Decision, PlayCommand, PlayScreen};
use happy_gomoku::unstable::seam::{
    Alert, Answer, Event, ImportTrouble, Imported, Key, Notice, StorageNews, Trouble,
};
use happy_gomoku::unstable::settings::{Language, Options, Setting};
use happy_gomoku::unstable::widgets::{Action, MENUS, Metrics, SIZE, Scene, Text};

use crate::table::{ROOMS, Room, Table};

#[test]
fn every_string_has_its_glyphs_and_the_same_blanks_in_every_language() {
    for &text in Text::ALL {
        let blanks = |language| [0, 1, 2].map(|n| text.get(language).contains(&format!("{{{n}}}")));
        for language in Language::ALL {
            assert!(!text.get(language).is_empty(), "{text:?}");
            assert_eq!(blanks(language), blanks(Language::English), "{text:?}");
            for character in text.get(language).chars().filter(|c| !c.is_control()) {
                assert!(has_glyph(character), "no {character:?}: run `cargo tools font`");
            }
        }
    }
}

/// Every state of a few small matches, played to a win, a draw, a resignation and a timeout.
fn contests() -> Vec<Contest> {
    let long = Limits { per_move: 86_400, total: 86_400, increment: 86_400 };
    let mut states = Vec::new();
    let matches = [
        (Rule::Freestyle, Opening::None, UndoRule::Once, Limits::NONE, [0, 1, 2, 3, 4]),
        (Rule::Standard, Opening::Swap, UndoRule::Once, Limits::default(), [1, 3, 0, 2, 4]),
        (Rule::Renju, Opening::Swap2, UndoRule::Unlimited, long, [0, 1, 2, 3, 4]),
    ];
    let pairings = Computer::ALL.map(|computer| matches.map(|terms| (computer, terms)));
    for (computer, (rule, opening, undo, limits, order)) in pairings.concat() {
        let level = 1;
        let mut contest =
            Contest::new(Terms { size: 5, rule, opening, undo, limits, computer, level });
        for (y, x) in (0..5).flat_map(|y| order.map(|x| (y, x))) {
            states.push(contest.clone());
            for choice in [Choice::Extend, Choice::Take(Colour::Black)] {
                contest.choose(choice);
                states.push(contest.clone());
            }
            _ = contest.place(Point::new(x, y));
        }
        let mut resigned = states[states.len() - 60].clone();
        let mut late = resigned.clone();
        resigned.resign(resigned.resigner());
        late.spend(u64::from(u32::MAX));
        states.extend([contest, resigned, late]);
    }
    states.dedup();
    states
}

fn notices() -> [Notice; 18] {
    let aside = |newer| Notice::SetAside {
        file: "settings.conf".into(),
        kept_as: "settings.unreadable-2026-12-25-235959-2.conf".into(),
        newer,
    };
    [
        aside(true),
        aside(false),
        Notice::CannotSave,
        Notice::SecondCopy,
        Notice::BadSettings(vec![(1234, "棋".repeat(500)); 50]),
        Notice::NoStorage,
        Notice::SecondTab,
        Notice::NoKeptGames,
        Notice::Downloading("棋".repeat(99)),
        Notice::Imported(Imported::default()),
        Notice::Imported(Imported {
            games: 1234,
            studies: 12,
            puzzles: 126,
            has_match: true,
            has_progress: true,
            has_settings: true,
        }),
        Notice::NotImported(ImportTrouble::NotABackup),
        Notice::NotImported(ImportTrouble::Damaged("games/".repeat(30))),
        Notice::NotImported(ImportTrouble::Newer),
        Notice::NotImported(ImportTrouble::NoRoom),
        Notice::WebVersion(None),
        Notice::WebVersion(Some("/a/long/way/down".repeat(9))),
        Notice::File(Alert::CannotPaste(Trouble::ClipboardRefused)),
    ]
}

/// Collects scenes in one language and one room.
struct Tour {
    language: Language,
    room: Room,
    scenes: Vec<Scene>,
}

impl Tour {
    /// Takes every page of what `reach` leads to. The visits take turns on the two platforms.
    fn visit(&mut self, turn: usize, contest: &Contest, reach: impl Fn(&mut Table)) {
        let options = Options { language: Some(self.language), ..Options::default() };
        let mut table = Table::in_turn(turn, options, self.room);
        table.app.screen_mut::<PlayScreen>().unwrap().contest = contest.clone();
        reach(&mut table);
        for page in 0..table.app.scene().pages.max(1) {
            table.app.act(Action::Page(page));
            self.scenes.push(table.app.scene());
        }
    }

    /// All that can be said of a match in one state.
    fn of_match(&mut self, turn: usize, contest: &Contest) {
        use PlayCommand::*;
        self.visit(turn, contest, |_| {});
        for command in [
            HowToPlay,
            NewMatch,
            RestartRound,
            Resign,
            Undo,
            Exit,
            Place(Point::new(4, 4)),
            Agreed(Decision::EndMatch),
        ] {
            self.visit(turn, contest, |table| table.app.act(command.into()));
        }
        self.visit(turn, contest, |table| {
            table.now = table.now.plus_millis(30_000);
            table.send(Event::Tick);
        });
        for menu in 0..MENUS.len() {
            self.visit(turn, contest, |table| table.app.act(Action::OpenMenu(menu)));
        }
    }

    /// What reads the same in any match.
    fn of_dialogs(&mut self, turn: usize) {
        let contest = &played(Terms::default(), "a1");
        for action in [
            General::About.into(),
            General::Keys.into(),
            General::WhatsNew.into(),
            General::SaveAs.into(),
            PlayCommand::Pause.into(),
            PlayCommand::Set(Setting::Size(15)).into(),
            PlayCommand::SubmitLimits(Limits::NONE).into(),
        ] {
            self.visit(turn, contest, |table| table.app.act(Action::clone(&action)));
        }
        for notice in notices() {
            self.visit(turn, contest, |table| table.app.notify(notice.clone()));
        }
        self.visit(turn, contest, |table| table.key(Key::Up));
        self.visit(turn, contest, |table| {
            table.app.act(PlayCommand::Settings.into());
            for _ in 0..3 {
                table.type_text(&"棋".repeat(7));
                table.key(Key::Tab);
            }
        });
        let odd_game = "(;GM[4]SZ[15];B[aa];W[aa];B[zz])";
        let steps: [&dyn Fn(&mut Table); 6] = [
            &|table| table.study(&odd_game.repeat(1000)),
            &|table| table.key(Key::Function(2)),
            &|table| {
                table.play("k10");
                table.send(Event::Storage(StorageNews::CannotSave));
                table.send(Event::CloseRequested);
            },
            &|table| {
                table.type_text("s");
                let line = vec![table.point("k10")];
                table.answer_with(Answer::Solved {
                    winner: Some(Colour::Black),
                    line,
                    is_exact: false,
                });
                table.wait(1);
                table.play("k11");
                table.key(Key::Left);
            },
            &|table| [Key::Right, Key::Delete].into_iter().for_each(|key| table.key(key)),
            &|table| {
                table.play("k10");
                table.study("(;GM[4])");
            },
        ];
        for step in steps {
            self.visit(turn, contest, |table| {
                table.study("(;GM[4];B[aa];W[bb])");
                step(table);
            });
        }
    }

    /// Why a stone was refused or did not win, a match lost on time, and a second undo.
    fn of_refusals(&mut self) {
        let overline = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";
        for (rule, moves, last) in [
            (Rule::Standard, overline, "d1"),
            (Rule::Renju, overline, "d1"),
            (Rule::Renju, "a1 a9 b1 c9 c1 e9 d2 g9 d3 i9 d4 k9", "d1"),
            (Rule::Renju, "e3 a9 f3 c9 g4 e9 g5 g9", "g3"),
        ] {
            let contest = played(Terms { rule, ..Terms::default() }, moves);
            self.visit(0, &contest, |table| table.play(last));
        }
        for computer in [Computer::None, Computer::White] {
            let limits = Limits { per_move: 0, total: 1, increment: 0 };
            let mut late = played(Terms { computer, limits, ..Terms::default() }, "a1 b1");
            self.visit(0, &late, |table| {
                table.send(Event::Storage(StorageNews::CannotSave));
                table.app.act(PlayCommand::Exit.into());
            });
            late.spend(1000);
            self.visit(0, &late, |table| table.play("c3"));
            let mut contest = played(Terms { computer, ..Terms::default() }, "a1 b1 c1 d1");
            let seat = contest.undo().unwrap();
            while contest.undo_target() != Err(UndoRefusal::UsedUp(seat)) {
                let free = contest.board().points().find(|&at| contest.board().at(at).is_none());
                contest.place(free.unwrap()).unwrap();
            }
            self.visit(0, &contest, |table| table.app.act(PlayCommand::Undo.into()));
        }
    }
}

fn played(terms: Terms, moves: &str) -> Contest {
    let mut contest = Contest::new(terms);
    for name in moves.split(' ') {
        contest.place(Point::from_name(name, terms.size).unwrap()).unwrap();
    }
    contest
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Nothing is cut off, no control lies on another or on the board, and no words are small.
fn check_fit(scene: &Scene, window: Rect) {
    assert_eq!(scene.overflows, [""; 0], "{window:?}");
    let is_compact = window.width.min(window.height) < SIZE;
    for (index, (rect, action)) in scene.controls.iter().enumerate() {
        assert!(window.encloses(*rect), "{action:?} in {window:?}");
        let mut earlier = scene.controls[..index].iter();
        assert!(!earlier.any(|(other, _)| other.overlaps(*rect)), "{action:?} in {window:?}");
        assert_eq!(scene.point_at((rect.x, rect.y)), None, "{action:?} in {window:?}");
    }
    for shape in scene.drawing.iter().filter(|_| is_compact) {
        if let Shape::Text { text, style, origin, .. } = shape {
            let is_mark = text.len() <= 3 && origin.0 < window.height;
            let has_chinese = text.contains(|character| character >= '\u{2e80}');
            let least = if Metrics::of(window).is_tiny && !has_chinese { 10 } else { 12 };
            assert!(style.size >= least || is_mark, "{text}");
        }
    }
}

fn every_string_is_shown_somewhere_and_fits_there(language: Language) {
    let contests = contests();
    let mut unseen = Text::ALL.to_vec();
    for room in ROOMS {
        let mut tour = Tour { language, room, scenes: Vec::new() };
        for (turn, contest) in contests.iter().enumerate() {
            tour.of_match(turn, contest);
        }
        (0..2).for_each(|turn| tour.of_dialogs(turn));
        tour.scenes.extend(crate::calibration::scenes(language, room));
        tour.scenes.extend(crate::card::scenes(language, room));
        tour.scenes.extend(crate::progress::scenes(language, room));
        tour.scenes.extend(crate::marking::scenes(language, room));
        tour.scenes.extend(crate::solving::scenes(language, room));
        tour.scenes.extend(crate::handout::scenes(language, room));
        tour.scenes.extend(crate::steps::scenes(language, room));
        tour.scenes.extend(crate::tree::scenes(language, room));
        tour.of_refusals();
        tour.scenes.extend(crate::tournament::scenes(language, room));
        tour.scenes.extend(crate::terms::scenes(language, room));
        tour.scenes.extend(crate::draws::scenes(language, room));
        tour.scenes.extend(crate::increment::scenes(language, room));
        tour.scenes.extend(crate::explorer::scenes(language, room));
        tour.scenes.extend(crate::collection::scenes(language, room));
        tour.scenes.extend(crate::exercises::scenes(language, room));
        tour.scenes.extend(crate::merging::scenes(language, room));
        tour.scenes.extend(crate::coach::scenes(language, room));
        tour.scenes.extend(crate::writing::scenes(language, room));
        tour.scenes.extend(crate::editing::scenes(language, room));
        tour.scenes.extend(crate::lessons::scenes(language, room));
        let others = [crate::study_tour::scenes, crate::puzzles::scenes, crate::files::scenes];
        let (width, height) = Table::on_panel(Options::default(), room).viewport.logical_size();
        for scene in tour.scenes.into_iter().chain(others.iter().flat_map(|it| it(language, room)))
        {
            check_fit(&scene, Rect::new(0, 0, width, height));
            let shown = scene.drawing.iter().filter_map(|shape| match shape {
                Shape::Text { text, .. } => Some(without_spaces(text)),
                _ => None,
            });
            let shown: String = shown.collect();
            unseen.retain(|text| {
                let mut around_blanks =
                    text.get(language).split(['{', '}']).step_by(2).flat_map(|it| it.split('*'));
                !around_blanks.all(|part| shown.contains(&without_spaces(part)))
            });
        }
    }
    assert_eq!(unseen, [], "no scene here shows these in {language:?}");
}

#[test]
fn every_string_fits_in_simplified_chinese() {
    every_string_is_shown_somewhere_and_fits_there(Language::Chinese);
}

#[test]
fn every_string_fits_in_traditional_chinese() {
    every_string_is_shown_somewhere_and_fits_there(Language::Traditional);
}

#[test]
fn every_string_fits_in_english() {
    every_string_is_shown_somewhere_and_fits_there(Language::English);
}
