//! The match, and the commands that change it.

use super::coach::Coach;
use super::keeping::Kept;
use super::narrator::Narrator;
use super::opponent::Opponent;
use super::prompt::Remark;
use super::{Decision, PlayCommand, TIPS, card, dialogs, openings, score};
use crate::contest::{Act, Contest, Moment, Timeout, UndoRefusal, UndoRule};
use crate::engine::Request;
use crate::record::{copied_moves, records_of_match};
use crate::screens::{Context, Errand, General, Handover, Hint, Purpose};
use crate::seam::Sound;
use crate::settings::Deed;
use crate::widgets::{Sheet, Text};

/// The number that a declaration starts from.
pub const USUAL_FIFTHS: u8 = 2;

pub struct PlayScreen {
    pub contest: Contest,
    pub hint: Option<Hint>,
    pub coach: Coach,
    pub(super) opponent: Opponent,
    pub(super) kept: Kept,
    /// Whether the clocks are to be saved too.
    pub(super) is_ending: bool,
    pub(super) remark: Option<Remark>,
    /// The number that a person is about to declare.
    pub(super) fifths: u8,
    /// When a person last clicked to offer a fifth move.
    pub(super) offered_at: Option<Moment>,
    /// The position in which the computer has been offered a draw, until it answers.
    pub(super) draw_offer: Option<Request>,
    /// Whether the player has yet to place a first stone.
    pub(super) is_newcomer: bool,
    /// The result that has just come three times in a row.
    pub(super) run: Option<Deed>,
    pub(super) first_tip: usize,
}

impl PlayScreen {
    pub(super) fn new(contest: Contest, kept: Kept, seed: u64) -> PlayScreen {
        let (opponent, first_tip) = (Opponent::default(), (seed % TIPS.len() as u64) as usize);
        PlayScreen {
            contest,
            hint: None,
            coach: Coach::default(),
            opponent,
            kept,
            is_ending: false,
            remark: None,
            fifths: USUAL_FIFTHS,
            offered_at: None,
            draw_offer: None,
            is_newcomer: false,
            run: None,
            first_tip,
        }
    }

    pub(super) fn tip(&self) -> Text {
        TIPS[(self.first_tip + self.contest.round_number() - 1) % TIPS.len()]
    }

    pub(super) fn carry_out(&mut self, command: PlayCommand, context: &mut Context) {
        let (narrator, is_blank) = (self.narrator(context), self.contest.is_blank());
        match command {
            PlayCommand::Place(point) => self.click(point, context),
            PlayCommand::Choose(choice) => self.act(Act::Choose(choice), context),
            PlayCommand::CountFifths(step) => self.count_fifths(step),
            PlayCommand::Declare(count) => self.act(Act::Declare(count), context),
            PlayCommand::NextRound => {
                self.run = score::credit(score::pending(&self.contest), context);
                self.contest.next_round();
            }
            PlayCommand::KeepLevel => self.run = None,
            PlayCommand::NewMatch => {
                let last = card::last_setup(&self.contest, &context.situation);
                context.act(PlayCommand::Consider(last).into());
            }
            PlayCommand::Consider(setup) => {
                context.open(card::sheet(setup, &self.contest, &context.situation))
            }
            PlayCommand::Start(setup) if !setup.terms.opening_suits() => {
                context.open(openings::unsuited(setup, None, &self.contest, narrator.language))
            }
            PlayCommand::Start(setup) => self.start_as_chosen(setup, context),
            PlayCommand::RestartRound => {
                context.open(dialogs::ask(Decision::RestartRound, narrator))
            }
            PlayCommand::Resign => context.open(dialogs::ask(Decision::Resign, narrator)),
            PlayCommand::Pass if self.contest.refusal(Act::Pass).is_some() => {
                context.open(Sheet::saying(Text::PassMove, Text::HelpPass, narrator.language))
            }
            PlayCommand::Pass => context.open(dialogs::ask(Decision::Pass, narrator)),
            PlayCommand::OfferDraw => context.open(dialogs::ask(Decision::Draw, narrator)),
            PlayCommand::Undo => self.undo(context),
            PlayCommand::Pause => context.open(dialogs::pause(narrator.language)),
            PlayCommand::Hint => self.step_hint(context.situation.preferences.coach),
            PlayCommand::Review => self.review(context),
            PlayCommand::CopyMoves => {
                let round = records_of_match(&self.contest).pop().unwrap_or_default();
                context.send(Errand::Copy(copied_moves(&round)));
            }
            PlayCommand::HowToPlay => context.tell(Text::HowToPlay, narrator.rules_in_force()),
            PlayCommand::Settings => context.open(dialogs::limits(narrator)),
            PlayCommand::SubmitLimits(limits) => self.submit_limits(limits, context),
            PlayCommand::MoreOpenings => context.open(openings::more(narrator.language)),
            PlayCommand::Set(setting) => self.propose(setting, context),
            PlayCommand::Exit if is_blank => context.act(General::Quit.into()),
            PlayCommand::Exit if self.contest.is_over() => self.agree(Decision::EndMatch, context),
            PlayCommand::Exit => context.open(dialogs::exit(narrator, &context.situation)),
            PlayCommand::Agreed(decision) => self.agree(decision, context),
        }
    }

