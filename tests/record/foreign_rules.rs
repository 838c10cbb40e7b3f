//! Games under a rule that we lack.

use happy_gomoku::unstable::game::{Colour, Rule};
use happy_gomoku::unstable::record::{
    Format, Loss, Overrides, Record, Verdict, losses, read, write,
};

use crate::{game, games, warning};

/// Black's five is blocked at both ends.
const BLOCKED: &str = "b1 a1 c1 g1 d1 a5 e1 a7 f1";
const BLACK_WON: Option<Verdict> = Some(Verdict::Won(Colour::Black));

fn written(format: Format) -> String {
    String::from_utf8(write(&games(BLOCKED), format).unwrap()).unwrap()
}

fn winner(record: &Record) -> Option<Verdict> {
    record.main_line().verdict.or(record.stated_verdict())
}

#[test]
fn it_opens_with_a_warning_and_no_winner_and_stays_so() {
    let rif = |name| {
        format!(
            r#"<database><rule id="1" name="{name}"/><game rule="1"><move>{BLOCKED}</move></game></database>"#
        )
    };
    let sgf = |name| written(Format::Sgf).replace("freestyle", name);
    for text in [
        written(Format::Psq).replace("1,Freestyle", "0,Caro"),
        sgf("Caro"),
        sgf("Gomoku (Caro, exact five)"),
        sgf("8"),
        rif("Pente"),
        rif("Connect 6"),
        format!("Caro\n{BLOCKED}"),
        format!("Rule: House rules\n{BLOCKED}"),
    ] {
        let records = games(&text);
        let back = game(write(&records, Format::Sgf).unwrap());
        for record in [&records[0], &back] {
            assert!(record.foreign_rule().is_some() && winner(record).is_none(), "{text}");
            assert!(warning(record).contains("is unknown"), "{text}");
        }
        assert!(losses(&records, Format::Text).contains(&Loss::Rule));
        let psq = game(write(&records, Format::Psq).unwrap());
        assert_eq!(
            winner(&psq).is_some(),
            losses(&records, Format::Psq).contains(&Loss::Rule),
            "{text}"
        );
    }
    assert_eq!(game("{[C6];B(J,10)}").foreign_rule().unwrap(), "Connect6");
}

#[test]
fn the_result_that_the_file_states_holds() {
    let record = game(written(Format::Sgf).replace("RU[freestyle]", "RU[Caro]RE[W+R]"));
    assert_eq!(winner(&record), Some(Verdict::Won(Colour::White)));
}

#[test]
fn a_chosen_rule_judges_it_from_then_on() {
    let psq = written(Format::Psq).replace("1,Freestyle", "0,Caro");
    for text in [psq, written(Format::Sgf).replace("freestyle", "Caro")] {
        let chosen = Overrides { rule: Some(Rule::Freestyle), ..Overrides::default() };
        let overridden = read(text.as_bytes(), chosen).unwrap();
        assert!(winner(&overridden[0]) == BLACK_WON && overridden[0].warnings.is_empty());
        let mut record = game(&text);
        record.set_rule(Rule::Freestyle);
        assert_eq!(winner(&game(write(&[record], Format::Sgf).unwrap())), BLACK_WON);
    }
}

#[test]
fn a_name_that_says_nothing_of_winning_is_not_foreign() {
    for name in ["Japanese", "Chinese", "Swap2"] {
        assert_eq!(winner(&game(written(Format::Sgf).replace("freestyle", name))), BLACK_WON);
    }
    let record = game(written(Format::Psq).replace("Freestyle", "Fastgame"));
    assert!(winner(&record) == BLACK_WON && record.warnings.is_empty());
}
