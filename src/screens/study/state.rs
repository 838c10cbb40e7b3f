//! The study, and all that changes it.

use super::chore::Chore;
use super::collection::GameList;
use super::editing::{self, Copied};
use super::explorer::{Explorer, ExplorerCommand};
use super::handout::Handouts;
use super::keeping::Kept;
use super::panel::Panel;
use super::writing::{self, Writing};
use super::{StudyCommand, findings, gathering, marking, solving, turning_points, warnings};
use crate::contest::Moment;
use crate::game::{Board, Point};
use crate::record::copied_moves;
use crate::screens::screen::PAUSE_MILLIS;
use crate::screens::{Context, Errand, Handover, Hint, Purpose};
use crate::seam::Sound;
use crate::study::{Analysis, Listed, Mode, Quest, Study};
use crate::widgets::{Sheet, Text};

pub struct StudyScreen {
    pub study: Study,
    pub hint: Option<Hint>,
    pub panel: Panel,
    pub(super) explorer: Explorer,
    pub chore: Option<Chore>,
    pub collection: GameList,
    pub(super) writing: Option<Writing>,
    /// Still to be played by the computer, the next one last.
    pub(super) stones: Vec<Point>,
    pub(super) next_stone_at: Moment,
    pub(super) kept: Kept,
    pub(super) handouts: Handouts,
    pub(super) copied: Copied,
}

impl StudyScreen {
    pub(super) fn new(study: Study, kept: Kept) -> StudyScreen {
        StudyScreen {
            study,
            hint: None,
            panel: Panel::default(),
            explorer: Explorer::default(),
            chore: None,
            collection: GameList::default(),
            writing: None,
            stones: Vec::new(),
            next_stone_at: Moment::default(),
            kept,
            handouts: Handouts::default(),
            copied: Copied::default(),
        }
    }

    pub(super) fn can_hint(&self) -> bool {
        !self.study.position().is_over() && !self.study.awaits_reply
    }

    pub(super) fn carry_out(&mut self, command: StudyCommand, context: &mut Context) {
        use StudyCommand::*;
        if self.collection.is_shown && !matches!(command, Enter | List(_) | Keys | CancelChore) {
            self.collection.leave(&mut self.study, context);
            return context.act(command.into());
        }
        self.panel.follow(command);
        if matches!(command, ShowPane(_) | ShowNotes | Pan(_)) {
            return;
        }
        if command == KeepFindings && self.explorer.is_browsing {
            self.study.keep_trial("");
        } else if command == KeepFindings {
            findings::keep(&mut self.study, &self.stones, context.situation.language);
        }
        if !matches!(
            command,
            NumberFromHere | ResetNumbers | Analyse | Hint | Review | CopyMoves | Keys
        ) {
            self.stones.clear();
            self.next_stone_at = context.situation.now.plus_millis(PAUSE_MILLIS);
        }
        let (study, language) = (&mut self.study, context.situation.language);
        if let Place(point) = command
            && (study.mode == Mode::Explore && study.retry.is_none())
            && self.explorer.browse(study, point)
        {
            return context.play(Sound::Stone);
        } else if study.retry.is_some() {
            if command == SetUp {
                study.go_to(study.node());
            }
        } else if study.is_in_trial() && matches!(command, Place(_) | ToMove(_) | Clear) {
            let is_free = |point| study.position().allows(point) || study.is_setting_up();
            if matches!(command, Place(point) if !is_free(point)) {
                return;
            }
            let is_browsing = self.explorer.is_browsing;
            let remark = findings::trial_remark(study, language);
            study.keep_trial(if is_browsing { "" } else { &remark });
        }
        let (board, to_move) = (study.position().board.clone(), study.position().to_move);
        match command {
            Enter => context.send(Errand::FollowHome),
            Place(point) => self.place(point, board, context),
            Step(steps) => study.step(steps),
            Sibling { forward } => {
                study.sibling(forward).into_iter().for_each(|node| study.go_to(node));
            }
            Game(step) => self.collection.step(study, step),
            List(command) => self.collection.run(command, study, context),
            Reviewed(index) => {
                if let Some(&node) = study.review.as_ref().and_then(|found| found.nodes.get(index))
                {
                    study.go_to(node);
                }
            }
            NextMistake => study.go_to_next_mistake(),
            TryAgain => study.try_again(),
            Delete if study.is_in_trial() => study.go_to(study.node()),
            Delete if !study.is_at_end() || !study.record().comment(study.node()).is_empty() => {
                let sheet = Sheet::saying(Text::DeleteMove, Text::AskDelete, language);
                let sheet = sheet.asking([Text::DeleteMove, Text::Cancel], DeleteAnyway.into());
                context.open(Sheet { focus: 1, ..sheet });
            }
            Delete | DeleteAnyway => study.delete(),
            Hint => {
                _ = self.hint.get_or_insert(crate::screens::Hint::new(study.position().request()))
            }
            Review if study.review.is_some() => study.review = None,
            Review => study.start_review(),
            Analyse => study.analysis = study.analysis.is_none().then(Analysis::default),
            Solve if study.proof.is_some() => (study.proof, study.awaits_reply) = (None, false),
            Solve => study.seek(Quest::default()),
            Seek(quest) => study.seek(quest),
            OpenSolver => {
                // At the end of a proof's line, the next question is about its start.
                if solving::winner_is_shown(study) && study.is_at_end() {
                    study.show_node(study.node());
                }
                context.open(solving::sheet(study.quest, language));
            }
            Consider(quest) => context.open(solving::sheet(quest, language)),
            Oppose if study.mode == Mode::Explore => study.mode = Mode::Against(to_move.other()),
            SetUp if !study.is_setting_up() => {
                (study.mode, study.awaits_reply) = (Mode::SetUp(Some(to_move)), false);
            }
            Oppose | SetUp => (study.mode, study.awaits_reply) = (Mode::Explore, false),
            Brush(stone) => study.mode = Mode::SetUp(stone),
            ToMove(colour) => study.set_up(&board, colour),
            Clear => study.set_up(&Board::new(board.size()), to_move),
            Edit(command) => editing::run(command, study, &mut self.copied, context),
            Rule(rule) => study.set_rule(rule),
            Mark(command) => marking::run(command, study, context),
            Explorer(command) => self.explore(command, context),
            Handout(command) => self.handouts.run(command, study, context),
            CopyMoves => context.send(Errand::Copy(copied_moves(&study.shown_line()))),
            Write(command) => self.writing = writing::run(command, study, context),
            Merge => self.chore = Some(gathering::merge(study, self.collection.listed(study))),
            SolveAsPuzzles => gathering::solve(study, context),
            CancelChore => self.chore = None,
            Keys => context.tell(Text::Keys, Text::StudyKeysTable.lines(language)),
            NumberFromHere => study.number_from_here(),
            ResetNumbers => study.numbered_from = None,
            GoTo(node) => study.show_node(node),
            KeepFindings | Size | ShowPane(_) | ShowNotes | Pan(_) => {}
        }
    }

