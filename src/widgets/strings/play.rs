// Words of the match.

macro_rules! play_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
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

    // Questions
    AskResign =>
        "{0}要认输吗？{1}将得到 2 积分。",
        "{0}要認輸嗎？{1}將得到 2 積分。",
        "Does {0} give up this round? {1} gets 2 points.";
    AskExit =>
        "是结束这场比赛，还是先离开，下次接着下？",
        "是結束這場比賽，還是先離開，下次接著下？",
        "End the match now, or leave and go on with it later?";
    AskEndUnsaved =>
        "这场比赛无法保存，下次不能接着下。要现在结束吗？",
        "這場比賽無法儲存，下次不能接著下。要現在結束嗎？",
        "This match cannot be saved, so it will not be here next time. End it now?";
    LimitsChanged => "时限已更改", "時限已更改", "Limits changed";
    AskMatchWithLimits =>
        "要按新时限重新开始一场比赛吗？\n如果继续本场，放宽的时限立即生效，收紧的时限从下一局起生效。",
        "要按新時限重新開始一場比賽嗎？\n如果繼續本場，放寬的時限立即生效，收緊的時限從下一局起生效。",
        "Start a new match with these limits?\nIf you play on, a looser limit applies at once and a tighter one from the next round.";

    // Results
    TotalRunningOut => "总时间剩 {0} 秒", "總時間剩 {0} 秒", "Total left: {0} s";
    Wins => "{0}获胜！", "{0}獲勝！", "{0} wins!";
    WonByFive => "五子连珠，得 2 积分。", "五子連珠，得 2 積分。", "Five in a row, for 2 points.";
    WonByResignation =>
        "{0}认输，{1}得 2 积分。",
        "{0}認輸，{1}得 2 積分。",
        "{0} resigned. {1} gets 2 points.";
    AlreadyLost =>
        "{0}一开始就已经输了，没有哪一手是败着。",
        "{0}一開始就已經輸了，沒有哪一手是敗著。",
        "{0} was already lost at the start, so no move is to blame.";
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
} } }
