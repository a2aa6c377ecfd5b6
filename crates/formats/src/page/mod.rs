//! Pages to print. A page is laid out once, as a list of marks, and then painted as SVG or PDF.

pub(crate) mod book;
pub(crate) mod columns;
pub(crate) mod font;
pub(crate) mod marks;
mod pdf;
mod svg;

use self::marks::Page;
use crate::error::Error;

/// The copyright notice of the font that PDFs embed.
pub const FONT_NOTICE: &str = include_str!("../../FONT-NOTICE");

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// How to lay pages out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Print {
    /// What they are printed on.
    pub paper: Paper,
    /// Type of 16 points or more, except in a cell that is too small for it.
    pub is_large: bool,
}

impl Print {
    pub(crate) const LARGE_TYPE: f64 = 16.0;

    pub(crate) fn blank_page(self) -> Page {
        match self.paper {
            Paper::A4 => Page::new(595.28, 841.89),
            Paper::Letter => Page::new(612.0, 792.0),
        }
    }

    /// The size of type that is usually `points`.
    pub(crate) fn size(self, points: f64) -> f64 {
        if self.is_large { points.max(Self::LARGE_TYPE) } else { points }
    }
}

/// Pages that have been laid out.
#[derive(Clone, Debug)]
pub struct Pages {
    pub(crate) title: String,
    pub(crate) pages: Vec<Page>,
}

impl Pages {
    /// One picture, with the pages one under another and their blank feet left off. Its font is the
    /// viewer's choice, so it can have any script.
    pub fn to_svg(&self) -> String {
        svg::paint(&self.pages)
    }

    /// A PDF with its font embedded, unless that lacks a character. The same pages give the same bytes.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        pdf::paint(&self.title, &self.pages)
    }
}
