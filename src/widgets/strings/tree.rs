// Words of the move tree, and the openings' names.

macro_rules! tree_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    TabNotes => "注解", "註解", "Notes";
    TabTree => "棋谱树", "棋譜樹", "Tree";
    TabNextMoves => "下一手", "下一手", "Next moves";
    TabGames => "列表", "列表", "Games";
    NumberFromHere => "从此手起编号", "從此手起編號", "Number from here";
    ResetNumbers => "恢复原编号", "恢復原編號", "Reset numbers";

    // Openings
    Kansei => "寒星", "寒星", "Kansei";
    Keigetsu => "溪月", "溪月", "Keigetsu";
    Sosei => "疏星", "疏星", "Sosei";
    Kagetsu => "花月", "花月", "Kagetsu";
    Zangetsu => "残月", "殘月", "Zangetsu";
    Ugetsu => "雨月", "雨月", "Ugetsu";
    Kinsei => "金星", "金星", "Kinsei";
    Shogetsu => "松月", "松月", "Shogetsu";
    Kyugetsu => "丘月", "丘月", "Kyugetsu";
    Shingetsu => "新月", "新月", "Shingetsu";
    Zuisei => "瑞星", "瑞星", "Zuisei";
    Sangetsu => "山月", "山月", "Sangetsu";
    Yusei => "游星", "遊星", "Yusei";
    Chosei => "长星", "長星", "Chosei";
    Kyougetsu => "峡月", "峽月", "Kyougetsu";
    Kousei => "恒星", "恆星", "Kousei";
    Suigetsu => "水月", "水月", "Suigetsu";
    Ryusei => "流星", "流星", "Ryusei";
    Ungetsu => "云月", "雲月", "Ungetsu";
    Hogetsu => "浦月", "浦月", "Hogetsu";
    Rangetsu => "岚月", "嵐月", "Rangetsu";
    Gingetsu => "银月", "銀月", "Gingetsu";
    Myojo => "明星", "明星", "Myojo";
    Shagetsu => "斜月", "斜月", "Shagetsu";
    Meigetsu => "名月", "名月", "Meigetsu";
    Suisei => "彗星", "彗星", "Suisei";
} } }
