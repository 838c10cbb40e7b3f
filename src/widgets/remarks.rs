//! What is wrong with a file, in the player's language. The English is `record`'s own, and a fault
//! without a translation does not compile.

use crate::record::{Fault, Remark};
use crate::settings::Language;

macro_rules! translations {
    ($($name:ident => $chinese:literal, $traditional:literal;)*) => {
        /// Both in one string, parted by a line break, which halves the table.
        fn chinese(fault: Fault) -> &'static str {
            match fault { $(Fault::$name => concat!($chinese, "\n", $traditional)),* }
        }
    };
}

include!("strings/faults.rs");
include!("strings/formats.rs");

faults_rows!(formats_rows translations);

/// A fault's words, with blanks for its values.
pub fn fault_wording(fault: Fault, language: Language) -> &'static str {
    let (simplified, traditional) = chinese(fault).split_once('\n').unwrap_or_default();
    match language {
        Language::Chinese => simplified,
        Language::Traditional => traditional,
        Language::English => fault.english(),
    }
}

/// Says a warning, or the cause in a `ReadError`.
pub fn say_remark(remark: &Remark, language: Language) -> String {
    remark.say(&|fault| fault_wording(fault, language))
}
