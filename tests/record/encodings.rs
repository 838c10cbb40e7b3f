//! Text in the encodings that real files have, declared or not.

use encoding_rs::*;
use happy_gomoku::unstable::record::{self, NodeId, Overrides, Warnings, read_watched, write_sgf};
use proptest::prelude::*;

use crate::{error, fixture, game, moves};

fn reads_back(encoding: &'static Encoding, declared: &str, comment: &str) {
    let text = format!("(;{declared}C[{comment}];B[hh])");
    let record = game(encoding.encode(&text).0);
    assert_eq!(record.comment(NodeId::ROOT), comment, "{encoding:?} {declared}");
    assert_eq!((moves(&record).as_str(), record.warnings), ("h8", Warnings::default()));
}

#[test]
fn a_second_byte_is_never_taken_for_syntax() {
    assert_eq!(game(fixture("gbk.sgf")).comment(NodeId::ROOT), "黑先胜，淺談開局");
    assert_eq!(game(fixture("big5.sgf")).comment(NodeId::ROOT), "黑先勝，也許會成功");
}

const SENTENCES: [(&Encoding, &str); 7] = [
    (GBK, "这一手很坏，应该挡在下面"),
    (BIG5, "這一手很壞，應該擋在下面"),
    (SHIFT_JIS, "定石表では、ここで黒が四三を作って勝ちになります"),
    (EUC_KR, "이 수는 아래를 막아야 합니다"),
    (WINDOWS_1250, "Černý měl raději bránit řadu"),
    (WINDOWS_1251, "Здесь надо было закрыть тройку"),
    (WINDOWS_1252, "Jürgen Müller hätte hier gewonnen"),
];

