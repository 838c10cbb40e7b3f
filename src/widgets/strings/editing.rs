// Words for changing a study's moves and games.

macro_rules! editing_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    MenuEdit => "编辑", "編輯", "Edit";
} } }
