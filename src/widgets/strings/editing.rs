// Words for changing a study's moves and games.

macro_rules! editing_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    MenuEdit => "编辑", "編輯", "Edit";
    UndoEdit => "撤销", "復原", "Undo edit";
    RedoEdit => "重做", "重做", "Redo";
    MakeMainLine => "设为主线", "設為主線", "Make main line";
    VariationUp => "变化上移", "變化上移", "Move up";
    VariationDown => "变化下移", "變化下移", "Move down";
    CutBranch => "剪切分支", "剪下分支", "Cut branch";
    CopyBranch => "复制分支", "複製分支", "Copy branch";
    PasteBranch => "粘贴分支", "貼上分支", "Paste branch";
    TurnGame => "旋转 90 度", "旋轉 90 度", "Turn clockwise";
    MirrorGame => "左右翻转", "左右翻轉", "Mirror";
    AddGame => "添加空白一局", "加入空白一局", "Add empty game";
    AddFromFile => "从文件添加…", "從檔案加入…", "Add from file…";
    AddPasted => "从剪贴板添加", "從剪貼簿加入", "Add from clipboard";
    RemoveGame => "删除此局", "刪除此局", "Remove game";
    NewStudy => "新建棋谱…", "新增棋譜…", "New study…";
    NewStudyName => "新棋谱", "新棋譜", "New study";
    GameRemoved => "已删除，可以撤销。", "已刪除，可以復原。", "Removed. Undo brings it back.";
    StillSaving =>
        "正在保存，请稍后再改。",
        "正在儲存，請稍後再改。",
        "Still saving. Make that change again in a moment.";
    CopiedHere =>
        "已复制。分支太大，只能在这里粘贴。",
        "已複製。分支太大，只能在這裡貼上。",
        "Copied. It is too large for other programs.";
    NoBranch => "请先复制一个分支或一份棋谱。", "請先複製一個分支或一份棋譜。", "Copy a branch or some moves first.";
    MisfitSize =>
        "这个分支来自 {0} 路棋盘，不能接在这里。",
        "這個分支來自 {0} 路棋盤，不能接在這裡。",
        "The branch is from a board of {0} lines, so it cannot go here.";
    MisfitSetup =>
        "这份棋谱从另一个局面开始，不能接在这里。",
        "這份棋譜從另一個局面開始，不能接在這裡。",
        "Those moves start from another position, so they cannot go here.";
    MisfitTurn =>
        "这个分支由{0}先下，现在却不是轮到{0}。",
        "這個分支由{0}先下，現在卻不是輪到{0}。",
        "The branch begins with a move of {0}, and it is not {0}'s turn.";
    MisfitOccupied =>
        "这个分支要下在 {0}，那里已经有棋子了。",
        "這個分支要下在 {0}，那裡已經有棋子了。",
        "The branch has a move at {0}, where there is a stone already.";
    MisfitOver => "这一局已经结束，不能再接着下。", "這一局已經結束，不能再接著下。", "The game is over here, so no move can follow.";
    BranchIsThere => "这一局里已经有这些着法了。", "這一局裡已經有這些著法了。", "The game has all of these moves already.";
    NoRoomInStudy => "一份棋谱放不下这么多。", "一份棋譜放不下這麼多。", "That is more than one study can hold.";
} } }
