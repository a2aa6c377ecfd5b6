//! The table of crossword formats, which has one row for each [`Layout`].
//!
//! Detection, reading, writing and the account of what a conversion loses all go by this table. To
//! add a format, write a module with its reader and its writer, add a variant to `Layout`, and add
//! a row to [`FORMATS`].

use super::document::Document;
use super::layout::Layout;
use super::loss::{Feature, Refusal};
use super::read::Source;
use super::write::Written;
use super::{across_lite, drawn, ipuz, jpz, puz, text_layouts, xd};
use crate::error::Error;

/// Everything that this crate knows about one layout.
pub(super) struct Format {
    pub(super) layout: Layout,
    /// The name that users call it by, which is also its file extension.
    pub(super) name: &'static str,
    pub(super) medium: Medium,
    /// What it can hold besides the grid. Writing it loses every other feature, and says so.
    pub(super) features: &'static [Feature],
    /// Whether it can hold the document's fact of this name, such as `editor`.
    pub(super) holds_fact: fn(&Document, &str) -> bool,
    /// The puzzles that it will not write at all, because they would become other puzzles.
    pub(super) refusals: &'static [Refusal],
    /// The ways to recognise it. Any one of them is enough.
    pub(super) signatures: &'static [Signature],
    pub(super) read: fn(&Source) -> Result<Document, Error>,
    /// The writer. It reports only those losses that `features` cannot predict.
    pub(super) write: fn(&Document) -> Result<Written, Error>,
}

impl Format {
    pub(super) fn holds(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

/// Who makes a format's files, and whether they are text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    /// Text that a person types or pastes.
    TypedText,
    /// A text file that crossword programs exchange.
    TextFile,
    /// A binary file that crossword programs exchange.
    BinaryFile,
}

/// A test that recognises a format by its content.
pub(super) enum Signature {
    /// A test of the raw bytes, which is made before they are decoded.
    Bytes(fn(&[u8]) -> bool),
    /// A test of the decoded text. One text can pass several tests, so within a stage they are made
    /// in the order of their ranks, lowest first.
    Text { stage: Stage, rank: u8, matches: fn(&str) -> bool },
}

/// When a text is tested for a signature. Detection goes through the stages in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The format shows itself in how the text opens, so a clue cannot imitate it.
    Opening,
    /// The format shows itself in lines that may stand anywhere in the text.
    AnyLine,
    /// The format is typed by people. It is tested last, once odd spaces have been made plain.
    Typed,
}

