//! Helpers for a study, and a tour that shows all its sentences.

use happy_gomoku::unstable::engine::{Engine, Thought, Unhurried};
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::record::{Overrides, read, write_sgf};
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Reply};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::Document;
use happy_gomoku::unstable::widgets::{Action, MENUS, Scene};

use crate::table::Table;

/// The compact layout's button for a study's tools.
pub const TOOLS: Action = Action::PopUp(MENUS.len());
/// White's second stone lets Black make an open three, and the third does not block it.
pub const WHITE_BLUNDERS: &str = "j10 j9 k10 k9 l10 a1 m10 i10 n10";
/// Black has an open four, and White is to move.
pub const LOST_FROM_THE_START: &str = "(;GM[4]SZ[15]AB[fh][gh][hh][ih]PL[W];W[aa];B[jh])";
pub const TWO_GAMES: &str = "(;GM[4]SZ[15]PB[Ana]PW[Bo]RE[W+R];B[hh]C[The centre.]LB[aa:X]\
    (;W[ii];B[gg])(;W[hg]C[Direct.]))(;GM[4]SZ[19]RE[B+];B[aa])";

/// The two games, and a third that makes them too large to be stored whole.
pub fn large_collection() -> String {
    format!("{TWO_GAMES}(;GM[4]XX[{}])", "x".repeat(200_000))
}

impl Table {
    pub fn study(&mut self, sgf: &str) {
        let records = read(sgf.as_bytes(), Overrides::default()).expect("a record");
        self.app.study(records.into(), Document::named("club.sgf".into()));
        self.send(Event::Tick);
    }

    /// The shown screen's games, on one line.
    pub fn sgf(&self) -> String {
        write_sgf(&self.app.games().0).replace('\n', "")
    }

    pub fn answer_with(&mut self, answer: Answer) {
        let ticket = self.job.as_ref().expect("a job").ticket;
        self.send(Event::Thought(Reply { ticket, answer }));
    }

    pub fn answer_with_stones(&mut self, names: &str) {
        self.answer_with(Answer::Stones(names.split(' ').map(|name| self.point(name)).collect()));
    }

    /// Has the engine do each job, briefly, until no more are asked for.
    pub fn work(&mut self) {
        let mut engine = Engine::new(1 << 20);
        while let Some(mut job) = self.job.take() {
            job.request.max_nodes = Some(8000);
            self.send(Event::Thought(job.run(&mut engine, &mut Unhurried)));
        }
        self.effects.retain(|effect| !matches!(effect, Effect::Think(_)));
    }
}

pub fn moves(scores: &[i32], finished: bool) -> Answer {
    let thought = |(x, &score)| {
        let best = Point::new(x, 1);
        Thought { best, score, depth: 1, nodes: 1, line: vec![best; 40] }
    };
    Answer::Moves { best: (10..).zip(scores).map(thought).collect(), finished }
}

pub fn scenes(language: Language, panel: (usize, usize)) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, panel);
    let steps: &[fn(&mut Table)] = &[
        |table| table.tap_at(table.app.scene().board.unwrap().centre_of(Point::new(2, 2))),
        |table| table.ctrl('e'),
        |table| table.ctrl('m'),
        |table| table.ctrl('h'),
        |table| table.work(),
        |table| table.play(WHITE_BLUNDERS),
        |table| table.ctrl('d'),
        |table| table.work(),
        |table| table.key(Key::Home),
        |table| table.type_text("r"),
        |table| table.study(TWO_GAMES),
        |table| table.type_text("r"),
        |table| (0..4).for_each(|_| table.answer_with(moves(&[0], true))),
        |table| table.study(LOST_FROM_THE_START),
        |table| table.type_text("r"),
        |table| table.work(),
        |table| table.study("(;GM[4]RU[Caro];B[aa])"),
        |table| table.key(Key::Escape),
        |table| table.study("(;GM[4](;B[aa])(;B[bb]))"),
        |table| table.type_text("a"),
        |table| table.answer_with(moves(&[29_901, 0, -29_900], true)),
        |table| table.type_text("as"),
        |table| {
            table.answer_with(Answer::Solved { winner: None, line: Vec::new(), is_exact: false })
        },
        |table| table.type_text("ss"),
        |table| {
            table.answer_with(Answer::Solved {
                winner: Some(Colour::White),
                line: Vec::new(),
                is_exact: false,
            })
        },
        |table| table.type_text("c"),
        |table| table.play("h8"),
        |table| table.type_text("e"),
        |table| _ = table.control(TOOLS).map(|button| table.click_at(button)),
    ];
    let take = |step: &fn(&mut Table)| {
        step(&mut table);
        table.app.scene()
    };
    steps.iter().map(take).collect()
}
