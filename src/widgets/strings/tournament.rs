// The tournament openings, on the match screen.

macro_rules! tournament_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Whose step it is, as which colour, and then one of the tasks
    StepOf => "轮到{0}（{1}）：{2}", "輪到{0}（{1}）：{2}", "{0} ({1}): {2}";
    LayOnCentre => "第 1 手下在天元。", "第 1 手下在天元。", "place the first stone on the centre.";
    LayWithin =>
        "{2}的第 {0} 手下在中央 {1}×{1} 之内。",
        "{2}的第 {0} 手下在中央 {1}×{1} 之內。",
        "place {2}'s stone {0} within the central {1}×{1}.";
    LayAnywhere => "第 {0} 手可以下在任意处。", "第 {0} 手可以下在任意處。", "place stone {0} anywhere.";
    MaySwap => "要交换吗？", "要交換嗎？", "swap colours?";
    MaySwapDeclared =>
        "打点数是 {0}，要交换吗？",
        "打點數是 {0}，要交換嗎？",
        "swap colours? Fifth moves to offer: {0}.";
    MaySwapOrOffer =>
        "要交换，还是给出十个打点？",
        "要交換，還是給出十個打點？",
        "swap, or offer ten fifth moves?";
    DeclareFifths =>
        "声明第 5 手的打点数：{0}",
        "聲明第 5 手的打點數：{0}",
        "declare the number of fifth moves: {0}";
    OfferFifth =>
        "给出第 5 手的打点，第 {0} 个，共 {1} 个。",
        "給出第 5 手的打點，第 {0} 個，共 {1} 個。",
        "offer a fifth move, {0} of {1}.";
    PickFifth =>
        "选一个打点，留作黑方的第 5 手。",
        "選一個打點，留作黑方的第 5 手。",
        "pick the offer that stays as Black's fifth move.";
    OpeningIsOver => "开局结束，请落子。", "開局結束，請落子。", "the opening is over, so play on.";

    // What has just happened
    HasSwapped => "{0}交换了。", "{0}交換了。", "{0} swapped. ";
    HasStayed => "{0}没有交换。", "{0}沒有交換。", "{0} did not swap. ";
    OpeningIsNamed => "{0}。", "{0}。", "{0}. ";

    SwapColours => "交换", "交換", "Swap";
    KeepColours => "不交换", "不交換", "Stay";
    OfferTen => "十打", "十打", "Offer ten";
    FewerFifths => "减少", "減少", "Fewer";
    MoreFifths => "增加", "增加", "More";
    Declare => "声明", "聲明", "Declare";

    // Refusals
    NotOnCentre =>
        "这种开局的第 1 手必须下在天元。",
        "這種開局的第 1 手必須下在天元。",
        "In this opening, the first stone must be on the centre.";
    OutsideArea =>
        "太远了：第 {0} 手必须下在中央 {1}×{1} 之内。",
        "太遠了：第 {0} 手必須下在中央 {1}×{1} 之內。",
        "Too far out: stone {0} must be within the central {1}×{1}.";
    AlreadyOffered =>
        "这里已经是打点了，请换一处。",
        "這裡已經是打點了，請換一處。",
        "That point is already offered. Choose another.";
    MirrorsOffer =>
        "这一点和打点 {0} 对称，算同一手，请换一处。",
        "這一點和打點 {0} 對稱，算同一手，請換一處。",
        "That is a mirror image of offer {0}, so it is the same move. Choose another.";
    NotOffered =>
        "第 5 手只能从标有字母的打点中选。",
        "第 5 手只能從標有字母的打點中選。",
        "The fifth move must be one of the lettered offers.";

    BothPassed =>
        "双方接连停一手，都不得分。",
        "雙方接連停一手，都不得分。",
        "Both players passed. Nobody scores.";
    DrawAgreed =>
        "双方同意和棋，都不得分。",
        "雙方同意和棋，都不得分。",
        "The draw is agreed. Nobody scores.";

    HelpSwap1 =>
        "开局由甲方下一子，乙方可以交换黑白。积分和用时跟人走，不跟颜色。",
        "開局由甲方下一子，乙方可以交換黑白。積分和用時跟人走，不跟顏色。",
        "Player 1 places one stone, and Player 2 may swap colours. Points and clocks stay with the player.";
    HelpRif =>
        "开局由甲方在中央摆三子，乙方可以交换。白方下第 4 手，黑方给出两个第 5 手的打点，由白方选一个留下。",
        "開局由甲方在中央擺三子，乙方可以交換。白方下第 4 手，黑方給出兩個第 5 手的打點，由白方選一個留下。",
        "Player 1 lays three stones in the centre, and Player 2 may swap. White plays the fourth, Black offers two fifth moves, and White picks one.";
    HelpYamaguchi =>
        "开局由甲方在中央摆三子并声明打点数，乙方可以交换。白方下第 4 手，黑方按数给出第 5 手的打点，由白方选一个留下。",
        "開局由甲方在中央擺三子並聲明打點數，乙方可以交換。白方下第 4 手，黑方按數給出第 5 手的打點，由白方選一個留下。",
        "Player 1 lays three stones in the centre and declares a number, and Player 2 may swap. White plays the fourth, Black offers that many fifth moves, and White picks one.";
    HelpSoosyrv8 =>
        "开局由甲方在中央摆三子，乙方可以交换。白方下第 4 手并声明 1 至 8 个打点，黑方可以交换。黑方按数给出第 5 手的打点，由白方选一个留下。",
        "開局由甲方在中央擺三子，乙方可以交換。白方下第 4 手並聲明 1 至 8 個打點，黑方可以交換。黑方按數給出第 5 手的打點，由白方選一個留下。",
        "Player 1 lays three stones in the centre, and Player 2 may swap. White plays the fourth and declares 1 to 8, and Black may swap. Black offers that many fifth moves, and White picks one.";
    HelpTaraguchi10 =>
        "前 5 手从天元起，每手的范围大一圈，每手之后对方都可以交换。第 4 手之后，黑方也可以不交换，给出十个第 5 手的打点，由白方选一个留下。",
        "前 5 手從天元起，每手的範圍大一圈，每手之後對方都可以交換。第 4 手之後，黑方也可以不交換，給出十個第 5 手的打點，由白方選一個留下。",
        "The first five stones start at the centre, each within a wider square, and after each the other player may swap. After the fourth, Black may instead offer ten fifth moves, of which White picks one.";
} } }
