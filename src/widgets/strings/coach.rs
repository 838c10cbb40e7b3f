// Words of the coach.

macro_rules! coach_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Coach => "教练", "教練", "Coach";
    ThreatMarks => "标出活三和四", "標出活三和四", "Mark threes and fours";
    TipThreatMarks =>
        "橙色标出两头都空的三子，红色标出四子。是对方的，就要马上挡住！",
        "橙色標出兩頭都空的三子，紅色標出四子。是對方的，就要馬上擋住！",
        "Orange marks a three with open ends, and red a four. If it is not yours, block it!";
    NobodyReplies =>
        "这是双人对局。想和电脑下，或者不计时，请选“开始游戏”。",
        "這是雙人對局。想和電腦下，或者不計時，請選「開始遊戲」。",
        "This game is for two people. For the computer, or for no clock, choose New match.";
    TakeBack => "收回这一手", "收回這一手", "Take it back";

    // Who made a mistake, and when. One of the reasons follows.
    AtMove => "第 {0} 手，{1}", "第 {0} 手，{1}", "At move {0}, {1}";
    AtMoveYou => "第 {0} 手，你", "第 {0} 手，你", "At move {0}, you";
    FiveMissed => "{0}本来可以连成五子。", "{0}本來可以連成五子。", "{0} could have made five.";
    FourNotBlocked => "{0}没有挡住对方的四。", "{0}沒有擋住對方的四。", "{0} did not block a four.";
    ThreeNotBlocked =>
        "{0}没有挡住对方的活三。",
        "{0}沒有擋住對方的活三。",
        "{0} did not block an open three.";
    OpenFourMissed =>
        "{0}本来可以做成活四取胜。",
        "{0}本來可以做成活四取勝。",
        "{0} could have won with an open four.";
    ForcedWinMissed =>
        "{0}错过了 {1} 步的必胜。",
        "{0}錯過了 {1} 步的必勝。",
        "{0} missed a forced win in {1} moves.";
    WrongBlock =>
        "{0}挡活三挡错了位置。",
        "{0}擋活三擋錯了位置。",
        "{0} blocked the three in the wrong place.";
    DoubleThreatAllowed =>
        "{0}让对方能一子做出两个威胁。",
        "{0}讓對方能一子做出兩個威脅。",
        "{0} allowed two threats at once.";
    ForbiddenTrapAllowed =>
        "{0}让白方能利用禁手取胜。",
        "{0}讓白方能利用禁手取勝。",
        "{0} let White win by a forbidden point.";
    ForcedWinAllowed =>
        "{0}让对方有了 {1} 步的必胜。",
        "{0}讓對方有了 {1} 步的必勝。",
        "{0} allowed a forced win in {1} moves.";
    PositionWeakened =>
        "{0}可能下得不好（电脑的估计）。",
        "{0}可能下得不好（電腦的估計）。",
        "{0} probably went wrong (an estimate).";
    TroubleBegan => "不过，看来第 {0} 手起就不妙了。", "不過，看來第 {0} 手起就不妙了。", " Trouble seems to start at move {0}.";
    TryGreen => "下次试试绿点。", "下次試試綠點。", " Try green next time.";
    SeeNumbers => "请看棋盘上的数字。", "請看棋盤上的數字。", " The numbers show why.";

    // The review
    TurningPoint => "转折点 {0} / {1}", "轉折點 {0} / {1}", "Turning point {0} of {1}";
    LostTheGame => "这一手是败着。", "這一手是敗著。", " That lost the game.";
    WasLostAnyway =>
        "不过电脑认为这时已经输了，不怪这一手。",
        "不過電腦認為這時已經輸了，不怪這一手。",
        " But the computer thinks that the game was lost by then, so this move is not to blame.";
    BetterMove => "应该下在绿色的点{0}。", "應該下在綠色的點{0}。", "Green{0} was the place to play.";
    LongerMove => "下在绿色的点{0}能多撑几手。", "下在綠色的點{0}能多撐幾手。", "Green{0} holds out longer.";
    LikelyBetterMove =>
        "绿色的点{0}也许更好。",
        "綠色的點{0}也許更好。",
        "Green{0} was probably better.";
    NumbersWin => "数字是{0}取胜的次序。", "數字是{0}取勝的次序。", "The numbers show how {0} wins.";
    TurningPointsFound =>
        "这盘棋有 {0} 个转折点，就是形势图上的红点。",
        "這盤棋有 {0} 個轉折點，就是形勢圖上的紅點。",
        "The red dots on the graph are the game's turning points: {0} in all.";
    TryFromHere => "再试", "再試", "Retry";
    NextMistake => "下一处", "下一處", "Next error";
    FindBetterMove => "轮到{0}。找一手更好的棋吧。", "輪到{0}。找一手更好的棋吧。", "Find a better move for {0}.";
    RetryFound => "对了！可以接着下。", "對了！可以接著下。", "That is it! Play on if you like.";
    RetryBlocked => "挡住了！不过局面还是很难。", "擋住了！不過局面還是很難。", "Blocked! The game is still very hard, though.";
    RetryPassed =>
        "电脑粗看一下，没有发现问题。可以接着下。",
        "電腦粗看一下，沒有發現問題。可以接著下。",
        "At a quick look, the computer finds no fault in that. Play on.";

    // The first step of a hint
    IdeaMakeFive => "你现在就能连成五子！", "你現在就能連成五子！", "You can make five right now!";
    IdeaBlockFour => "对方有四，快挡住！", "對方有四，快擋住！", "There is a four to block!";
    IdeaTooLate => "已经挡不住了，可以悔棋再试。", "已經擋不住了，可以悔棋再試。", "It is too late to block. You could undo.";
    IdeaMakeOpenFour => "做一个两头都空的四。", "做一個兩頭都空的四。", "Make a four with both ends open.";
    IdeaMakeDoubleThreat => "用一子做出两个威胁。", "用一子做出兩個威脅。", "Make two threats with one stone.";
    IdeaMakeFour => "冲四，让对方不得不挡。", "衝四，讓對方不得不擋。", "Make a four, which must be blocked.";
    IdeaBlockThree => "挡住对方的活三。", "擋住對方的活三。", "Block the open three.";
    IdeaMakeThree => "做一个活三来进攻。", "做一個活三來進攻。", "Attack with an open three.";
    IdeaPreventDoubleThreat =>
        "抢先占住对方两条线的交点。",
        "搶先佔住對方兩條線的交點。",
        "Take the point where two enemy lines cross.";
    IdeaBuild => "先不急着进攻，找个好位置。", "先不急著進攻，找個好位置。", "No threat yet: find a good place near the stones.";
    ShowPoint => "下在哪里", "下在哪裡", "Show where";
} } }
