// Words of every screen, of the menus and of the help.

macro_rules! common_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // The main screen
    Title => "欢乐五子棋", "歡樂五子棋", "Happy Gomoku";
    Seal => "弈", "弈", "弈";
    Countdown => "倒计时: {0} 秒", "倒計時: {0} 秒", "Time left: {0} s";
    CountdownUnlimited => "倒计时: 无限制", "倒計時: 無限制", "Time left: no limit";
    ToMove => "下棋方:", "下棋方:", "To move:";
    Black => "黑方", "黑方", "Black";
    White => "白方", "白方", "White";
    Points => "{0} 积分", "{0} 積分", "{0} points";
    OnePoint => "{0} 积分", "{0} 積分", "{0} point";
    RoundNumber => "第 {0} 局", "第 {0} 局", "Round {0}";
    RoundAndMove => "第 {0} 局 · 第 {1} 手", "第 {0} 局 · 第 {1} 手", "Round {0} · move {1}";
    TapAgain => "再点一次红框就落子。", "再點一次紅框就落子。", "Tap the red frame again to place the stone.";
    PushPastEdge =>
        "把红框移出棋盘，就能选按钮和菜单。",
        "把紅框移出棋盤，就能選按鈕和選單。",
        "Move the frame off the board for buttons and menus.";
    NewMatch => "开始游戏", "開始遊戲", "New match";
    HowToPlay => "游戏说明", "遊戲說明", "How to play";
    Settings => "游戏设置", "遊戲設定", "Settings";
    Resign => "认输", "認輸", "Resign";
    Undo => "悔棋", "悔棋", "Undo";
    About => "关于", "關於", "About";
    Exit => "退出", "結束", "Exit";

    // Buttons of dialogs
    Ok => "确定", "確定", "OK";
    Cancel => "取消", "取消", "Cancel";
    Close => "关闭", "關閉", "Close";
    NextRound => "下一局", "下一局", "Next round";
    PlayOn => "继续本场", "繼續本場", "Play on";

    // Touch calibration
    CalibrateTouch => "校准触摸屏", "校準觸控螢幕", "Calibrate touch";
    TapTheCross => "请点十字的中心（{0}/{1}）", "請點十字的中心（{0}/{1}）", "Tap the cross ({0} of {1})";
    TapsDisagree => "没有点准，再来一次", "沒有點準，再來一次", "A tap missed: once more";
    WaitToCancel => "按任意键或稍等即可取消。", "按任意鍵或稍等即可取消。", "To cancel, press a key or wait.";
    TouchCalibrated => "触摸屏已校准", "觸控螢幕已校準", "Touch is calibrated";

    // Help
    HelpFreestyle =>
        "黑方先行，双方轮流在交叉点上落子。横、竖、斜任一方向先连成五子或更多的一方赢得本局。",
        "黑方先行，雙方輪流在交叉點上落子。橫、豎、斜任一方向先連成五子或更多的一方贏得本局。",
        "Black starts, then you take turns to place a stone on a crossing. Five or more in a row, in any direction, wins the round.";
    HelpPoints =>
        "赢一局得 2 积分，认输则对方得 2 积分，棋盘下满为和棋。比赛结束时积分多的一方获胜。",
        "贏一局得 2 積分，認輸則對方得 2 積分，棋盤下滿為和棋。比賽結束時積分多的一方獲勝。",
        "A win is worth 2 points, and so is your opponent's resignation. A full board is a draw. Whoever has more points at the end wins the match.";
    HelpMoveLimit =>
        "每手限时 {0} 秒，超时扣 1 积分，仍由原来一方落子。",
        "每手限時 {0} 秒，超時扣 1 積分，仍由原來一方落子。",
        "Each move may take {0} s. Going over costs 1 point, and it is still your move.";
    HelpTotalLimit =>
        "每方全场共有 {0}，用完则对方得 2 积分，比赛结束。",
        "每方全場共有 {0}，用完則對方得 2 積分，比賽結束。",
        "Each player has {0} for the whole match. When it runs out, the opponent gets 2 points and the match ends.";
    HelpNoLimits =>
        "现在不限时，可以慢慢想。",
        "現在不限時，可以慢慢想。",
        "There is no time limit, so think as long as you like.";
    HelpUndoOnce =>
        "每人每局可以悔棋一次。",
        "每人每局可以悔棋一次。",
        "Each player may undo once a round.";
    AboutVersion => "版本 {0}，发布于 {1}", "版本 {0}，釋出於 {1}", "Version {0}, released {1}";
    AboutOrigin =>
        "界面布局沿用 2021 年的一个 Java 课程设计。",
        "版面配置沿用 2021 年的一個 Java 課程設計。",
        "The layout follows a 2021 Java course project.";
    AboutLicences =>
        "程序、图画和声音采用 MIT 许可证。字体是霞鹜文楷的改名子集，采用 SIL 开放字体许可证 1.1。",
        "程式、圖畫和聲音採用 MIT 授權條款。字型是霞鶩文楷的改名子集，採用 SIL 開放字型授權條款 1.1。",
        "The program, pictures and sounds are under the MIT licence. The font is a renamed subset of LXGW WenKai, under the SIL Open Font License 1.1.";
    HelpStandard =>
        "黑方先行，双方轮流在交叉点上落子。先连成恰好五子的一方赢得本局；六子或更长不算，继续下。",
        "黑方先行，雙方輪流在交叉點上落子。先連成恰好五子的一方贏得本局；六子或更長不算，繼續下。",
        "Black starts, then you take turns to place a stone on a crossing. Exactly five in a row wins the round. Six or more do not count, and play goes on.";
    HelpRenju =>
        "黑方先行，须连成恰好五子；白方五子或更多都算赢。黑方不能下出长连、双四或双活三，除非这一手同时成五。这些禁手点标有红叉。",
        "黑方先行，須連成恰好五子；白方五子或更多都算贏。黑方不能下出長連、雙四或雙活三，除非這一手同時成五。這些禁手點標有紅叉。",
        "Black starts and needs exactly five in a row; White wins with five or more. Black may not make six in a row, two fours or two open threes, unless that stone makes five. Such points are marked with a red cross.";
    HelpSwap =>
        "开局由甲方摆三子（黑、白、黑），乙方选择执黑还是执白。积分和用时跟人走，不跟颜色。",
        "開局由甲方擺三子（黑、白、黑），乙方選擇執黑還是執白。積分和用時跟人走，不跟顏色。",
        "Player 1 lays the first three stones, and Player 2 chooses a colour. Points and clocks stay with the player.";
    HelpSwap2 =>
        "开局由甲方摆三子。乙方可以选颜色，也可以再摆两子，让甲方来选。积分和用时跟人走，不跟颜色。",
        "開局由甲方擺三子。乙方可以選顏色，也可以再擺兩子，讓甲方來選。積分和用時跟人走，不跟顏色。",
        "Player 1 lays three stones. Player 2 chooses a colour, or lays two more and lets Player 1 choose. Points and clocks stay with the player.";
    HelpUndoUnlimited => "悔棋次数不限。", "悔棋次數不限。", "You may undo as often as you like.";
    // In these two, a line that begins with a star is shown only where there is a study.
    KeysTable =>
        "方向键\t移动红框\nEnter 或空格\t在红框处落子\n移出棋盘\t选按钮和菜单\n在菜单第一项按上\t再按 Enter 关闭菜单\n对话框里按左右\t换页，或改数字\nF10 / F11\t打开菜单 / 全屏\nAlt + GFMBRVSLH\t依次对应各个菜单\nCtrl + 字母\t快捷键，写在菜单项旁边\n*Ctrl + H / D / E\t提示 / 复盘 / 研究棋谱\n*Ctrl + K / U\t课程 / 解题\nTab\t在对话框的按钮之间移动\nEnter / Esc\t确定 / 取消",
        "方向鍵\t移動紅框\nEnter 或空格\t在紅框處落子\n移出棋盤\t選按鈕和選單\n在選單第一項按上\t再按 Enter 關閉選單\n對話框裡按左右\t換頁，或改數字\nF10 / F11\t開啟選單 / 全螢幕\nAlt + GFMBRVSLH\t依次對應各個選單\nCtrl + 字母\t快捷鍵，寫在選單項旁邊\n*Ctrl + H / D / E\t提示 / 覆盤 / 研究棋譜\n*Ctrl + K / U\t課程 / 解題\nTab\t在對話框的按鈕之間移動\nEnter / Esc\t確定 / 取消",
        "Arrows\tMove the red frame\nEnter or Space\tPlace a stone in the frame\nPast the edge\tTo buttons and menus\nUp, in a menu\tTo a cross that closes it\nLeft / Right\tTurn a page, set a number\nF10 / F11\tOpen the menus / Full screen\nAlt + GFMBRVSLH\tOpen that menu\nCtrl + a letter\tThe shortcut beside a menu item\n*Ctrl + H / D / E\tHint / Review / Study\n*Ctrl + K / U\tLessons / Puzzles\nTab\tMove between a dialog's controls\nEnter / Esc\tConfirm / cancel";
    News =>
        "“开始游戏”里可以选朋友或电脑，还有不计时的轻松玩法。\n教练会标出活三和四，输了会告诉你为什么。\n8 级电脑更强了，还有连珠比赛的开局。\n*“游戏”菜单里有课程、五百多道题和你的进度。\n*复盘会讲出一局棋的转折点，还能从那里再试。\n*研究棋谱时能写注解、查局面、印习题。",
        "「開始遊戲」裡可以選朋友或電腦，還有不計時的輕鬆玩法。\n教練會標出活三和四，輸了會告訴你為什麼。\n8 級電腦更強了，還有連珠比賽的開局。\n*「遊戲」選單裡有課程、五百多道題和你的進度。\n*覆盤會講出一局棋的轉折點，還能從那裡再試。\n*研究棋譜時能寫註解、查局面、印習題。",
        "New match offers a friend or the computer, and a relaxed game with no clock.\nA coach marks threes and fours, and a lost round says why.\nLevel 8 is stronger, and renju has its tournament openings.\n*The Game menu has lessons, over 500 puzzles and your progress.\n*Review tells a round's turning points, and lets you try again from there.\n*A study takes comments, finds positions and prints worksheets.";

    // Menus
    Menu => "菜单", "選單", "Menu";
    Tools => "操作", "操作", "Tools";
    MenuGame => "游戏", "遊戲", "Game";
    MenuFile => "文件", "檔案", "File";
    MenuMode => "模式", "模式", "Mode";
    MenuBoard => "棋盘", "棋盤", "Board";
    MenuRules => "规则", "規則", "Rules";
    MenuView => "显示", "顯示", "View";
    MenuSound => "声音", "聲音", "Sound";
    MenuLanguage => "语言", "語言", "Language";
    MenuHelp => "帮助", "說明", "Help";
    RestartRound => "重下本局", "重下本局", "Restart round";
    Pause => "暂停", "暫停", "Pause";
    Lines => "{0} 路", "{0} 路", "{0} lines";
    Coordinates => "显示坐标", "顯示座標", "Coordinates";
    MoveNumbers => "显示手数", "顯示手數", "Move numbers";
    Freestyle => "无禁手：五子或更多", "無禁手：五子或更多", "Freestyle: five or more";
    Standard => "标准：恰好五子", "標準：恰好五子", "Standard: exactly five";
    Renju => "连珠：黑方有禁手", "連珠：黑方有禁手", "Renju: limits on Black";
    OpeningNone => "自由开局", "自由開局", "Free opening";
    OpeningSwap => "三手交换", "三手交換", "Swap opening";
    OpeningSwap2 => "Swap2 开局", "Swap2 開局", "Swap2 opening";
    UndoOnce => "每局悔棋一次", "每局悔棋一次", "Undo once a round";
    UndoUnlimited => "悔棋不限次数", "悔棋不限次數", "Unlimited undo";
    NoClocks => "不限时", "不限時", "No clocks";
    TimeLimits => "设置时限…", "設定時限…", "Time limits…";
    Zoom => "大小 {0}%", "大小 {0}%", "Size {0}%";
    Resizable => "可调大小", "可調大小", "Resizable";
    FullScreen => "全屏", "全螢幕", "Full screen";
    ThemeInk => "水墨", "水墨", "Ink wash";
    ThemeWood => "木纹", "木紋", "Wood";
    ThemeNight => "夜色", "夜色", "Night";
    ThemeContrast => "高对比度", "高對比度", "High contrast";
    Effects => "音效", "音效", "Effects";
    Music => "古筝音乐", "古箏音樂", "Guzheng music";
    Volume => "音量 {0}%", "音量 {0}%", "Volume {0}%";
    InChinese => "简体中文", "简体中文", "简体中文";
    InTraditional => "繁體中文", "繁體中文", "繁體中文";
    InEnglish => "English", "English", "English";
    Keys => "键盘操作", "鍵盤操作", "Keys";
    WhatsNew => "新版内容", "新版內容", "What is new";
} } }
