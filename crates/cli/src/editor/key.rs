//! Keys, with the differences between terminals taken out.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Plain(KeyCode),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    /// Alt, or a Mac's Option, with any key.
    Alt(KeyCode),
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

/// Returns the key that an event stands for.
///
/// A terminal sends Alt with a key exactly as it sends Esc followed at once by that key. It is always
/// taken for Alt. As Esc it would close the clue list, and what was typed next would land in the grid.
pub(super) fn key_of(event: KeyEvent) -> Key {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);

    // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
    if cfg!(windows) && has_ctrl && has_alt {
        return Key::Plain(event.code);
    }
    let key = if has_ctrl { with_ctrl(event.code) } else { Key::Plain(event.code) };
    match key {
        Key::Plain(code) if has_alt => Key::Alt(code),
        _ => key,
    }
}

fn with_ctrl(code: KeyCode) -> Key {
    match code {
        // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
        KeyCode::Char('h') => Key::Plain(KeyCode::Backspace),
        KeyCode::Char('j') => Key::Plain(KeyCode::Enter),
        KeyCode::Char(letter) => Key::Ctrl(letter.to_ascii_lowercase()),
        // Some systems move by a word with Ctrl, and others with Alt.
        KeyCode::Left | KeyCode::Right => Key::Alt(code),
        _ => Key::Plain(code),
    }
}

/// Reads the rest of an Alt key that has been mistaken for Esc. `following` are the events that came
/// in the same instant as the Esc. Returns the key, and how many of those events were part of it.
///
/// Some terminals send Alt-Left as an escape before the usual `ESC [ D`. crossterm takes the two
/// escapes for the Esc key, and then reports `[` and `D` as if they had been typed.
pub(super) fn alt_key_after_esc(
    following: impl Iterator<Item = KeyEvent>,
) -> Option<(KeyEvent, usize)> {
    let mut characters = following.map_while(|event| event.code.as_char());
    if !matches!(characters.next()?, '[' | 'O') {
        return None;
    }
    let (parameter_count, last) =
        characters.enumerate().find(|&(_, c)| !c.is_ascii_digit() && c != ';')?;
    let code = match last {
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        _ => KeyCode::Null,
    };
    Some((KeyEvent::new(code, KeyModifiers::ALT), parameter_count + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_with_an_arrow_moves_by_a_word_as_alt_does() {
        for modifier in [KeyModifiers::CONTROL, KeyModifiers::ALT] {
            assert_eq!(key_of(KeyEvent::new(KeyCode::Left, modifier)), Key::Alt(KeyCode::Left));
        }
    }
}
