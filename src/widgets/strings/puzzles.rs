// Words of the puzzles.

macro_rules! puzzles_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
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
} } }
