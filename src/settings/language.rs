use crate::game::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Chinese,
    Traditional,
    English,
}

named!(Language { Chinese: "zh", Traditional: "zh-TW", English: "en" });

impl Language {
    /// Whether the game has this locale's language, and would not merely fall back on English.
    pub fn is_spoken(locale: &str) -> bool {
        locale.split(['_', '-', '.', '@']).next().and_then(Language::from_name).is_some()
    }

    /// The language for a system locale such as `zh_CN.UTF-8`: English unless it is Chinese.
    pub fn from_locale(locale: &str) -> Language {
        let locale = locale.to_ascii_lowercase();
        let mut parts = locale.split(['_', '-', '.', '@']);
        match (parts.next(), parts.next()) {
            (Some("zh"), Some("tw" | "hk" | "mo" | "hant")) => Language::Traditional,
            (Some("zh"), _) => Language::Chinese,
            _ => Language::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_script_outranks_the_region() {
        let locales = ["zh_CN.UTF-8", "zh_TW.Big5", "zh-HK", "zh-Hans-HK", "zh-Hant", "zha", "C"];
        let languages = [Chinese, Traditional, Traditional, Chinese, Traditional, English, English];
        assert_eq!(locales.map(Language::from_locale), languages);
    }
}
