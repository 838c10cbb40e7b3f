//! From bytes to text. This comes before any parsing, because in some encodings part of a
//! character can look like a bracket.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, CoderResult, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::{Encoding, Fault, ReadError, memory};

/// The detector is slow, and long sure by then.
const SAMPLE_BYTES: usize = 64 << 10;
/// Text with more of its characters lost than one in so many is in another encoding.
const DAMAGE_BORNE: usize = 4;
const LONGEST_LABEL: usize = 40;

/// How a file's text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoding {
    pub encoding: Encoding,
    /// Neither the file nor the player named it, and the bytes are not UTF-8.
    pub is_guessed: bool,
    pub(super) fault: Option<Fault>,
}

/// Plain ASCII has no [`Decoding`], since there was nothing to decide.
pub fn decode(
    bytes: &[u8],
    chosen: Option<Encoding>,
) -> Result<(Cow<'_, str>, Option<Decoding>), ReadError> {
    let mark = encoding_rs::Encoding::for_bom(bytes);
    let bytes = &bytes[mark.map_or(0, |(_, length)| length)..];
    let marked = mark.map(|(encoding, _)| Encoding(encoding));
    let chosen = chosen.filter(|_| marked.is_none_or(|marked| survey(bytes, marked).lost > 0));
    let (mut is_guessed, mut fault) = (false, None);
    let encoding = chosen.or(marked).unwrap_or_else(|| {
        if str::from_utf8(bytes).is_ok() {
            return Encoding::UTF_8;
        }
        let label = declared_label(bytes);
        let declared = label.and_then(Encoding::from_label);
        if label.is_some() && declared.is_none() {
            fault = Some(Fault::UnknownEncoding);
        }
        // A label that was read as ASCII cannot be right about UTF-16.
        let declared = declared.filter(|declared| declared.0.is_ascii_compatible());
        let mut stated = declared.into_iter().chain([Encoding::UTF_8]);
        stated.find(|&encoding| survey(bytes, encoding).fits()).unwrap_or_else(|| {
            is_guessed = true;
            detect(bytes)
        })
    });
    let is_ascii = encoding.0.is_ascii_compatible() && bytes.is_ascii();
    let text = match str::from_utf8(bytes) {
        Ok(text) if is_ascii || encoding == Encoding::UTF_8 => Cow::Borrowed(text),
        _ => {
            let Survey { length, lost, .. } = survey(bytes, encoding);
            if lost > 0 {
                fault = Some(damage(encoding, mark.is_some()));
            }
            let mut text = memory::string(length)?;
            for_each_piece(bytes, encoding, &mut |piece, _| text.push_str(piece));
            text.into()
        }
    };
    Ok((text, (!is_ascii).then_some(Decoding { encoding, is_guessed, fault })))
}

fn damage(Encoding(encoding): Encoding, is_marked: bool) -> Fault {
    if encoding == UTF_16LE || encoding == UTF_16BE {
        Fault::DamagedUtf16
    } else if encoding == UTF_8 && is_marked {
        Fault::DamagedUtf8
    } else if [UTF_8, GBK, GB18030, BIG5].contains(&encoding) {
        Fault::DamagedText
    } else {
        Fault::UnfitEncoding
    }
}

/// What SGF's `CA` or an XML declaration says.
fn declared_label(bytes: &[u8]) -> Option<&str> {
    let opener: &[u8] = if bytes.starts_with(b"<?xml") { b"encoding=" } else { b"CA[" };
    let start = bytes.windows(opener.len()).position(|name| name.eq_ignore_ascii_case(opener))?;
    let rest = &bytes[start + opener.len()..];
    let rest = rest[..rest.len().min(LONGEST_LABEL)].utf8_chunks().next()?.valid();
    let label = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']).next()?;
    Some(label.trim()).filter(|label| !label.is_empty())
}

/// Asks the detector about the parts of a file that are not ASCII.
fn detect(bytes: &[u8]) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut room = SAMPLE_BYTES;
    for part in bytes.split_inclusive(|byte| b";\n\0".contains(byte)) {
        if room > 0 && !part.is_ascii() {
            let part = &part[..part.len().min(room)];
            detector.feed(part, false);
            room -= part.len();
        }
    }
    Encoding(detector.guess(None, Utf8Detection::Deny))
}

/// What decoding would give.
#[derive(Default)]
struct Survey {
    length: usize,
    /// Characters that are not ASCII, of which some may be `lost`.
    foreign: usize,
    lost: usize,
}

impl Survey {
    fn fits(&self) -> bool {
        self.lost * DAMAGE_BORNE <= self.foreign
    }
}

fn survey(bytes: &[u8], encoding: Encoding) -> Survey {
    let mut survey = Survey::default();
    for_each_piece(bytes, encoding, &mut |piece, is_lossy| {
        survey.length += piece.len();
        survey.foreign += piece.bytes().filter(|&byte| byte >= 0xC0).count();
        if is_lossy {
            survey.lost += piece.chars().filter(|&c| c == char::REPLACEMENT_CHARACTER).count();
        }
    });
    survey
}

/// Decodes through a small buffer, because the library would abort where memory is short.
fn for_each_piece(mut bytes: &[u8], encoding: Encoding, take: &mut dyn FnMut(&str, bool)) {
    let mut decoder = encoding.0.new_decoder_without_bom_handling();
    let mut piece = String::with_capacity(4096);
    loop {
        piece.clear();
        let (result, read, is_lossy) = decoder.decode_to_string(bytes, &mut piece, true);
        take(&piece, is_lossy);
        if result == CoderResult::InputEmpty {
            return;
        }
        bytes = &bytes[read..];
    }
}
