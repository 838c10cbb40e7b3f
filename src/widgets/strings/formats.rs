// The faults of `record/import_faults.rs`, in Simplified and Traditional Chinese.

macro_rules! formats_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Move lists
    Title => "{0} 被当作标题，已跳过。", "{0} 被當作標題，已略過。";
    NotMove => "{0} 不是第 {1} 手", "{0} 不是第 {1} 手";
    NotMoveSoEnds => "{0} 不是第 {1} 手，棋局到此为止。", "{0} 不是第 {1} 手，棋局到此為止。";
    // Piskvork
    NotMoveOnBoard => "{0} 不是棋盘上的一手，棋局到此为止。", "{0} 不是棋盤上的一手，棋局到此為止。";
} } }
