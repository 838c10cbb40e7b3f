// Hands every row to a macro named `strings`: the game's, which names them, or the build script's,
// which packs their words.

include!("common.rs");
include!("play.rs");
include!("tournament.rs");
include!("card.rs");
include!("terms.rs");
include!("coach.rs");
include!("lessons.rs");
include!("progress.rs");
include!("puzzles.rs");
include!("study.rs");
include!("solving.rs");
include!("editing.rs");
include!("writing.rs");
include!("marking.rs");
include!("steps.rs");
include!("tree.rs");
include!("collection.rs");
include!("explorer.rs");
include!("handout.rs");
include!("files.rs");
include!("page.rs");

// Each adds its rows and calls the next, so that all end in one table.
common_rows!(
    play_rows tournament_rows card_rows terms_rows coach_rows lessons_rows progress_rows puzzles_rows study_rows
    editing_rows writing_rows marking_rows steps_rows tree_rows collection_rows explorer_rows handout_rows
    files_rows page_rows solving_rows strings
);
