//! RenjuNet's database, plain and gzipped.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{Fault, MAX_BYTES, Overrides, read_watched, write_sgf};

use crate::{error, game, games, moves, property, sample, warning};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn database(rule: &str, game: &str) -> String {
    format!(
        r#"<database><games><game rule="1" bresult="0">{game}</game></games>
        <rules><rule id="1" name="{rule}"/></rules></database>"#
    )
}

#[test]
fn a_game_takes_its_details_from_tables_before_and_after_it() {
    let records = games(sample("club.rif"));
    assert_eq!(
        write_sgf(&records),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Õpilane One]PW[Pupil <Two>]EV[Spring & Autumn Cup]\
         DT[2025-04-05]RO[3]RE[W+]ON[Kagetsu]HGFIFTHS[g9,j7]HGSWAPS[-R]RU[Soosyrv-8]\
         C[Lost on time & left.];B[hh];W[hg];B[ig];W[gi];B[if])\n\
         (;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Pupil <Two>]PW[Õpilane One]EV[Spring & Autumn Cup]\
         DT[2025-04-05]RE[0]RU[standard (Gomoku - Pro)])\n"
    );
    assert!(records.iter().all(|record| record.warnings.is_empty()));
    assert_eq!([records[0].rule, records[1].rule], [Rule::Renju, Rule::Standard]);
}

#[test]
fn elements_that_are_never_closed_count_as_damage_before_they_fill_memory() {
    let start = r#"<database><rule id="1" name="RIF"/><game rule="1"><move>h8</move>"#;
    let file =
        |breaks| format!("{start}{}</game><game rule='1'/></database>", "<br>".repeat(breaks));
    assert_eq!(games(file(1000)).len(), 2);
    let record = game(file(100_000));
    assert!(moves(&record) == "h8" && warning(&record).contains("the XML is damaged"));
}

#[test]
fn the_rule_goes_by_its_name() {
    for (name, rule) in [
        ("RIF", Rule::Renju),
        ("Yamasyrv-8", Rule::Renju),
        ("Classic", Rule::Renju),
        ("Gomoku - Swap2", Rule::Standard),
        ("Freestyle gomoku", Rule::Freestyle),
    ] {
        let record = game(database(name, "<move>h8</move>"));
        assert!(record.rule == rule && record.warnings.is_empty(), "{name}");
        assert_eq!(game(write_sgf(&[record])).rule, rule, "{name}");
    }
    let alone = game(r#"<game rule="7"><move>h8</move></game>"#);
    assert!(alone.rule == Rule::Renju && warning(&alone).contains("does not list the rule '7'"));
}

#[test]
fn an_entity_that_the_file_defines_is_not_expanded() {
    let record = game(
        r#"<?xml version="1.0"?>
        <!DOCTYPE database [<!ENTITY own "i9"><!ENTITY outer SYSTEM "club.rif">]>
        <database><player id="1" name="&own; &amp; &#65;"/><rule id="" name="RIF"/>
        <game black="1"><move>h8 &own;</move><info>&outer; R & D</info></game></database>"#,
    );
    assert_eq!([property(&record, "PB"), property(&record, "C")], ["&own; & A", "&outer; R & D"]);
    assert!(moves(&record) == "h8" && warning(&record).contains("'&own;' is not move 2"));
}

#[test]
fn damage_leaves_what_came_before_and_a_warning() {
    let whole = String::from_utf8(sample("club.rif")).unwrap();
    for end in [" g7", "</move>", "</game>", "nament=\"4\" round=\"\""] {
        let record = games(&whole[..whole.find(end).unwrap() + end.len()]).remove(0);
        assert!(moves(&record).starts_with("h8 h9 i9 g7"), "{end}");
        assert!(record.warnings.sentences().concat().contains("XML is damaged"), "{end}");
    }
    assert!(warning(&game(database("RIF", "<move>h8 h8</move>"))).contains("occupied"));
    assert!(error("<database><games/></database>").contains("no games"));
    assert!(error("<html><p>Nothing here</p></html>").contains("no SGF game"));
    assert_eq!(moves(&game(database("RIF", "<info>(;B[aa])</info><move>h8</move>"))), "h8");
}

#[test]
fn a_gzipped_file_reads_like_the_plain_one() {
    let plain = sample("club.rif");
    let (packed, expected) = (gzip(&plain), write_sgf(&games(&plain)));
    assert_eq!(write_sgf(&games(&packed)), expected);
    assert_eq!(write_sgf(&games([gzip(&plain[..99]), gzip(&plain[99..])].concat())), expected);
    assert_eq!(moves(&game(gzip(b"(;B[hh])"))), "h8");
    assert!(error(&packed[..packed.len() - 9]).contains("gzip data is damaged"));
    assert!(error(gzip(&packed)).contains("no SGF game"));
}

#[test]
fn inflating_stops_at_the_limit_and_can_be_cancelled() {
    let huge = gzip(&vec![b' '; 1 << 20]).repeat((MAX_BYTES >> 20) + 1);
    let said = error(&huge);
    // With other tests in the same 32-bit address space, it may have no gap that large.
    let has_no_room = usize::BITS == 32 && said.contains("not enough memory");
    assert!(said.contains("larger than") || has_no_room, "{said}");
    let cancelled = read_watched(&huge, Overrides::default(), &|percent| percent == 0);
    assert_eq!(cancelled.unwrap_err().0.fault, Fault::Cancelled);
}
