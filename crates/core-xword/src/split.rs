//! What one cell holds.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// How text divides into letters, each of which takes one cell.
///
/// A grid and its words should use the same one. In ASCII text each character is a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// Each character, with any combining marks after it: क्षमा is क्, ष and मा.
    #[default]
    Marks,
    /// Each extended grapheme cluster: क्षमा is क्ष and मा.
    Clusters,
}

impl Split {
    /// Splits a word into what its cells hold.
    pub fn letters(self, word: &str) -> impl Iterator<Item = &str> {
        let mut rest = word;
        std::iter::from_fn(move || {
            let letter;
            (letter, rest) = rest.split_at(self.first_letter_bytes(rest)?);
            Some(letter)
        })
    }

    /// How many letters a word has.
    pub(crate) fn count(self, word: &str) -> usize {
        if word.is_ascii() { word.len() } else { self.letters(word).count() }
    }

    #[inline]
    fn first_letter_bytes(self, text: &str) -> Option<usize> {
        match (text.as_bytes(), self) {
            ([], _) => None,
            ([_] | [..0x80, ..0x80, ..], _) => Some(1),
            (_, Self::Marks) => {
                let next = text.char_indices().skip(1).find(|&(_, c)| !is_combining_mark(c));
                Some(next.map_or(text.len(), |(at, _)| at))
            }
            (_, Self::Clusters) => text.graphemes(true).next().map(str::len),
        }
    }
}

/// Splits a word into what its cells hold: each character, with any combining marks after it.
pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    Split::Marks.letters(word)
}
