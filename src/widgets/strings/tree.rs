// Words of the move tree, and the openings' names.

macro_rules! tree_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
} } }
