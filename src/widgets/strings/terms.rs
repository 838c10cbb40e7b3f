// Choosing an opening, the increment, passing and offering a draw.

macro_rules! terms_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // The openings, and each in a line
    OpeningSwap1 => "一手交换", "一手交換", "Swap1";
    OpeningRif => "五手两打", "五手兩打", "RIF";
    OpeningYamaguchi => "五手 N 打", "五手 N 打", "Yamaguchi";
    OpeningSoosyrv8 => "索索夫-8", "索索夫-8", "Soosõrv-8";
    OpeningTaraguchi10 => "塔拉山口-10", "塔拉山口-10", "Taraguchi-10";
    MoreOpenings => "更多开局…", "更多開局…", "More openings…";
    AboutFree => "黑方先行，随意落子", "黑方先行，隨意落子", "Black starts, anywhere";
    AboutSwap => "一方摆三子，另一方选颜色", "一方擺三子，另一方選顏色", "One lays three stones, one takes a side";
    AboutSwap2 => "摆三子，对方选颜色或再摆两子", "擺三子，對方選顏色或再擺兩子", "Three stones, then a side or two more";
    AboutSwap1 => "第 1 手之后可以交换", "第 1 手之後可以交換", "One stone, then a swap if you like";
    AboutRif => "连珠：三手交换，两个打点", "連珠：三手交換，兩個打點", "Renju: a swap and two fifth moves";
    AboutYamaguchi => "连珠：山口规则，先声明打点数", "連珠：山口規則，先聲明打點數", "Renju: a swap and declared fifth moves";
    AboutSoosyrv8 => "连珠：两次交换，最多八打", "連珠：兩次交換，最多八打", "Renju: two swaps, up to 8 fifth moves";
    AboutTaraguchi10 => "连珠：每手可交换，或十打", "連珠：每手可交換，或十打", "Renju: five swaps, or ten fifth moves";
    PresetRenju => "连珠", "連珠", "Renju";
    AboutRenju => "连珠比赛：索索夫-8，每手加秒", "連珠比賽：索索夫-8，每手加秒", "Tournament renju, with Soosõrv-8";

    // An opening that does not suit
    NeedsRenju =>
        "这种开局只能用于连珠规则。",
        "這種開局只能用於連珠規則。",
        "This opening is played only under the renju rule.";
    NeedsCentre =>
        "这种开局从天元开始，棋盘要 9 路以上的单数路。",
        "這種開局從天元開始，棋盤要 9 路以上的單數路。",
        "This opening starts on the centre, so it needs an odd number of lines, 9 or more.";
    UseRenju => "改为连珠 15 路", "改為連珠 15 路", "Renju, 15 lines";
    OpeningLeftOut =>
        "{0}不适合现在的规则或棋盘，本场改为自由开局。",
        "{0}不適合現在的規則或棋盤，本場改為自由開局。",
        "{0} does not suit this rule or board, so the opening is free.";

    // The increment
    Increment => "每手加时（秒）", "每手加時（秒）", "Added each turn";
    MinutesAndIncrement => "{0} 分钟 + {1} 秒", "{0} 分鐘 + {1} 秒", "{0} min + {1} s";
    IncrementNeedsTotal =>
        "没有设总时间，所以每手加时不起作用。",
        "沒有設總時間，所以每手加時不起作用。",
        "There is no total time, so no seconds are added each turn.";
    HelpIncrement =>
        "每下完一手，自己的总时间加 {0} 秒。悔棋后重下的不再加。",
        "每下完一手，自己的總時間加 {0} 秒。悔棋後重下的不再加。",
        "Each turn adds {0} s to your total. One that you play again after Undo does not.";

    // Passing
    AskPass =>
        "这一手不落子吗？双方接连停一手就是和棋。",
        "這一手不落子嗎？雙方接連停一手就是和棋。",
        "Place no stone this turn? Two passes in a row are a draw.";
    AskSecondPass =>
        "{1}刚停了一手。{0}也停一手，本局就是和棋。",
        "{1}剛停了一手。{0}也停一手，本局就是和棋。",
        "{1} has just passed. If {0} passes too, the round is a draw.";
    HasPassed => "{1}停了一手，轮到{0}。", "{1}停了一手，輪到{0}。", "{1} passed. It is {0}'s move.";
    HelpPass =>
        "只有在连珠规则下，下满六子之后，才可以停一手。",
        "只有在連珠規則下，下滿六子之後，才可以停一手。",
        "You may pass only under the renju rule, once six stones are down.";
    HelpPassAndDraw =>
        "在“游戏”菜单里可以提和，连珠规则下还可以停一手。",
        "在「遊戲」選單裡可以提和，連珠規則下還可以停一手。",
        "In the Game menu you can offer a draw, and under renju pass.";

    // Offering a draw
    OfferDraw => "提和", "提和", "Offer draw";
    AskDraw => "{0}提和，{1}同意吗？", "{0}提和，{1}同意嗎？", "{0} offers a draw. Does {1} accept?";
    AskOfferDraw =>
        "要向电脑提和吗？它同意的话，双方都不得分。",
        "要向電腦提和嗎？它同意的話，雙方都不得分。",
        "Offer the computer a draw? If it accepts, nobody scores.";
    AcceptDraw => "同意", "同意", "Accept";
    DeclineDraw => "不同意", "不同意", "Decline";
    ComputerDeclines => "电脑不同意和棋，请继续。", "電腦不同意和棋，請繼續。", "The computer declines the draw. Play on.";
    ComputerAccepts =>
        "电脑同意和棋，双方都不得分。",
        "電腦同意和棋，雙方都不得分。",
        "The computer accepts. Nobody scores.";
} } }
