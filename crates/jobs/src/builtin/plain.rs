//! The plain words, which are neither names nor phrases. Letter Boxed and fill-ins use them.

use core_boxed::{Board, Lexicon};

/// The plain words that have one rarity.
struct WordTier {
    rarity: u32,
    /// Words in upper case, one to a line.
    words: &'static str,
}

/// The plain words, commonest first. Each rarity is over twice the one before it, so that a pair
/// of words is ranked by its rarer word.
const WORD_TIERS: &[WordTier] = &[
    WordTier { rarity: 0, words: include_str!("../../data/words-10.txt") },
    WordTier { rarity: 1, words: include_str!("../../data/words-20.txt") },
    WordTier { rarity: 3, words: include_str!("../../data/words-35.txt") },
    WordTier { rarity: 7, words: include_str!("../../data/words-40.txt") },
    WordTier { rarity: 15, words: include_str!("../../data/words-50.txt") },
    WordTier { rarity: 50, words: include_str!("../../data/words-55.txt") },
    WordTier { rarity: 120, words: include_str!("../../data/words-60.txt") },
    WordTier { rarity: 300, words: include_str!("../../data/words-65.txt") },
    WordTier { rarity: 700, words: include_str!("../../data/words-70.txt") },
    WordTier { rarity: 1500, words: include_str!("../../data/words-75.txt") },
    WordTier { rarity: 4000, words: include_str!("../../data/words-80.txt") },
    WordTier { rarity: 10_000, words: include_str!("../../data/words-85.txt") },
];

/// The highest rarity that a common word has.
pub(crate) const MAX_COMMON_RARITY: u32 = 15;
/// The rarity of a word that is not in the list.
pub(crate) const UNLISTED_RARITY: u32 = 25_000;

impl WordTier {
    fn is_common(&self) -> bool {
        self.rarity <= MAX_COMMON_RARITY
    }
}

/// The plain words that can be played on `board`, with their rarities.
pub(crate) fn lexicon(board: &Board) -> Lexicon {
    let mut lexicon = Lexicon::new(board.clone());
    for tier in WORD_TIERS {
        lexicon.add(tier.words, |_| tier.rarity);
    }
    lexicon
}

/// Keeps only the common words of a lexicon whose rarities are this list's.
pub(crate) fn only_common(mut lexicon: Lexicon) -> Lexicon {
    lexicon.revise(|_, rarity| (rarity <= MAX_COMMON_RARITY).then_some(rarity));
    lexicon
}

/// The common words as one text, with a word on each line.
pub(crate) fn common_text() -> String {
    WORD_TIERS.iter().filter(|tier| tier.is_common()).map(|tier| tier.words).collect()
}

/// All the other plain words as one text, with a word on each line.
pub(crate) fn rare_text() -> String {
    WORD_TIERS.iter().filter(|tier| !tier.is_common()).map(|tier| tier.words).collect()
}

/// Every plain word, commonest first.
pub(crate) fn commonest_first() -> impl Iterator<Item = &'static str> {
    WORD_TIERS.iter().flat_map(|tier| tier.words.lines())
}

/// The common words, commonest first.
pub(crate) fn common_words() -> impl Iterator<Item = &'static str> {
    WORD_TIERS.iter().filter(|tier| tier.is_common()).flat_map(|tier| tier.words.lines())
}
