//! The choice of an encoding to read the shown file in.

use crate::collect::CollectVec;
use crate::record::Encoding;
use crate::settings::Language;
use crate::widgets::{Action, Command, Sheet, Text};

const NAMES: [Text; Encoding::COMMON.len()] = [
    Text::InUtf8,
    Text::InGbk,
    Text::InBig5,
    Text::InShiftJis,
    Text::InEucKr,
    Text::InCentralEuropean,
    Text::InCyrillic,
    Text::InWestern,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadAgain(pub Encoding);

impl Command for ReadAgain {}

pub fn ask(language: Language) -> Sheet {
    let actions = Encoding::COMMON.map(|encoding| ReadAgain(encoding).into());
    let buttons = NAMES.into_iter().zip(actions).chain([(Text::Cancel, Action::Cancel)]);
    Sheet {
        buttons: buttons.collect_vec(),
        focus: NAMES.len(),
        ..Sheet::saying(Text::EncodingTitle, Text::AskEncoding, language)
    }
}
