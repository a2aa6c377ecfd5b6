//! What `check` has found.

use std::ops::Range;

use core_xword::Position;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Kind {
    Right,
    Wrong,
    /// A legal chain, but not a shortest.
    Longer,
    Solvable,
    Unique,
    Ambiguous,
    Impossible,
    #[default]
    Unknown,
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Right => "right",
            Kind::Wrong => "wrong",
            Kind::Longer => "longer",
            Kind::Solvable => "solvable",
            Kind::Unique => "unique",
            Kind::Ambiguous => "ambiguous",
            Kind::Impossible => "impossible",
            Kind::Unknown => "unknown",
        }
    }
}

/// Its JSON has the fields that apply, in this order.
#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    #[serde(rename = "verdict")]
    pub kind: Kind,
    pub message: String,
    /// The faulty word's place in a chain, from 1.
    pub word: Option<usize>,
    pub line: Option<usize>,
    pub fewest_words: Option<usize>,
    pub count: Option<String>,
    pub slots: Option<Vec<String>>,
    /// Each as its rows.
    pub solutions: Option<Vec<Vec<String>>>,
    pub differing_cells: Option<Vec<Place>>,
    pub givens: Option<Vec<Place>>,
    pub wrong_cells: Option<Vec<Place>>,
    pub difficulty: Option<String>,
    pub is_editors: Option<bool>,
    /// The same facts as lines for a reader.
    #[serde(skip)]
    pub details: Vec<String>,
    /// The message over the line of the answer that it is about, with colour codes.
    #[serde(skip)]
    pub excerpt: Option<String>,
    /// What a stopped search knows all the same.
    #[serde(skip)]
    pub known: Option<String>,
}

/// A cell, counted from 1.
#[derive(Debug, Serialize)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
}

impl Place {
    pub(super) fn new(at: Position, letter: Option<&str>) -> Self {
        Self { row: at.row + 1, column: at.column + 1, letter: letter.map(str::to_owned) }
    }
}

impl Verdict {
    pub(super) fn new(kind: Kind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), ..Self::default() }
    }

    pub fn unknown(known: Option<String>) -> Self {
        Self { known, ..Self::new(Kind::Unknown, "the search was stopped before a verdict") }
    }

    /// Points at `span` of `text`, which came from `origin`.
    pub(super) fn point_at(&mut self, origin: &str, text: &str, span: Range<usize>) {
        self.line = Some(1 + text[..span.start].matches('\n').count());
        let error = formats::Error::new(&self.message).at(text, span, "");
        self.excerpt = Some(error.render(self.kind.into(), origin));
    }
}
