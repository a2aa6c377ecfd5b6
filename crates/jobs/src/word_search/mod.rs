//! Searching the word lists, as a constructor does to find a theme.

mod query;

use rustc_hash::FxHashMap;
use std::cmp::Reverse;

use serde::Serialize;

pub use self::query::{Query, TypedQuery};
use crate::Result;
use crate::builtin;
use crate::dictionary::MergedLists;

/// An entry that a search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Match {
    /// Its letters.
    pub word: String,
    /// Its score.
    pub score: i32,
    /// The entry that a swap turns it into, if a swap was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<String>,
}

/// Finds the entries that meet every part of a query.
///
/// They come by score, then by familiarity, and then in alphabetical order. An entry comes once for
/// each different entry that a swap turns it into.
///
/// # Errors
///
/// Fails if a regular expression takes too many steps on some entry.
pub fn search(lists: &MergedLists, query: &Query) -> Result<Vec<Match>> {
    // A swap may lead to an entry of any length.
    let lengths = if query.swap.is_some() { 0..=usize::MAX } else { query.lengths.clone() };
    // The words go into one string, which spares an allocation for each.
    let mut text = String::new();
    let mut spans = Vec::new();
    lists.for_each(lengths, |word, score| {
        let start = text.len();
        text += word;
        spans.push((start..text.len(), score));
    });
    let entries = spans.into_iter().map(|(span, score)| (&text[span], score));

    // In each map, a word's later score replaces its earlier one.
    let mut found = Vec::new();
    if let Some(swap) = &query.swap {
        let mut scores: FxHashMap<&str, i32> = entries.collect();
        scores.retain(|_, score| lists.allows(*score));
        for (word, other) in swap.pairs_among(&scores) {
            if query.has_length_of(word) && query.accepts(word, lists.phrases())? {
                found.push((word, scores[word], Some(other)));
            }
        }
    } else {
        let mut scores = FxHashMap::default();
        for (word, score) in entries {
            if query.accepts(word, lists.phrases())? {
                scores.insert(word, score);
            }
        }
        let usable = scores.into_iter().filter(|&(_, score)| lists.allows(score));
        found.extend(usable.map(|(word, score)| (word, score, None)));
    }

    found.sort_by_cached_key(|&(word, score, other)| {
        (Reverse(score), Reverse(builtin::familiarity(word)), word, other)
    });
    found.dedup();
    let to_match = |(word, score, other): (&str, i32, Option<&str>)| Match {
        word: word.to_owned(),
        score,
        other: other.map(str::to_owned),
    };
    Ok(found.into_iter().map(to_match).collect())
}
