// A recorded game's swaps, declaration, offers and passes. The sentences follow one another.

macro_rules! steps_rows { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    StepSwapped => "第 {0} 手后交换。", "第 {0} 手後交換。", "Swapped after move {0}. ";
    StepSwappedOften => "第 {0} 手后都交换了。", "第 {0} 手後都交換了。", "Swapped after moves {0}. ";
    StepNeverSwapped => "开局没有交换。", "開局沒有交換。", "No swap in the opening. ";
    StepStayed => "第 {0} 手后没有交换。", "第 {0} 手後沒有交換。", "No swap after move {0}. ";
    StepTwoMore => "乙方选择再下两子。", "乙方選擇再下兩子。", "Player 2 chose two more stones. ";
    StepDeclared => "声明 {0} 个打点。", "聲明 {0} 個打點。", "Fifth moves declared: {0}. ";
    StepOffers => "打点：{0}。", "打點：{0}。", "Fifth moves offered: {0}. ";
    StepPicked => "白方选了 {0}。", "白方選了 {0}。", "White picked {0}. ";
    StepSwapsAsWritten => "交换记作“{0}”。", "交換記作「{0}」。", "Swaps are noted as “{0}”. ";
    StepOffersAsWritten => "打点记作“{0}”。", "打點記作「{0}」。", "Offers are noted as “{0}”. ";
    StepPassed => "{0}停一手。", "{0}停一手。", "{0} passed. ";
    StepDrawAgreed => "双方同意和棋。", "雙方同意和棋。", "A draw was agreed. ";
} } }
