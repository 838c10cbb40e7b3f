// Words of the search for a position.

macro_rules! explorer_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    GamesHere => "{0} 局有此局面", "{0} 局有此局面", "{0} games";
    OneGameHere => "1 局有此局面", "1 局有此局面", "1 game";
    LinesHere => "{0} 种变化", "{0} 種變化", "{0} lines";
    OneLineHere => "1 种变化", "1 種變化", "1 line";
    NoNextMoves => "没有下一手", "沒有下一手", "No move follows";
    PassMove => "停一手", "停一手", "Pass";
    WithThisPosition => "有此局面", "有此局面", "With this position";
    Browsing => "正在查看别处的下法，本局没有改动。", "正在查看別處的下法，本局沒有改動。",
        "These moves come from elsewhere. This game is unchanged.";
    OtherLabels => "蓝色标注来自另一种手顺。", "藍色標註來自另一種手順。",
        "Blue labels come from another order of moves.";
    OtherOrder => "另一种手顺的注解：", "另一種手順的註解：", "By another order of moves:";
    OtherTurn => "对称局面的注解：", "對稱局面的註解：", "On a turned or mirrored board:";
} } }
