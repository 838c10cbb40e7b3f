use super::{Language, Preferences, Setting, Theme, WindowSize};
use crate::contest::{Computer, Limits, Opening, UndoRule};
use crate::game::Rule;

/// What the command line asked for. `None` is an option that was not given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub mute: bool,
    /// The host was given a scale, so the stored window does not apply.
    pub has_scale: bool,
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    pub undo: Option<UndoRule>,
    pub computer: Option<Computer>,
    pub level: Option<u8>,
    pub move_time: Option<u32>,
    pub total_time: Option<u32>,
    pub increment: Option<u32>,
}

impl Options {
    /// `base`, with every option that was given laid over it. Another renju opening than its own
    /// brings the rule and the board of tournaments, and one that does not suit is left out.
    pub fn over(&self, mut base: Preferences) -> Preferences {
        if self.opening.is_some_and(|it| it.is_for_renju() && it != base.terms.opening) {
            base.terms = base.terms.for_tournament();
        }
        let limits = Limits {
            per_move: self.move_time.unwrap_or(base.terms.limits.per_move),
            total: self.total_time.unwrap_or(base.terms.limits.total),
            increment: self.increment.unwrap_or(base.terms.limits.increment),
        }
        .in_effect();
        let settings = [
            self.language.map(Setting::Language),
            self.theme.map(Setting::Theme),
            self.mute.then_some(Setting::Effects(false)),
            self.mute.then_some(Setting::Music(false)),
            self.has_scale.then_some(Setting::Window(WindowSize::Fixed(100))),
            self.size.map(Setting::Size),
            self.rule.map(Setting::Rule),
            self.opening.map(Setting::Opening),
            self.undo.map(Setting::Undo),
            self.computer.map(Setting::Computer),
            self.level.map(Setting::Level),
            Some(Setting::Limits(limits)),
            (limits == Limits::NONE && base.terms.limits != Limits::NONE)
                .then_some(Setting::LastLimits(base.terms.limits)),
        ];
        let all = settings.into_iter().flatten().fold(base, Preferences::with);
        Preferences { terms: all.terms.without_unsuited_opening(), ..all }
    }
}
