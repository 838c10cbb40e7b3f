// Words of the progress page, and of the level that is suggested.

macro_rules! progress_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Progress => "我的进度", "我的進度", "My progress";
    ProgressLessons => "学完的课\t{0} / {1}", "學完的課\t{0} / {1}", "Lessons done\t{0} of {1}";
    ProgressPuzzles => "解开的题\t{0} / {1}", "解開的題\t{0} / {1}", "Puzzles solved\t{0} of {1}";
    ProgressColumns => "和电脑下\t胜\t负\t和", "和電腦下\t勝\t負\t和", "Your rounds\tWon\tLost\tTied";
    SuggestHarder => "连赢三局！试试 {0}？", "連贏三局！試試 {0}？", "Three wins in a row! Try {0}?";
    SuggestEasier => "这一级有点难。试试 {0}？", "這一級有點難。試試 {0}？", "That was hard. Try {0}?";
    SuggestLessons => "先学几招，就更容易赢了。", "先學幾招，就更容易贏了。", "A short lesson can help you win.";
    GoUp => "升一级", "升一級", "Go up";
    GoDown => "降一级", "降一級", "Go down";
    GoLearn => "去学一课", "去學一課", "Learn";
    StayAtLevel => "接着下", "接著下", "Play on";
    ImportedProgress => "学习进度和成绩", "學習進度和成績", "Lessons and scores";
    Animation => "动画", "動畫", "Animation";
} } }
