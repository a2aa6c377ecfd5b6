//! The settings that a caller can give to a fill.

/// What makes a fill acceptable, and which fill is found first.
///
/// Start from [`Options::default`], which accepts any fill, and set the fields that you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Words that score less than this are left out.
    pub min_score: Option<i32>,
    /// No two entries may share a longer run of letters than this, unless both were given.
    pub max_shared_substring: Option<usize>,
    /// If this is set, no two entries may be [forms of one word](crate::rules::are_related), unless
    /// both were given.
    pub no_related: bool,
    /// With `no_related`, the words that this finds within an entry count as the entry itself does.
    /// So TOP can be kept apart from TOPBANANA.
    pub words_within: Option<fn(&str) -> Vec<String>>,
    /// Minimum scores that [`Filler::first`](super::Filler::first) tries in order, each for a
    /// moment, before it settles for any acceptable fill.
    pub preferred_scores: Vec<i32>,
    /// Different seeds lead to different first fills. On a small grid, a seed may have to settle
    /// for a later preferred score to get a fill of its own.
    ///
    /// With a seed above 0, an unsharded search for every fill also tends to meet the good fills
    /// first, and takes longer.
    pub seed: u64,
    /// Words that [`Filler::replace`](super::Filler::replace) must not bring in, besides the ones
    /// that it takes out.
    pub rejected: Vec<String>,
}

/// One of several parts of a search. The parts do not overlap, and together they make the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which part this is, counted from 1.
    pub(super) part: usize,
    /// How many parts there are.
    pub(super) parts: usize,
}

impl Shard {
    /// Part `part` of `parts`, counted from 1. Returns `None` if there is no such part.
    pub fn new(part: usize, parts: usize) -> Option<Self> {
        (1..=parts).contains(&part).then_some(Self { part, parts })
    }
}
