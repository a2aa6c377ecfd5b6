//! The built-in word list. `cargo xtask wordlist` makes its files.
//!
//! The text is part of the binary, so a run that does not use it never even reads it from disk.

use core_boxed::{Board, Lexicon};

pub const NOTICE: &str = include_str!("../data/NOTICE");

/// Words, names, abbreviations and phrases of one score, in upper case, one to a line.
pub struct CrosswordTier {
    pub score: i32,
    pub words: &'static str,
}

/// By falling score, with no entry twice. The build script makes them.
pub const CROSSWORD_TIERS: &[CrosswordTier] =
    include!(concat!(env!("OUT_DIR"), "/crossword_tiers.rs"));
/// A fill tries each of these as its minimum score before it takes any word. The last is the least
/// that a published grid would have.
pub(super) const PREFERRED_SCORES: [i32; 4] = [80, 70, 55, 50];

pub(super) fn has_entry(entry: &str) -> bool {
    let line = format!("\n{entry}\n");
    CROSSWORD_TIERS
        .iter()
        .any(|tier| tier.words.starts_with(&line[1..]) || tier.words.contains(&line))
}

/// Plain words of about the same commonness, in upper case, one to a line.
struct Tier {
    /// As a Letter Boxed rarity. Each is over twice the last, so a pair ranks by its rarer word.
    rarity: u32,
    words: &'static str,
}

macro_rules! tiers {
    ($($size:literal => $rarity:literal),*) => {
        &[$(Tier {
            rarity: $rarity,
            words: include_str!(concat!("../data/words-", $size, ".txt")),
        }),*]
    };
}

const TIERS: &[Tier] = tiers![
    10 => 0, 20 => 1, 35 => 3, 40 => 7, 50 => 15, 55 => 50,
    60 => 120, 65 => 300, 70 => 700, 75 => 1500, 80 => 4000, 85 => 10_000
];
/// The highest rarity of a common word, and the rarity of a word that is not in the list.
pub(super) const COMMON: u32 = 15;
pub(super) const UNLISTED: u32 = 25_000;

pub(super) fn lexicon(board: &Board) -> Lexicon {
    let mut lexicon = Lexicon::new(board.clone());
    TIERS.iter().for_each(|tier| lexicon.add(tier.words, |_| tier.rarity));
    lexicon
}

/// The common words of a lexicon that has this list's rarities.
pub(super) fn only_common(mut lexicon: Lexicon) -> Lexicon {
    lexicon.revise(|_, rarity| (rarity <= COMMON).then_some(rarity));
    lexicon
}

/// The common words, and all the others.
pub(super) fn common_and_rare() -> [String; 2] {
    let words = |common| {
        TIERS.iter().filter(move |tier| (tier.rarity <= COMMON) == common).map(|tier| tier.words)
    };
    [words(true).collect(), words(false).collect()]
}

pub(super) fn commonest_first() -> impl Iterator<Item = &'static str> {
    TIERS.iter().flat_map(|tier| tier.words.lines())
}

pub(super) fn common_words() -> impl Iterator<Item = &'static str> {
    TIERS.iter().filter(|tier| tier.rarity <= COMMON).flat_map(|tier| tier.words.lines())
}
