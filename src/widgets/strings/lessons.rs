// Words of the lessons screen.

macro_rules! lessons_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Lessons => "课程", "課程", "Lessons";
} } }
