//! The lists of words to keep out, in `xtask/data`. Their headers give the notation.

use std::collections::HashSet;

#[derive(Default)]
pub(super) struct Patterns {
    words: HashSet<String>,
    starts: Vec<String>,
    ends: Vec<String>,
    insides: Vec<String>,
}

impl Patterns {
    pub(super) fn from_rot13(text: &str) -> Self {
        let mut patterns = Self::default();
        for pattern in words_in(text) {
            let letters = pattern.trim_matches('*').chars().map(rot13).collect();
            match (pattern.starts_with('*'), pattern.ends_with('*')) {
                (true, true) => patterns.insides.push(letters),
                (true, false) => patterns.ends.push(letters),
                (false, true) => patterns.starts.push(letters),
                (false, false) => patterns.words.extend([format!("{letters}s"), letters]),
            }
        }
        patterns
    }

    pub(super) fn matches(&self, word: &str) -> bool {
        self.words.contains(word)
            || self.starts.iter().any(|start| word.starts_with(start))
            || self.ends.iter().any(|end| word.ends_with(end))
            || self.insides.iter().any(|inside| word.contains(inside))
    }
}

/// The words of a file, without its comment lines.
pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

fn rot13(c: char) -> char {
    if c.is_ascii_lowercase() { char::from(b'a' + (c as u8 - b'a' + 13) % 26) } else { c }
}
