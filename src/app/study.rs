//! The study screen: opening it, and carrying out its commands.

use std::borrow::Cow;

use super::{App, Key, Modifiers, Sound};
use crate::game::{Board, Point};
use crate::record::{Record, records_of_match};
use crate::study::{Analysis, Mode, Proof, Study};
use crate::ui::{Action, Command, Message, Question, Screen, study_tools};

/// The lines of notes that a notch of the wheel, and a page key, scroll by.
const NOTCH: isize = 3;
const PAGE: isize = 10;

impl App {
    /// Studies `records`, from the file `name`. Asks first if that would lose changes.
    pub fn study(&mut self, records: Vec<Record>, name: String) {
        self.offer_study(Study::new(records, name));
    }

    pub fn studied(&self) -> &Study {
        &self.study
    }

    /// The study's games while it is shown, and otherwise the match's rounds.
    pub fn records_to_save(&self) -> Cow<'_, [Record]> {
        match self.screen {
            Screen::Study => self.study.records().into(),
            _ => records_of_match(&self.contest).into(),
        }
    }

    /// Takes note that [`App::records_to_save`] are now in a file.
    pub fn mark_saved(&mut self) {
        self.study.edited &= self.screen != Screen::Study;
    }

    /// The moves that led to the shown position, such as `h8 i9`.
    pub fn moves_text(&self) -> String {
        let (size, moves): (u8, Vec<Option<Point>>) = if self.screen == Screen::Study {
            let record = self.study.record();
            let played = self.study.path().iter().filter_map(|&node| record.tree.played(node));
            (record.size, played.map(|played| played.point).collect())
        } else {
            let moves = self.contest.round().moves().iter().copied();
            (self.contest.terms().size, moves.map(Some).collect())
        };
        let name = |point: Option<Point>| point.map_or("pass".into(), |point| point.name(size));
        moves.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// The match's rounds, at the last position of the round `index`.
    fn study_of_match(&self, index: usize) -> Study {
        let mut study = Study::new(records_of_match(&self.contest), String::new());
        study.open_game(index.min(study.records().len() - 1));
        study.step(isize::MAX);
        study
    }

    /// Goes back to a file or to changes; a plain copy of the match is made afresh.
    pub(super) fn enter_study(&mut self) {
        if self.study.name.is_empty() && !self.study.edited {
            self.study = self.study_of_match(self.contest.round_number() - 1);
        }
        self.switch_to(Screen::Study);
    }

    pub(super) fn review(&mut self) {
        if self.screen != Screen::Study {
            // On an empty board, it is the round before that is meant.
            let back = 1 + usize::from(self.contest.round().moves().is_empty());
            let mut study = self.study_of_match(self.contest.round_number().saturating_sub(back));
            study.start_review();
            self.offer_study(study);
        } else if self.study.review.take().is_none() {
            self.study.start_review();
        }
    }

    fn offer_study(&mut self, study: Study) {
        self.offered_study = Some(study);
        if self.study.edited { self.ask(Question::DiscardStudy) } else { self.accept_study() }
    }

    pub(super) fn accept_study(&mut self) {
        let Some(study) = self.offered_study.take() else { return };
        let mut warnings = Vec::new();
        for (index, record) in study.records().iter().enumerate() {
            let game = (study.records().len() > 1).then_some(index + 1);
            warnings.extend(record.warnings.sentences().iter().map(|text| (game, text.clone())));
        }
        self.study = study;
        self.switch_to(Screen::Study);
        if !warnings.is_empty() {
            self.tell(Message::Warnings(warnings));
        }
    }

    pub(super) fn place_in_study(&mut self, point: Point) {
        self.adviser.stop_playing();
        let (study, position) = (&self.study, self.study.position());
        let (mode, colour) = (study.mode, position.to_move);
        if let Mode::SetUp(brush) = mode {
            let mut board = position.board.clone();
            board.set(point, brush.filter(|_| board.at(point) != brush));
            self.study.set_up(&board, colour);
        } else if self.study.play(point) {
            self.play(Sound::Stone);
            self.study.awaits_reply =
                mode == Mode::Against(colour.other()) && !self.study.position().is_over();
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        if command != Command::Analyse {
            self.adviser.stop_playing();
        }
        let study = &mut self.study;
        let (board, to_move) = (study.position().board.clone(), study.position().to_move);
        match command {
            Command::Step(steps) => study.step(steps),
            Command::Sibling { forward } => {
                study.sibling(forward).into_iter().for_each(|node| study.go_to(node));
            }
            Command::Game(step) => study.open_game(study.game().saturating_add_signed(step)),
            Command::Reviewed(index) => {
                if let Some(&node) = study.review.as_ref().and_then(|found| found.nodes.get(index))
                {
                    study.go_to(node);
                }
            }
            Command::Delete
                if study.is_at_end() && study.record().comment(study.node()).is_empty() =>
            {
                study.delete()
            }
            Command::Delete => self.ask(Question::DeleteMoves),
            Command::Analyse => {
                study.analysis = study.analysis.is_none().then(Analysis::default);
            }
            Command::Solve => {
                study.proof = study.proof.is_none().then_some(Proof::Sought);
                study.awaits_reply = false;
            }
            Command::Oppose if study.mode == Mode::Explore => {
                study.mode = Mode::Against(to_move.other());
            }
            Command::SetUp if !matches!(study.mode, Mode::SetUp(_)) => {
                (study.mode, study.awaits_reply) = (Mode::SetUp(Some(to_move)), false);
            }
            Command::Oppose | Command::SetUp => {
                (study.mode, study.awaits_reply) = (Mode::Explore, false);
            }
            Command::Brush(stone) => study.mode = Mode::SetUp(stone),
            Command::ToMove(colour) => study.set_up(&board, colour),
            Command::Clear => study.set_up(&Board::new(board.size()), to_move),
        }
    }

    /// Tells whether the study took the key. The arrows step, except while the frame is shown.
    pub(super) fn key_in_study(&mut self, key: Key, modifiers: Modifiers, repeat: bool) -> bool {
        let framed = self.pointing.cursor.is_some();
        let command = match key {
            Key::Left | Key::Right | Key::Up | Key::Down if framed => return false,
            Key::Enter | Key::Char(' ') if framed => return false,
            Key::Left | Key::Backspace => Command::Step(-1),
            Key::Right => Command::Step(1),
            Key::Home => Command::Step(isize::MIN),
            Key::End => Command::Step(isize::MAX),
            Key::Up | Key::Down => Command::Sibling { forward: key == Key::Down },
            Key::Char('[') => Command::Game(-1),
            Key::Char(']') => Command::Game(1),
            Key::Delete if !repeat => Command::Delete,
            _ => {
                self.other_key_in_study(key, modifiers, repeat);
                return true;
            }
        };
        self.act(Action::Study(command));
        true
    }

    fn other_key_in_study(&mut self, key: Key, modifiers: Modifiers, repeat: bool) {
        match key {
            Key::PageUp => self.scroll_notes(-PAGE),
            Key::PageDown => self.scroll_notes(PAGE),
            _ if repeat || modifiers.ctrl || modifiers.alt => {}
            Key::Escape => self.pointing.cursor = None,
            Key::Enter | Key::Char(' ') => {
                let position = self.study.position();
                let middle = position.board.size() / 2;
                let last = position.moves.last().copied();
                self.pointing.cursor = last.or(Some(Point::new(middle, middle)));
            }
            Key::Char(letter) => {
                let tools = study_tools(&self.study);
                if let Some(tool) = tools.iter().find(|t| t.key.eq_ignore_ascii_case(&letter)) {
                    self.act(tool.action);
                }
            }
            _ => {}
        }
    }

    /// The wheel scrolls notes that are under the pointer, and elsewhere steps.
    pub(super) fn wheel_in_study(&mut self, notches: isize) {
        match (self.scene().scrolling, self.pointing.pointer) {
            (Some(notes), Some(pointer)) if notes.rect.contains(pointer) => {
                self.scroll_notes(notches.saturating_mul(NOTCH));
            }
            _ => self.act(Action::Study(Command::Step(notches))),
        }
    }

    fn scroll_notes(&mut self, lines: isize) {
        let limit = self.scene().scrolling.map_or(0, |notes| notes.limit);
        self.study.scroll = self.study.scroll.min(limit).saturating_add_signed(lines).min(limit);
    }
}