    fn explore(&mut self, command: ExplorerCommand, context: &mut Context) {
        if let ExplorerCommand::Play(_) = command {
            context.play(Sound::Stone);
        }
        if let Some(games) = self.explorer.run(command, &mut self.study) {
            let games = games.iter().map(|&(game, node)| Listed { game, node }).collect();
            self.collection.show_only(games, Text::WithThisPosition, context);
        }
    }

    /// Plays a stone that is due, and forgets what was meant for another position.
    pub(super) fn play_on(&mut self, context: &mut Context) {
        let situation = context.situation.clone();
        if !situation.is_shown {
            self.stones.clear();
        }
        if situation.is_in_view()
            && self.next_stone_at <= situation.now
            && let Some(point) = self.stones.pop()
        {
            self.play_for_computer(point, context);
        }
        let holds = |hint: &Hint| self.can_hint() && hint.is_for(&self.study.position().request());
        if !situation.is_shown || !self.hint.as_ref().is_some_and(holds) {
            self.hint = None;
        }
    }

    fn play_for_computer(&mut self, point: Point, context: &mut Context) {
        let study = &mut self.study;
        let is_proof = solving::winner_is_shown(study);
        if !(if is_proof || study.retry.is_some() {
            study.try_move(point)
        } else {
            study.play(point)
        }) {
            study.awaits_reply = false;
            return self.stones.clear();
        }
        study.awaits_reply = false;
        context.play(Sound::Stone);
        self.next_stone_at = context.situation.now.plus_millis(PAUSE_MILLIS);
    }

    fn place(&mut self, point: Point, mut board: Board, context: &mut Context) {
        if let Mode::Mark(pen) = self.study.mode {
            return marking::click(pen, point, &mut self.study, context);
        }
        // The better move is marked after the mistake too, and is meant in place of it.
        if let Some((mistake, true)) = turning_points::shown(&self.study)
            && mistake.better.contains(&point)
            && !self.study.is_setting_up()
        {
            self.study.step(-1);
        }
        let (mode, colour) = (self.study.mode, self.study.position().to_move);
        let play = if self.study.retry.is_some() { Study::play_retry } else { Study::play };
        if let Mode::SetUp(brush) = mode {
            board.set(point, brush.filter(|_| board.at(point) != brush));
            self.study.set_up(&board, colour);
        } else if play(&mut self.study, point) {
            context.play(Sound::Stone);
            self.study.awaits_reply =
                mode == Mode::Against(colour.other()) && !self.study.position().is_over();
        }
    }

    pub(super) fn accept(&mut self, handover: Handover, context: &mut Context) {
        let Handover { games, document, purpose } = handover;
        self.panel.offset = None;
        self.chore = None;
        self.stones.clear();
        self.collection = GameList::opening_on(&games.0, purpose);
        self.study = Study::new(games, document);
        let (study, language) = (&mut self.study, context.situation.language);
        let last = study.records().len() - 1;
        if !matches!(purpose, Purpose::Open | Purpose::Browse) {
            study.open_game(if let Purpose::Review(game) = purpose {
                game.min(last)
            } else {
                last
            });
            study.step(isize::MAX);
        }
        if let Purpose::Review(_) = purpose {
            study.start_review();
        }
        context.send(Errand::Show);

        if let Some(paragraphs) = warnings::paragraphs(study.records(), language) {
            context.tell(Text::NoticeTitle, paragraphs);
        }
    }
}
