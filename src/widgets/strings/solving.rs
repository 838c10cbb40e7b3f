// Words of the solver's card and its findings. In a finding, {0} is a side and {1} a kind of win.

macro_rules! solving_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Solver => "算杀防守", "算殺防守", "Solve for…";
    StartSolver => "开始计算", "開始計算", "Search";
    RowGoal => "寻找", "尋找", "Find";
    GoalWin => "胜法", "勝法", "A win";
    GoalShortest => "最短胜法", "最短勝法", "Shortest";
    GoalDefences => "防点", "防點", "Defences";
    AboutGoalWin => "找到一种就停", "找到一種就停", "The first win that is found";
    AboutGoalShortest => "步数最少的一种", "步數最少的一種", "The win with the fewest moves";
    AboutGoalDefences => "哪些点能防住对方", "哪些點能防住對方", "The moves that stop the opponent's win";
    RowWinBy => "手段", "手段", "Win by";
    ByFours => "连续冲四", "連續衝四", "Fours";
    ByThreats => "连续进攻", "連續進攻", "Threats";
    ByAnyMoves => "不限", "不限", "Any moves";
    AboutByFours => "VCF：每一步都是冲四", "VCF：每一步都是衝四", "VCF: every move is a four";
    AboutByThreats => "VCT：冲四、活三或做杀", "VCT：衝四、活三或做殺", "VCT: fours, threes and other threats";
    AboutByAnyMoves => "也可以走不叫杀的棋", "也可以走不叫殺的棋", "Quiet moves too";
    AWinByFours => "连续冲四胜", "連續衝四勝", "win by fours";
    AWinByThreats => "连续进攻胜", "連續進攻勝", "win by threats";
    AForcedWin => "必胜", "必勝", "forced win";
    ProvedBy => "{0}有{1}，共 {2} 步。", "{0}有{1}，共 {2} 步。", "{0} has a {1}, in {2}.";
    ProvedShortest =>
        "{0}有{1}，共 {2} 步，没有更短的。",
        "{0}有{1}，共 {2} 步，沒有更短的。",
        "{0} has a {1} in {2}, and none is shorter.";
    ShortestFound =>
        "{0}有{1}，共 {2} 步，也许还有更短的。",
        "{0}有{1}，共 {2} 步，也許還有更短的。",
        "{0} has a {1} in {2}. There may be a shorter one.";
    NotProvedBy =>
        "没有找到{0}的{1}，但这不表示没有。",
        "沒有找到{0}的{1}，但這不表示沒有。",
        "No {1} was found for {0}. There may still be one.";
    NoWinByFours =>
        "{0}没有{1}，每种冲法都试过了。",
        "{0}沒有{1}，每種衝法都試過了。",
        "{0} has no {1}. Every series of fours was tried.";
    SeekingDefences => "正在寻找防点…", "正在尋找防點…", "Looking for defences…";
    NoThreatFound =>
        "即使让{0}先走，也没有找到{1}。",
        "即使讓{0}先走，也沒有找到{1}。",
        "No {1} was found for {0}, even with a free move.";
    TheseDefend =>
        "{0}下一步有{1}。防点：{2}。走这些点后没再找到这种胜法，走别处都输。",
        "{0}下一步有{1}。防點：{2}。走這些點後沒再找到這種勝法，走別處都輸。",
        "{0} threatens a {1}. Defences: {2}. No such win was found after them, and every other move loses.";
    NothingDefends =>
        "{0}下一步有{1}，走哪里都防不住。",
        "{0}下一步有{1}，走哪裡都防不住。",
        "{0} threatens a {1}, and no move stops it.";
} } }
