// Words of the card that starts a match.

macro_rules! card_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Learn => "学下棋", "學下棋", "Learn";
} } }
