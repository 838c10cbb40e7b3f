#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Chinese,
    English,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Chinese, Language::English];

    pub fn from_code(code: &str) -> Option<Language> {
        match code {
            "zh" => Some(Language::Chinese),
            "en" => Some(Language::English),
            _ => None,
        }
    }

    /// The language for a system locale such as `zh_CN.UTF-8`: English unless it is Chinese.
    pub fn from_locale(locale: &str) -> Language {
        let locale = locale.to_ascii_lowercase();
        match locale.split(['_', '-', '.', '@']).next() {
            Some("zh") => Language::Chinese,
            _ => Language::English,
        }
    }
}
