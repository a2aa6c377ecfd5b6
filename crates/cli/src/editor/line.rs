//! One line of text with a caret.

use ratatui_crossterm::crossterm::event::KeyCode;

use super::keys::Key;

#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) text: String,
    /// In bytes, at the start of a character.
    pub(super) caret: usize,
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len() }
    }
}

impl Line {
    /// Several lines become one.
    pub(super) fn insert(&mut self, text: &str) {
        let text = text.trim_end_matches(['\r', '\n']).replace("\r\n", " ");
        let text = text.replace(char::is_control, " ");
        self.text.insert_str(self.caret, &text);
        self.caret += text.len();
    }

    pub(super) fn press(&mut self, key: Key) {
        let (before, after) = self.text.split_at(self.caret);
        let back = self.caret - core_xword::letters(before).last().map_or(0, str::len);
        let on = self.caret + core_xword::letters(after).next().map_or(0, str::len);
        let word = before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len();
        match key {
            Key::Plain(KeyCode::Char(letter)) => self.insert(&letter.to_string()),
            Key::Plain(KeyCode::Left) => self.caret = back,
            Key::Plain(KeyCode::Right) => self.caret = on,
            Key::Plain(KeyCode::Home) | Key::Ctrl('a') => self.caret = 0,
            Key::Plain(KeyCode::End) => self.caret = self.text.len(),
            Key::Plain(KeyCode::Backspace) => self.cut(back, self.caret),
            Key::Plain(KeyCode::Delete) => self.cut(self.caret, on),
            Key::Ctrl('w') => self.cut(word, self.caret),
            Key::Ctrl('u') => self.cut(0, self.caret),
            _ => {}
        }
    }

    fn cut(&mut self, from: usize, to: usize) {
        self.text.drain(from..to);
        self.caret = from;
    }
}
