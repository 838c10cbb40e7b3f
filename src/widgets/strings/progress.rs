// Words of the progress page.

macro_rules! progress_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Progress => "我的进度", "我的進度", "My progress";
} } }
