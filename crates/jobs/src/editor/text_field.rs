//! One line of editable text, with a caret.

use std::ops::Range;

/// A change to a line of text or to its caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    /// Inserts text at the caret. Line breaks and other control characters become spaces.
    Insert(String),
    /// Replaces the whole line.
    Replace(String),
    /// Inserts the tag that starts italics, or the one that ends them if they have been started.
    ToggleItalics,
    /// Moves the caret back by one letter.
    MoveBackward,
    /// Moves the caret on by one letter.
    MoveForward,
    /// Moves the caret to the start of the word before it.
    MoveWordBackward,
    /// Moves the caret to the end of the word after it.
    MoveWordForward,
    /// Moves the caret to the start of the line.
    MoveToStart,
    /// Moves the caret to the end of the line.
    MoveToEnd,
    /// Deletes the letter before the caret.
    DeleteBackward,
    /// Deletes the letter after the caret.
    DeleteForward,
    /// Deletes the word before the caret.
    DeleteWord,
    /// Deletes everything before the caret.
    DeleteToStart,
}

/// A line of text and the caret in it.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    text: String,
    /// A byte offset, which is always at the boundary of a character.
    caret: usize,
}

impl TextField {
    /// Makes a field with the caret at the end of `text`.
    pub(super) fn new(text: &str) -> Self {
        Self::with_caret(text, text.len())
    }

    /// Makes a field with the caret at a byte offset, or at the boundary just before it.
    pub(super) fn with_caret(text: &str, caret: usize) -> Self {
        Self { text: text.to_owned(), caret: text.floor_char_boundary(caret) }
    }

    /// Returns the whole line.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the text before the caret.
    pub fn before_caret(&self) -> &str {
        &self.text[..self.caret]
    }

    /// Returns the text after the caret.
    pub fn after_caret(&self) -> &str {
        &self.text[self.caret..]
    }

    pub(super) fn apply(&mut self, edit: &TextEdit) {
        match edit {
            TextEdit::Insert(text) => self.insert(text),
            TextEdit::Replace(text) => {
                *self = Self::default();
                self.insert(text);
            }
            TextEdit::ToggleItalics => {
                let is_italic =
                    self.before_caret().rfind("<i>") > self.before_caret().rfind("</i>");
                self.insert(if is_italic { "</i>" } else { "<i>" });
            }
            TextEdit::MoveBackward => self.caret = self.previous_letter_start(),
            TextEdit::MoveForward => self.caret = self.next_letter_end(),
            TextEdit::MoveWordBackward => self.caret = self.previous_word_start(),
            TextEdit::MoveWordForward => self.caret = self.next_word_end(),
            TextEdit::MoveToStart => self.caret = 0,
            TextEdit::MoveToEnd => self.caret = self.text.len(),
            TextEdit::DeleteBackward => self.delete(self.previous_letter_start()..self.caret),
            TextEdit::DeleteForward => self.delete(self.caret..self.next_letter_end()),
            TextEdit::DeleteWord => self.delete(self.previous_word_start()..self.caret),
            TextEdit::DeleteToStart => self.delete(0..self.caret),
        }
    }

    fn insert(&mut self, text: &str) {
        let without_final_break = text.trim_end_matches(['\r', '\n']);
        let one_line = without_final_break.replace("\r\n", " ").replace(char::is_control, " ");
        self.text.insert_str(self.caret, &one_line);
        self.caret += one_line.len();
    }

    fn delete(&mut self, range: Range<usize>) {
        self.caret = range.start;
        self.text.drain(range);
    }

    fn previous_letter_start(&self) -> usize {
        let letter = core_xword::letters(self.before_caret()).last().unwrap_or_default();
        self.caret - letter.len()
    }

    fn next_letter_end(&self) -> usize {
        let letter = core_xword::letters(self.after_caret()).next().unwrap_or_default();
        self.caret + letter.len()
    }

    fn next_word_end(&self) -> usize {
        let from_word = self.after_caret().trim_start();
        let after_word = from_word.trim_start_matches(|character: char| !character.is_whitespace());
        self.text.len() - after_word.len()
    }

    fn previous_word_start(&self) -> usize {
        let through_word = self.before_caret().trim_end();
        through_word.trim_end_matches(|character: char| !character.is_whitespace()).len()
    }
}