/// The rows are in the order in which formats are offered to a user.
pub(super) static FORMATS: &[Format] = &[
    Format {
        layout: Layout::Entries,
        name: "entries",
        medium: Medium::TypedText,
        features: &[Feature::OutsideCells, Feature::Stars, Feature::ParenthesesInCells],
        holds_fact: holds_no_facts,
        refusals: &[],
        signatures: &[Signature::Text {
            stage: Stage::Typed,
            rank: 2,
            matches: text_layouts::is_entries,
        }],
        read: text_layouts::read_entries,
        write: text_layouts::write_entries,
    },
    Format {
        layout: Layout::Grid,
        name: "grid",
        medium: Medium::TypedText,
        features: &[Feature::Bars, Feature::Stars],
        holds_fact: holds_no_facts,
        refusals: &[],
        signatures: &[Signature::Text { stage: Stage::Typed, rank: 3, matches: drawn::recognise }],
        read: text_layouts::read_drawn,
        write: text_layouts::write_grid,
    },
    Format {
        layout: Layout::FillIn,
        name: "fillin",
        medium: Medium::TypedText,
        features: &[Feature::Bars, Feature::Stars, Feature::Givens, Feature::WordList],
        holds_fact: holds_no_facts,
        refusals: &[],
        // A fill-in is recognised as a drawn grid. The reader then finds the words below the grid.
        signatures: &[],
        read: text_layouts::read_drawn,
        write: text_layouts::write_fill_in,
    },
    Format {
        layout: Layout::Contest,
        name: "contest",
        medium: Medium::TypedText,
        features: &[Feature::WordList],
        holds_fact: holds_no_facts,
        refusals: &[Refusal::Bars, Refusal::Givens],
        signatures: &[Signature::Text {
            stage: Stage::Typed,
            rank: 1,
            matches: text_layouts::is_contest,
        }],
        read: text_layouts::read_contest,
        write: text_layouts::write_contest,
    },
    Format {
        layout: Layout::Puz,
        name: "puz",
        medium: Medium::BinaryFile,
        features: &[Feature::Prose, Feature::Circles, Feature::ParenthesesInCells],
        holds_fact: holds_no_facts,
        refusals: &[Refusal::Bars],
        signatures: &[
            Signature::Bytes(puz::recognise),
            Signature::Text { stage: Stage::Opening, rank: 2, matches: across_lite::recognise },
        ],
        read: puz::read,
        write: puz::write,
    },
    Format {
        layout: Layout::Ipuz,
        name: "ipuz",
        medium: Medium::TextFile,
        features: &[
            Feature::Prose,
            Feature::StyledClues,
            Feature::Enumerations,
            Feature::LinkedClues,
            Feature::WordBreaks,
            Feature::WordBreaksWithSeparator,
            Feature::UnplacedAnswers,
            Feature::Circles,
            Feature::Shading,
            Feature::CellStyles,
            Feature::Bars,
            Feature::OutsideCells,
            Feature::ParenthesesInCells,
            Feature::Givens,
            Feature::Alternatives,
            Feature::OwnLabels,
            Feature::ClueLabels,
            Feature::Decisions,
            Feature::IpuzExtras,
        ],
        holds_fact: |_, name| ipuz::FACTS.contains(&name),
        refusals: &[],
        signatures: &[Signature::Text { stage: Stage::Opening, rank: 3, matches: ipuz::recognise }],
        read: |source| ipuz::read(source.text),
        write: |document| Ok(Written::lossless(ipuz::write(document))),
    },
    Format {
        layout: Layout::Xd,
        name: "xd",
        medium: Medium::TextFile,
        features: &[
            Feature::Prose,
            Feature::StyledClues,
            Feature::ClueMetadata,
            Feature::WordBreaksWithSeparator,
            Feature::UnplacedAnswers,
            Feature::Circles,
            Feature::Shading,
            Feature::CellStyles,
            Feature::Bars,
            Feature::OutsideCells,
            Feature::ParenthesesInCells,
            Feature::Givens,
            Feature::Alternatives,
            Feature::UnclearDate,
            Feature::Decisions,
        ],
        holds_fact: xd::holds_fact,
        refusals: &[],
        signatures: &[Signature::Text { stage: Stage::AnyLine, rank: 1, matches: xd::recognise }],
        read: |source| xd::read(source.text),
        write: xd::write,
    },
    Format {
        layout: Layout::Jpz,
        name: "jpz",
        medium: Medium::TextFile,
        features: &[
            Feature::Prose,
            Feature::StyledClues,
            Feature::Enumerations,
            Feature::LinkedClues,
            Feature::WordBreaks,
            Feature::WordBreaksWithSeparator,
            Feature::UnplacedAnswers,
            Feature::Circles,
            Feature::Shading,
            Feature::CellStyles,
            Feature::Bars,
            Feature::OutsideCells,
            Feature::ParenthesesInCells,
            Feature::Givens,
            Feature::OwnLabels,
            Feature::ClueLabels,
        ],
        holds_fact: jpz::holds_fact,
        refusals: &[],
        signatures: &[Signature::Text { stage: Stage::Opening, rank: 1, matches: jpz::recognise }],
        read: |source| jpz::read(source.text),
        write: |document| Ok(jpz::write(document)),
    },
];

fn holds_no_facts(_: &Document, _: &str) -> bool {
    false
}

/// The layout that undecoded bytes show the signature of, if there is one.
pub(crate) fn recognise_bytes(bytes: &[u8]) -> Option<Layout> {
    let is_shown =
        |signature: &Signature| matches!(signature, Signature::Bytes(matches) if matches(bytes));
    let format = FORMATS.iter().find(|format| format.signatures.iter().any(is_shown))?;
    Some(format.layout)
}

/// The layout that a text shows the signature of, among the signatures of one stage.
pub(crate) fn recognise_text(text: &str, current_stage: Stage) -> Option<Layout> {
    struct Candidate {
        layout: Layout,
        rank: u8,
        matches: fn(&str) -> bool,
    }

    let mut candidates = Vec::new();
    for format in FORMATS {
        for signature in format.signatures {
            if let Signature::Text { stage, rank, matches } = *signature
                && stage == current_stage
            {
                candidates.push(Candidate { layout: format.layout, rank, matches });
            }
        }
    }
    candidates.sort_by_key(|candidate| candidate.rank);

    let first_match = candidates.into_iter().find(|candidate| (candidate.matches)(text))?;
    Some(first_match.layout)
}
