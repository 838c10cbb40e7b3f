// Words of the coach.

macro_rules! coach_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Coach => "教练", "教練", "Coach";
} } }
