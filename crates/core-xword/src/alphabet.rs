//! Letters of any script as small numbers.

use rustc_hash::FxHashMap;

/// Numbers letters from 0 as they first appear.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    spellings: Vec<String>,
    /// By byte; `u32::MAX` for one that is not a known ASCII letter.
    ascii: [u32; 256],
    others: FxHashMap<String, u32>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self { spellings: Vec::new(), ascii: [u32::MAX; 256], others: FxHashMap::default() }
    }
}

impl Alphabet {
    pub(crate) fn len(&self) -> usize {
        self.spellings.len()
    }

    #[inline]
    pub(crate) fn find(&self, letter: &str) -> Option<u32> {
        match *letter.as_bytes() {
            [byte] => Some(self.find_ascii(byte)).filter(|&symbol| symbol != u32::MAX),
            _ => self.others.get(letter).copied(),
        }
    }

    /// The symbol, or `u32::MAX`.
    #[inline]
    pub(crate) fn find_ascii(&self, byte: u8) -> u32 {
        self.ascii[usize::from(byte)]
    }

    pub(crate) fn intern(&mut self, letter: &str) -> u32 {
        self.find(letter).unwrap_or_else(|| {
            let symbol = self.spellings.len() as u32;
            self.spellings.push(letter.to_owned());
            match *letter.as_bytes() {
                [byte] => self.ascii[usize::from(byte)] = symbol,
                _ => drop(self.others.insert(letter.to_owned(), symbol)),
            }
            symbol
        })
    }

    pub(crate) fn spell(&self, symbol: u32) -> &str {
        &self.spellings[symbol as usize]
    }
}
