// Words about files and the clipboard.

macro_rules! files_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Opening, saving, copying and pasting
    OpenFile => "打开…", "開啟…", "Open…";
    SaveAs => "另存为…", "另存新檔…", "Save as…";
    SaveGame => "只保存本局…", "只儲存本局…", "Save this game…";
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
        "可以打开 SGF、RenLib、RIF、PSQ 等棋谱",
        "可以開啟 SGF、RenLib、RIF、PSQ 等棋譜",
        "Reads SGF, RenLib, RIF, PSQ and more";
    Opening => "正在打开…", "正在開啟…", "Opening…";
    ChooseEncoding => "文字编码…", "文字編碼…", "Text encoding…";
    EncodingTitle => "文字编码", "文字編碼", "Text encoding";
    AskEncoding =>
        "如果名字或注解是乱码，请选择写这个文件时用的编码。",
        "如果名字或註解是亂碼，請選擇寫這個檔案時用的編碼。",
        "If names or comments look wrong, choose how the file was written.";
    GuessedEncoding => "编码猜为 {0}", "編碼猜為 {0}", "Text guessed as {0}";
    InUtf8 => "UTF-8", "UTF-8", "UTF-8";
    InGbk => "简体 GBK", "簡體 GBK", "GBK";
    InBig5 => "繁体 Big5", "繁體 Big5", "Big5";
    InShiftJis => "日文", "日文", "Japanese";
    InEucKr => "韩文", "韓文", "Korean";
    InCentralEuropean => "中欧", "中歐", "C. Europe";
    InCyrillic => "俄文", "俄文", "Cyrillic";
    InWestern => "西欧", "西歐", "Western";
    EmptyFolder => "这里还没有文件", "這裡還沒有檔案", "There are no files here yet";
    PleaseWait => "请稍等…", "請稍等…", "Working…";
    UntitledGame => "棋谱", "棋譜", "game";
    PastedMoves => "粘贴的棋谱", "貼上的棋譜", "Pasted moves";
    MovesCopied => "已复制到剪贴板。", "已複製到剪貼簿。", "The moves are on the clipboard.";
    FileSaved => "已保存", "已儲存", "Saved";
    SavedInPart =>
        "这种格式无法保存：{0}。要保留全部内容，请存为 SGF。",
        "這種格式無法儲存：{0}。要保留全部內容，請存為 SGF。",
        "This format leaves out {0}. To keep everything, save as SGF.";
    // In the order of `Loss`, with a star between them.
    LossNames =>
        "其他棋局*分开的各局（已合并成一局）*变化*注解*文字标记*标记*标记的形状、空点上的标记*着法的评价*交换和打点*对局信息*棋盘大小*规则",
        "其他棋局*分開的各局（已合併成一局）*變化*註解*文字標記*標記*標記的形狀、空點上的標記*著法的評價*交換和打點*對局資訊*棋盤大小*規則",
        "the other games*the division into games (they are merged)*variations*comments*labels*marks*marks' shapes and marks on no move*judgements*swaps and offers*the game's details*the board's size*the rule";
    LossSeparator => "、", "、", ", ";
    AskReplaceChanged =>
        "这个文件打开后被改动过。替换后，那些改动会丢失。",
        "這個檔案開啟後被改動過。取代後，那些改動會遺失。",
        "This file has changed since you opened it. If you replace it, those changes are lost.";
    ReplaceFile => "替换", "取代", "Replace";
    AskReplace =>
        "这个文件已经存在。替换后，原来的内容会丢失。",
        "這個檔案已經存在。取代後，原來的內容會遺失。",
        "This file already exists. If you replace it, what it holds is lost.";
    NotOpened => "无法打开", "無法開啟", "Cannot open";
    NotSaved => "无法保存", "無法儲存", "Cannot save";
    NotPasted => "无法粘贴", "無法貼上", "Cannot paste";
    PasteHint =>
        "请先复制 SGF、棋局链接或 h8 i9 j10 这样的棋谱。",
        "請先複製 SGF、棋局連結或 h8 i9 j10 這樣的棋譜。",
        "First copy SGF, a game's link or moves such as h8 i9 j10.";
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
    TroubleNeedsLibrarySize =>
        "RenLib 只能存 15 路的棋局，请存为 SGF。",
        "RenLib 只能存 15 路的棋局，請存為 SGF。",
        "RenLib holds only boards of 15 lines. Save as SGF.";
    TroubleNotARecord => "读不出棋谱：{0}", "讀不出棋譜：{0}", "No game could be read: {0}";
    TroubleOther => "系统提示：{0}", "系統提示：{0}", "The system says: {0}";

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
} } }
