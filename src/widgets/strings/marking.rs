// Words for marks, judgements and the computer's findings that are kept.

macro_rules! marking_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Marks => "标记", "標記", "Marks";
    PenLetters => "字母", "字母", "Letters";
    PenNumbers => "数字", "數字", "Numbers";
    PenWords => "文字", "文字", "Label";
    PenTriangle => "三角", "三角", "Triangle";
    PenSquare => "方框", "方框", "Square";
    PenCircle => "圆圈", "圓圈", "Circle";
    PenCross => "叉", "叉", "Cross";
    ClearMarks => "清除标记", "清除標記", "Clear marks";
    MarkingHelp =>
        "点棋盘做标记，再点一次取消。然后按“完成”。",
        "點棋盤做標記，再點一次取消。然後按「完成」。",
        "Choose a point to mark it, and again to unmark it. Then press Done.";
    LabelAt => "标记 {0}", "標記 {0}", "Label at {0}";
    JudgeMove => "评价此手", "評價此手", "Judge move";
    RowJudgement => "评价", "評價", "Sign";
    NotJudged => "不评价。", "不評價。", "No judgement.";
    JudgedGood => "好棋。", "好棋。", "A good move.";
    JudgedBrilliant => "妙手。", "妙手。", "A brilliant move.";
    JudgedInteresting => "有意思的一手。", "有意思的一手。", "An interesting move.";
    JudgedDoubtful => "疑问手。", "疑問手。", "A doubtful move.";
    JudgedBad => "错着。", "錯著。", "A mistake.";
    JudgedBlunder => "败着。", "敗著。", "A blunder.";
    RowKeyMove => "要点", "要點", "Key move";
    NotKeyMove => "不是", "不是", "No";
    IsKeyMove => "是", "是", "Yes";
    AboutKeyMove => "要点在落子前带绿圈。", "要點在落子前帶綠圈。", "A ring shows it beforehand.";
    KeepFindings => "记入棋谱", "記入棋譜", "Keep findings";
    KeptLine => "电脑的变化，{0}：{1}", "電腦的變化，{0}：{1}", "The computer's line for {0}: {1}";
    KeptReason => "电脑：{0}", "電腦：{0}", "Computer: {0}";
    KeptBetterMove => "电脑会下在这里。", "電腦會下在這裡。", "The computer would play here.";
} } }
