// Words of the card that starts a match.

macro_rules! card_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // The invitation
    NewHere => "第一次来玩？", "第一次來玩？", "New here?";
    InviteToPlay => "和电脑下", "和電腦下", "Play the computer";
    Learn => "学下棋", "學下棋", "Learn";

    // The card
    StartMatch => "开始", "開始", "Start";
    StartEndsMatch => "开始后，现在这场比赛就结束了。", "開始後，現在這場比賽就結束了。", "Starting ends the present match.";
    RowPreset => "玩法", "玩法", "Game";
    PresetOriginal => "原版", "原版", "Original";
    PresetRelaxed => "轻松", "輕鬆", "Relaxed";
    PresetClub => "棋社", "棋社", "Club";
    AboutOriginal => "两个人下，每手 20 秒", "兩個人下，每手 20 秒", "Two players, and 20 seconds a move";
    AboutRelaxed => "慢慢想，下错了可以重来", "慢慢想，下錯了可以重來", "Take your time, and take moves back";
    AboutClub => "开局公平，像正式比赛一样计时", "開局公平，像正式比賽一樣計時", "A fair opening and a real clock";
    AboutOwnChoice => "按你自己选的来下", "照你自己選的來下", "Your own choices";
    RowOpponent => "对手", "對手", "Against";
    Friend => "朋友", "朋友", "A friend";
    RowLevel => "级别", "級別", "Level";
    Suits1 => "适合第一次下棋的小朋友", "適合第一次下棋的小朋友", "For a child's very first games";
    Suits2 => "适合刚学会规则的人", "適合剛學會規則的人", "If you have just learnt the rules";
    Suits3 => "适合会挡活三的人", "適合會擋活三的人", "If you know to block an open three";
    Suits4 => "适合常和家人朋友下的人", "適合常和家人朋友下的人", "If you often play family and friends";
    Suits5 => "适合能想好几步的人", "適合能想好幾步的人", "If you think a few moves ahead";
    Suits6 => "适合棋社里的棋手", "適合棋社裡的棋手", "For club players";
    Suits7 => "适合参加比赛的棋手", "適合參加比賽的棋手", "For tournament players";
    Suits8 => "电脑全力以赴，很难赢它", "電腦全力以赴，很難贏它", "The computer's best: very hard to beat";
    RowSide => "你是", "你是", "You are";
    RowRule => "规则", "規則", "Rule";
    RowOpening => "开局", "開局", "Opening";
    RowClock => "计时", "計時", "Clock";
    SecondsAMove => "每手 {0} 秒", "每手 {0} 秒", "{0} s a move";
    MinutesEach => "每方 {0} 分钟", "每方 {0} 分鐘", "{0} minutes each";
    TimeEach => "每方 {0}", "每方 {0}", "{0} each";
    BothLimits => "{0} 秒 / {1}", "{0} 秒 / {1}", "{0} s / {1}";
    OnceARound => "每局一次", "每局一次", "Once a round";
    AnyNumber => "不限次数", "不限次數", "Unlimited";
    CoachOff => "不用", "不用", "Off";
    CoachOn => "请教练", "請教練", "On";
} } }