    pub(super) fn run_clocks(&mut self, millis: u64, context: &mut Context) {
        if !self.contest.clocks_run() {
            return;
        }
        match self.contest.spend(millis) {
            Some(Timeout::Move) => {
                context.play(Sound::Hurry);
                let mut news = vec![self.narrator(context).about_turn(Text::MoveTimeout)];
                // Someone alone may have placed a stone, and be waiting for a reply.
                if self.contest.person().is_none() && self.contest.moves().len() == 1 {
                    news.push(Text::NobodyReplies.say(context.situation.language));
                }
                context.tell(Text::TimeIsUp, news);
            }
            Some(Timeout::Total) => {
                score::credit(score::result(&self.contest), context);
                context.play(Sound::End);
                context.open(dialogs::out_of_time(self.narrator(context)));
            }
            None => {}
        }
    }

    pub(super) fn narrator(&self, context: &Context) -> Narrator<'_> {
        Narrator { contest: &self.contest, language: context.situation.language }
    }

    pub(super) fn position(&self) -> Request {
        let contest = &self.contest;
        Request::new(contest.board().clone(), contest.round().next_colour(), contest.terms().rule)
    }

    fn undo(&mut self, context: &mut Context) {
        self.remark = None;
        let is_counted =
            self.contest.terms().undo == UndoRule::Once && !self.contest.may_withdraw_offer();
        let undone = self.contest.undo();
        if undone.is_ok() && self.coach.slip().is_some() {
            self.hint = Some(Hint::veiled(self.position()));
        }
        let (text, seat) = match undone {
            Ok(seat) if is_counted => (Text::UndoUsed, seat),
            Ok(_) | Err(UndoRefusal::RoundOver) => return,
            Err(UndoRefusal::UsedUp(seat)) => (Text::UndoUsedUp, seat),
            Err(UndoRefusal::NoStone) => (Text::UndoNoStone, self.contest.round().turn()),
        };
        context.tell(Text::Undo, vec![self.narrator(context).about(text, seat)]);
    }

    fn review(&self, context: &mut Context) {
        // On an empty board, it is the round before that is meant.
        let back = 1 + usize::from(self.contest.moves().is_empty());
        context.send(Errand::HandOver(Handover {
            games: records_of_match(&self.contest).into(),
            document: Default::default(),
            purpose: Purpose::Review(self.contest.round_number().saturating_sub(back)),
        }));
    }

    fn agree(&mut self, decision: Decision, context: &mut Context) {
        self.remark = None;
        match decision {
            Decision::NewMatch => self.start_match(self.contest.terms(), context),
            Decision::Change(setting) => self.set(setting, context),
            Decision::RestartRound => self.contest.restart_round(),
            Decision::Resign => self.contest.resign(self.contest.resigner()),
            Decision::Pass => self.act(Act::Pass, context),
            Decision::Draw => self.offer_draw(context),
            Decision::EndMatch => {
                self.file_match(context);
                context.open(dialogs::farewell(self.narrator(context), context.situation.platform));
            }
        }
    }
}
