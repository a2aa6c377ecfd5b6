//! The order of chains that have the same number of words.

use crate::board::Board;
use crate::lexicon::Word;

/// Two sums in one number, the one that ranks first in the high half. Costs add along a chain.
pub(crate) type Cost = u128;

/// Which chain is better, of two with the same number of words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The lower rarity, then the fewer letters.
    #[default]
    Familiar,
    /// The fewer letters, then the lower rarity.
    Letters,
    /// Neither: the fastest order, for counting.
    Unranked,
}

impl Ranking {
    pub(crate) fn cost(self, word: &Word) -> Cost {
        self.combine(word.rarity.into(), word.text.chars().count())
    }

    /// A cost that no `words` words covering `needed` new letters can be under.
    pub(crate) fn least(self, words: usize, needed: usize, least_rarity: u32) -> Cost {
        let letters = (words * Board::MIN_WORD).max(needed + words);
        self.combine(words as Cost * Cost::from(least_rarity), letters)
    }

    fn combine(self, rarity: Cost, letters: usize) -> Cost {
        match self {
            Self::Familiar => rarity << 64 | letters as Cost,
            Self::Letters => (letters as Cost) << 64 | rarity,
            Self::Unranked => 0,
        }
    }
}
