//! The state machine: events in, effects out. Time and chance are arguments.

mod actions;
mod input;
mod options;
mod seam;

pub use options::{Options, Start};
pub use seam::{Effect, Event, Key, Modifiers, Sound};

use crate::contest::{Contest, Limits, Moment, Terms, Timeout};
use crate::gfx::Viewport;
use crate::ui::{Dialog, Language, Message, Pointing, Question, Scene, Sheet, TIPS, Text, View};

pub struct App {
    contest: Contest,
    dialog: Option<Dialog>,
    pointing: Pointing,
    language: Language,
    muted: bool,
    viewport: Viewport,
    first_tip: usize,
    /// The moment up to which the clocks are settled.
    now: Moment,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(start: Start) -> App {
        let (options, defaults) = (start.options, Limits::default());
        App {
            contest: Contest::new(Terms {
                limits: Limits {
                    per_move: options.move_time.unwrap_or(defaults.per_move),
                    total: options.total_time.unwrap_or(defaults.total),
                },
                ..Terms::default()
            }),
            dialog: None,
            pointing: Pointing::default(),
            language: options.language.unwrap_or(start.system_language),
            muted: options.mute,
            viewport: start.viewport,
            first_tip: (start.seed % TIPS.len() as u64) as usize,
            now: Moment::default(),
            effects: Vec::new(),
        }
    }

    /// Settles the clocks up to `now`, and then applies `event`.
    pub fn handle(&mut self, now: Moment, event: Event) -> Vec<Effect> {
        self.settle_clocks(now);
        self.apply(event);
        std::mem::take(&mut self.effects)
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&View {
            contest: &self.contest,
            language: self.language,
            pointing: self.pointing,
            sheet: self.sheet(),
            first_tip: self.first_tip,
        })
    }

    /// When the host must next send an event, if no input comes first.
    pub fn next_wake(&self) -> Option<Moment> {
        let wait = self.contest.clocks().until_next_second(self.contest.round().turn());
        self.clocks_run().then(|| self.now.plus_millis(wait))
    }

    pub fn title(&self) -> &'static str {
        Text::Title.get(self.language)
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// The dialog on the screen: the one that was opened, or else a finished round's result.
    pub fn sheet(&self) -> Option<Sheet> {
        match &self.dialog {
            Some(dialog) => Some(Sheet::of_dialog(dialog, &self.contest, self.language)),
            None => Sheet::of_round_result(&self.contest, self.language),
        }
    }

    fn clocks_run(&self) -> bool {
        self.contest.is_under_way() && self.dialog.is_none()
    }

    fn settle_clocks(&mut self, now: Moment) {
        let elapsed = now.millis_since(self.now);
        self.now = self.now.max(now);
        if !self.clocks_run() {
            return;
        }
        match self.contest.spend(elapsed) {
            Some(Timeout::Move) => {
                self.play(Sound::Hurry);
                self.tell(Message::MoveTimeout(self.contest.round().turn()));
            }
            Some(Timeout::Total) => {
                self.play(Sound::End);
                self.ask(Question::NewMatchAfterTimeout);
            }
            None => {}
        }
    }

    fn play(&mut self, sound: Sound) {
        if !self.muted {
            self.effects.push(Effect::Play(sound));
        }
    }

    /// Opens a dialog, or closes the open one. Either way a half-made click is void.
    fn show(&mut self, dialog: Option<Dialog>) -> Option<Dialog> {
        self.pointing = Pointing { pointer: self.pointing.pointer, ..Pointing::default() };
        std::mem::replace(&mut self.dialog, dialog)
    }

    fn tell(&mut self, message: Message) {
        self.show(Some(Dialog::Message(message)));
    }

    fn ask(&mut self, question: Question) {
        self.show(Some(Dialog::Question(question)));
    }
}
