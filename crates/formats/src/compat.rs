//! Deprecated names from earlier releases. Each one forwards to its replacement.

use crate::boxed::Puzzle;
use crate::error::Error;
use crate::xword::Document;

impl Puzzle<'_> {
    /// The same as [`Self::official_solution`].
    #[deprecated(note = "use `Puzzle::official_solution`")]
    pub fn editors(&self) -> &[String] {
        self.official_solution()
    }
}

impl Document {
    /// The same as [`Self::check_marks`], which takes the block characters themselves.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`Self::check_marks`].
    #[deprecated(note = "use `Document::check_marks`")]
    pub fn refuse_doubtful_marks(&self, blocks_are_named: bool) -> Result<(), Error> {
        // It matters only whether any character is named, and not which.
        self.check_marks(if blocks_are_named { "#" } else { "" })
    }
}