/// The comment, the encoding and whether that was guessed, and any warnings.
fn reading(bytes: &[u8], chosen: &str) -> (String, Option<(&'static str, bool)>, String) {
    let encoding = record::Encoding::from_label(chosen);
    let read = read_watched(bytes, Overrides { encoding, ..Overrides::default() }, &|_| true);
    let record::Reading { records, decoding } = read.unwrap();
    let decoding = decoding.map(|decoding| (decoding.encoding.label(), decoding.is_guessed));
    (records[0].comment(NodeId::ROOT), decoding, records[0].warnings.sentences().concat())
}

#[test]
fn encodings_are_told_apart_when_undeclared_or_misdeclared() {
    for (encoding, sentence) in SENTENCES {
        for declared in ["", "CA[]", "CA[UTF-8]", "CA[UTF-16]"] {
            reads_back(encoding, declared, sentence);
        }
        // An editor that saves as UTF-8 leaves the old declaration.
        reads_back(UTF_8, &format!("CA[{}]", encoding.name()), sentence);
    }
}

#[test]
fn a_declaration_settles_a_short_text_however_it_is_spelled() {
    for (encoding, labels, text) in [
        (GBK, "GB2312|gbk|CP936|936|ms936|GB-2312| GBK ", "李明"),
        (GB18030, "GB18030", "😀𠮷"),
        (BIG5, "Big5|BIG-5|cp950", "功"),
        (SHIFT_JIS, "Shift_JIS|shift jis|SJIS|CP932|Windows-31J", "表"),
        (EUC_KR, "EUC-KR|euc_kr|EUCKR|CP949|ks_c_5601-1987", "흑승"),
        (WINDOWS_1251, "windows-1251|CP1251|win1251|Windows 1251|1251", "Ход"),
        (KOI8_R, "KOI8-R|koi8r", "Ход"),
        (WINDOWS_1252, "ISO-8859-1|ISO8859_1|latin-1|cp1252", "õ – €"),
    ] {
        labels.split('|').for_each(|label| reads_back(encoding, &format!("CA[{label}]"), text));
    }
    for label in ["", "klingon", "gbk2", "replacement"] {
        assert_eq!(record::Encoding::from_label(label), None);
    }
    for encoding in record::Encoding::COMMON {
        assert_eq!(record::Encoding::from_label(encoding.label()), Some(encoding));
    }
}

#[test]
fn a_reading_tells_its_encoding_and_whether_that_is_a_guess() {
    let (encoding, sentence) = SENTENCES[5];
    for (declared, chosen, is_guessed) in
        [("", "", true), ("CA[cp1251]", "", false), ("CA[latin1]", "cp1251", false)]
    {
        let text = format!("(;{declared}C[{sentence}])");
        let expected = (sentence.into(), Some(("windows-1251", is_guessed)), String::new());
        assert_eq!(reading(&encoding.encode(&text).0, chosen), expected);
    }
    assert_eq!(reading(b"(;C[plain])", "gbk").1, None);
    assert_eq!(reading("(;C[é])".as_bytes(), "").1, Some(("UTF-8", false)));
}

#[test]
fn a_chosen_encoding_yields_only_to_a_mark_that_fits() {
    // These bytes are also valid UTF-8.
    assert_eq!(reading(&GBK.encode("(;C[元])").0, "gbk").0, "元");
    assert_eq!(reading("\u{feff}(;C[黑胜])".as_bytes(), "gbk").0, "黑胜");
    assert_eq!(reading(b"\xEF\xBB\xBF(;C[\xBA\xDA])", "gbk").0, "黑");
}

#[test]
fn utf_16_needs_its_mark_or_its_name() {
    for (label, is_big) in [("utf-16le", false), ("utf-16be", true)] {
        let order = if is_big { u16::to_be_bytes } else { u16::to_le_bytes };
        let bytes: Vec<_> = "\u{feff}(;C[屝𠀀];B[hh])".encode_utf16().flat_map(order).collect();
        assert_eq!(reading(&bytes, "").0, "屝𠀀");
        assert_eq!(reading(&bytes[2..], label).0, "屝𠀀");
        assert!(error(&bytes[2..]).contains("UTF-16 without a byte order mark, give --encoding"));
        assert!(reading(&[&bytes[..], b"\n"].concat(), "").2.contains("UTF-16 is damaged"));
    }
}

#[test]
fn text_far_into_a_file_still_tells_its_encoding() {
    let (encoding, sentence) = SENTENCES[2];
    let text = format!("(;C[黒]){}(;C[{sentence}])", "(;B[hh];W[ii])".repeat(10_000));
    assert_eq!(reading(&encoding.encode(&text).0, "").0, "黒");
}

#[test]
fn zeros_in_a_comment_do_not_make_a_file_utf_16() {
    reads_back(UTF_8, "", &"a\0".repeat(50));
}

#[test]
fn every_chinese_character_of_both_tables_is_read() {
    for (encoding, declared, least) in [(GBK, "CA[GBK]", 20_902), (BIG5, "CA[Big5]", 13_000)] {
        let is_held = |character: &char| {
            let text = character.to_string();
            let (bytes, _, is_missing) = encoding.encode(&text);
            !is_missing && bytes[0] <= if encoding == BIG5 { 0xF9 } else { 0xFE }
        };
        let all: String = ('\u{3000}'..='\u{9FA5}').filter(is_held).collect();
        assert!(all.chars().count() >= least);
        reads_back(encoding, declared, &all);
    }
}

#[test]
fn what_cannot_be_decoded_costs_only_itself_and_is_told() {
    for (encoding, start, warning) in [
        (UTF_8, "(;", "not sound UTF-8"),
        (UTF_8, "\u{feff}(;", "UTF-8 is damaged"),
        (GBK, "(;CA[GBK]", "not sound UTF-8, GBK"),
        (SHIFT_JIS, "(;CA[SJIS]", "does not fit its encoding"),
    ] {
        let parts = [start, "C[花月", "定石])"].map(|part| encoding.encode(part).0);
        let (comment, _, said) =
            reading(&[&parts[0], &parts[1], &b"\xFF"[..], &parts[2]].concat(), "");
        assert_eq!(comment, "花月\u{fffd}定石");
        assert!(said.contains(warning) && said.ends_with("characters are lost."), "{said}");
    }
    assert!(reading(b"(;CA[Mac-Inuit]C[Ren\xE9])", "").2.contains("encoding is unknown"));
}

proptest! {
    #[test]
    fn names_and_comments_survive_any_characters(text in "[^\r]{0,40}") {
        let mut record = game("h8");
        for name in ["PB", "C"] {
            record.tree.properties.add(NodeId::ROOT, name, &text);
        }
        let back = game(write_sgf(&[record]));
        prop_assert_eq!(&back.tree.properties.get(NodeId::ROOT, "PB").unwrap(), &text);
        prop_assert_eq!(back.comment(NodeId::ROOT), text);
    }
}
