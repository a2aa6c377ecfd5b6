//! What a caller may ask of a fill.

/// What makes a fill acceptable, and which one comes first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Words that score less are left out.
    pub min_score: Option<i32>,
    /// No two entries share a longer run of letters, unless both were given.
    pub max_shared_substring: Option<usize>,
    /// No two entries are [forms of one word](crate::rules::are_related), unless both were given.
    pub no_related: bool,
    /// Minimum scores to try for a moment each, in order, before a first fill settles for less.
    pub preferred_scores: Vec<i32>,
    /// Different seeds lead to different first fills, even if a small grid must take a later
    /// preferred score for that. With one above 0, an unsharded search for every fill leans to good
    /// ones first too, and takes longer.
    pub seed: u64,
    /// Words that a replacement does not bring in, beside those that it takes out.
    pub rejected: Vec<String>,
}

/// One of several disjoint parts of a search, which together make the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(super) part: usize,
    pub(super) parts: usize,
}

impl Shard {
    /// Part `part` of `parts`, counted from 1.
    pub fn new(part: usize, parts: usize) -> Option<Self> {
        (1..=parts).contains(&part).then_some(Self { part, parts })
    }
}
