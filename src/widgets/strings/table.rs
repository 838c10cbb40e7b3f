strings! {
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
    NewMatch => "开始游戏", "開始遊戲", "New match";
    HowToPlay => "游戏说明", "遊戲說明", "How to play";
    Settings => "游戏设置", "遊戲設定", "Settings";
    Resign => "认输", "認輸", "Resign";
    Undo => "悔棋", "悔棋", "Undo";
    About => "关于", "關於", "About";
    Exit => "退出", "結束", "Exit";

    // Puzzles
    Puzzles => "解题", "解題", "Puzzles";
    PuzzleNumber => "第 {0} 题", "第 {0} 題", "Puzzle {0}";
    PuzzlesSolved => "已解开 {0} / {1} 题", "已解開 {0} / {1} 題", "{0} of {1} solved";
    WinIn => "{0}先下，{1} 步胜", "{0}先下，{1} 步勝", "{0} to play and win in {1}";
    TryAgain => "再试一次", "再試一次", "Try again";
    ShowSolution => "看解法", "看解法", "Show solution";
    PreviousPuzzle => "上一题", "上一題", "Previous";
    NextPuzzle => "下一题", "下一題", "Next";
    ProgressLegend =>
        "每格是一道题，绿色的已经解开。",
        "每格是一道題，綠色的已經解開。",
        "Each square is a puzzle, green once solved.";
    AnyWinIsRight =>
        "只要能取胜，怎么下都算对，多用几步也行。",
        "只要能取勝，怎麼下都算對，多用幾步也行。",
        "Any move that still wins is right, even by a longer way.";
    YourMove => "轮到你了。", "輪到你了。", "Your move.";
    StillWinning =>
        "好棋！再下 {0} 步就能取胜。",
        "好棋！再下 {0} 步就能取勝。",
        "Good move. You can win in {0} more.";
    MakeFive => "好棋！现在连成五子吧。", "好棋！現在連成五子吧。", "Good move. Now make five.";
    MoveLoses =>
        "这样下反而要输：对方下了第 {0} 手，就是必胜。再试一次吧。",
        "這樣下反而要輸：對方下了第 {0} 手，就是必勝。再試一次吧。",
        "That move loses: with stone {0}, your opponent has a forced win. Try again.";
    WinSlipped =>
        "对方用第 {0} 手防住了，电脑找不到你必胜的下法。再试一次吧。",
        "對方用第 {0} 手防住了，電腦找不到你必勝的下法。再試一次吧。",
        "Stone {0} defends, and the computer finds no forced win for you any more. Try again.";
    PuzzleSolved => "解开了！用了 {0} 步。", "解開了！用了 {0} 步。", "Solved in {0} moves!";
    SolutionShown =>
        "棋子上的数字是一种解法的次序。再自己试一次吧。",
        "棋子上的數字是一種解法的次序。再自己試一次吧。",
        "The numbers show one way to win. Now try it yourself.";

    // Tips
    TipsTitle => "致胜小妙招", "致勝小妙招", "Winning tip";
    TipOpenThree =>
        "对方连成两头都空的三子，就要立刻挡住，再晚一手便来不及了。",
        "對方連成兩頭都空的三子，就要立刻擋住，再晚一手便來不及了。",
        "Three in a row with both ends open must be blocked now. Next move is too late.";
    TipCentre =>
        "开局尽量靠近中央，那里四面八方都有连线的余地。",
        "開局儘量靠近中央，那裡四面八方都有連線的餘地。",
        "Start near the centre, where a line has room to grow in every direction.";
    TipFourThree =>
        "一子落下，同时做出冲四和活三，对方就顾不过来了。",
        "一子落下，同時做出衝四和活三，對方就顧不過來了。",
        "Make a four and an open three with one stone. Only one of them can be stopped.";
    TipDiagonals =>
        "斜线最容易看漏。落子之前，把两条斜线都看一遍。",
        "斜線最容易看漏。落子之前，把兩條斜線都看一遍。",
        "Diagonals are the easiest lines to miss. Check both before you move.";
    TipSaveFours =>
        "冲四不要急着走，留到能接连取胜的时候再用。",
        "衝四不要急著走，留到能接連取勝的時候再用。",
        "A four forces a reply only once. Keep it until it leads somewhere.";
    TipUsefulBlock =>
        "防守时挑一挑：哪一头挡完，自己的棋也连得上？",
        "防守時挑一挑：哪一頭擋完，自己的棋也連得上？",
        "When you must block, pick the end that also helps your own stones.";
    TipGaps =>
        "中间隔一格的三子同样危险，补上空位就是四连。",
        "中間隔一格的三子同樣危險，補上空位就是四連。",
        "A three with a gap is just as dangerous: filling the gap makes four.";
    TipTwos =>
        "先多做几个活二，它们交叉的地方就是胜机。",
        "先多做幾個活二，它們交叉的地方就是勝機。",
        "Build several open twos first. Wins are found where they cross.";
    TipLookFirst =>
        "进攻之前先问一句：对方刚才那一手想做什么？",
        "進攻之前先問一句：對方剛才那一手想做什麼？",
        "Before you attack, ask what your opponent's last stone is planning.";
    TipEdge =>
        "把对方往边上赶，贴着边的棋很难连成五子。",
        "把對方往邊上趕，貼著邊的棋很難連成五子。",
        "Drive your opponent toward the edge, where lines run out of room.";

    // Buttons of dialogs
    Ok => "确定", "確定", "OK";
    Cancel => "取消", "取消", "Cancel";
    Close => "关闭", "關閉", "Close";
    NextRound => "下一局", "下一局", "Next round";
    PlayOn => "继续本场", "繼續本場", "Play on";

    // Questions
    AskNewMatch =>
        "要重新开始一场比赛吗？棋盘、积分、用时和悔棋次数都会清零。",
        "要重新開始一場比賽嗎？棋盤、積分、用時和悔棋次數都會清零。",
        "Start a new match? The board, points, clocks and undos are all reset.";
    AskResign =>
        "{0}要认输吗？{1}将得到 2 积分。",
        "{0}要認輸嗎？{1}將得到 2 積分。",
        "Does {0} give up this round? {1} gets 2 points.";
    AskExit =>
        "是结束这场比赛，还是先离开，下次接着下？",
        "是結束這場比賽，還是先離開，下次接著下？",
        "End the match now, or leave and go on with it later?";
    LimitsChanged => "时限已更改", "時限已更改", "Limits changed";
    AskMatchWithLimits =>
        "要按新时限重新开始一场比赛吗？\n如果继续本场，放宽的时限立即生效，收紧的时限从下一局起生效。",
        "要按新時限重新開始一場比賽嗎？\n如果繼續本場，放寬的時限立即生效，收緊的時限從下一局起生效。",
        "Start a new match with these limits?\nIf you play on, a looser limit applies at once and a tighter one from the next round.";

    // Results
    Wins => "{0}获胜！", "{0}獲勝！", "{0} wins!";
    WonByFive => "五子连珠，得 2 积分。", "五子連珠，得 2 積分。", "Five in a row, for 2 points.";
    WonByResignation =>
        "{0}认输，{1}得 2 积分。",
        "{0}認輸，{1}得 2 積分。",
        "{0} resigned. {1} gets 2 points.";
    Draw => "和棋", "和棋", "A draw";
    BoardFull =>
        "已经无处落子，双方都不得分。",
        "已經無處落子，雙方都不得分。",
        "No point is left to play. Nobody scores.";
    TimeIsUp => "超时", "超時", "Time is up";
    MoveTimeout =>
        "{0}这一手超时，扣 1 积分。仍由{0}落子。",
        "{0}這一手超時，扣 1 積分。仍由{0}落子。",
        "{0} took too long and loses 1 point. It is still {0}'s move.";
    TotalTimeout =>
        "{0}的总时间已用完，{1}得 2 积分。",
        "{0}的總時間已用完，{1}得 2 積分。",
        "{0} has run out of time. {1} gets 2 points.";
    MatchOver => "比赛结束", "比賽結束", "The match is over";
    MatchWon =>
        "{0}以 {1} 比 {2} 赢得本场比赛！",
        "{0}以 {1} 比 {2} 贏得本場比賽！",
        "{0} wins the match, {1} to {2}!";
    MatchTied =>
        "双方各得 {0} 积分，握手言和。",
        "雙方各得 {0} 積分，握手言和。",
        "The match is tied at {0} each.";

    // Undo
    UndoUsed =>
        "{0}悔了一步棋，本局不能再悔了。请{0}重新落子。",
        "{0}悔了一步棋，本局不能再悔了。請{0}重新落子。",
        "{0} took a stone back and moves again. That was {0}'s one undo for this round.";
    UndoUsedUp =>
        "{0}本局的悔棋机会已经用过了。",
        "{0}本局的悔棋機會已經用過了。",
        "{0} has already used this round's undo.";
    UndoNoStone =>
        "还没有落子，无棋可悔。",
        "還沒有落子，無棋可悔。",
        "There is no stone to take back yet.";

    // Settings
    MoveLimit => "每手限时（秒）", "每手限時（秒）", "Seconds a move";
    TotalLimit => "每方总时间（秒）", "每方總時間（秒）", "Seconds in total";
    LimitsHint =>
        "填 0 或留空表示不限时。",
        "填 0 或留空表示不限時。",
        "0 or an empty field means no limit.";
    BadSeconds =>
        "请填 0 到 86400 的整数",
        "請填 0 到 86400 的整數",
        "Use a whole number, 0 to 86400";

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
    KeysTable =>
        "方向键\t移动红框\nEnter 或空格\t在红框处落子\nF10 / F11\t打开菜单 / 全屏\nAlt + G M B R V S L H\t依次对应各个菜单\nCtrl + 字母\t快捷键，写在菜单项旁边\nCtrl + H / D / E\t提示 / 复盘 / 研究棋谱\nTab\t在对话框的按钮之间移动\nEnter / Esc\t确定 / 取消",
        "方向鍵\t移動紅框\nEnter 或空格\t在紅框處落子\nF10 / F11\t開啟選單 / 全螢幕\nAlt + G M B R V S L H\t依次對應各個選單\nCtrl + 字母\t快捷鍵，寫在選單項旁邊\nCtrl + H / D / E\t提示 / 覆盤 / 研究棋譜\nTab\t在對話框的按鈕之間移動\nEnter / Esc\t確定 / 取消",
        "Arrows\tMove the red frame\nEnter or Space\tPlace a stone in the frame\nF10 / F11\tOpen the menus / Full screen\nAlt + G M B R V S L H\tOpen that menu\nCtrl + a letter\tThe shortcut beside a menu item\nCtrl + H / D / E\tHint / Review / Study\nTab\tMove between a dialog's controls\nEnter / Esc\tConfirm / cancel";
    News =>
        "这是第一个版本。\n可以两人对弈，也可以在“模式”菜单里挑战电脑，共八个级别。\n三种规则，两种交换开局，四种主题，还有古筝音乐。\n下完一局可以复盘，看看输在哪一手；“游戏”菜单里还有提示和研究棋谱。\n每下一手都会自动保存，下次打开可以接着下。",
        "這是第一個版本。\n可以兩人對弈，也可以在「模式」選單裡挑戰電腦，共八個級別。\n三種規則，兩種交換開局，四種主題，還有古箏音樂。\n下完一局可以覆盤，看看輸在哪一手；「遊戲」選單裡還有提示和研究棋譜。\n每下一手都會自動儲存，下次開啟可以接著下。",
        "This is the first version.\nPlay a friend, or the computer at one of eight levels: see the Mode menu.\nThere are three rule sets, two swap openings, four themes and guzheng music.\nReview shows where a round was lost. The Game menu also has Hint and Study.\nThe match is saved after every move, and is waiting when you come back.";

    // Menus
    Menu => "菜单", "選單", "Menu";
    Tools => "操作", "操作", "Tools";
    MenuGame => "游戏", "遊戲", "Game";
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

    // Pausing, restarting and leaving
    Paused =>
        "计时已停止，休息一下吧。",
        "計時已停止，休息一下吧。",
        "The clocks are stopped. Take your time.";
    Resume => "继续", "繼續", "Go on";
    AskRestart =>
        "要清空棋盘，重下这一局吗？积分不变。",
        "要清空棋盤，重下這一局嗎？積分不變。",
        "Clear the board and play this round again? The points stay as they are.";
    AskChange =>
        "这项更改需要重新开始一场比赛。要结束现在这一场吗？",
        "這項更改需要重新開始一場比賽。要結束現在這一場嗎？",
        "This change needs a new match. End the present one?";
    EndMatch => "结束比赛", "結束比賽", "End match";
    Leave => "下次再下", "下次再下", "Go on later";

    // Prompts
    PlayerOne => "甲方", "甲方", "Player 1";
    PlayerTwo => "乙方", "乙方", "Player 2";
    LayThree =>
        "请{0}连摆三子：黑、白、黑。之后由{1}挑选颜色，所以局面要摆得势均力敌。",
        "請{0}連擺三子：黑、白、黑。之後由{1}挑選顏色，所以局面要擺得勢均力敵。",
        "{0}, lay three stones: black, white, black. {1} will then choose a colour, so keep the position even.";
    LayTwoMore =>
        "请{0}再摆两子：先白后黑。之后由{1}挑选颜色。",
        "請{0}再擺兩子：先白後黑。之後由{1}挑選顏色。",
        "{0}, lay two more stones: white, then black. {1} will then choose a colour.";
    ChooseColour =>
        "请{0}挑选颜色。下一手轮到白棋。",
        "請{0}挑選顏色。下一手輪到白棋。",
        "{0}, choose your colour. White moves next.";
    TakeBlack => "执黑", "執黑", "Take Black";
    TakeWhite => "执白", "執白", "Take White";
    TwoMore => "再摆两子", "再擺兩子", "Lay two more";
    ColoursChosen =>
        "{1}执黑，{0}执白。请{0}落子。",
        "{1}執黑，{0}執白。請{0}落子。",
        "{1} has Black and {0} has White. It is {0}'s move.";
    OverlinePlaysOn =>
        "标准规则下必须恰好五子，六子或更长不算赢，请继续。",
        "標準規則下必須恰好五子，六子或更長不算贏，請繼續。",
        "Six or more in a row do not win under standard rules: it must be exactly five. Play goes on.";
    ForbiddenOverline =>
        "长连禁手：黑方不能连成六子或更多，请换一处落子。",
        "長連禁手：黑方不能連成六子或更多，請換一處落子。",
        "Forbidden: Black may not make six or more in a row. Choose another point.";
    ForbiddenDoubleFour =>
        "四四禁手：黑方不能一手同时做出两个四，请换一处落子。",
        "四四禁手：黑方不能一手同時做出兩個四，請換一處落子。",
        "Forbidden: Black may not make two fours with one stone. Choose another point.";
    ForbiddenDoubleThree =>
        "三三禁手：黑方不能一手同时做出两个活三，请换一处落子。",
        "三三禁手：黑方不能一手同時做出兩個活三，請換一處落子。",
        "Forbidden: Black may not make two open threes with one stone. Choose another point.";

    // Against the computer
    TwoPlayers => "双人对弈", "雙人對弈", "Two players";
    ComputerIsWhite => "电脑执白", "電腦執白", "Computer plays White";
    ComputerIsBlack => "电脑执黑", "電腦執黑", "Computer plays Black";
    Level1 => "{0} 级 · 启蒙", "{0} 級 · 啟蒙", "Level {0} · First steps";
    Level2 => "{0} 级 · 入门", "{0} 級 · 入門", "Level {0} · Beginner";
    Level3 => "{0} 级 · 休闲", "{0} 級 · 休閒", "Level {0} · Casual";
    Level4 => "{0} 级 · 熟练", "{0} 級 · 熟練", "Level {0} · Steady";
    Level5 => "{0} 级 · 进阶", "{0} 級 · 進階", "Level {0} · Sharp";
    Level6 => "{0} 级 · 高手", "{0} 級 · 高手", "Level {0} · Strong";
    Level7 => "{0} 级 · 专家", "{0} 級 · 專家", "Level {0} · Expert";
    Level8 => "{0} 级 · 大师", "{0} 級 · 大師", "Level {0} · Master";
    You => "你", "你", "You";
    Computer => "电脑", "電腦", "Computer";
    ComputerAtLevel => "电脑: {0}", "電腦: {0}", "Computer: {0}";
    Thinking => "电脑正在思考…", "電腦正在思考…", "The computer is thinking…";
    YouWin => "你赢了！", "你贏了！", "You win!";
    ComputerWins => "电脑获胜", "電腦獲勝", "Computer wins";
    YouWinMatch =>
        "你以 {1} 比 {2} 赢得本场比赛！",
        "你以 {1} 比 {2} 贏得本場比賽！",
        "You win the match, {1} to {2}!";
    ComputerWinsMatch =>
        "电脑以 {1} 比 {2} 赢得本场比赛。",
        "電腦以 {1} 比 {2} 贏得本場比賽。",
        "The computer wins the match, {1} to {2}.";
    AskYouResign =>
        "要认输吗？电脑将得到 2 积分。",
        "要認輸嗎？電腦將得到 2 積分。",
        "Give up this round? The computer gets 2 points.";
    YouResigned =>
        "你认输了，电脑得 2 积分。",
        "你認輸了，電腦得 2 積分。",
        "You resigned, so it gets 2 points.";
    YourMoveTimeout =>
        "你这一手超时，扣 1 积分。仍由你落子。",
        "你這一手超時，扣 1 積分。仍由你落子。",
        "You took too long and lose 1 point. It is still your move.";
    YourTotalTimeout =>
        "你的总时间已用完，电脑得 2 积分。",
        "你的總時間已用完，電腦得 2 積分。",
        "You have run out of time. The computer gets 2 points.";
    YourUndoUsed =>
        "已退回你的上一手，请重新落子。本局不能再悔棋了。",
        "已退回你的上一手，請重新落子。本局不能再悔棋了。",
        "Your last move is taken back, so play it again. That was your one undo for this round.";
    YourUndoUsedUp =>
        "你本局的悔棋机会已经用过了。",
        "你本局的悔棋機會已經用過了。",
        "You have already used this round's undo.";
    YouLayThree =>
        "请连摆三子：黑、白、黑。之后由电脑挑选颜色，所以局面要摆得势均力敌。",
        "請連擺三子：黑、白、黑。之後由電腦挑選顏色，所以局面要擺得勢均力敵。",
        "Lay three stones: black, white, black. The computer will then choose a colour, so keep the position even.";
    YouLayTwoMore =>
        "请再摆两子：先白后黑。之后由电脑挑选颜色。",
        "請再擺兩子：先白後黑。之後由電腦挑選顏色。",
        "Lay two more stones: white, then black. The computer will then choose a colour.";
    YouChoose =>
        "电脑摆好了，请挑选颜色。下一手轮到白棋。",
        "電腦擺好了，請挑選顏色。下一手輪到白棋。",
        "Choose your colour. White has the next move.";
    ComputerLaysThree =>
        "电脑先摆三子，之后由你挑选颜色。",
        "電腦先擺三子，之後由你挑選顏色。",
        "The computer lays three stones. You will then choose a colour.";
    ComputerLaysTwoMore =>
        "电脑选择再摆两子，之后由你挑选颜色。",
        "電腦選擇再擺兩子，之後由你挑選顏色。",
        "The computer chose to lay two more stones. You will then choose a colour.";
    ComputerChooses =>
        "电脑正在挑选颜色。",
        "電腦正在挑選顏色。",
        "The computer is choosing a colour.";
    ComputerChose =>
        "电脑选了{1}，你是{0}。",
        "電腦選了{1}，你是{0}。",
        "The computer chose {1}, so you have {0}.";
    YouChose =>
        "你选了{0}，电脑是{1}。",
        "你選了{0}，電腦是{1}。",
        "You chose {0}, so the computer has {1}.";
    HelpComputer =>
        "你是{0}，对手是 {1} 级的电脑。悔棋会连同电脑的应手一起退回。",
        "你是{0}，對手是 {1} 級的電腦。悔棋會連同電腦的應手一起退回。",
        "You are {0}, against the computer at level {1}. Undo takes back your stone and its reply.";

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
        "用箭头按钮、左右方向键或滚轮前进后退。\n点一下棋盘，就能试试别的下法。\n比赛已暂停，不受影响。",
        "用箭頭按鈕、左右方向鍵或滾輪前進後退。\n點一下棋盤，就能試試別的下法。\n比賽已暫停，不受影響。",
        "Step with the arrow buttons, the arrow keys or the wheel.\nClick the board to try another move.\nYour match is paused, and stays as it is.";
    VariationsHelp =>
        "这里有几种下法，棋盘上标着字母，A 是主线。点一个就能跟着看。",
        "這裡有幾種下法，棋盤上標著字母，A 是主線。點一個就能跟著看。",
        "The game branches here. Click a letter on the board to follow it. A is the main line.";
    SetUpHelp =>
        "点棋盘摆子，再点一次移除。选好轮到哪一方，然后按“完成”。",
        "點棋盤擺子，再點一次移除。選好輪到哪一方，然後按「完成」。",
        "Click to put a stone down, and again to take it away. Choose who moves, then press Done.";
    ComputerReplies =>
        "电脑是{0}，你下一手，它应一手。后退一步，也可以代它落子。",
        "電腦是{0}，你下一手，它應一手。後退一步，也可以代它落子。",
        "The computer replies for {0}. Step back to place its stone yourself.";
    HintSought => "正在想一手好棋…", "正在想一手好棋…", "Looking for a good move…";
    HintFound =>
        "试试绿色标出的那一点。",
        "試試綠色標出的那一點。",
        "Try the point marked in green.";
    Analysing => "正在分析…", "正在分析…", "Analysing…";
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
    LosingMove =>
        "第 {0} 手是败着：{1}下在了红圈里的 {2}。",
        "第 {0} 手是敗著：{1}下在了紅圈裡的 {2}。",
        "Move {0} lost the game: {1} played {2}, ringed in red.";
    BetterMove =>
        "应该下在绿色标出的 {0}。",
        "應該下在綠色標出的 {0}。",
        "{0}, marked in green, was better.";
    FindLosingMove =>
        "第 {0} 手是败着。点形势图上的红点去看看。",
        "第 {0} 手是敗著。點形勢圖上的紅點去看看。",
        "Move {0} lost the game. Click the red dot on the graph to see it.";
    NoLosingMove =>
        "没有找到决定胜负的那一手。",
        "沒有找到決定勝負的那一手。",
        "No single move was found that lost this game.";
    AskDelete =>
        "要删除这一手，连同它的注解和后面的所有变化吗？",
        "要刪除這一手，連同它的註解和後面的所有變化嗎？",
        "Delete this move, its comment and everything that follows it?";
    AskDiscard =>
        "正在研究的棋谱有改动还没保存。要放弃这些改动吗？",
        "正在研究的棋譜有改動還沒儲存。要放棄這些改動嗎？",
        "The game that you were studying has changes that are not saved. Discard them?";
    Discard => "放弃改动", "放棄改動", "Discard";
    BackToStudy => "继续研究", "繼續研究", "Keep studying";
    RecordWarnings =>
        "棋谱已打开，但有 {0} 处问题：",
        "棋譜已開啟，但有 {0} 處問題：",
        "The record is open. Faults found in it: {0}.";
    InGame => "第 {0} 局：{1}", "第 {0} 局：{1}", "Game {0}: {1}";
    StudyKeysTable =>
        "左 / 右方向键\t后退 / 前进一手\nHome / End\t到开头 / 到最后\n上 / 下方向键\t换一种变化\n[ / ]\t上一局 / 下一局\nPage Up / Page Down\t滚动注解\nEnter 或空格\t显示红框，再按则落子\nEsc\t收起红框，方向键不再移动它\n字母\t写在按钮上",
        "左 / 右方向鍵\t後退 / 前進一手\nHome / End\t到開頭 / 到最後\n上 / 下方向鍵\t換一種變化\n[ / ]\t上一局 / 下一局\nPage Up / Page Down\t捲動註解\nEnter 或空格\t顯示紅框，再按則落子\nEsc\t收起紅框，方向鍵不再移動它\n字母\t寫在按鈕上",
        "Left / Right\tOne move back / on\nHome / End\tTo the start / the end\nUp / Down\tAnother variation of this move\n[ / ]\tThe game before / after\nPage Up / Page Down\tScroll the comment\nEnter or Space\tShow the frame, then place a stone in it\nEsc\tHide the frame, and step again\nA letter\tPress the button that shows it";

    // Opening, saving, copying and pasting
    OpenFile => "打开…", "開啟…", "Open…";
    SaveAs => "另存为…", "另存新檔…", "Save as…";
    CopyMoves => "复制棋谱", "複製棋譜", "Copy moves";
    PasteMoves => "粘贴棋谱", "貼上棋譜", "Paste moves";
    OpenTitle => "打开棋谱", "開啟棋譜", "Open a record";
    SaveTitle => "保存棋谱", "儲存棋譜", "Save the record";
    OpenButton => "打开", "開啟", "Open";
    SaveButton => "保存", "儲存", "Save";
    FolderUp => "上一级", "上一層", "Up";
    MyGames => "我的对局", "我的對局", "My games";
    HomeFolder => "主文件夹", "主資料夾", "Home";
    FileName => "文件名", "檔名", "Name";
    FileFormat => "格式", "格式", "Format";
    OpenHint =>
        "可以打开 SGF、PSQ、RenLib 和文字棋谱",
        "可以開啟 SGF、PSQ、RenLib 和文字棋譜",
        "Reads SGF, PSQ, RenLib and move lists";
    EmptyFolder => "这里还没有文件", "這裡還沒有檔案", "There are no files here yet";
    PleaseWait => "请稍等…", "請稍等…", "Working…";
    UntitledGame => "棋谱", "棋譜", "game";
    PastedMoves => "粘贴的棋谱", "貼上的棋譜", "Pasted moves";
    MovesCopied => "已复制到剪贴板。", "已複製到剪貼簿。", "The moves are on the clipboard.";
    FileSaved => "已保存", "已儲存", "Saved";
    SavedInPart =>
        "这种格式只保存第一局的主线。要保留全部内容，请存为 SGF。",
        "這種格式只儲存第一局的主線。要保留全部內容，請存為 SGF。",
        "This format keeps only the main line of the first game. To keep everything, save as SGF.";
    ReplaceFile => "替换", "取代", "Replace";
    AskReplace =>
        "这个文件已经存在。替换后，原来的内容会丢失。",
        "這個檔案已經存在。取代後，原來的內容會遺失。",
        "This file already exists. If you replace it, what it holds is lost.";
    NotOpened => "无法打开", "無法開啟", "Cannot open";
    NotSaved => "无法保存", "無法儲存", "Cannot save";
    NotPasted => "无法粘贴", "無法貼上", "Cannot paste";
    PasteHint =>
        "请先复制 SGF、PSQ 或 h8 i9 j10 这样的棋谱。",
        "請先複製 SGF、PSQ 或 h8 i9 j10 這樣的棋譜。",
        "First copy SGF, PSQ or moves such as h8 i9 j10.";
    TroubleMissing =>
        "没有这个文件或文件夹。",
        "沒有這個檔案或資料夾。",
        "There is no such file or folder.";
    TroubleDenied =>
        "没有权限，或者它是只读的。",
        "沒有權限，或者它是唯讀的。",
        "You lack permission, or it is read-only.";
    TroubleDiskFull => "磁盘已满。", "磁碟已滿。", "The disk is full.";
    TroubleTooLarge => "内容超过了 {0} MiB。", "內容超過了 {0} MiB。", "It is larger than {0} MiB.";
    TroubleNotAFile => "这不是一般的文件。", "這不是一般的檔案。", "It is not an ordinary file.";
    TroubleNoText => "剪贴板里没有文字。", "剪貼簿裡沒有文字。", "The clipboard holds no text.";
    TroubleNoMoves => "还没有落子。", "還沒有落子。", "No stone has been played yet.";
    TroubleNeedsSgf =>
        "这种格式存不下摆放的棋子或不按顺序的着法，请存为 SGF。",
        "這種格式存不下擺放的棋子或不按順序的著法，請存為 SGF。",
        "This format cannot hold setup stones, passes or moves out of turn. Save as SGF.";
    TroubleNotARecord => "读不出棋谱：{0}", "讀不出棋譜：{0}", "No game could be read: {0}";
    TroubleOther => "系统提示：{0}", "系統提示：{0}", "The system says: {0}";

    // The web version
    WebVersion => "网页版", "網頁版", "Web version";
    WebVersionOpens =>
        "网页版会在浏览器里打开。如果没有打开，请用浏览器打开这个文件：",
        "網頁版會在瀏覽器裡開啟。如果沒有開啟，請用瀏覽器開啟這個檔案：",
        "The web version opens in your browser. If it does not, open this file in one:";
    WebVersionMissing =>
        "网页版是一个文件，叫 happy-gomoku.html，这里还没有安装。\n每个安装包里都有它，也可以在源代码里运行 tools/build-web 生成。请把它放在本程序旁边。",
        "網頁版是一個檔案，叫 happy-gomoku.html，這裡還沒有安裝。\n每個安裝包裡都有它，也可以在原始碼裡執行 tools/build-web 產生。請把它放在本程式旁邊。",
        "The web version is one file, happy-gomoku.html, and it is not installed here.\nIt comes with each of the game's packages, and tools/build-web makes it from the source. Put it beside this program.";
    Licences => "许可证", "授權條款", "Licences";
    AskEndMatch =>
        "现在结束这场比赛吗？如果想下次接着下，关闭网页就可以。",
        "現在結束這場比賽嗎？如果想下次接著下，關閉網頁就可以。",
        "End the match now? To go on with it later, just close the page.";
    AskFormat =>
        "存为哪种格式？只有 SGF 能保留全部内容。",
        "存為哪種格式？只有 SGF 能保留全部內容。",
        "In which format? Only SGF keeps everything.";
    AsSgf => "SGF", "SGF", "SGF";
    AsPsq => "PSQ", "PSQ", "PSQ";
    AsText => "文字", "文字", "Move list";
    AsPicture => "图片", "圖片", "Picture";
    NoKeptGames =>
        "比赛结束后会保存在这里，现在还没有。",
        "比賽結束後會儲存在這裡，現在還沒有。",
        "Matches are kept here when they end. There is none yet.";
    NoStorage =>
        "浏览器不让这个网页保存，或者空间已满。可以继续下，但关闭网页后会丢失。要保留棋谱，请用“另存为”。",
        "瀏覽器不讓這個網頁儲存，或者空間已滿。可以繼續下，但關閉網頁後會遺失。要保留棋譜，請用「另存新檔」。",
        "The browser's storage is blocked or full. You can play on, but the match is lost when the page closes, unless you use Save as.";
    SecondTab =>
        "另一个网页也在下棋。这里的比赛从现在起另外保存，可以在“我的对局”里找到。",
        "另一個網頁也在下棋。這裡的比賽從現在起另外儲存，可以在「我的對局」裡找到。",
        "The game is being played in another tab too. From now on this tab's match is saved by itself, in My games.";
    TroubleClipboardRefused =>
        "浏览器不让网页读取剪贴板，请按 Ctrl+V。",
        "瀏覽器不讓網頁讀取剪貼簿，請按 Ctrl+V。",
        "The browser does not let the page read the clipboard. Press Ctrl+V instead.";

    // Saved files
    NoticeTitle => "请注意", "請注意", "Please note";
    FileIsDamaged =>
        "无法读取 {0}。原文件没有改动，已改名为 {1} 保留。",
        "無法讀取 {0}。原檔案沒有改動，已改名為 {1} 保留。",
        "{0} could not be read. It is kept, unchanged, as {1}.";
    FileIsNewer =>
        "{0} 来自更新的版本。原文件没有改动，已改名为 {1} 保留。",
        "{0} 來自更新的版本。原檔案沒有改動，已改名為 {1} 保留。",
        "{0} comes from a newer version. It is kept, unchanged, as {1}.";
    CannotSave =>
        "无法保存：磁盘可能已满，或者不能写入。可以继续下，但退出后未保存的内容会丢失。",
        "無法儲存：磁碟可能已滿，或者不能寫入。可以繼續下，但結束後未儲存的內容會遺失。",
        "The game cannot save: the disk may be full or read-only. You can play on, but what is not saved is lost when you leave.";
    SecondCopy =>
        "游戏已经在另一个窗口中运行。这个窗口另下一场，棋谱保存在 games 文件夹里。",
        "遊戲已經在另一個視窗中執行。這個視窗另下一場，棋譜儲存在 games 資料夾裡。",
        "The game is already open in another window. This one plays its own match, which is saved in the games folder.";
    BadSettings =>
        "settings.conf 里有 {0} 行看不懂，已跳过。其他设置不受影响。",
        "settings.conf 裡有 {0} 行看不懂，已跳過。其他設定不受影響。",
        "Lines of settings.conf that were not understood and were skipped: {0}. The other settings are in force.";
    QuotedLine => "第 {0} 行：{1}", "第 {0} 行：{1}", "Line {0}: {1}";
}
