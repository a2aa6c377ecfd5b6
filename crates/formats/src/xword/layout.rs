//! The ways of storing a crossword.

/// A way of storing a crossword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A drawn grid.
    Grid,
    /// A drawn grid, a blank line, and the words.
    FillIn,
    /// The contest's input.
    Contest,
    /// The contest's output, `1,A,CAT`.
    Entries,
    /// Across Lite.
    Puz,
    /// ipuz.
    Ipuz,
    /// xd.
    Xd,
}
