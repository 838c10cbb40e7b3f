// Words for writing comments and a game's details.

macro_rules! writing_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
} } }
