// Words of the study.

macro_rules! study_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Study
    Study => "研究棋谱", "研究棋譜", "Study";
    BackToMatch => "返回对局", "返回對局", "Back to match";
    Hint => "提示", "提示", "Hint";
    Review => "复盘", "覆盤", "Review";
    Analyse => "分析局面", "分析局面", "Analyse";
    Solve => "寻找必胜", "尋找必勝", "Solve";
    PlayComputer => "和电脑下", "和電腦下", "Play computer";
    SetUp => "摆棋", "擺棋", "Set up";
    DeleteMove => "删除此手", "刪除此手", "Delete move";
    BlackStones => "摆黑子", "擺黑子", "Black stones";
    WhiteStones => "摆白子", "擺白子", "White stones";
    Erase => "移除棋子", "移除棋子", "Erase";
    ClearBoard => "清空棋盘", "清空棋盤", "Clear board";
    BlackToMove => "轮到黑方", "輪到黑方", "Black to move";
    WhiteToMove => "轮到白方", "輪到白方", "White to move";
    Done => "完成", "完成", "Done";
    ThisMatch => "研究本场比赛", "研究本場比賽", "Study of this match";
    GameOf => "第 {0} / {1} 局", "第 {0} / {1} 局", "Game {0} of {1}";
    MoveOf => "第 {0} / {1} 手", "第 {0} / {1} 手", "Move {0} of {1}";
    BlackWon => "黑方胜", "黑方勝", "Black won";
    WhiteWon => "白方胜", "白方勝", "White won";
    Unsaved => "改动未保存", "改動未儲存", "Unsaved changes";
    StudyHelp =>
        "用箭头按钮、左右方向键或滚轮前进后退。\n点一下棋盘，就能试试别的下法。F2 列出按键。\n你的对局不受影响。",
        "用箭頭按鈕、左右方向鍵或滾輪前進後退。\n點一下棋盤，就能試試別的下法。F2 列出按鍵。\n你的對局不受影響。",
        "Step with the arrow buttons, the arrow keys or the wheel.\nClick the board to try another move. F2 lists the keys.\nYour own match stays as it is.";
    StudyTouchHelp =>
        "用箭头按钮前进后退。\n点棋盘，就能试试别的下法。\n你的对局不受影响。",
        "用箭頭按鈕前進後退。\n點棋盤，就能試試別的下法。\n你的對局不受影響。",
        "Step with the arrow buttons.\nTap the board to try another move.\nYour own match stays as it is.";
    VariationsHelp =>
        "这里有几种下法，棋盘上标着字母，A 是主线。点一个就能跟着看。",
        "這裡有幾種下法，棋盤上標著字母，A 是主線。點一個就能跟著看。",
        "The game branches here. Choose a letter on the board to follow it. A is the main line.";
    SetUpHelp =>
        "点棋盘摆子，再点一次移除。选好轮到哪一方，然后按“完成”。",
        "點棋盤擺子，再點一次移除。選好輪到哪一方，然後按「完成」。",
        "Choose a point to put a stone down, and again to take it away. Say who moves, then press Done.";
    ComputerReplies =>
        "电脑是{0}，你下一手，它应一手。后退一步，也可以代它落子。",
        "電腦是{0}，你下一手，它應一手。後退一步，也可以代它落子。",
        "The computer replies for {0}. Step back to place its stone yourself.";
    ForeignRuleHelp =>
        "电脑不会这种规则，所以不判胜负。要它帮忙，请在“规则”菜单里选一种。",
        "電腦不會這種規則，所以不判勝負。要它幫忙，請在「規則」選單裡選一種。",
        "The computer does not know this game's rule, so it names no winner. For its help, choose one in the Rules menu.";
    HintSought => "正在想一手好棋…", "正在想一手好棋…", "Looking for a good move…";
    HintFound =>
        "试试绿色标出的那一点。",
        "試試綠色標出的那一點。",
        "Try the point marked in green.";
    Analysing => "正在分析{0}的胜率…", "正在分析{0}的勝率…", "{0}'s chances so far…";
    BestMoves => "{0}的胜率", "{0}的勝率", "{0}'s chances";
    WinsIn => "{0} · {1} 步胜", "{0} · {1} 步勝", "{0} · wins in {1}";
    LosesIn => "{0} · {1} 步负", "{0} · {1} 步負", "{0} · loses in {1}";
    MainLine => "主线：{0}", "主線：{0}", "Main line: {0}";
    Solving => "正在寻找必胜的下法…", "正在尋找必勝的下法…", "Looking for a forced win…";
    Proved =>
        "{0}必胜，对方怎么防都不行。请看棋盘。",
        "{0}必勝，對方怎麼防都不行。請看棋盤。",
        "{0} wins against every defence. The board shows how.";
    NotProved =>
        "限定时间内没有找到必胜的下法，但这不表示没有。",
        "限定時間內沒有找到必勝的下法，但這不表示沒有。",
        "No forced win was found in the time allowed. There may still be one.";
    WhoStoodBetter => "形势图", "形勢圖", "Who stood better";
    Odds => "黑方 {0}% · 白方 {1}%", "黑方 {0}% · 白方 {1}%", "Black {0}% · White {1}%";
    Reviewing =>
        "正在一手一手地复盘…",
        "正在一手一手地覆盤…",
        "Going through the game, move by move…";
    NoLosingMove =>
        "没有找到决定胜负的那一手。",
        "沒有找到決定勝負的那一手。",
        "No single move was found that lost this game.";
    AskDelete =>
        "要删除这一手，连同它的注解和后面的所有变化吗？",
        "要刪除這一手，連同它的註解和後面的所有變化嗎？",
        "Delete this move, its comment and everything that follows it?";
    AskDiscard =>
        "这份棋谱有改动还没保存。要先保存吗？",
        "這份棋譜有改動還沒儲存。要先儲存嗎？",
        "This study has changes that are not saved. Save them first?";
    AskQuitUnsaved =>
        "这些改动无法自动保存，退出后会丢失。要先存到别处吗？",
        "這些改動無法自動儲存，結束後會遺失。要先存到別處嗎？",
        "The game could not keep these changes, so they are lost if you exit. Save them first?";
    CloseStudy => "关闭棋谱", "關閉棋譜", "Close study";
    EngineLine => "电脑算出{0}必胜。", "電腦算出{0}必勝。", "The computer found a forced win for {0}.";
    Discard => "放弃改动", "放棄改動", "Discard";
    BackToStudy => "继续研究", "繼續研究", "Keep studying";
    RecordWarnings =>
        "棋谱已打开，但有 {0} 处问题：",
        "棋譜已開啟，但有 {0} 處問題：",
        "The record is open. Faults found in it: {0}.";
    InGame => "第 {0} 局：{1}", "第 {0} 局：{1}", "Game {0}: {1}";
    StudyKeysTable =>
        "左 / 右方向键\t后退 / 前进一手\nHome / End\t到开头 / 到最后\n上 / 下方向键\t换一种变化\nShift+上 / 下\t变化上移 / 下移\nU\t设为主线\n[ / ]\t上一局 / 下一局\nV / F / O\t棋谱树 / 下一手 / 注解\nG\t对局列表\nS / X\t寻找必胜 / 算杀防守\nF，再按 1–9 / J\t下一手：走一手 / 列出对局\nPage Up / Page Down\t滚动注解\nEnter 或空格\t显示红框，再按则落子\nEsc\t收起红框，方向键不再移动它\n! / ?\t评价此手\nW / I\t写注解 / 对局信息\nP / Q\t导出棋图 / 加入习题纸\n字母\t写在按钮上",
        "左 / 右方向鍵\t後退 / 前進一手\nHome / End\t到開頭 / 到最後\n上 / 下方向鍵\t換一種變化\nShift+上 / 下\t變化上移 / 下移\nU\t設為主線\n[ / ]\t上一局 / 下一局\nV / F / O\t棋譜樹 / 下一手 / 註解\nG\t對局列表\nS / X\t尋找必勝 / 算殺防守\nF，再按 1–9 / J\t下一手：走一手 / 列出對局\nPage Up / Page Down\t捲動註解\nEnter 或空格\t顯示紅框，再按則落子\nEsc\t收起紅框，方向鍵不再移動它\n! / ?\t評價此手\nW / I\t寫註解 / 對局資訊\nP / Q\t匯出棋圖 / 加入習題紙\n字母\t寫在按鈕上",
        "Left / Right\tOne move back / on\nHome / End\tTo the start / the end\nUp / Down\tAnother variation of this move\nShift+Up / Down\tMove the variation up / down\nU\tMake it the main line\n[ / ]\tThe game before / after\nV / F / O\tTree / next moves / notes\nG\tThe list of games\nS / X\tSolve / fours, threats or defences\nF, then 1–9 / J\tPlay a next move / list the games\nPage Up / Page Down\tScroll the comment\nEnter or Space\tShow the frame, then place a stone in it\nEsc\tHide the frame, and step again\n! / ?\tJudge the move\nW / I\tComment / game details\nP / Q\tDiagram / add to worksheet\nA letter\tPress the button that shows it";
} } }
