//! The names of the ways in which a crossword can be stored.
//!
//! Everything that is known about a layout comes from its row in the [table](super::format_table).

use super::format_table::{FORMATS, Format, Medium};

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
    /// The contest's output, which has a line such as `1,A,CAT` for each entry.
    Entries,
    /// Across Lite's binary file. Its text form is read too.
    Puz,
    /// ipuz, which is JSON.
    Ipuz,
    /// xd, which is plain text.
    Xd,
    /// Crossword Compiler's XML.
    Jpz,
}

impl Layout {
    /// Every layout, in the order in which they are offered to a user.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|format| format.layout)
    }

    /// The layout's name in lower case, such as `ipuz`. It also serves as a file extension.
    pub fn name(self) -> &'static str {
        self.format().name
    }

    /// Whether the layout is written as bytes that are not text.
    pub fn is_binary(self) -> bool {
        self.format().medium == Medium::BinaryFile
    }

    /// Whether the layout is one of the files that crossword programs exchange.
    pub fn is_file(self) -> bool {
        self.format().medium != Medium::TypedText
    }

    /// Whether the layout holds a list of words to place, so that it can store only a fill-in.
    pub fn has_word_list(self) -> bool {
        self.format().holds(super::loss::Feature::WordList)
    }

    /// Whether the layout holds a constructor's [`Decisions`](super::Decisions), and the flags on
    /// stale clues.
    pub fn remembers_decisions(self) -> bool {
        self.format().holds(super::loss::Feature::Decisions)
    }

    /// The layout's row in the table of formats.
    pub(super) fn format(self) -> &'static Format {
        FORMATS.iter().find(|format| format.layout == self).expect("every layout has a row")
    }
}
