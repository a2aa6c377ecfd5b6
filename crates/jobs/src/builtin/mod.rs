//! The built-in word list, and what is known about its words. `cargo xtask wordlist` makes its
//! files, which are in `data/`.
//!
//! The list is divided into *tiers* of words that are about equally familiar. A crossword gives
//! each tier a score, where higher is better. Letter Boxed gives each a rarity, where lower is
//! better. The text is part of the program, so a run that does not use it never reads it.

mod crossword;
mod definitions;
mod index_format;
mod plain;
mod relatives;
mod word_breaks;

pub use self::crossword::{CROSSWORD_TIERS, CrosswordTier};
pub(crate) use self::crossword::{
    PREFERRED_SCORES, british_familiarity, british_scores, familiarity, look_up,
};
pub use self::definitions::{Definition, definitions};
pub(crate) use self::index_format::BREAKS;
pub(crate) use self::plain::*;
pub(crate) use self::relatives::{family_of, forms_of};
pub(crate) use self::word_breaks::{compound_parts, guess_words, is_small_word, words_within};

/// The copyright notices of the list's sources.
pub const NOTICE: &str = include_str!("../../data/NOTICE");
