//! What is wrong with a file, in the player's language. The English is `record`'s own, and a fault
//! without a translation does not compile.

use super::strings::{Text, nth_string};
use crate::record::{Fault, Remark};
use crate::settings::Language;

macro_rules! strings {
    ($($name:ident => $chinese:literal, $traditional:literal;)*) => {
        enum Row { $($name),* }

        fn row_of(fault: Fault) -> Row {
            match fault { $(Fault::$name => Row::$name),* }
        }
    };
}

include!("strings/fault_rows.rs");

/// A fault's words, with blanks for its values.
pub fn fault_wording(fault: Fault, language: Language) -> &'static str {
    match language {
        Language::English => fault.english(),
        _ => nth_string(Text::ALL.len() + row_of(fault) as usize, language),
    }
}

/// Says a warning, or the cause in a `ReadError`.
pub fn say_remark(remark: &Remark, language: Language) -> String {
    remark.say(&|fault| fault_wording(fault, language))
}
