// Words of the move tree, and the openings' names.

macro_rules! tree_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    TabNotes => "注解", "註解", "Notes";
    TabTree => "棋谱树", "棋譜樹", "Tree";
    TabNextMoves => "下一手", "下一手", "Next moves";
    TabGames => "对局", "對局", "Games";
    NumberFromHere => "从下一手起编号", "從下一手起編號", "Number from here";
    // In the order of their codes.
    OpeningNames =>
        "寒星\n溪月\n疏星\n花月\n残月\n雨月\n金星\n松月\n丘月\n新月\n瑞星\n山月\n游星\n长星\n峡月\n恒星\n水月\n流星\n云月\n浦月\n岚月\n银月\n明星\n斜月\n名月\n彗星",
        "寒星\n溪月\n疏星\n花月\n殘月\n雨月\n金星\n松月\n丘月\n新月\n瑞星\n山月\n遊星\n長星\n峽月\n恆星\n水月\n流星\n雲月\n浦月\n嵐月\n銀月\n明星\n斜月\n名月\n彗星",
        "Kansei\nKeigetsu\nSosei\nKagetsu\nZangetsu\nUgetsu\nKinsei\nShogetsu\nKyugetsu\nShingetsu\nZuisei\nSangetsu\nYusei\nChosei\nKyougetsu\nKousei\nSuigetsu\nRyusei\nUngetsu\nHogetsu\nRangetsu\nGingetsu\nMyojo\nShagetsu\nMeigetsu\nSuisei";
} } }
