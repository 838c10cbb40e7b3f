//! The card that starts a match. Each option carries the whole setup that it leads to.

use super::PlayCommand;
use super::narrator::{duration, level_name};
use super::openings::words_for;
use super::setup::{CLUB_CLOCK, Preset, RENJU_CLOCK, Setup};
use crate::contest::{Computer, Contest, LEVELS, Limits, Opening, UndoRule};
use crate::game::{Rule, SIZES};
use crate::screens::Situation;
use crate::settings::{Language, Setting};
use crate::widgets::{Sheet, SheetChoice, Text};

const PRESETS: [(Preset, Text, Text); 4] = [
    (Preset::Original, Text::PresetOriginal, Text::AboutOriginal),
    (Preset::Relaxed, Text::PresetRelaxed, Text::AboutRelaxed),
    (Preset::Club, Text::PresetClub, Text::AboutClub),
    (Preset::Renju, Text::PresetRenju, Text::AboutRenju),
];

/// Whom each level suits.
const SUITS: [Text; 8] = {
    use Text::*;
    [Suits1, Suits2, Suits3, Suits4, Suits5, Suits6, Suits7, Suits8]
};

pub const CLOCKS: [Limits; 7] = [
    Limits::NONE,
    Limits { per_move: 20, total: 0, increment: 0 },
    Limits { per_move: 60, total: 0, increment: 0 },
    Limits { per_move: 0, total: 5 * 60, increment: 0 },
    CLUB_CLOCK,
    RENJU_CLOCK,
    Limits { per_move: 0, total: 30 * 60, increment: 0 },
];

/// The card's rows, as they are added.
struct Rows {
    setup: Setup,
    language: Language,
    choices: Vec<SheetChoice>,
}

impl Rows {
    fn begin(&mut self, label: Text) -> &mut SheetChoice {
        let options = Vec::new();
        self.choices.push(SheetChoice { label, options, chosen: None, note: None, is_idle: false });
        self.row()
    }

    fn row(&mut self) -> &mut SheetChoice {
        let last = self.choices.len() - 1;
        &mut self.choices[last]
    }

    /// The option that changes nothing is the chosen one.
    fn offer(&mut self, name: String, leads_to: Setup) {
        let (is_chosen, row) = (leads_to == self.setup, self.row());
        if is_chosen {
            row.chosen = Some(row.options.len());
        }
        row.options.push((name, PlayCommand::Consider(leads_to).into()));
    }

    fn offer_setting(&mut self, name: Text, setting: Setting) {
        self.offer(name.say(self.language), self.setup.with(setting));
    }

    fn presets(&mut self) {
        self.begin(Text::RowPreset);
        for (preset, name, _) in PRESETS {
            self.offer(name.say(self.language), self.setup.preset(preset));
        }
        let row = self.row();
        row.note = Some(row.chosen.map_or(Text::AboutOwnChoice, |index| PRESETS[index].2));
    }

    /// With a friend the level and the side are idle, and to pick one is to pick the computer.
    fn opponent(&mut self) {
        let (terms, against) = (self.setup.terms, self.setup.against_computer());
        let is_idle = against != self.setup;
        self.begin(Text::RowOpponent);
        self.offer_setting(Text::Friend, Setting::Computer(Computer::None));
        self.offer(Text::Computer.say(self.language), against);

        self.begin(Text::RowLevel);
        for level in LEVELS {
            let name = level_name(level).fill(self.language, &[&level]);
            self.offer(name, against.with(Setting::Level(level)));
        }
        let (row, index) = (self.row(), usize::from(terms.level) - 1);
        (row.chosen, row.note, row.is_idle) = (Some(index), Some(SUITS[index]), is_idle);

        self.begin(Text::RowSide).is_idle = is_idle;
        // A swap opening settles the colours later.
        let [first, second] = if terms.opening == Opening::None {
            [Text::Black, Text::White]
        } else {
            [Text::PlayerOne, Text::PlayerTwo]
        };
        self.offer_setting(first, Setting::Computer(Computer::White));
        self.offer_setting(second, Setting::Computer(Computer::Black));
    }

    fn board_and_rules(&mut self, own_size: u8) {
        self.begin(Text::MenuBoard);
        for size in SIZES.filter(|size| [15, 19, 23, own_size].contains(size)) {
            let name = Text::Lines.fill(self.language, &[&size]);
            self.offer(name, self.setup.with(Setting::Size(size)));
        }
        self.begin(Text::RowRule);
        for rule in Rule::ALL {
            self.offer_setting(Text::of_rule(rule), Setting::Rule(rule));
        }
        let about = words_for(self.setup.terms.opening).1;
        self.begin(Text::RowOpening).note = Some(about);
        for opening in Opening::ALL {
            self.offer_setting(words_for(opening).0, Setting::Opening(opening));
        }
    }

    fn clock(&mut self, own_limits: [Limits; 2]) {
        self.begin(Text::RowClock);
        let all = [&CLOCKS[..], &own_limits].concat();
        for (index, &limits) in all.iter().enumerate() {
            if !all[..index].contains(&limits) {
                let name = clock_name(limits, self.language);
                self.offer(name, self.setup.with(Setting::Limits(limits)));
            }
        }
    }

    fn help(&mut self) {
        self.begin(Text::Undo);
        self.offer_setting(Text::OnceARound, Setting::Undo(UndoRule::Once));
        self.offer_setting(Text::AnyNumber, Setting::Undo(UndoRule::Unlimited));
        self.begin(Text::Coach);
        self.offer_setting(Text::CoachOff, Setting::Coach(false));
        self.offer_setting(Text::CoachOn, Setting::Coach(true));
    }
}

fn clock_name(Limits { per_move, total, increment }: Limits, language: Language) -> String {
    let minutes = (total >= 120 && total % 60 == 0).then_some(total / 60);
    let whole = duration(total.into());
    match (per_move, minutes, increment) {
        (0, ..) if total == 0 => Text::NoClocks.say(language),
        _ if total == 0 => Text::SecondsAMove.fill(language, &[&per_move]),
        (0, Some(minutes), 0) => Text::MinutesEach.fill(language, &[&minutes]),
        (0, Some(minutes), _) => Text::MinutesAndIncrement.fill(language, &[&minutes, &increment]),
        (0, None, 0) => Text::TimeEach.fill(language, &[&whole]),
        (0, None, _) => format!("{whole} + {increment}"),
        (_, _, 0) => Text::BothLimits.fill(language, &[&per_move, &whole]),
        // Three numbers leave no room for their units.
        _ => format!("{per_move}/{total}+{increment}"),
    }
}

/// What was chosen last.
pub fn last_setup(contest: &Contest, situation: &Situation) -> Setup {
    Setup { terms: contest.terms(), coach: situation.preferences.coach }
}

pub fn sheet(setup: Setup, contest: &Contest, situation: &Situation) -> Sheet {
    let (language, own) = (situation.language, contest.terms());
    let mut rows = Rows { setup, language, choices: Vec::new() };
    rows.presets();
    rows.opponent();
    rows.board_and_rules(own.size);
    rows.clock([own.limits, situation.preferences.last_limits]);
    rows.help();
    let mut sheet = Sheet::saying(Text::NewMatch, Text::StartEndsMatch, language)
        .asking([Text::StartMatch, Text::Cancel], PlayCommand::Start(setup).into());
    if contest.is_blank() || contest.is_over() {
        sheet.paragraphs.clear();
    }
    // The focus is on Start, which follows the choices.
    Sheet { focus: rows.choices.len(), choices: rows.choices, ..sheet }
}
