//! What the list shows and has chosen, and how it follows the study.

use super::{ListCommand, words};
use crate::contest::Moment;
use crate::record::{NodeId, Record};
use crate::screens::study::chore::Pace;
use crate::screens::{Context, Errand, Purpose};
use crate::seam::{Key, Keystroke};
use crate::study::{Listed, Listing, Sort, Study};
use crate::widgets::{Field, List, Text};

const MANY_GAMES: usize = 8;
const LONGEST_FILTER: usize = 100;

pub struct GameList {
    pub is_shown: bool,
    pub listing: Listing,
    pub filter: Field,
    pub list: List,
    /// What the games have in common, if only some are listed.
    pub(super) caption: Option<Text>,
    /// The filter's text, as the listing has it.
    applied: String,
    /// The study's revision and its number of games, likewise.
    followed: (u32, usize),
    /// Whether the next rows are to have the shown game selected, and not the first.
    seeks_shown: bool,
    pace: Pace,
}

impl Default for GameList {
    fn default() -> GameList {
        GameList {
            is_shown: false,
            listing: Listing::default(),
            filter: Field::new(String::new(), LONGEST_FILTER),
            list: List::default(),
            caption: None,
            applied: String::new(),
            followed: (0, 0),
            seeks_shown: false,
            pace: Pace::default(),
        }
    }
}

impl GameList {
    /// Whoever opens many games has first to choose one.
    pub fn opening_on(records: &[Record], purpose: Purpose) -> GameList {
        let is_shown =
            purpose == Purpose::Browse || purpose == Purpose::Open && records.len() >= MANY_GAMES;
        GameList { is_shown, ..GameList::default() }
    }

    /// Shows only these games, which should be in the order of their file, under a caption.
    pub fn show_only(&mut self, games: Vec<Listed>, caption: Text, context: &mut Context) {
        self.listing.set_scope(Some(games));
        self.filter.set("");
        self.caption = Some(caption);
        self.show(true, context);
    }

    /// The games that the list holds, in its order. Until it is filtered, that is all.
    pub fn listed(&mut self, study: &Study) -> &[Listed] {
        self.follow(study);
        while !self.arrange(study) {
            self.listing.read_on(study.records());
        }
        self.rows()
    }

    pub(super) fn rows(&self) -> &[Listed] {
        self.listing.rows().unwrap_or_default()
    }

    /// Which row the shown game has and how many there are, unless that is as in its file.
    pub fn place(&self, study: &Study) -> Option<(usize, usize)> {
        if self.listing.is_plain() { None } else { Some((self.row_of(study)?, self.rows().len())) }
    }

    fn row_of(&self, study: &Study) -> Option<usize> {
        let is_shown =
            |&row: &usize| self.rows().get(row).is_some_and(|it| it.game == study.game());
        self.list.selected.filter(is_shown).or_else(|| (0..self.rows().len()).find(is_shown))
    }

    /// The game that is so many rows from the shown one, or so many games if that is not listed.
    pub fn neighbour(&self, study: &Study, step: isize) -> Option<Listed> {
        match self.place(study) {
            Some((row, _)) => self.rows().get(row.wrapping_add_signed(step)).copied(),
            None => {
                let game = study.game().wrapping_add_signed(step);
                (game < study.records().len()).then_some(Listed { game, node: NodeId::ROOT })
            }
        }
    }

    pub fn step(&mut self, study: &mut Study, step: isize) {
        let (next, place) = (self.neighbour(study, step), self.place(study));
        place.into_iter().for_each(|(row, _)| self.list.select(row.wrapping_add_signed(step)));
        next.into_iter().for_each(|listed| open(study, listed));
    }

    pub fn key(&self, Keystroke { key, repeat, .. }: Keystroke) -> Option<ListCommand> {
        match key {
            Key::Enter if !repeat => self.list.selected.map(ListCommand::Open),
            Key::Escape if !repeat => Some(ListCommand::Toggle),
            _ => None,
        }
    }

    pub fn run(&mut self, command: ListCommand, study: &mut Study, context: &mut Context) {
        match command {
            ListCommand::Toggle => self.show(!self.is_shown, context),
            ListCommand::Open(row) => {
                if let Some(&listed) = self.rows().get(row) {
                    self.list.select(row);
                    open(study, listed);
                    self.show(false, context);
                }
            }
            ListCommand::Sort(column) => {
                let is_reversed = self.listing.sort() == Sort { column, is_reversed: false };
                self.listing.set_sort(Sort { column, is_reversed });
            }
            ListCommand::ShowAll => {
                self.listing.set_scope(None);
                self.filter.set("");
            }
        }
    }

    /// Gives way to a command for one game, which is then meant for the selected one.
    pub fn leave(&mut self, study: &mut Study, context: &mut Context) {
        let selected = self.list.selected.and_then(|row| self.rows().get(row).copied());
        selected.filter(|it| it.game != study.game()).into_iter().for_each(|it| open(study, it));
        self.show(false, context);
    }

    fn show(&mut self, is_shown: bool, context: &mut Context) {
        (self.is_shown, self.seeks_shown) = (is_shown, is_shown);
        // To the shell it is a new screen, which the echo of a press must not reach.
        context.send(Errand::Show);
    }

    pub fn settle(&mut self, study: &Study, now: Moment) {
        self.follow(study);
        if self.filter.text() != self.applied {
            self.applied = self.filter.text().into();
            self.listing.set_query(words::query(&self.applied));
        }
        // Behind the board the rows stay as they were, so that an edit waits for no sorting.
        if self.is_shown {
            self.listing.catch_up();
        }
        if self.is_shown || !self.listing.is_plain() {
            if self.pace.allows_slice(now) {
                self.listing.read_on(study.records());
            }
            self.arrange(study);
        }
    }

    pub fn next_wake(&self, study: &Study) -> Option<Moment> {
        let is_needed = self.is_shown || !self.listing.is_plain();
        self.listing.progress(study.records()).filter(|_| is_needed).map(|_| self.pace.next_wake())
    }

    fn follow(&mut self, study: &Study) {
        let now = (study.revision(), study.records().len());
        let before = std::mem::replace(&mut self.followed, now);
        if before.1 != now.1 {
            self.listing.renew_all();
            // A few games are then read again at once.
            self.pace = Pace::default();
        } else if before.0 != now.0 {
            self.listing.renew_game(study.game(), study.record());
        }
        self.seeks_shown |= before != now;
    }

    /// Tells whether there are rows.
    fn arrange(&mut self, study: &Study) -> bool {
        if self.listing.rows().is_none() {
            self.listing.arrange(study.records());
            self.list.set_count(self.rows().len());
            if !self.seeks_shown {
                self.list.select(0);
            }
        }
        let has_rows = self.listing.rows().is_some();
        if has_rows && std::mem::take(&mut self.seeks_shown) {
            self.list.select(self.row_of(study).unwrap_or(0));
        }
        has_rows
    }
}

fn open(study: &mut Study, Listed { game, node }: Listed) {
    study.open_game(game);
    // An edit may have taken the node out since it was listed.
    if study.record().tree.holds(node) {
        study.go_to(node);
    }
}
