//! The choices that shape a page, on paper or in a browser.

use super::Print;
use crate::language::Language;
use crate::phrases::Phrases;

/// Everything that can be chosen about a puzzle's pages.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The paper, and the size of the type.
    pub print: Print,
    /// The language of headings, rules and buttons. They are in English if it has no translation.
    pub language: Option<Language>,
    /// Whether a page in a browser cannot check, reveal or hint. It then only says when all is right.
    pub forbids_revealing: bool,
}

impl Setup {
    pub(crate) fn phrases(&self) -> Phrases {
        Phrases::of(self.language)
    }
}
