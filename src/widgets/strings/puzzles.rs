// Words of the puzzles.

macro_rules! puzzles_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Puzzles
    Puzzles => "解题", "解題", "Puzzles";
    PuzzleNumber => "第 {0} 题", "第 {0} 題", "Puzzle {0}";
    MotifChosen => "只练：{0}", "只練：{0}", "Practising: {0}";
    PuzzleDifficulty => "难度 {0} / {1}", "難度 {0} / {1}", "Difficulty {0}/{1}";
    PuzzlesSolved => "已解开 {0} / {1}", "已解開 {0} / {1}", "{0} of {1} solved";
    WinIn => "{0}先下，{1} 步胜", "{0}先下，{1} 步勝", "{0} to win in {1}";
    PlayAndDefend => "{0}来防守", "{0}來防守", "{0} to defend";
    TryAgain => "再试一次", "再試一次", "Try again";
    ShowSolution => "看解法", "看解法", "Show solution";
    PreviousPuzzle => "上一题", "上一題", "Previous";
    NextPuzzle => "下一题", "下一題", "Next";
    ChooseMotif => "选题型", "選題型", "Themes";
    ProgressLegend =>
        "同类的题：绿色已解开，黄色要再练。",
        "同類的題：綠色已解開，黃色要再練。",
        "Green is solved. Orange is to try again.";
    AnyWinIsRight =>
        "只要能取胜，怎么下都算对，多用几步也行。",
        "只要能取勝，怎麼下都算對，多用幾步也行。",
        "Any move that still wins is right, even by a longer way.";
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
    FiveIsMade => "五子连珠，解开了！", "五子連珠，解開了！", "Five in a row. Solved!";
    FiveIsQuicker =>
        "这样也能赢，不过现在只要一步就能连成五子。再找找看！",
        "這樣也能贏，不過現在只要一步就能連成五子。再找找看！",
        "That still wins, but one stone can make five right now. Can you find it?";
    NotYetFive =>
        "还没有连成五子。横着、竖着、斜着都看一看，再试一次吧。",
        "還沒有連成五子。橫著、直著、斜著都看一看，再試一次吧。",
        "That is not five. Look across, down and along the slants, and try again.";
    DefenceHolds =>
        "守住了！电脑找不到{1}很快取胜的下法了。",
        "守住了！電腦找不到{1}很快取勝的下法了。",
        "Well defended! The computer finds no quick win for {1} now.";
    DefenceFails =>
        "这样守不住：{1}照着数字下，就连成了五子。再试一次吧。",
        "這樣守不住：{1}照著數字下，就連成了五子。再試一次吧。",
        "That does not hold: the numbers show how {1} makes five. Try again.";
    DefenceShown =>
        "要下在绿色的点上，下在别处都会输。再自己试一次吧。",
        "要下在綠色的點上，下在別處都會輸。再自己試一次吧。",
        "Play on a green point: every other move loses. Now try it yourself.";
    PuzzleComesBack =>
        "这道题过一会儿还会再来，一次做对就算解开。",
        "這道題過一會兒還會再來，一次做對就算解開。",
        "This one comes back later. Get it at the first try, and it counts.";

    // A coach's own
    SolveAsPuzzles => "当作题目来解", "當作題目來解", "Solve as puzzles";
    CoachPuzzles => "教练的题", "教練的題", "Coach's puzzles";
    PuzzleOf => "第 {0} / {1} 题", "第 {0} / {1} 題", "Puzzle {0}/{1}";
    SideToPlay => "{0}先下", "{0}先下", "{0} to play";
    ToStudy => "返回研究", "返回研究", "Back to study";
    CoachLegend =>
        "绿色已解开，黄色要再练。",
        "綠色已解開，黃色要再練。",
        "Green is solved. Orange is to try again.";
    FindBestMove => "找出最好的下法。", "找出最好的下法。", "Find the best move.";
    RightSoFar => "对了！接着下。", "對了！接著下。", "Right! Play on.";
    RecordedMistake => "这一手不好。再试一次吧。", "這一手不好。再試一次吧。", "That is a mistake. Try again.";
    NotTheAnswer =>
        "这不是答案，这样下电脑也算不出必胜。再试一次吧。",
        "這不是答案，這樣下電腦也算不出必勝。再試一次吧。",
        "That is not the answer, and the computer finds no forced win after it. Try again.";
    AnswerFound => "解开了！", "解開了！", "Solved!";
    AllSolved => "解开了！全部做完了。", "解開了！全部做完了。", "Solved, and so are all the others!";
    RecordedAnswerShown =>
        "棋子上的数字是答案的次序。再自己试一次吧。",
        "棋子上的數字是答案的次序。再自己試一次吧。",
        "The numbers show the answer. Now try it yourself.";
    NoRecordedAnswer =>
        "这不是一道题：棋谱里没有答案，电脑也找不到必胜。",
        "這不是一道題：棋譜裡沒有答案，電腦也找不到必勝。",
        "This is no puzzle: it has no recorded answer, and the computer finds no forced win.";
    UnplayablePuzzle =>
        "这不是一道题：棋局已经结束，或者用的是别的规则。",
        "這不是一道題：棋局已經結束，或者用的是別的規則。",
        "This is no puzzle: the game is over, or has a rule that we lack.";
    GamesWithoutPuzzle =>
        "有 {0} 局没有题目，已跳过。",
        "有 {0} 局沒有題目，已略過。",
        "Games skipped, as they set no puzzle: {0}.";
    NoPuzzles =>
        "这里还没有题目。\n摆出一个局面，再下出答案；或者把棋局中的局面加入习题纸。",
        "這裡還沒有題目。\n擺出一個局面，再下出答案；或者把棋局中的局面加入習題紙。",
        "There is no puzzle here yet.\nSet up a position and play its answer, or add a game's position to the worksheet.";

    // Merging games
    MergeGames => "合并棋局", "合併棋局", "Merge games";
    Merging => "正在合并…", "正在合併…", "Merging…";
    MergedName => "{0} 局的合并", "{0} 局的合併", "{0} games merged";
    GamesMerged =>
        "已把 {0} 局合并成新的一局，放在最后。原来的棋局没有改动。",
        "已把 {0} 局合併成新的一局，放在最後。原來的棋局沒有改動。",
        "{0} games are merged into a new one, at the end of the collection. The originals are unchanged.";
    GamesNotMerged =>
        "有 {0} 局没有合并：不是 {1} 路，或者有摆放的棋子。",
        "有 {0} 局沒有合併：不是 {1} 路，或者有擺放的棋子。",
        "Games left out, as they have setup stones or not {1} lines: {0}.";
    TooFewToMerge => "至少要有两局才能合并。", "至少要有兩局才能合併。", "It takes two games to merge.";
    TooLargeToMerge => "棋局太多，无法合并。", "棋局太多，無法合併。", "There is no room for the merged game.";

    // The themes of the book, and what to look for in each
    AllMotifs => "全部题型", "全部題型", "All themes";
    MotifFive => "连成五子", "連成五子", "Make five";
    MotifBlockFour => "挡住冲四", "擋住衝四", "Block a four";
    MotifOpenFour => "活四", "活四", "Open four";
    MotifStopThree => "挡住活三", "擋住活三", "Stop a three";
    MotifDoubleFour => "双四", "雙四", "Double four";
    MotifDoubleThree => "双活三", "雙活三", "Double three";
    MotifFourThree => "四三", "四三", "Four-three";
    MotifFours => "连续冲四", "連續衝四", "Win by fours";
    MotifThreats => "连续进攻", "連續進攻", "Win by threats";
    MotifOnlyDefence => "唯一防点", "唯一防點", "Only defence";
    MotifRenjuBlack => "避开禁手", "避開禁手", "Renju: Black";
    MotifRenjuWhite => "抓禁手", "抓禁手", "Renju: White";
    SeekFive =>
        "再下一子，让你的五颗棋子连成一线。",
        "再下一子，讓你的五顆棋子連成一線。",
        "Add one stone to get five of yours in a line.";
    SeekBlockFour =>
        "{1}再下一子就连成五子了，快挡住！",
        "{1}再下一子就連成五子了，快擋住！",
        "{1} needs just one more stone for five. Block it!";
    SeekOpenFour =>
        "连成两头都空着的四子，对方只能挡住一头。",
        "連成兩頭都空著的四子，對方只能擋住一頭。",
        "Make four in a row with both ends free. Only one end can be blocked.";
    SeekStopThree =>
        "{1}有一个活三，再不挡就要变成活四了。",
        "{1}有一個活三，再不擋就要變成活四了。",
        "{1} has an open three. Stop it before it becomes an open four.";
    SeekDoubleFour =>
        "一子同时做出两个四，对方只能挡住一个。",
        "一子同時做出兩個四，對方只能擋住一個。",
        "Make two fours with one stone. Only one can be blocked.";
    SeekDoubleThree =>
        "一子同时做出两个活三，对方只能挡住一个。",
        "一子同時做出兩個活三，對方只能擋住一個。",
        "Make two open threes with one stone. Only one can be stopped.";
    SeekFourThree =>
        "一子同时做出冲四和活三。",
        "一子同時做出衝四和活三。",
        "Make a four and an open three with one stone.";
    SeekFours =>
        "一步接一步地冲四，直到对方挡不住。",
        "一步接一步地衝四，直到對方擋不住。",
        "Make one four after another, until there is one too many to block.";
    SeekThreats =>
        "每一步都要让对方不得不防，活三和冲四都用得上。",
        "每一步都要讓對方不得不防，活三和衝四都用得上。",
        "Threaten to win with every move. Use threes as well as fours.";
    SeekOnlyDefence =>
        "{1}快要赢了，只有一个点能守住。",
        "{1}快要贏了，只有一個點能守住。",
        "{1} is about to win. Every move but one loses.";
    SeekRenjuBlack =>
        "连珠规则：打叉的点是禁手，黑方不能下。换一条路取胜吧。",
        "連珠規則：打叉的點是禁手，黑方不能下。換一條路取勝吧。",
        "Under renju rules Black may not play on a cross. Find another way to win.";
    SeekRenjuWhite =>
        "连珠规则：黑方不能下禁手（打叉的点）。做出一个只能在禁手点上挡的四。",
        "連珠規則：黑方不能下禁手（打叉的點）。做出一個只能在禁手點上擋的四。",
        "Under renju rules Black may not play on a cross. Lead up to a four whose only block is a cross.";
} } }
