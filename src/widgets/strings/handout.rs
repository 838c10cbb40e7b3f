// Words for diagrams and worksheets.

macro_rules! handout_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    DiagramItem => "导出棋图…", "匯出棋圖…", "Diagram…";
    Diagram => "导出棋图", "匯出棋圖", "Diagram";
    DiagramColours => "颜色", "顏色", "Colours";
    AsOnScreen => "当前主题", "目前主題", "This theme";
    BlackAndWhite => "黑白打印", "黑白列印", "For print";
    DiagramNumbers => "手数", "手數", "Numbers";
    DiagramMarkup => "标记", "標記", "Marks";
    DiagramCoordinates => "坐标", "座標", "Coordinates";
    Drawn => "显示", "顯示", "Show";
    LeftOut => "不显示", "不顯示", "Hide";

    AddToWorksheet => "加入习题纸", "加入習題紙", "Add to worksheet";
    OnWorksheet =>
        "习题纸第 {0} 题，共 {1} 题",
        "習題紙第 {0} 題，共 {1} 題",
        "Problem {0} of {1} on the worksheet";
    WorksheetItem => "导出习题纸…", "匯出習題紙…", "Worksheet…";
    Worksheet => "习题纸", "習題紙", "Worksheet";
    Problems => "题目", "題目", "Problems";
    ThisPosition => "当前局面", "目前局面", "This position";
    EveryStart => "每局开头", "每局開頭", "Games' starts";
    AddedPositions => "已加入的", "已加入的", "Those added";
    ProblemComment => "注解", "註解", "Comment";
    AsTask => "作为题意", "作為題意", "As the task";
    WithAnswer => "放在答案中", "放在答案中", "In the answer";
    MarksMayTell => "标记可能透露答案", "標記可能透露答案", "Marks may give the answer away";
    ProblemCount =>
        "共 {0} 题。保存后用浏览器打印。",
        "共 {0} 題。儲存後用瀏覽器列印。",
        "Problems: {0}. Print the file from a browser.";
    HowToAdd =>
        "要出多道题，请在每个局面选“加入习题纸”（Q）。",
        "要出多道題，請在每個局面選「加入習題紙」（Q）。",
        "For more problems, choose Add to worksheet (Q) in each position.";
    WorksheetLimit =>
        "一份习题纸最多 {0} 题。",
        "一份習題紙最多 {0} 題。",
        "A worksheet holds at most {0} problems.";
    StartsFromHere =>
        "一份最多 {0} 题，从当前这局算起。",
        "一份最多 {0} 題，從目前這局算起。",
        "At most {0} problems, from the shown game on.";
    ShowNextProblem => "下一题", "下一題", "Go to next";
    ClearProblems => "全部移出", "全部移出", "Remove all";

    // In the file
    WorksheetEnding => "-习题", "-習題", "-worksheet";
    WorksheetTitle => "五子棋习题", "五子棋習題", "Gomoku problems";
    PupilName => "姓名", "姓名", "Name";
    BlackToPlay => "黑先", "黑先", "Black to play";
    WhiteToPlay => "白先", "白先", "White to play";
    Answers => "答案", "答案", "Answers";
    OtherAnswer => "另解：", "另解：", "Or ";
    OtherVariation => "如果 ", "如果 ", "If ";
    MoreVariations => "还有其他变化。", "還有其他變化。", "There are more variations.";
    NoAnswer => "棋谱中没有后续着法。", "棋譜中沒有後續著法。", "The record has no further move.";
    PassedMove => "停一手", "停一手", "pass";
} } }
