//! The state machine: events in, effects out. Time and chance are arguments.

mod actions;
mod adviser;
mod analysis;
mod backlog;
mod clock;
mod files;
mod job;
mod keyboard;
mod opponent;
mod options;
mod pointer;
mod puzzles;
mod saving;
mod seam;
mod settings_file;
mod store;
mod study;

use std::collections::VecDeque;

pub use backlog::Backlog;
pub use clock::Clock;
pub use files::{FileJob, FileReply, FileTask, Games, MAX_PASTED_BYTES};
pub use job::{Answer, Job, Reply, Task, Ticket};
pub use options::{Options, Start};
pub use seam::{Effect, Event, Key, Modifiers, Sound};
pub use settings_file::{Settings, SettingsChange, add_progress, read_progress};
pub use store::{DataFile, Found, Saved, StorageNews, Store, Unusable};

use crate::contest::{Contest, Moment, Timeout};
use crate::gfx::Viewport;
use crate::puzzle::Puzzles;
use crate::study::Study;
use crate::ui::{
    Dialog, Item, Language, Layout, Message, Notice, OpenMenu, Platform, Pointing, Preferences,
    Question, Remark, Scene, Screen, Sheet, Situation, TIPS, Text, Theme, View, menu_items,
};

/// What lies over the game and stops its clocks.
enum Overlay {
    Dialog(Dialog),
    Menu(OpenMenu),
}

pub struct App {
    screen: Screen,
    contest: Contest,
    study: Study,
    /// Takes the study's place if the player agrees to lose its changes.
    offered_study: Option<Study>,
    puzzles: Puzzles,
    adviser: adviser::Adviser,
    /// Of the last job, whoever asked for it.
    last_ticket: Ticket,
    /// In force. Their terms are not kept up: the match has its own.
    preferences: Preferences,
    /// What `settings.conf` should hold. Options never reach it.
    stored: Preferences,
    kept: saving::Kept,
    files: files::Files,
    opponent: opponent::Opponent,
    overlay: Option<Overlay>,
    remark: Option<Remark>,
    /// Waiting for the screen to be free.
    notices: VecDeque<Notice>,
    pointing: Pointing,
    /// The finger on the screen, if the pointer is one.
    touch: Option<pointer::Touch>,
    system_language: Language,
    platform: Platform,
    viewport: Viewport,
    first_tip: usize,
    /// The moment up to which the clocks are settled.
    now: Moment,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(start: Start) -> App {
        let settings = Settings::read(&start.saved.settings);
        let stored = settings.as_ref().map(|settings| settings.preferences).unwrap_or_default();
        let preferences = start.options.over(stored);
        let mut app = App {
            screen: Screen::Match,
            contest: Contest::new(preferences.terms),
            study: Study::default(),
            offered_study: None,
            puzzles: Puzzles::default(),
            adviser: adviser::Adviser::default(),
            last_ticket: 0,
            preferences,
            stored,
            kept: saving::Kept::default(),
            files: files::Files::default(),
            opponent: opponent::Opponent::new(start.seed),
            overlay: None,
            remark: None,
            notices: VecDeque::new(),
            pointing: Pointing::default(),
            touch: None,
            system_language: start.system_language,
            platform: start.platform,
            viewport: start.viewport,
            first_tip: (start.seed % TIPS.len() as u64) as usize,
            now: Moment::default(),
            effects: Vec::new(),
        };
        app.restore(settings, &start.saved.running_match, &start.options);
        app.restore_progress(&start.saved.progress);
        app.tune_audio();
        app
    }

