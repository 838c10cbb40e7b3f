//! Swaps, declarations and offers, as each kind of file has them.

use happy_gomoku::unstable::record::{
    Format, Loss, Merger, OpeningSteps, Record, losses, write_sgf,
};

use crate::{game, games, sample};

const MOVES: &str = "h8 h9 i9 g7 i10 i8";

/// Such as `3- 4R, 4 declares 3, g9 j7 i10`, with what is unclear in quotes.
fn told(record: &Record) -> String {
    let steps = record.opening_steps();
    assert_eq!(game(write_sgf(std::slice::from_ref(record))).opening_steps(), steps, "from SGF");
    let swap = |&(number, was): &(usize, bool)| format!("{number}{}", if was { 'R' } else { '-' });
    let offers = steps.offers.iter().map(|offer| offer.name(record.size));
    let parts = [
        steps.has_two_more.then(|| "two more".into()),
        Some(Vec::from_iter(steps.swaps.iter().map(swap)).join(" ")),
        steps.unclear_swaps.map(|text| format!("swaps '{text}'")),
        steps.declared.map(|(number, count)| format!("{number} declares {count}")),
        Some(Vec::from_iter(offers).join(" ")),
        steps.unclear_offers.map(|text| format!("offers '{text}'")),
    ];
    Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty())).join(", ")
}

fn from_database(rule: &str, swap: &str, alt: &str, moves: &str) -> Record {
    game(format!(
        r#"<database><rule id="1" name="{rule}"/>
        <game rule="1" swap="{swap}" alt="{alt}"><move>{moves}</move></game></database>"#
    ))
}

#[test]
fn a_databases_signs_belong_to_the_moves_after_which_its_rule_allows_a_swap() {
    for (rule, swap, alt, expected) in [
        ("RIF", "-", "g9", "3-, g9 i10"),
        ("RIF", "+", "", "3R"),
        ("Yamaguchi", "R", "G9; J7 g9", "3R, 3 declares 3, g9 j7 i10"),
        ("Soosyrv-8", "-R", "g9,i10,j7", "3- 4R, 4 declares 3, g9 i10 j7"),
        ("Soosõrv-8", "RR", "", "3R 4R"),
        ("Taraguchi-10", "R--R-", "", "1R 2- 3- 4R 5-"),
        ("Taraguchi-10", "-R-", "g9 j7", "1- 2R 3-, g9 j7 i10"),
        ("Gomoku - Pro", "-", "-", ""),
    ] {
        assert_eq!(told(&from_database(rule, swap, alt, MOVES)), expected, "{rule} {swap} {alt}");
    }
}

#[test]
fn what_is_not_certain_stays_as_written() {
    for (rule, swap, alt, expected) in [
        ("Soosyrv-8", "R", "3", "swaps 'R', offers '3'"),
        ("Soosyrv-8", "R?", "g9 etc", "swaps 'R?', g9 i10, offers 'g9 etc'"),
        ("Taraguchi-10", "R--", "51", "swaps 'R--', offers '51'"),
        ("RIF", "R-", "h9,z30", "swaps 'R-', offers 'h9,z30'"),
        ("Tarannikov", "R", "", "swaps 'R'"),
        ("Gomoku - Swap2", "R", "", "swaps 'R'"),
    ] {
        assert_eq!(told(&from_database(rule, swap, alt, MOVES)), expected, "{rule} {swap} {alt}");
    }
    assert_eq!(told(&from_database("RIF", "", "g9", "h8 h9")), "offers 'g9'");
    let renlib = |fifth| told(&game(format!(",=[,,+,888999779A,{fifth},-,]")));
    assert_eq!([renlib("G9"), renlib("J7")], ["3-, g9 i10", "3-, offers 'J7'"]);
}

#[test]
fn playok_tells_the_choice_of_colour_and_both_offers() {
    for (actions, expected) in [
        ("1. h8 i9 2. j10 g7", ""),
        ("1. h8 i9 2. j10 white 3. -- g7", "3-"),
        ("1. h8 i9 2. j10 black 3. g7", "3R"),
        ("1. h8 i9 2. j10 g7 3. f6 -- 4. white -- 5. e5", "two more, 5R"),
        ("1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. j8 --", "3R, i8 j8"),
        ("1. h8 -- 2. h9 -- 3. h7 white 4. -- h6 5. i8 -- 6. j8 0-1", "3-, i8 j8"),
    ] {
        assert_eq!(told(&game(format!("[Site \"PlayOK\"]\n{actions}"))), expected, "{actions}");
    }
}

#[test]
fn a_round_of_a_match_tells_as_much_as_has_happened() {
    const FOUR: &str = ";B[hh];W[hg];B[ig];W[gi]";
    for (root, fifth, expected) in [
        ("HGBLACK[second]", "", "3R"),
        ("HGOPENING[swap2]HGBLACK[first]", "", "3-"),
        ("HGEXTENDED[yes]HGBLACK[first]", ";B[if]", "two more, 5-"),
        ("HGOPENING[swap1]HGBLACK[second]HGSWAPS[R]", "", "1R"),
        ("HGOPENING[soosyrv8]HGSWAPS[R]HGDECLARED[5]", "", "3R, 4 declares 5"),
        ("HGOPENING[yamaguchi]HGSWAPS[-]HGDECLARED[3]HGFIFTHS[g9]", "", "3-, 3 declares 3, g9"),
        ("HGOPENING[taraguchi10]HGSWAPS[R--]HGEXTENDED[yes]", "", "1R 2- 3-, 4 declares 10"),
        ("HGOPENING[rif]HGBLACK[first]HGSWAPS[-]HGFIFTHS[i10,g9]", ";B[if]", "3-, i10 g9"),
    ] {
        assert_eq!(told(&game(format!("(;RU[renju]{root}{FOUR}{fifth})"))), expected, "{root}");
    }
}

#[test]
fn a_later_round_of_a_match_knows_its_opening_when_it_is_saved_alone() {
    let round = |root| format!("(;RU[renju]{root};B[hh];W[hg];B[ig];W[gi])");
    let first = round("HGFORMAT[2]HGOPENING[soosyrv8]HGROUND[1]HGSWAPS[R]");
    let rounds =
        games(first + &round("HGROUND[2]HGDECLARED[4]HGSWAPS[-R]") + &round("HGSWAPS[-R]"));
    let expected = ["3R", "3- 4R, 4 declares 4", "swaps '-R'"];
    assert_eq!(Vec::from_iter(rounds.iter().map(told)), expected);
}

#[test]
fn a_shortened_game_still_knows_the_offer_that_was_picked() {
    let whole = game(sample("club.rif"));
    let path = Vec::from_iter(whole.tree.main_line().take(5));
    assert_eq!(told(&whole.branch(&path, &|_| true)), "3- 4R, 4 declares 3, g9 j7 i10");
    assert_eq!(told(&whole.bare_branch(&path)), "");
}

#[test]
fn merged_games_have_no_steps_and_other_formats_name_the_loss() {
    let records = games(sample("club.rif"));
    let merged = Merger::like(&records[0], true).merge(&records).unwrap().opening_steps();
    assert_eq!(OpeningSteps { played: Vec::new(), ..merged }, OpeningSteps::default());
    for format in [Format::Lib, Format::Psq, Format::Text] {
        assert!(losses(&records, format).contains(&Loss::OpeningSteps));
        assert!(!losses(&records[1..], format).contains(&Loss::OpeningSteps));
    }
}
