// Words of the search for a position.

macro_rules! explorer_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    GamesHere => "共 {0} 局", "共 {0} 局", "{0} games";
    OneGameHere => "共 1 局", "共 1 局", "1 game";
    LinesHere => "{0} 种变化", "{0} 種變化", "{0} lines";
    OneLineHere => "1 种变化", "1 種變化", "1 line";
    NoNextMoves => "没有下一手", "沒有下一手", "No move follows";
    PassMove => "停一手", "停一手", "Pass";
    WithThisPosition => "有此局面", "有此局面", "With this position";
    NextMovesHelp =>
        "这个局面之后的下法，常见的在前。点一手就能跟着看。",
        "這個局面之後的下法，常見的在前。點一手就能跟著看。",
        "These moves were played here. Choose one to follow it.";
    ResultBarsHelp =>
        "横条依次是黑胜、和棋、白胜。",
        "橫條依次是黑勝、和棋、白勝。",
        "Bars show Black's wins, draws and White's wins.";
    Browsing =>
        "只是查看，本局没有改动。按“记入棋谱”可以留下这几手。",
        "只是查看，本局沒有改動。按「記入棋譜」可以留下這幾手。",
        "This game is unchanged. Keep findings adds these moves to it.";
    OtherLabels => "蓝色标注来自另一种手顺。", "藍色標註來自另一種手順。",
        "Blue labels come from another order of moves.";
    OtherOrder => "另一种手顺的注解：", "另一種手順的註解：", "By another order of moves:";
    OtherTurn => "对称局面的注解：", "對稱局面的註解：", "On a turned or mirrored board:";
} } }
