//! RenLib takes text to be in the code page of the Windows that it runs on, and a file names none.

use std::iter::once;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use crate::record::decode::decode;

/// Each with the last first byte and the first second byte of the characters that count. GBK has
/// nearly everything, so at first only its simplified part does.
const CANDIDATES: [(&Encoding, u8, u8); 8] = [
    (WINDOWS_1252, 0, 0),
    (WINDOWS_1251, 0, 0),
    (WINDOWS_1250, 0, 0),
    (GBK, 0xF7, 0xA1),
    (BIG5, 0xF9, 0x40),
    (SHIFT_JIS, 0xEA, 0x40),
    (GBK, 0xFE, 0x40),
    (EUC_KR, 0xFD, 0x41),
];

/// The bytes of each character up to U+FFFF, or 0. It is made with the decoders, since the
/// library's encoders would add much to the executable.
pub struct CodePage(Vec<u16>);

impl CodePage {
    /// The one for the language of a file's `texts`, provided that it would be guessed from them.
    pub fn for_texts(texts: &str) -> Option<CodePage> {
        if texts.is_ascii() {
            return None;
        }
        let has_kana = texts.chars().any(|character| matches!(character, 'ぁ'..='ヺ'));
        let (page, bytes) = CANDIDATES.iter().find_map(|&(encoding, last, first)| {
            if has_kana && encoding != SHIFT_JIS {
                return None;
            }
            let (page, mut bytes) = (CodePage::of(encoding, last, first), Vec::new());
            page.encode(texts, &mut bytes).then_some((page, bytes))
        })?;
        decode(&bytes, None).is_ok_and(|(again, _)| again == texts).then_some(page)
    }

    fn of(encoding: &'static Encoding, last_lead: u8, first_trail: u8) -> CodePage {
        let (mut codes, mut text) = (vec![0; 1 << 16], String::with_capacity(32));
        // Backwards, so that of a character's several codes the lowest stays.
        for lead in (0x81..=last_lead).rev().chain(once(0)) {
            for trail in (if lead == 0 { 0x80 } else { first_trail }..=0xFF).rev() {
                let bytes = &[lead, trail][usize::from(lead == 0)..];
                text.clear();
                _ = encoding
                    .new_decoder_without_bom_handling()
                    .decode_to_string(bytes, &mut text, true);
                let mut characters = text.chars();
                if let (Some(only @ ..'\u{fffd}'), None) = (characters.next(), characters.next()) {
                    codes[only as usize] = u16::from_be_bytes([lead, trail]);
                }
            }
        }
        CodePage(codes)
    }

    /// Tells whether it has every character.
    pub fn encode(&self, text: &str, out: &mut Vec<u8>) -> bool {
        text.chars().all(|character| {
            match self.0.get(character as usize).map(|code| code.to_be_bytes()) {
                _ if character.is_ascii() => out.push(character as u8),
                None | Some([0, 0]) => return false,
                Some([0, byte]) => out.push(byte),
                Some(pair) => out.extend(pair),
            }
            true
        })
    }
}
