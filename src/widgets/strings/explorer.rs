// Words of the search for a position.

macro_rules! explorer_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
} } }
