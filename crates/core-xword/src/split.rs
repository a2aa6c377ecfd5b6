//! Divides text into letters. A *letter* is what one cell holds, and may be several characters.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A way to divide text into letters, each of which takes one cell.
///
/// A grid and its words should use the same one. It makes no difference to ASCII text, in which
/// each character is a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Split {
    /// A letter is one character with any combining marks after it. So क्षमा is क्, ष and मा.
    #[default]
    Marks,
    /// A letter is one extended grapheme cluster. So क्षमा is क्ष and मा.
    Clusters,
}

impl Split {
    /// Returns the letters of a word, in order.
    pub fn letters(self, word: &str) -> impl Iterator<Item = &str> {
        let mut rest = word;
        std::iter::from_fn(move || {
            let (letter, after) = rest.split_at(self.first_letter_bytes(rest)?);
            rest = after;
            Some(letter)
        })
    }

    /// Returns the number of letters in a word.
    pub(crate) fn count(self, word: &str) -> usize {
        if word.is_ascii() { word.len() } else { self.letters(word).count() }
    }

    /// Returns the length in bytes of the first letter, or `None` if the text is empty.
    #[inline]
    fn first_letter_bytes(self, text: &str) -> Option<usize> {
        match text.as_bytes() {
            [] => return None,
            // Most text is ASCII, which needs no look-up in the Unicode tables. The second byte
            // matters because a combining mark can follow an ASCII character.
            [_] => return Some(1),
            [first, second, ..] if first.is_ascii() && second.is_ascii() => return Some(1),
            _ => {}
        }

        match self {
            Self::Marks => {
                let mut later_characters = text.char_indices().skip(1);
                match later_characters.find(|&(_, character)| !is_combining_mark(character)) {
                    Some((next_letter_start, _)) => Some(next_letter_start),
                    None => Some(text.len()),
                }
            }
            Self::Clusters => text.graphemes(true).next().map(str::len),
        }
    }
}

/// Returns the letters of a word, divided in the default way, which is [`Split::Marks`].
pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    Split::Marks.letters(word)
}
