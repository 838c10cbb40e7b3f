//! What the shell remembers of a touch.

#[derive(Default)]
pub struct Finger {
    /// Whether the last press was a finger's.
    pub is_the_pointer: bool,
    /// Where it came down, until it lifts.
    pub down: Option<(i32, i32)>,
    /// Whether it carries the aim with it.
    pub is_aiming: bool,
    /// Whether the player has placed a stone with a second tap.
    pub knows_to_tap_twice: bool,
}
