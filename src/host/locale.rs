//! The language that the system asks for.

use std::env;

use crate::settings::Language;

pub fn system_language() -> Language {
    language_from(|name| {
        let value = env::var(name).ok().filter(|value| !value.is_empty());
        #[cfg(windows)]
        if name == "LANG" {
            return value.or_else(display_language);
        }
        value
    })
}

/// The language of Windows's own menus, such as `zh-CN`.
#[cfg(windows)]
#[expect(unsafe_code)]
fn display_language() -> Option<String> {
    use windows_sys::Win32::Globalization::{GetUserDefaultUILanguage, LCIDToLocaleName};
    let mut name = [0; 85];
    // SAFETY: the buffer is as long as stated.
    let length = unsafe {
        LCIDToLocaleName(GetUserDefaultUILanguage().into(), name.as_mut_ptr(), name.len() as i32, 0)
    };
    String::from_utf16(name.get(..usize::try_from(length - 1).ok()?)?).ok()
}

/// Follows gettext: the first of `LC_ALL`, `LC_MESSAGES` and `LANG` names the locale, and the list
/// in `LANGUAGE` comes before it, unless that locale is the untranslated one.
fn language_from(variable: impl Fn(&str) -> Option<String>) -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| variable(name).filter(|value| !value.is_empty()))
        .unwrap_or_default();
    if matches!(locale.as_str(), "C" | "POSIX") {
        return Language::English;
    }
    let preferences = variable("LANGUAGE").unwrap_or_default();
    Language::from_locale(
        preferences.split(':').find(|name| Language::is_spoken(name)).unwrap_or(&locale),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_take_the_usual_precedence() {
        for (environment, expected) in [
            ("", Language::English),
            ("LANG=zh_CN.UTF-8", Language::Chinese),
            ("LANG=fr_FR.UTF-8", Language::English),
            ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_GB", Language::English),
            ("LC_MESSAGES=en_GB LC_ALL=zh_SG", Language::Chinese),
            ("LANG=zh_CN LC_ALL= LANGUAGE=", Language::Chinese),
            ("LC_ALL=en_US LANGUAGE=zh_CN:en", Language::Chinese),
            ("LANG=zh_CN LANGUAGE=en:zh", Language::English),
            ("LANG=en_US LANGUAGE=fr:zh", Language::Chinese),
            ("LANG=zh_CN LANGUAGE=fr", Language::Chinese),
            ("LC_ALL=C LANGUAGE=zh_CN", Language::English),
        ] {
            let variable = |name: &str| {
                let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
                settings.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
            };
            assert!(language_from(variable) == expected, "{environment}");
        }
    }
}
