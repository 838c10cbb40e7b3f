// Words of the list of games.

macro_rules! collection_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    MenuCollection => "棋谱集", "棋譜集", "Collection";
    GameList => "对局列表", "對局列表", "Game list";
    LeaveList => "返回", "返回", "Back";
    ShowAllGames => "全部", "全部", "All";
    GameCount => "共 {0} 局", "共 {0} 局", "Games: {0}";
    GamesFound => "{1} 局中的 {0} 局", "{1} 局中的 {0} 局", "{0} of {1}";
    ListedGameOf => "列表 {0} / {1}", "列表 {0} / {1}", "List {0} / {1}";
    FilterHint =>
        "输入棋手、赛事、日期或开局，如 花月、D4",
        "輸入棋手、賽事、日期或開局，如 花月、D4",
        "Type a player, an event, a date or an opening such as D4";
    ShortFilterHint => "棋手、赛事、开局…", "棋手、賽事、開局…", "Player, event, opening…";
    NoGameFound =>
        "没有找到这样的对局。\n少输入几个字试试。",
        "沒有找到這樣的對局。\n少輸入幾個字試試。",
        "No game matches.\nTry fewer words.";
    ListNumber => "序号", "序號", "No.";
    ListResult => "结果", "結果", "Result";
    ListEvent => "赛事", "賽事", "Event";
    ListDate => "日期", "日期", "Date";
    ListOpening => "开局", "開局", "Opening";
    ListLength => "手数", "手數", "Moves";
    ListBlackWon => "黑胜", "黑勝", "1-0";
    ListWhiteWon => "白胜", "白勝", "0-1";
    ListDraw => "和棋", "和棋", "Draw";
    KeptRound => "{0}:{1} 第 {2} 局", "{0}:{1} 第 {2} 局", "{0}:{1}, round {2}";
    KeptComputer => "电脑 {0} 级", "電腦 {0} 級", "Computer L{0}";
} } }
