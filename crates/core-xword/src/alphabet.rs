//! Numbers the letters of any script, so that searches can work on small integers.

use rustc_hash::FxHashMap;

/// What the table of ASCII letters holds for a byte that has no symbol.
const NO_SYMBOL: u32 = u32::MAX;

/// Gives each letter a number, its *symbol*. Symbols count from 0, in order of first appearance.
///
/// A letter is a string, because one cell can hold a character together with its combining marks.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// The letter of each symbol.
    letters: Vec<String>,
    /// The symbol of each one-byte letter, which saves hashing in the common case.
    ascii_symbols: [u32; 256],
    /// The symbols of all longer letters.
    other_symbols: FxHashMap<String, u32>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self {
            letters: Vec::new(),
            ascii_symbols: [NO_SYMBOL; 256],
            other_symbols: FxHashMap::default(),
        }
    }
}

impl Alphabet {
    /// How many letters have a symbol.
    pub(crate) fn len(&self) -> usize {
        self.letters.len()
    }

    /// The symbol of `letter`, if it has one.
    #[inline]
    pub(crate) fn find(&self, letter: &str) -> Option<u32> {
        if let [byte] = *letter.as_bytes() {
            let symbol = self.find_ascii(byte);
            (symbol != NO_SYMBOL).then_some(symbol)
        } else {
            self.other_symbols.get(letter).copied()
        }
    }

    /// The symbol of a one-byte letter, or `u32::MAX` if it has none.
    #[inline]
    pub(crate) fn find_ascii(&self, byte: u8) -> u32 {
        self.ascii_symbols[usize::from(byte)]
    }

    /// The symbol of `letter`, which is given the next free one if it is new.
    pub(crate) fn intern(&mut self, letter: &str) -> u32 {
        if let Some(symbol) = self.find(letter) {
            return symbol;
        }

        let symbol = self.letters.len() as u32;
        self.letters.push(letter.to_owned());
        if let [byte] = *letter.as_bytes() {
            self.ascii_symbols[usize::from(byte)] = symbol;
        } else {
            self.other_symbols.insert(letter.to_owned(), symbol);
        }
        symbol
    }

    /// For each symbol, the one byte of its letter. Returns `None` if any letter has several bytes.
    pub(crate) fn ascii_letters(&self) -> Option<[u8; 256]> {
        let mut bytes = [0; 256];
        for (byte, letter) in bytes.iter_mut().zip(&self.letters) {
            [*byte] = letter.as_bytes().try_into().ok()?;
        }
        Some(bytes)
    }

    /// The letter that `symbol` stands for.
    pub(crate) fn spell(&self, symbol: u32) -> &str {
        &self.letters[symbol as usize]
    }
}
