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
    /// Across Lite. Its text form is read too.
    Puz,
    /// ipuz.
    Ipuz,
    /// xd.
    Xd,
    /// Crossword Compiler's XML.
    Jpz,
}

impl Layout {
    /// Whether it is one of the files that crossword programs exchange.
    pub(super) fn is_file(self) -> bool {
        matches!(self, Self::Puz | Self::Ipuz | Self::Xd | Self::Jpz)
    }
}
