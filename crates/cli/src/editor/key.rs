//! Keys, with the differences between terminals taken out.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Plain(KeyCode),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Plain(code)
    }
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Plain(KeyCode::Char(character))
    }
}

/// Returns the keys that an event stands for.
///
/// A terminal sends Alt with a key exactly as it sends Esc followed quickly by that key. The editor
/// has no use for Alt, so it takes such an event as two keys.
pub(super) fn keys_of(event: KeyEvent) -> Vec<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);

    // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
    if cfg!(windows) && has_ctrl && has_alt {
        return vec![Key::Plain(event.code)];
    }

    let key = if has_ctrl { with_ctrl(event.code) } else { Key::Plain(event.code) };
    if has_alt { vec![Key::Plain(KeyCode::Esc), key] } else { vec![key] }
}

fn with_ctrl(code: KeyCode) -> Key {
    match code {
        // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
        KeyCode::Char('h') => Key::Plain(KeyCode::Backspace),
        KeyCode::Char('j') => Key::Plain(KeyCode::Enter),
        KeyCode::Char(letter) => Key::Ctrl(letter.to_ascii_lowercase()),
        _ => Key::Plain(code),
    }
}
