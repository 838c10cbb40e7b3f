// The faults of `record/faults.rs`, in Simplified and Traditional Chinese.

macro_rules! faults_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Where
    AtLine => "第 {0} 行：{1}", "第 {0} 行：{1}";
    AtByte => "第 {0} 字节：{1}", "第 {0} 位元組：{1}";
    // Why a file is refused
    Empty => "内容是空的", "內容是空的";
    UnknownFormat => "其中没有能识别的棋谱", "其中沒有能辨識的棋譜";
    NotText =>
        "其中没有能识别的棋谱；如果是没有 BOM 的 UTF-16，请加上 --encoding utf-16le 或 utf-16be",
        "其中沒有能辨識的棋譜；如果是沒有 BOM 的 UTF-16，請加上 --encoding utf-16le 或 utf-16be";
    BadSize => "大小 {0} 不是 {1} 到 {2} 路的方形棋盘", "大小 {0} 不是 {1} 到 {2} 路的方形棋盤";
    TooManyBytes => "大小超过 {0} MiB", "大小超過 {0} MiB";
    TooManyGames => "超过 {0} 局", "超過 {0} 局";
    TooManyNodes => "超过 {0} 手", "超過 {0} 手";
    TooManyValues => "超过 {0} 个属性值", "超過 {0} 個屬性值";
    OutOfMemory => "内存不足，无法打开", "記憶體不足，無法開啟";
    Cancelled => "已取消读取", "已取消讀取";
    // Encodings
    DamagedUtf8 => "文件的 UTF-8 已损坏，有些字无法读出。", "檔案的 UTF-8 已損壞，有些字無法讀出。";
    DamagedUtf16 => "文件的 UTF-16 已损坏，有些字无法读出。", "檔案的 UTF-16 已損壞，有些字無法讀出。";
    DamagedText =>
        "文件不是完好的 UTF-8、GBK 或 Big5，有些字无法读出。",
        "檔案不是完好的 UTF-8、GBK 或 Big5，有些字無法讀出。";
    UnfitEncoding => "文件与编码不符，有些字无法读出。", "檔案與編碼不符，有些字無法讀出。";
    UnknownEncoding => "无法识别文件的编码，文字可能有误。", "無法辨識檔案的編碼，文字可能有誤。";
    // Any game
    MoreFaults => "还有更多问题。", "還有更多問題。";
    UnlistedFaults => "这一局也有问题，但文件的问题太多，不再列出。", "這一局也有問題，但檔案的問題太多，不再列出。";
    OffBoard => "第 {0} 手在 {1} 路棋盘之外，这个变化到此为止。", "第 {0} 手在 {1} 路棋盤之外，這個變化到此為止。";
    Occupied => "第 {0} 手下在已有棋子的 {1}，这个变化到此为止。", "第 {0} 手下在已有棋子的 {1}，這個變化到此為止。";
    BlackOutOfTurn => "第 {0} 手是黑棋，但还没轮到黑方。", "第 {0} 手是黑棋，但還沒輪到黑方。";
    WhiteOutOfTurn => "第 {0} 手是白棋，但还没轮到白方。", "第 {0} 手是白棋，但還沒輪到白方。";
    UnknownRule => "无法识别规则 {0}，按无禁手读取。", "無法辨識規則 {0}，按無禁手讀取。";
    // SGF
    OutsideGame => "{0} 不在任何一局之中，已跳过。", "{0} 不在任何一局之中，已略過。";
    NodeAfterVariation => "变化之后的一手被当作另一个变化。", "變化之後的一手被當作另一個變化。";
    NamelessValue => "值 {0} 没有属性名，已跳过。", "值 {0} 沒有屬性名，已略過。";
    Stray => "多余的 {0} 已跳过。", "多餘的 {0} 已略過。";
    UnfinishedGame => "文件在一局的中途结束。", "檔案在一局的中途結束。";
    BadPlayer => "下棋的一方 {0} 不是黑方或白方。", "下棋的一方 {0} 不是黑方或白方。";
    BadSetupStone => "摆放的棋子 {0} 不是一个点，已跳过。", "擺放的棋子 {0} 不是一個點，已略過。";
    TwoMoves => "同一节点中有两手棋，已按先后读取。", "同一節點中有兩手棋，已按先後讀取。";
    BadMove => "{0} 不是一个点，这个变化到此为止。", "{0} 不是一個點，這個變化到此為止。";
    SetupOffBoard => "摆在棋盘之外的棋子已跳过。", "擺在棋盤之外的棋子已略過。";
    // RenLib
    UnfinishedHeader => "RenLib 文件头不完整", "RenLib 檔頭不完整";
    UnknownVersion => "无法识别 RenLib 版本 {0}", "無法辨識 RenLib 版本 {0}";
    UnfinishedTree => "文件在棋谱的中途结束。", "檔案在棋譜的中途結束。";
    AfterTree => "棋谱结束之后的内容已跳过。", "棋譜結束之後的內容已略過。";
} } }
