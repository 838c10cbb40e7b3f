// Words for writing comments and a game's details.

macro_rules! writing_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    WriteComment => "写注解", "寫註解", "Comment";
    CommentOnMove => "第 {0} 手", "第 {0} 手", "Move {0}";
    CommentHint => "写下你的想法…", "寫下你的想法…", "Your comment…";
    InviteComment => "点这里写注解（W）", "點這裡寫註解（W）", "Click to comment (W)";
    InviteCommentTouch => "点这里写注解", "點這裡寫註解", "Tap to comment";
    GameDetails => "对局信息", "對局資訊", "Game details";
    DetailEvent => "赛事", "賽事", "Event";
    DetailDate => "日期", "日期", "Date";
    DetailName => "标题", "標題", "Title";
    DetailResult => "结果", "結果", "Result";
    ResultUnknown => "未定", "未定", "Unknown";
    BadDate => "日期请写成 2026-03-15 这样", "日期請寫成 2026-03-15 這樣", "Write the date like 2026-03-15";
} } }
