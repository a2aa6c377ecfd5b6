//! The scored list for crosswords, which has names, abbreviations and phrases as well as words.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::index_format::{BREAKS, EMPTY, SCORE_MASK, SLOT_COUNT, hash, index_of, letters_of};

/// Every entry in upper case, one to a line and tier by tier. The build script makes these three.
static TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/crossword.txt"));
/// The index would add two megabytes to the browser app's file, so the app makes its own.
static INDEX: LazyLock<Cow<[u8]>> = LazyLock::new(|| {
    if cfg!(target_family = "wasm") {
        let tier_at = |offset| CROSSWORD_TIERS.partition_point(|tier| tier.end <= offset);
        Cow::Owned(index_of(TEXT, |offset| CROSSWORD_TIERS[tier_at(offset)].score))
    } else {
        Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/crossword.index")))
    }
});
/// The crossword list, best tier first, with no entry twice.
pub const CROSSWORD_TIERS: &[CrosswordTier] =
    include!(concat!(env!("OUT_DIR"), "/crossword_tiers.rs"));

/// A fill tries each of these as its minimum score, before it accepts any word at all. The last is
/// the lowest score that a published grid would have.
pub(crate) const PREFERRED_SCORES: [i32; 4] = [80, 70, 55, 50];

/// A solver can work out a longer entry that the list lacks, as it is most likely a phrase.
const LONGEST_SHORT_ENTRY: usize = 7;

/// The crossword entries that have one score. The single words come first, and then the phrases.
pub struct CrosswordTier {
    /// The score, from 1 to 100.
    pub score: i32,
    start: usize,
    phrases_start: usize,
    end: usize,
}

impl CrosswordTier {
    /// Calls `visit` with the letters of each entry.
    pub fn for_each(&self, mut visit: impl FnMut(&str)) {
        for word in TEXT[self.start..self.phrases_start].lines() {
            visit(word);
        }
        let mut letters = String::new();
        for phrase in TEXT[self.phrases_start..self.end].lines() {
            letters.clear();
            letters.extend(phrase.split(BREAKS));
            visit(&letters);
        }
    }
}

/// What the list says of one entry.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    /// The entry with any spaces and hyphens between its words.
    pub(crate) phrase: &'static str,
    pub(crate) score: i32,
}

pub(crate) fn look_up(entry: &str) -> Option<Listed> {
    let (index, _) = INDEX.as_chunks();
    likely_slots(entry).find_map(|(slot, score)| {
        let offset = u32::from_le_bytes(index[SLOT_COUNT + slot]) as usize;
        let phrase = TEXT[offset..].lines().next()?;
        letters_of(phrase).eq(entry.bytes()).then_some(Listed { phrase, score })
    })
}

/// An entry's score, going by its fingerprint alone. That is several times quicker than
/// [`look_up`], and takes about one unlisted entry in ten million for a listed one.
#[inline]
fn likely_score(entry: &str) -> Option<i32> {
    likely_slots(entry).next().map(|(_, score)| score)
}

/// The slots of the index that have the entry's fingerprint, each with its score.
#[inline]
fn likely_slots(entry: &str) -> impl Iterator<Item = (usize, i32)> {
    let (index, _) = INDEX.as_chunks();
    let hashed = hash(entry.bytes());
    (hashed.first_slot..)
        .map(|slot| (slot % SLOT_COUNT, u32::from_le_bytes(index[slot % SLOT_COUNT])))
        .take_while(|&(_, summary)| summary != EMPTY)
        .filter(move |&(_, summary)| summary & !SCORE_MASK == hashed.fingerprint)
        .map(|(slot, summary)| (slot, (summary & SCORE_MASK) as i32))
}

/// Rates an entry of any list from 0 to 99, as [`Dictionary::set_familiarity`] wants.
///
/// [`Dictionary::set_familiarity`]: core_xword::fill::Dictionary::set_familiarity
pub(crate) fn familiarity(entry: &str) -> u8 {
    rating(entry, likely_score(entry))
}

/// The same for a British crossword, in which an American spelling is as good as unknown.
pub(crate) fn british_familiarity(entry: &str) -> u8 {
    let usual = likely_score(entry);
    match british_scores().get(entry) {
        Some(&score) if Some(score) < usual => 0,
        Some(&score) => rating(entry, Some(score)),
        None => rating(entry, usual),
    }
}

/// Each quarter of the range is a class of its own. Within one, the rating follows the score.
fn rating(entry: &str, score: Option<i32>) -> u8 {
    let quarter = match (score, entry.len() > LONGEST_SHORT_ENTRY) {
        (Some(60..), _) | (Some(50..), true) => 3,
        (Some(50..), false) | (_, true) => 2,
        (Some(40..), false) => 1,
        (_, false) => 0,
    };
    25 * quarter + (score.unwrap_or(0) / 4) as u8
}

/// The scores that differ in a British crossword.
pub(crate) fn british_scores() -> &'static HashMap<&'static str, i32> {
    static SCORES: LazyLock<HashMap<&str, i32>> = LazyLock::new(|| {
        let pairs =
            include_str!("../../data/british.txt").lines().filter_map(|line| line.split_once(';'));
        pairs.map(|(entry, score)| (entry, score.parse().expect("the file is valid"))).collect()
    });
    &SCORES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_every_entry_and_nothing_else() {
        for tier in CROSSWORD_TIERS {
            tier.for_each(|entry| {
                assert_eq!(look_up(entry).map(|listed| listed.score), Some(tier.score), "{entry}");
                assert_eq!(likely_score(entry), Some(tier.score), "{entry}");
                assert!(look_up(&format!("{entry}QXZ")).is_none());
            });
        }
        assert_eq!(look_up("ICECREAM").unwrap().phrase, "ICE CREAM");
        assert!(look_up("").is_none() && look_up("ICE CREAM").is_none());
    }

    #[test]
    fn a_british_crossword_prefers_british_spellings() {
        assert!(british_familiarity("COLOUR") > british_familiarity("COLOR"));
        assert!(familiarity("COLOR") >= familiarity("COLOUR"));
    }
}
