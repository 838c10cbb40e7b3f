// Words of the lessons screen. The lessons' own are in `assets/lessons.txt`.

macro_rules! lessons_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    Lessons => "课程", "課程", "Lessons";
    LessonsLearnt => "已学会 {0} / {1} 课", "已學會 {0} / {1} 課", "{0} of {1} lessons learnt";
    BackToLesson => "返回", "返回", "Back";
    TaskNumber => "练习 {0} / {1}", "練習 {0} / {1}", "Task {0} of {1}";
    ShowAnswer => "看答案", "看答案", "Show me";
    NextTask => "继续", "繼續", "Next task";
    NextLesson => "下一课", "下一課", "Next lesson";
    KeepGoing => "好棋！接着下。", "好棋！接著下。", "Good move! Keep going.";
    AnswerShown => "下在绿色的点上试试。", "下在綠色的點上試試。", "Play on the green point.";
    NotQuite => "不是这里，再试一次。", "不是這裡，再試一次。", "Not there. Try again.";
    FourIsBlocked =>
        "{0}一子就挡住了这个四。再试一次。",
        "{0}一子就擋住了這個四。再試一次。",
        "{0} stops that four. Try again.";
    OpponentThenWins =>
        "看，这样{0}就赢了。再试一次。",
        "看，這樣{0}就贏了。再試一次。",
        "Look: then {0} wins. Try again.";
    WinsMoreSlowly =>
        "这样也能赢，不过还有更快的下法。",
        "這樣也能贏，不過還有更快的下法。",
        "That wins too, but there is a faster way.";
    LessonLearnt => "这一课学会了，真棒！", "這一課學會了，真棒！", "You have learnt this lesson. Well done!";
    LastLessonLearnt =>
        "最后一课也学会了！去解几道题，或者下一局吧。",
        "最後一課也學會了！去解幾道題，或者下一局吧。",
        "That was the last lesson! Now try the puzzles, or play a match.";
} } }
