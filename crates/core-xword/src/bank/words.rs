//! The words of a fill-in.

use crate::split::Split;

/// A list of words, in order and with repeats, stored compactly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordBank {
    /// All the words, run together.
    text: String,
    /// Where each word ends in `text`.
    ends: Vec<usize>,
    split: Split,
}

impl WordBank {
    /// Adds a word.
    pub fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.ends.push(self.text.len());
    }

    /// How the words divide into letters.
    pub fn split(&self) -> Split {
        self.split
    }

    /// Changes how the words divide into letters.
    pub fn set_split(&mut self, split: Split) {
        self.split = split;
    }

    /// How many words there are, counting repeats.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The words, as they were added.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.text[start..end])
    }
}

impl<W: AsRef<str>> FromIterator<W> for WordBank {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut bank = Self::default();
        for word in words {
            bank.push(word.as_ref());
        }
        bank
    }
}
