//! Pages to print.
//!
//! Printing has two steps. Layout decides where everything goes, and records that as a list of
//! marks for each page. A mark is a shape or one line of text. An export then paints the marks as
//! SVG or PDF, and decides nothing itself. The two formats therefore always show the same page.
//!
//! The layouts themselves are beside their puzzles, in [`Sheet`](crate::xword::Sheet) and
//! [`Card`](crate::boxed::Card).

// What a page is made of.
pub(crate) mod canvas;
pub(crate) mod geometry;
mod image;
pub(crate) mod marks;
pub(crate) mod style;

// The parts of layout that all puzzles share.
pub(crate) mod binding;
pub(crate) mod book;
pub(crate) mod columns;
mod font;
mod front_matter;
pub(crate) mod name_line;
pub(crate) mod paper;
mod printers_rules;
mod setup;

// The exports.
mod pdf;
mod shaping;
mod svg;

#[cfg(test)]
pub(crate) mod testing;

use self::canvas::Page;
use crate::error::Error;

pub use self::book::Credits;
pub use self::font::Fonts;
pub use self::image::Image;
pub use self::paper::{CustomPaper, Paper};
pub use self::setup::Setup;

/// The copyright notice of the font that PDFs embed.
pub const FONT_NOTICE: &str = include_str!("../../FONT-NOTICE");

/// The paper and the size of the type. A [`Setup`] holds these and all the other choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Print {
    /// The paper that the pages are printed on.
    pub paper: Paper,
    /// Whether to use large print. Its type is 16 points or more, except in a cell that is too
    /// small for that.
    pub is_large: bool,
}

impl Print {
    /// The smallest type of large print, in points.
    pub(crate) const LARGE_TYPE_SIZE: f64 = 16.0;
}

/// Pages that have been laid out, and are ready to export.
#[derive(Clone, Debug)]
pub struct Pages {
    /// The title that a PDF viewer shows for the whole document.
    pub(crate) title: String,
    pub(crate) pages: Vec<Page>,
    pub(crate) warnings: Vec<String>,
}

impl Pages {
    /// What the layout could not achieve, such as keeping one of a printer's rules.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
    /// Paints the pages as one SVG picture, one page under another.
    ///
    /// The blank space at the foot of each page is left off. No font is embedded, so the text can
    /// be in any script that the viewer has a font for.
    pub fn to_svg(&self) -> String {
        svg::paint(&self.pages)
    }

    /// Paints the pages as a PDF, which embeds the glyphs that it uses.
    ///
    /// The same pages always give the same bytes.
    ///
    /// # Errors
    ///
    /// Fails if the text has a character that every font lacks. The error names that character.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        pdf::paint(&self.title, &self.pages)
    }
}
