// Words for diagrams and worksheets.

macro_rules! handout_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
} } }
