//! Warnings and refusals, in every language.

use happy_gomoku::unstable::gfx::has_glyph;
use happy_gomoku::unstable::record::{Fault, Overrides, read};
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::widgets::{fault_wording, say_remark};

use crate::{game, games};

#[test]
fn every_fault_has_its_glyphs_and_the_same_blanks_in_every_language() {
    let blanks = |text: &str| [0, 1, 2, 3].map(|n| text.contains(&format!("{{{n}}}")));
    for &fault in Fault::ALL {
        for wording in Language::ALL.map(|language| fault_wording(fault, language)) {
            assert_eq!(blanks(wording), blanks(fault.english()), "{fault:?}");
            assert!(!wording.is_empty() && wording.chars().all(has_glyph), "{wording}");
        }
    }
}

#[test]
fn a_remark_is_said_with_its_place_and_values() {
    let stray = game("(;B[hh]\n{};W[ii])").warnings.of_game().next().unwrap();
    assert_eq!(
        Language::ALL.map(|language| say_remark(&stray, language)),
        [
            "第 2 行：多余的 '{}' 已跳过。",
            "第 2 行：多餘的 '{}' 已略過。",
            "Line 2: stray '{}' is skipped."
        ]
    );
    let refusal = read(b"(;SZ[4])", Overrides::default()).unwrap_err();
    assert_eq!(
        say_remark(&refusal.0, Language::Chinese),
        "第 1 行：大小 '4' 不是 5 到 26 路的方形棋盘"
    );
}

#[test]
fn a_fault_of_the_file_is_apart_from_those_of_its_games() {
    for record in games(b"\xEF\xBB\xBF(;C[\xFF])(;B[hh])") {
        assert_eq!(record.warnings.of_game().count(), 0);
        assert_eq!(record.warnings.of_file().unwrap().fault, Fault::DamagedUtf8);
        assert_eq!(record.warnings.sentences(), [Fault::DamagedUtf8.english()]);
    }
}

#[test]
fn warnings_are_capped_for_a_game_and_for_the_file() {
    let records = games(format!("(;{})", "[]".repeat(30)).repeat(600));
    let lists: Vec<_> = records.iter().map(|record| record.warnings.sentences()).collect();
    assert_eq!((lists[499].len(), &*lists[499][20]), (21, "There are more faults than these."));
    assert!(lists[500..].iter().all(|list| list == &[Fault::UnlistedFaults.english()]));
}
