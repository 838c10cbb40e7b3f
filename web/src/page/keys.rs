//! The browser's names for keys.

use happy_gomoku::unstable::seam::{Key, Modifiers};

/// `name` is what the key means in the player's layout, and `code` where it lies.
pub fn key(name: &str, code: &str, modifiers: Modifiers) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => match name.parse::<char>() {
            Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
            Ok(typed) if !modifiers.ctrl && !modifiers.alt => Key::Char(typed),
            Ok('s' | 'S') => Key::Char('s'),
            Ok('z' | 'Z') => Key::Char('z'),
            // With Shift the others open the browser's own tools.
            Ok(_) if modifiers.shift => return None,
            Ok(typed) if typed.is_ascii() => Key::Char(typed.to_ascii_lowercase()),
            // Other alphabets, and a Mac's Option key, type no Latin letter.
            Ok(_) => Key::Char(code.strip_prefix("Key")?.to_ascii_lowercase().parse().ok()?),
        },
    })
}
