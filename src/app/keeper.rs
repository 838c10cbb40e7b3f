//! The preferences: those in force, and those that `settings.conf` should hold.

use crate::screens::Errand;
use crate::seam::{DataFile, Effect, Notice, Platform, Start, Store};
use crate::settings::{
    Language, Preferences, Setting, Settings, SettingsChange, TouchMap, WindowSize,
};

pub struct Keeper {
    in_force: Preferences,
    /// Options never reach it.
    to_store: Preferences,
    /// What storage has been told.
    stored: Preferences,
    system_language: Language,
}

impl Keeper {
    /// Also gives what is to be done about a faulty file.
    pub fn restore(start: &Start) -> (Keeper, Option<Errand>) {
        let (stored, complaint) = match Settings::read(&start.saved.settings) {
            Ok(Settings { preferences, bad_lines, .. }) if bad_lines.is_empty() => {
                (preferences, None)
            }
            Ok(Settings { preferences, bad_lines, .. }) => {
                (preferences, Some(Errand::Notify(Notice::BadSettings(bad_lines))))
            }
            Err(why) => {
                let set_aside = Effect::Store(Store::SetAside(DataFile::Settings, why));
                (Preferences::default(), Some(Errand::Effect(set_aside)))
            }
        };
        let (in_force, system_language) = (start.options.over(stored), start.system_language);
        (Keeper { in_force, to_store: stored, stored, system_language }, complaint)
    }

    pub fn language(&self) -> Language {
        self.in_force.language.unwrap_or(self.system_language)
    }

    pub fn in_force(&self) -> Preferences {
        Preferences { language: Some(self.language()), ..self.in_force }
    }

    pub fn adopt(&mut self, setting: Setting) {
        self.in_force = self.in_force.with(setting);
    }

    pub fn set(&mut self, setting: Setting, platform: Platform) {
        self.adopt(setting);
        // A browser grants full screen only to a click, so a page could not start in it.
        if platform != Platform::Page || !matches!(setting, Setting::FullScreen(_)) {
            // The match may have its rule or its opening from an option, and the file another.
            self.to_store = self.to_store.suited_to(setting);
        }
    }

    pub fn set_touch_map(&mut self, map: TouchMap) {
        (self.in_force.touch_map, self.to_store.touch_map) = (map, map);
    }

    pub fn note_window_size(&mut self, (width, height): (usize, usize)) {
        let window = self.in_force.window;
        if window.size == WindowSize::Resizable && !window.full_screen {
            self.to_store.window.last_size = width.try_into().ok().zip(height.try_into().ok());
        }
    }

    pub fn unstored(&mut self) -> Option<SettingsChange> {
        let before = std::mem::replace(&mut self.stored, self.to_store);
        (before != self.stored).then(|| SettingsChange::between(&before, &self.stored))
    }
}
