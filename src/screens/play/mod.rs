//! The match: the original game's screen. It waits, untouched, while another is shown.

mod acting;
mod card;
mod coach;
mod command;
mod dialogs;
mod draw_offer;
mod draws;
mod hints;
mod invitation;
mod keeping;
mod menu;
mod narrator;
mod openings;
mod opponent;
mod prompt;
mod renewal;
mod score;
mod setup;
mod state;
mod steps;
mod suggestion;
mod tips;
mod view;

pub use command::{Decision, PlayCommand};
pub(super) use narrator::level_name;
pub use state::PlayScreen;
pub use tips::TIPS;

use super::{Context, General, Handover, Question, Screen, Situation};
use crate::contest::{Moment, Outcome};
use crate::game::Point;
use crate::record::{Reader, Record, records_of_match};
use crate::seam::{Answer, Keystroke, Platform, Start, Store};
use crate::settings::Setting;
use crate::study::{Document, FileVersion, Games};
use crate::widgets::{Action, Field, Item, List, Page, Section, Text};

impl Screen for PlayScreen {
    type Command = PlayCommand;

    const READER: Option<Reader> = None;

    fn restore(start: &Start, context: &mut Context) -> PlayScreen {
        let (contest, kept) = keeping::resume(start, context);
        let remark = kept.left_out(start, contest.terms());
        let mut screen = PlayScreen::new(contest, kept, start.seed);
        screen.is_newcomer = invitation::is_for(start);
        screen.remark = remark;
        screen
    }

    fn view(&self, situation: &Situation) -> Page {
        view::page(self, situation)
    }

    fn menu(&self, situation: &Situation) -> Vec<Item> {
        let mut items = menu::items(self.contest.terms(), situation);
        let progress = General::Progress(score::pending(&self.contest)).into();
        items.extend(
            situation.has_study().then(|| Item::new(Section::Progress, Text::Progress, progress)),
        );
        items
    }

    fn key(&self, _: Keystroke, _: bool) -> Option<Action> {
        None
    }

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn list(&mut self) -> Option<&mut List> {
        None
    }

    fn command_at(point: Point) -> PlayCommand {
        PlayCommand::Place(point)
    }

    fn enabled(&self, command: PlayCommand, situation: &Situation) -> bool {
        use PlayCommand::*;
        let (contest, round) = (&self.contest, self.contest.round());
        match command {
            HowToPlay | KeepLevel | Set(Setting::Level(_)) | Agreed(_) => true,
            Exit if situation.platform != Platform::Page => true,
            _ if !situation.is_shown => false,
            Place(_) | Choose(_) | CountFifths(_) | Declare(_) => !contest.is_computers_turn(),
            Resign | RestartRound | Pause => contest.is_under_way(),
            Pass | OfferDraw => contest.is_under_way() && !contest.is_computers_turn(),
            Undo => round.outcome.is_none_or(Outcome::follows_from_acts),
            Hint => self.can_hint(),
            Review => contest.has_stones(),
            CopyMoves => round.has_stone(),
            NextRound | NewMatch | Settings | SubmitLimits(_) | Set(_) => true,
            MoreOpenings | Consider(_) | PlayCommand::Start(_) => true,
            Exit => !contest.is_blank(),
        }
    }

    fn run(&mut self, command: PlayCommand, context: &mut Context) {
        self.carry_out(command, context);
    }

    fn spend(&mut self, millis: u64, context: &mut Context) {
        self.run_clocks(millis, context);
    }

    fn settle(&mut self, context: &mut Context) {
        self.replace_ended_match(context);
        self.play_for_computer(context);
        self.drop_stale_suggestion(&context.situation);
        self.drop_stale_hint(&context.situation);
        self.drop_stale_draw_offer();
        self.coach.follow(&self.contest, context.situation.preferences.coach);
    }

    fn next_wake(&self, now: Moment) -> Option<Moment> {
        let wait = self.contest.clocks().until_next_second(self.contest.round().turn());
        let tick = self.contest.clocks_run().then(|| now.plus_millis(wait));
        tick.into_iter().chain(self.opponent.acts_at()).min()
    }

    fn wants(&self, situation: &Situation) -> Option<Question> {
        let hint = || self.hint.as_ref()?.question(situation);
        let draw = self.draw_offer.clone().map(|position| draws::question(position, u64::MAX));
        draw.or_else(|| self.opponent.question()).or_else(hint).or_else(|| self.coach.question())
    }

    fn hear(&mut self, answer: Answer, _: &mut Context) {
        if let Some(position) = self.draw_offer.take() {
            return self.answer_draw_offer(&position, &answer);
        }
        match self.hint.take_if(|hint| hint.point.is_none()) {
            Some(hint) => self.hint = hint.answered(&answer),
            None if self.opponent.question().is_some() => self.opponent.hear(answer),
            None => self.coach.hear(answer),
        }
    }

    fn unstored(&mut self, _: &Situation) -> Option<Store> {
        self.kept.change(&self.contest, std::mem::take(&mut self.is_ending))
    }

    fn prepare_to_end(&mut self) {
        self.is_ending = true;
    }

    fn has_records(&self) -> bool {
        true
    }

    fn games(&self) -> Games {
        records_of_match(&self.contest).into()
    }

    fn shown_line(&self) -> Record {
        records_of_match(&self.contest).pop().unwrap_or_default()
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
