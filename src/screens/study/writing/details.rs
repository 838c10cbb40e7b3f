//! The form for a game's players, event, date, name and result.

use crate::game::Colour;
use crate::record::{NodeId, Record, Verdict, sgf_date};
use crate::settings::Language;
use crate::study::Study;
use crate::widgets::{Action, Sheet, SheetField, Text};

const MAX_CHARACTERS: usize = 200;
const FIELDS: [(Text, &str); 5] = [
    (Text::Black, "PB"),
    (Text::White, "PW"),
    (Text::DetailEvent, "EV"),
    (Text::DetailDate, "DT"),
    (Text::DetailName, "GN"),
];
const VERDICTS: [Option<Verdict>; 4] = [
    Some(Verdict::Won(Colour::Black)),
    Some(Verdict::Won(Colour::White)),
    Some(Verdict::Draw),
    None,
];
const VERDICT_NAMES: [Text; 4] = [Text::BlackWon, Text::WhiteWon, Text::Draw, Text::ResultUnknown];

/// Where on the main line a property stands, or else belongs, and its value.
fn stated(record: &Record, name: &str) -> (NodeId, String) {
    let (node, value) = record.tree.first_with(name).unwrap_or((NodeId::ROOT, "".into()));
    (node, value.into_owned())
}

/// The event and the date, as far as the game states them.
pub fn occasion(record: &Record) -> impl Iterator<Item = String> {
    let values = ["EV", "DT"].into_iter().map(|name| stated(record, name).1);
    values.map(|value| value.trim().replace(char::is_control, " ")).filter(|it| !it.is_empty())
}

pub fn form(study: &Study, confirm: Action, language: Language) -> Sheet {
    let mut sheet = Sheet::message(Text::GameDetails, Vec::new(), language);
    for (label, name) in FIELDS {
        let mut entry = SheetField::text(label, stated(study.record(), name).1, MAX_CHARACTERS);
        if name == "DT" {
            entry.check = |text| sgf_date(text).is_none().then_some(Text::BadDate);
        }
        sheet.fields.push(entry);
    }
    let chosen = VERDICTS.iter().position(|&verdict| verdict == study.result()).unwrap_or(0);
    let result = SheetField::text(Text::DetailResult, chosen.to_string(), 1);
    sheet.fields.push(SheetField { options: &VERDICT_NAMES, ..result });
    sheet.asking([Text::Ok, Text::Cancel], confirm)
}

/// Writes only what the player has changed, so that a result such as `W+R` keeps its reason.
pub fn set(study: &mut Study, entries: &[String]) {
    let [texts @ .., chosen] = entries else { return };
    study.as_one_edit(|study| {
        for (&(_, name), text) in FIELDS.iter().zip(texts) {
            if *text != stated(study.record(), name).1 {
                let date = sgf_date(text).filter(|_| name == "DT");
                put(study, name, date.as_deref().unwrap_or(text.trim()));
            }
        }
        let verdict = VERDICTS[chosen.parse().unwrap_or(0)];
        if verdict != study.result() {
            put(study, "RE", verdict.map_or("", Verdict::as_sgf));
        }
    });
}

fn put(study: &mut Study, name: &str, value: &str) {
    let node = stated(study.record(), name).0;
    study.write(node, name, &[value.into()][..usize::from(!value.is_empty())]);
}
