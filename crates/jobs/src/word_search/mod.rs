//! Searching the word lists, as a constructor does to find a theme.

mod query;

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

pub use self::query::{Query, TypedQuery};
use crate::builtin;
use crate::dictionary::MergedLists;
use crate::{Error, Result};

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
    let mut failure = None;
    let mut scores = HashMap::new();
    lists.for_each(query.lengths.clone(), |word, score| {
        if failure.is_none() {
            match query.accepts(word, lists.phrases()) {
                Ok(true) => _ = scores.insert(word.to_owned(), score),
                Ok(false) => {}
                Err(error) => failure = Some(error),
            }
        }
    });
    if let Some(error) = failure {
        return Err(Error::refused(format!("the regular expression is too slow: {error}")));
    }

    let usable = scores.into_iter().filter(|&(_, score)| lists.allows(score));
    let mut matches: Vec<Match> =
        usable.map(|(word, score)| Match { word, score, other: None }).collect();
    if query.has_swap() {
        matches = swapped(&matches, lists, query);
    }

    let mut rated: Vec<(u8, Match)> =
        matches.into_iter().map(|found| (builtin::familiarity(&found.word), found)).collect();
    rated.sort_unstable_by(|a, b| sort_key(a).cmp(&sort_key(b)));
    Ok(rated.into_iter().map(|(_, found)| found).collect())
}

fn sort_key((familiarity, found): &(u8, Match)) -> impl Ord {
    (Reverse(found.score), Reverse(*familiarity), &found.word, &found.other)
}

/// Pairs each match with every listed entry that the query's swap turns it into.
fn swapped(matches: &[Match], lists: &MergedLists, query: &Query) -> Vec<Match> {
    // This borrows no text from the lists, so a second pass looks the results up.
    let mut scores: HashMap<String, Option<i32>> = HashMap::new();
    for found in matches {
        scores.extend(query.swaps_of(&found.word).into_iter().map(|other| (other, None)));
    }
    lists.for_each(0..=usize::MAX, |word, score| {
        if let Some(known) = scores.get_mut(word) {
            *known = Some(score);
        }
    });
    scores.retain(|_, score| score.is_some_and(|score| lists.allows(score)));

    let mut pairs = Vec::new();
    for found in matches {
        let listed =
            query.swaps_of(&found.word).into_iter().filter(|other| scores.contains_key(other));
        pairs.extend(listed.map(|other| Match { other: Some(other), ..found.clone() }));
    }
    pairs
}
