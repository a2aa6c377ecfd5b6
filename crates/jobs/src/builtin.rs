//! The built-in word list. `cargo xtask wordlist` makes its files, which are in `data/`.
//!
//! The list is divided into *tiers* of words that are about equally familiar. A crossword gives
//! each tier a score, where higher is better. Letter Boxed gives each a rarity, where lower is
//! better. The text is part of the program, so a run that does not use it never reads it.

use core_boxed::{Board, Lexicon};

/// The copyright notices of the list's sources.
pub const NOTICE: &str = include_str!("../data/NOTICE");

/// The crossword entries that have one score.
pub struct CrosswordTier {
    /// The score, from 1 to 100.
    pub score: i32,
    /// Words, names, abbreviations and phrases in upper case, one to a line.
    pub words: &'static str,
}

/// The crossword list, best tier first, with no entry twice. The build script makes it.
pub const CROSSWORD_TIERS: &[CrosswordTier] =
    include!(concat!(env!("OUT_DIR"), "/crossword_tiers.rs"));

/// A fill tries each of these as its minimum score, before it accepts any word at all. The last is
/// the lowest score that a published grid would have.
pub(crate) const PREFERRED_SCORES: [i32; 4] = [80, 70, 55, 50];

/// Whether the crossword list has this entry.
pub(crate) fn has_entry(entry: &str) -> bool {
    let first_line = format!("{entry}\n");
    let later_line = format!("\n{entry}\n");
    CROSSWORD_TIERS
        .iter()
        .any(|tier| tier.words.starts_with(&first_line) || tier.words.contains(&later_line))
}

/// The plain words that have one rarity.
struct WordTier {
    rarity: u32,
    /// Words in upper case, one to a line.
    words: &'static str,
}

/// The plain words, commonest first. Each rarity is over twice the one before it, so that a pair
/// of words is ranked by its rarer word.
const WORD_TIERS: &[WordTier] = &[
    WordTier { rarity: 0, words: include_str!("../data/words-10.txt") },
    WordTier { rarity: 1, words: include_str!("../data/words-20.txt") },
    WordTier { rarity: 3, words: include_str!("../data/words-35.txt") },
    WordTier { rarity: 7, words: include_str!("../data/words-40.txt") },
    WordTier { rarity: 15, words: include_str!("../data/words-50.txt") },
    WordTier { rarity: 50, words: include_str!("../data/words-55.txt") },
    WordTier { rarity: 120, words: include_str!("../data/words-60.txt") },
    WordTier { rarity: 300, words: include_str!("../data/words-65.txt") },
    WordTier { rarity: 700, words: include_str!("../data/words-70.txt") },
    WordTier { rarity: 1500, words: include_str!("../data/words-75.txt") },
    WordTier { rarity: 4000, words: include_str!("../data/words-80.txt") },
    WordTier { rarity: 10_000, words: include_str!("../data/words-85.txt") },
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
