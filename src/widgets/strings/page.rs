// Words of the web version.

macro_rules! page_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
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
    AsLibrary => "LIB", "LIB", "LIB";
    AsPsq => "PSQ", "PSQ", "PSQ";
    AsText => "文字", "文字", "Move list";
    AsPicture => "PNG 图片", "PNG 圖片", "PNG picture";
    AsSvg => "SVG 图片", "SVG 圖片", "SVG picture";
    NoKeptGames =>
        "整场比赛结束后，各局才会保存在这里。正在下的比赛请用“研究棋谱”查看。",
        "整場比賽結束後，各局才會儲存在這裡。正在下的比賽請用「研究棋譜」查看。",
        "Rounds appear here once their whole match has ended. Study shows those of the running match.";
    NoStorage =>
        "浏览器不让这个网页保存，或者空间已满。可以继续下，但关闭网页后会丢失。要保留，请用“另存为”或“全部导出”。",
        "瀏覽器不讓這個網頁儲存，或者空間已滿。可以繼續下，但關閉網頁後會遺失。要保留，請用「另存新檔」或「全部匯出」。",
        "The browser's storage is blocked or full. You can go on, but that is lost when the page closes, unless you use Save as or Export all.";
    SecondTab =>
        "另一个网页也在下棋。这里的比赛从现在起另外保存，可以在“我的对局”里找到。",
        "另一個網頁也在下棋。這裡的比賽從現在起另外儲存，可以在「我的對局」裡找到。",
        "The game is being played in another tab too. From now on this tab's match is saved by itself, in My games.";
    TroubleClipboardRefused =>
        "浏览器不让网页读取剪贴板。请在浏览器里允许，或者用键盘粘贴。",
        "瀏覽器不讓網頁讀取剪貼簿。請在瀏覽器裡允許，或者用鍵盤貼上。",
        "The browser does not let the page read the clipboard. Allow it there, or paste with a keyboard.";
    Downloading => "下载", "下載", "Download";
    AskDownloaded =>
        "浏览器存好这个文件了吗？在你确认之前，改动仍然留在这里。",
        "瀏覽器存好這個檔案了嗎？在你確認之前，變更仍然留在這裡。",
        "Has the browser saved this file? Until you say so, the changes stay here too.";
    ItIsSaved => "存好了", "存好了", "It is saved";
    NotYet => "还没有", "還沒有", "Not yet";
    ExportAll => "全部导出…", "全部匯出…", "Export all…";
    ImportAll => "全部导入…", "全部匯入…", "Import all…";
    Imported => "已导入", "已匯入", "Imported";
    ImportedMatch => "正在进行的比赛", "正在進行的比賽", "The running match";
    ImportedGames => "比赛：{0} 场，在“我的对局”里", "比賽：{0} 場，在「我的對局」裡", "Matches, in My games: {0}";
    ImportedStudies =>
        "未保存的研究：{0} 份。每个网页一次打开一份。",
        "未儲存的研究：{0} 份。每個網頁一次開啟一份。",
        "Unsaved studies: {0}. Each tab opens one at a time.";
    ImportedPuzzles => "已解开的题：{0} 道", "已解開的題：{0} 道", "Solved puzzles: {0}";
    ImportedSettings => "设置", "設定", "The settings";
    NothingNew => "文件里的内容这里都已经有了。", "檔案裡的內容這裡都已經有了。", "All that the file holds was here already.";
    NotImported => "没有导入", "沒有匯入", "Nothing was imported";
    NotABackup =>
        "这个文件不是“全部导出”生成的。棋谱请用“打开”。",
        "這個檔案不是「全部匯出」產生的。棋譜請用「開啟」。",
        "This file was not made by Export all. For a game record, use Open.";
    BackupIsDamaged => "文件已损坏或不完整。", "檔案已損壞或不完整。", "The file is damaged or incomplete.";
    BackupIsNewer =>
        "这个文件来自更新的版本，请用那个版本导入。",
        "這個檔案來自更新的版本，請用那個版本匯入。",
        "The file is from a newer version. Import it in that one.";
    NoRoomToImport =>
        "浏览器不让这个网页保存，或者空间不够。",
        "瀏覽器不讓這個網頁儲存，或者空間不夠。",
        "The browser's storage is blocked, or has no room for it.";
} } }
