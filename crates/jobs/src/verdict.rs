//! What a check has found about an answer or a puzzle.

use std::fmt;
use std::ops::Range;

use core_xword::Position;
use serde::Serialize;

use crate::{Input, InputError};

/// A verdict in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum VerdictKind {
    /// The answer is right, or the grid breaks no rule.
    Right,
    /// The answer is wrong, or the grid breaks a rule.
    Wrong,
    /// The chain is legal, but there is a shorter one.
    Longer,
    /// The box has a solution.
    Solvable,
    /// The fill-in has exactly one solution.
    Unique,
    /// The fill-in has more than one solution.
    Ambiguous,
    /// The puzzle has no solution.
    Impossible,
    /// The search was stopped before it reached a verdict.
    #[default]
    Unknown,
}

impl fmt::Display for VerdictKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Longer => "longer",
            Self::Solvable => "solvable",
            Self::Unique => "unique",
            Self::Ambiguous => "ambiguous",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        })
    }
}

impl From<VerdictKind> for String {
    fn from(kind: VerdictKind) -> Self {
        kind.to_string()
    }
}

/// A verdict, with the facts that support it. Its JSON has the fields that apply, in this order.
#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    /// The verdict in one word.
    #[serde(rename = "verdict")]
    pub kind: VerdictKind,
    /// The verdict as a sentence.
    pub message: String,
    /// Which word of a chain is at fault, counting from 1.
    pub word: Option<usize>,
    /// Which line of the answer is at fault, counting from 1.
    pub line: Option<usize>,
    /// The number of words in a shortest chain.
    pub fewest_words: Option<usize>,
    /// The number of shortest chains, in decimal.
    pub count: Option<String>,
    /// The names of the slots that are at fault.
    pub slots: Option<Vec<String>>,
    /// The only solution, or two different ones. Each is a list of rows.
    pub solutions: Option<Vec<Vec<String>>>,
    /// The cells in which the two solutions differ.
    pub differing_cells: Option<Vec<ReportedCell>>,
    /// The letters to give, so that only the first solution remains.
    pub givens: Option<Vec<ReportedCell>>,
    /// The letters of a partly filled grid that must change.
    pub wrong_cells: Option<Vec<ReportedCell>>,
    /// The grade of a fill-in that has one solution.
    pub difficulty: Option<String>,
    /// Whether the chain is the solution that the game's editor published.
    pub is_editors: Option<bool>,
    /// The same facts as sentences for a reader.
    #[serde(skip)]
    pub details: Vec<String>,
    /// The message, together with the line of the answer that it is about.
    #[serde(skip)]
    pub excerpt: Option<InputError>,
    /// What a stopped search knows all the same.
    #[serde(skip)]
    pub known: Option<String>,
}

/// A cell that a verdict names.
#[derive(Debug, Serialize)]
pub struct ReportedCell {
    /// Its row, counting from 1.
    pub row: usize,
    /// Its column, counting from 1.
    pub column: usize,
    /// What it holds, if that matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
}

impl ReportedCell {
    pub(crate) fn new(position: Position, letter: Option<&str>) -> Self {
        Self {
            row: position.row + 1,
            column: position.column + 1,
            letter: letter.map(str::to_owned),
        }
    }
}

impl Verdict {
    pub(crate) fn new(kind: VerdictKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string(), ..Self::default() }
    }

    /// The verdict of a search that was stopped.
    pub fn unknown(known: Option<String>) -> Self {
        let message = "the search was stopped before a verdict";
        Self { known, ..Self::new(VerdictKind::Unknown, message) }
    }

    /// Points at the bytes `span` of `text`, which is the decoded text of `answer`.
    pub(crate) fn point_at(&mut self, answer: &Input, text: &str, span: Range<usize>) {
        self.line = Some(1 + text[..span.start].matches('\n').count());
        self.excerpt = Some(answer.error(formats::Error::new(&self.message).at(text, span, "")));
    }
}
