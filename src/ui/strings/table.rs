strings! {
    // The main screen
    Title => "欢乐五子棋", "Happy Gomoku";
    Seal => "弈", "弈";
    Countdown => "倒计时: {0} 秒", "Time left: {0} s";
    CountdownUnlimited => "倒计时: 无限制", "Time left: no limit";
    ToMove => "下棋方:", "To move:";
    Black => "黑方", "Black";
    White => "白方", "White";
    Points => "{0} 积分", "{0} points";
    OnePoint => "{0} 积分", "{0} point";
    RoundNumber => "第 {0} 局", "Round {0}";
    RoundAndMove => "第 {0} 局 · 第 {1} 手", "Round {0} · move {1}";
    NewMatch => "开始游戏", "New match";
    HowToPlay => "游戏说明", "How to play";
    Settings => "游戏设置", "Settings";
    Resign => "认输", "Resign";
    Undo => "悔棋", "Undo";
    About => "关于", "About";
    Exit => "退出", "Exit";

    // Tips
    TipsTitle => "致胜小妙招", "Winning tip";
    TipOpenThree => "对方连成两头都空的三子，就要立刻挡住，再晚一手便来不及了。", "Three in a row with both ends open must be blocked now. Next move is too late.";
    TipCentre => "开局尽量靠近中央，那里四面八方都有连线的余地。", "Start near the centre, where a line has room to grow in every direction.";
    TipFourThree => "一子落下，同时做出冲四和活三，对方就顾不过来了。", "Make a four and an open three with one stone. Only one of them can be stopped.";
    TipDiagonals => "斜线最容易看漏。落子之前，把两条斜线都看一遍。", "Diagonals are the easiest lines to miss. Check both before you move.";
    TipSaveFours => "冲四不要急着走，留到能接连取胜的时候再用。", "A four forces a reply only once. Keep it until it leads somewhere.";
    TipUsefulBlock => "防守时挑一挑：哪一头挡完，自己的棋也连得上？", "When you must block, pick the end that also helps your own stones.";
    TipGaps => "中间隔一格的三子同样危险，补上空位就是四连。", "A three with a gap is just as dangerous: filling the gap makes four.";
    TipTwos => "先多做几个活二，它们交叉的地方就是胜机。", "Build several open twos first. Wins are found where they cross.";
    TipLookFirst => "进攻之前先问一句：对方刚才那一手想做什么？", "Before you attack, ask what your opponent's last stone is planning.";
    TipEdge => "把对方往边上赶，贴着边的棋很难连成五子。", "Drive your opponent toward the edge, where lines run out of room.";

    // Buttons of dialogs
    Ok => "确定", "OK";
    Cancel => "取消", "Cancel";
    Close => "关闭", "Close";
    NextRound => "下一局", "Next round";
    PlayOn => "继续本场", "Play on";

    // Questions
    AskNewMatch => "要重新开始一场比赛吗？棋盘、积分、用时和悔棋次数都会清零。", "Start a new match? The board, points, clocks and undos are all reset.";
    AskResign => "{0}要认输吗？{1}将得到 2 积分。", "Does {0} give up this round? {1} gets 2 points.";
    AskExit => "要结束比赛并退出吗？", "End the match and leave the game?";
    LimitsChanged => "时限已更改", "Limits changed";
    AskMatchWithLimits => "要按新时限重新开始一场比赛吗？\n如果继续本场，放宽的时限立即生效，收紧的时限从下一局起生效。", "Start a new match with these limits?\nIf you play on, a looser limit applies at once and a tighter one from the next round.";

    // Results
    Wins => "{0}获胜！", "{0} wins!";
    WonByFive => "五子连珠，得 2 积分。", "Five in a row, for 2 points.";
    WonByResignation => "{0}认输，{1}得 2 积分。", "{0} resigned. {1} gets 2 points.";
    Draw => "和棋", "A draw";
    BoardFull => "棋盘已满，双方都不得分。", "The board is full. Nobody scores.";
    TimeIsUp => "超时", "Time is up";
    MoveTimeout => "{0}这一手超时，扣 1 积分。仍由{0}落子。", "{0} took too long and loses 1 point. It is still {0}'s move.";
    TotalTimeout => "{0}的总时间已用完，{1}得 2 积分。", "{0} has run out of time. {1} gets 2 points.";
    MatchOver => "比赛结束", "The match is over";
    MatchWon => "{0}以 {1} 比 {2} 赢得本场比赛！", "{0} wins the match, {1} to {2}!";
    MatchTied => "双方各得 {0} 积分，握手言和。", "The match is tied at {0} each.";

    // Undo
    UndoUsed => "{0}悔了一步棋，本局不能再悔了。请{0}重新落子。", "{0} took a stone back and moves again. That was {0}'s one undo for this round.";
    UndoUsedUp => "{0}本局的悔棋机会已经用过了。", "{0} has already used this round's undo.";
    UndoNoStone => "棋盘上还没有棋子，无棋可悔。", "There is no stone to take back yet.";

    // Settings
    MoveLimit => "每手限时（秒）", "Seconds a move";
    TotalLimit => "每方总时间（秒）", "Seconds in total";
    LimitsHint => "填 0 或留空表示不限时。", "0 or an empty field means no limit.";
    BadSeconds => "请填 0 到 86400 的整数", "Use a whole number, 0 to 86400";

    // Help
    HelpFreestyle => "黑方先行，双方轮流在交叉点上落子。横、竖、斜任一方向先连成五子或更多的一方赢得本局。", "Black starts, then you take turns to place a stone on a crossing. Five or more in a row, in any direction, wins the round.";
    HelpPoints => "赢一局得 2 积分，认输则对方得 2 积分，棋盘下满为和棋。比赛结束时积分多的一方获胜。", "A win is worth 2 points, and so is your opponent's resignation. A full board is a draw. Whoever has more points at the end wins the match.";
    HelpMoveLimit => "每手限时 {0} 秒，超时扣 1 积分，仍由原来一方落子。", "Each move may take {0} s. Going over costs 1 point, and it is still your move.";
    HelpTotalLimit => "每方全场共有 {0}，用完则对方得 2 积分，比赛结束。", "Each player has {0} for the whole match. When it runs out, the opponent gets 2 points and the match ends.";
    HelpNoLimits => "现在不限时，可以慢慢想。", "There is no time limit, so think as long as you like.";
    HelpUndoOnce => "每人每局可以悔棋一次。", "Each player may undo once a round.";
    AboutVersion => "版本 {0}，发布于 {1}", "Version {0}, released {1}";
    AboutOrigin => "界面布局沿用 2021 年的一个 Java 课程设计。", "The layout follows a 2021 Java course project.";
    AboutLicences => "程序、图画和声音采用 MIT 许可证。字体是霞鹜文楷的改名子集，采用 SIL 开放字体许可证 1.1。", "The program, pictures and sounds are under the MIT licence. The font is a renamed subset of LXGW WenKai, under the SIL Open Font License 1.1.";
}