    /// Settles the clocks up to `now`, and then applies `event`.
    pub fn handle(&mut self, now: Moment, event: Event) -> Vec<Effect> {
        self.settle_clocks(now);
        self.files.just_copied &=
            !matches!(event, Event::PointerDown(..) | Event::TouchDown(..) | Event::Key { .. });
        match event {
            Event::Wheel(notches) if self.screen == Screen::Study && self.overlay.is_none() => {
                self.wheel_in_study(notches as isize)
            }
            Event::Wheel(notches) if self.browser().is_some() => self.wheel_in_browser(notches),
            Event::Wheel(notches) => self.turn_page(notches.signum() as isize),
            Event::Tick => {}
            Event::PointerMoved(x, y) => self.hover(x, y),
            Event::PointerLeft => self.pointing.pointer = None,
            Event::PointerDown(x, y) => self.press(x, y),
            Event::TouchDown(x, y) => self.touch(x, y),
            Event::PointerUp(x, y) => self.release(x, y),
            Event::Key { key, modifiers, repeat } => self.key(key, modifiers, repeat),
            Event::FocusLost => self.pointing.pressed = None,
            Event::Resized(viewport) => {
                self.viewport = viewport;
                self.pointing = Pointing { pointer: None, pressed: None, page: 0, ..self.pointing };
            }
            Event::FullScreen(on) => {
                (self.preferences.window.full_screen, self.stored.window.full_screen) = (on, on)
            }
            Event::CloseRequested => self.effects.push(Effect::Quit),
            Event::File(ticket, reply) => self.hear_of_file(ticket, reply),
            Event::Pasted(text) => self.paste(text),
            Event::Storage(news) => self.hear_from_storage(news),
            Event::Thought(reply) => {
                self.hear_advice(&reply);
                self.opponent.hear(reply);
            }
        }
        self.play_for_computer();
        self.advise();
        self.save_changes();
        self.show_next_notice();
        std::mem::take(&mut self.effects)
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&View {
            layout: self.layout(),
            platform: self.platform,
            screen: self.screen,
            contest: &self.contest,
            study: &self.study,
            puzzles: &self.puzzles,
            hint: self.hint(),
            language: self.language(),
            preferences: self.in_force(),
            pointing: self.pointing,
            sheet: self.sheet(),
            menu: self.menu(),
            first_tip: self.first_tip,
        })
    }

    /// When the host must next send an event, if no input comes first.
    pub fn next_wake(&self) -> Option<Moment> {
        let wait = self.contest.clocks().until_next_second(self.contest.round().turn());
        let tick = self.clocks_run().then(|| self.now.plus_millis(wait));
        tick.into_iter().chain(self.computer_acts_at()).chain(self.adviser_acts_at()).min()
    }

    pub fn title(&self) -> &'static str {
        Text::Title.get(self.language())
    }

    pub fn theme(&self) -> Theme {
        self.preferences.theme
    }

    pub fn window(&self) -> crate::ui::WindowChoice {
        self.preferences.window
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// The open dialog, or else a finished round's result, or else a prompt.
    pub fn sheet(&self) -> Option<Sheet> {
        let (contest, language) = (&self.contest, self.language());
        match &self.overlay {
            Some(Overlay::Dialog(dialog)) => Some(Sheet::of_dialog(dialog, contest, language)),
            None if self.files.just_copied => Some(Sheet::of_copying(language)),
            _ if self.screen != Screen::Match => None,
            _ => Sheet::of_round_result(contest, language)
                .or_else(|| {
                    Some(Sheet::of_hint(self.hint().filter(|_| self.remark.is_none())?, language))
                })
                .or_else(|| Sheet::of_prompt(contest, self.remark, language)),
        }
    }

    /// Tells the player, as soon as no other dialog is open.
    pub fn notify(&mut self, notice: Notice) {
        self.notices.push_back(notice);
        self.show_next_notice();
    }

    fn show_next_notice(&mut self) {
        if self.overlay.is_none()
            && let Some(notice) = self.notices.pop_front()
        {
            self.tell(Message::Notice(notice));
        }
    }

    fn layout(&self) -> Layout {
        Layout::of(self.viewport)
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    fn in_force(&self) -> Preferences {
        let mut terms = self.contest.terms();
        if self.screen == Screen::Study {
            terms.rule = self.study.record().rule;
        }
        Preferences { language: Some(self.language()), terms, ..self.preferences }
    }

    fn menu(&self) -> Option<OpenMenu> {
        match self.overlay {
            Some(Overlay::Menu(menu)) => Some(menu),
            _ => None,
        }
    }

    fn menu_items(&self, index: usize) -> Vec<Item> {
        menu_items(index, &self.in_force(), self.situation())
    }

    fn situation(&self) -> Situation<'_> {
        let App { platform, screen, ref contest, ref study, .. } = *self;
        Situation { platform, screen, contest, study }
    }

    /// The one place where the screen changes.
    fn switch_to(&mut self, screen: Screen) {
        self.show(None);
        self.adviser.stop_playing();
        (self.screen, self.pointing.cursor) = (screen, None);
    }

    fn clocks_run(&self) -> bool {
        self.screen == Screen::Match && self.contest.clocks_run() && self.overlay.is_none()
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
        if self.preferences.effects {
            self.effects.push(Effect::Play(sound));
        }
    }

    fn tune_audio(&mut self) {
        let Preferences { music, volume, .. } = self.preferences;
        self.effects.push(Effect::Audio { music, volume });
    }

    /// Changes the overlay, and gives the old one. A half-made click is void after that.
    fn show(&mut self, overlay: Option<Overlay>) -> Option<Overlay> {
        self.pointing = Pointing { pressed: None, focus: 0, page: 0, ..self.pointing };
        std::mem::replace(&mut self.overlay, overlay)
    }

    fn open(&mut self, dialog: Dialog) {
        self.show(Some(Overlay::Dialog(dialog)));
    }

    fn tell(&mut self, message: Message) {
        self.open(Dialog::Message(message));
    }

    fn ask(&mut self, question: Question) {
        self.open(Dialog::Question(question));
    }
}
