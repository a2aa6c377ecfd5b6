//! Turns many packed words of one length back into text, without allocating for each.

use super::packed::byte_at;
use crate::alphabet::Alphabet;

pub(super) struct Speller<'a> {
    alphabet: &'a Alphabet,
    length: usize,
    /// The byte of each symbol, if every letter is one byte. Nearly every long list is like that.
    ascii_letters: Option<[u8; 256]>,
    text: Vec<u8>,
}

impl<'a> Speller<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, length: usize) -> Self {
        Self { alphabet, length, ascii_letters: alphabet.ascii_letters(), text: Vec::new() }
    }

    #[inline]
    pub(super) fn spell(&mut self, word: &[u64]) -> &str {
        let symbols = (0..self.length).map(|index| byte_at(word, index));
        self.text.clear();
        match &self.ascii_letters {
            Some(letters) => self.text.extend(symbols.map(|symbol| letters[usize::from(symbol)])),
            None => {
                self.text
                    .extend(symbols.flat_map(|symbol| self.alphabet.spell(symbol.into()).bytes()));
            }
        }
        str::from_utf8(&self.text).expect("the bytes are those of whole letters")
    }
}
