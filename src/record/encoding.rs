//! The encodings of text, and their names.

use encoding_rs as library;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static library::Encoding);

/// Windows' code pages whose labels do not hold their number.
const CODE_PAGES: [(&str, &str); 5] =
    [("932", "sjis"), ("936", "gbk"), ("949", "euc-kr"), ("950", "big5"), ("65001", "utf-8")];

impl Encoding {
    pub const UTF_8: Encoding = Encoding(library::UTF_8);

    /// Those that records are most often in, for a player to choose from.
    pub const COMMON: [Encoding; 8] = [
        Encoding::UTF_8,
        Encoding(library::GBK),
        Encoding(library::BIG5),
        Encoding(library::SHIFT_JIS),
        Encoding(library::EUC_KR),
        Encoding(library::WINDOWS_1250),
        Encoding(library::WINDOWS_1251),
        Encoding(library::WINDOWS_1252),
    ];

    /// Takes the labels of the WHATWG Encoding Standard, and Windows' code pages such as `CP936`.
    pub fn from_label(label: &str) -> Option<Encoding> {
        let find = |label: &str| library::Encoding::for_label_no_replacement(label.as_bytes());
        let label = label.trim().to_ascii_lowercase();
        let number = label.trim_start_matches(|character: char| !character.is_ascii_digit());
        let page = CODE_PAGES.iter().find(|page| page.0 == number);
        find(page.map_or(&label, |page| page.1))
            .or_else(|| find(&label.replace(['_', ' '], "-")))
            .or_else(|| find(&label.replace(['_', ' ', '-'], "")))
            .or_else(|| find(&format!("windows-{number}")))
            .map(Encoding)
    }

    /// Its standard name, such as `Shift_JIS`.
    pub fn label(self) -> &'static str {
        self.0.name()
    }
}
