// Words of the list of games.

macro_rules! collection_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    MenuCollection => "棋谱集", "棋譜集", "Collection";
} } }
