//! The choices that shape a page, on paper or in a browser.

use core_xword::bank::Grade;

use super::Print;
use super::canvas::Page;
use super::font::Fonts;
use super::printers_rules::{MIN_LINE_WIDTH, MIN_TYPE_SIZE};
use crate::language::Language;
use crate::phrases::Translation;

/// Everything that can be chosen about a puzzle's pages.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The paper, and the size of the type.
    pub print: Print,
    /// The fonts that are used before the built-in one.
    pub fonts: Fonts,
    /// The language of headings, rules and buttons. They are in English if it has no translation.
    pub language: Option<Language>,

    /// Whether the pages will be bound, and so must keep a printer's rules for a book.
    pub is_bound: bool,
    /// The number of the first page. With this, even a single puzzle gets page numbers.
    pub first_page: Option<usize>,
    /// Whether a book leaves out its pages of answers.
    pub omits_answers: bool,

    /// Whether a puzzle has lines for a pupil's name and the date.
    pub has_name_line: bool,
    /// A sentence under a puzzle's title. It may be empty.
    pub instructions: String,
    /// Whether a crossword lists its answers beside its clues.
    pub has_word_bank: bool,
    /// Whether the first letter of each entry is given.
    pub gives_first_letters: bool,

    /// The lines of a manuscript's address block.
    pub contact: Vec<String>,
    /// Whether a page in a browser cannot check, reveal or hint. It then only says when all is right.
    pub forbids_revealing: bool,
}

impl From<Print> for Setup {
    fn from(print: Print) -> Self {
        Self { print, ..Self::default() }
    }
}

impl Setup {
    /// Whether a puzzle's page shows a part of its answers, which must therefore be known.
    pub fn gives_answers_away(&self) -> bool {
        self.has_word_bank || self.gives_first_letters
    }

    /// What the pages call a grade.
    pub fn grade_name(&self, grade: Grade) -> &'static str {
        self.phrases().get(&grade.to_string())
    }

    pub(crate) fn phrases(&self) -> Translation {
        Translation::of(self.language)
    }

    /// Returns an empty page of the chosen paper, with the usual margins.
    pub(crate) fn blank_page(&self) -> Page {
        let sheet = self.print.paper.frame();
        Page::new(sheet.width, sheet.height, self.fonts.clone())
    }

    /// Returns the size to use for type that has `usual_size` in ordinary print.
    pub(crate) fn type_size(&self, usual_size: f64) -> f64 {
        if self.print.is_large {
            usual_size.max(Print::LARGE_TYPE_SIZE)
        } else {
            usual_size.max(self.min_type_size())
        }
    }

    pub(crate) fn min_type_size(&self) -> f64 {
        if self.is_bound { MIN_TYPE_SIZE } else { 0.0 }
    }

    /// Returns the width to use for a line that has `usual_width` on a loose sheet.
    pub(crate) fn line_width(&self, usual_width: f64) -> f64 {
        if self.is_bound { usual_width.max(MIN_LINE_WIDTH) } else { usual_width }
    }
}
