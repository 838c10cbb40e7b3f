// Words for marks, judgements and the computer's findings that are kept.

macro_rules! marking_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
} } }
