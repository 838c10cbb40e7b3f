//! What is chosen for a new match, and the presets.

use crate::contest::{Computer, Limits, Opening, Terms, UndoRule};
use crate::game::Rule;
use crate::settings::{Preferences, Setting};

pub const CLUB_CLOCK: Limits = Limits { per_move: 0, total: 15 * 60, increment: 0 };
pub const RENJU_CLOCK: Limits = Limits { increment: 10, ..CLUB_CLOCK };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub terms: Terms,
    pub coach: bool,
}

#[derive(Clone, Copy)]
pub enum Preset {
    Original,
    Relaxed,
    Club,
    Renju,
}

impl Setup {
    /// What a preset does not speak of stays as it is.
    pub fn preset(self, preset: Preset) -> Setup {
        let Terms { size, computer, level, .. } = self.terms;
        let plain = Terms { level, ..Terms::default() };
        let terms = match preset {
            Preset::Original => plain,
            Preset::Relaxed => {
                Terms { size, computer, undo: UndoRule::Unlimited, limits: Limits::NONE, ..plain }
            }
            Preset::Club => {
                let (rule, opening) = (Rule::Standard, Opening::Swap2);
                Terms { size: 15, rule, opening, limits: CLUB_CLOCK, computer, ..plain }
            }
            Preset::Renju => {
                Terms { opening: Opening::Soosyrv8, limits: RENJU_CLOCK, computer, ..plain }
                    .for_tournament()
            }
        };
        let is_coached = matches!(preset, Preset::Relaxed) && computer != Computer::None;
        Setup { terms, coach: is_coached }
    }

    /// A relaxed game stays one with another opponent, so the coach comes and goes with the computer.
    pub fn with(self, setting: Setting) -> Setup {
        let terms = Preferences { terms: self.terms, ..Preferences::default() }.with(setting).terms;
        let changed = Setup { terms, ..self };
        match setting {
            Setting::Coach(coach) => Setup { coach, ..self },
            Setting::Computer(_) if self.preset(Preset::Relaxed) == self => {
                changed.preset(Preset::Relaxed)
            }
            _ => changed,
        }
    }

    pub fn against_computer(self) -> Setup {
        match self.terms.computer {
            Computer::None => self.with(Setting::Computer(Computer::White)),
            _ => self,
        }
    }

    /// On 15 lines, where the stones are large enough for a small hand.
    pub fn for_a_child(self) -> Setup {
        self.against_computer()
            .with(Setting::Level(1))
            .with(Setting::Size(15))
            .preset(Preset::Relaxed)
    }

    /// Its terms, one by one.
    pub fn settings(self) -> [Setting; 7] {
        let Terms { size, rule, opening, undo, limits, computer, level } = self.terms;
        [
            Setting::Size(size),
            Setting::Rule(rule),
            Setting::Opening(opening),
            Setting::Undo(undo),
            Setting::Limits(limits),
            Setting::Computer(computer),
            Setting::Level(level),
        ]
    }
}
