//! What the study says of the faults in a file that it has opened.

use crate::record::Record;
use crate::settings::Language;
use crate::widgets::{MAX_QUOTED_LINES, Text, first_printable, say_remark};

const LONGEST_WARNING: usize = 120;

/// How many there are, and the first few that differ. With none there is nothing to say.
pub fn paragraphs(records: &[Record], language: Language) -> Option<Vec<String>> {
    let of_file = records.first()?.warnings.of_file().map(|remark| (None, remark));
    let of_games = (1..).zip(records).flat_map(|(number, record)| {
        let game = (records.len() > 1).then_some(number);
        record.warnings.of_game().map(move |remark| (game, remark))
    });
    let (mut quoted, mut paragraphs, mut count) = (Vec::new(), Vec::new(), 0);
    for (game, remark) in of_file.into_iter().chain(of_games) {
        count += 1;
        if quoted.len() < MAX_QUOTED_LINES && !quoted.contains(&remark) {
            let said = first_printable(&say_remark(&remark, language), LONGEST_WARNING);
            let named = game.map(|game: usize| Text::InGame.fill(language, &[&game, &said]));
            paragraphs.push(named.unwrap_or(said));
            quoted.push(remark);
        }
    }
    paragraphs.insert(0, Text::RecordWarnings.fill(language, &[&count]));
    (count > 0).then_some(paragraphs)
}
