//! Working out what a document would lose if it were written in some format.
//!
//! Each format's row in the table lists the [`Feature`]s that it holds. Whatever else the document
//! has is lost, and is named to the user. A writer adds the losses that only it can see.

use std::collections::BTreeSet;

use core_xword::Cell;

use super::clue::Clue;
use super::date::{DATE_FACT, Date};
use super::document::{Document, quoted_list};
use super::format_table::Format;
use super::xd;
use crate::error::{Error, Remedy};
use crate::text::{counted, listed};

/// Something that a document may have and a format may be unable to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    /// The title, the author, the copyright, the notes and the clues, all as plain text.
    Prose,
    /// Italics, links and the like in clues.
    StyledClues,
    /// The lengths of the words of an answer, such as `3,4`.
    Enumerations,
    /// One clue whose answer runs through several entries.
    LinkedClues,
    /// What is printed in place of a clue's number, such as `1,3`.
    ClueLabels,
    /// Named values that belong to one clue, such as a hint.
    ClueMetadata,
    /// The spaces and hyphens in answers, when the document names no separator to write them with.
    WordBreaks,
    /// The spaces and hyphens in answers, when the document names a separator, as xd needs.
    WordBreaksWithSeparator,
    /// An answer that a clue states, although the grid's cells are still empty.
    UnplacedAnswers,
    Circles,
    Shading,
    /// The colours and corner marks of cells.
    CellStyles,
    Bars,
    /// Cells that lie outside the puzzle, which give it a shape.
    OutsideCells,
    /// Cells that are drawn as `*`, whose letters are to be chosen later.
    Stars,
    /// `(` or `)` in the text of a cell. A drawn grid uses them to enclose a rebus.
    ParenthesesInCells,
    /// Which of the letters are shown to the solver.
    Givens,
    /// Cells that accept several answers.
    Alternatives,
    /// Cell labels other than the usual numbers.
    OwnLabels,
    /// The words of a fill-in.
    WordList,
    /// A date that cannot be read as one certain day.
    UnclearDate,
    /// The constructor's [`Decisions`](super::Decisions), and which clues are stale.
    Decisions,
    /// Everything in the document's [`Extras`](super::extras::Extras).
    IpuzExtras,
}

/// A kind of puzzle that a format will not write, because it would become a different puzzle.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    /// A puzzle with bars.
    Bars,
    /// A fill-in with given letters.
    Givens,
}

/// Fails if the document is of a kind that the format refuses to write.
pub(super) fn check_refusals(document: &Document, format: &Format) -> Result<(), Error> {
    for refusal in format.refusals {
        match refusal {
            Refusal::Bars if document.grid.has_bars() => {
                let message =
                    "this format cannot hold bars, and without them the entries would change";
                let help = "write ipuz, jpz, xd, a grid, entries or a picture";
                return Err(Error::new(message).help(help));
            }
            Refusal::Givens if !document.givens.is_empty() => {
                let message = format!(
                    "the {} layout cannot hold given letters or rebus cells, and this puzzle has \
                     some",
                    format.name
                );
                return Err(Error::new(message).remedy(Remedy::WriteFillIn));
            }
            Refusal::Bars | Refusal::Givens => {}
        }
    }
    Ok(())
}

/// Names everything that the document has and the format's row does not claim to hold.
pub(super) fn predict(document: &Document, format: &Format) -> Vec<String> {
    let mut lost: Vec<String> = FEATURE_TESTS
        .iter()
        .filter(|test| !format.holds(test.feature) && (test.is_present)(document))
        .map(|test| test.name.to_owned())
        .collect();

    let facts = lost_facts(document, format);
    if !facts.is_empty() {
        lost.push(listed(facts, ", "));
    }
    if !format.holds(Feature::IpuzExtras) {
        lost.extend(name_ipuz_extras(document));
    }
    lost.extend(document.unread.iter().cloned());
    lost
}

/// How to tell that a document uses a feature, and what to call it when it is lost.
struct FeatureTest {
    feature: Feature,
    name: &'static str,
    is_present: fn(&Document) -> bool,
}

/// Losses are reported in this order.
const FEATURE_TESTS: &[FeatureTest] = &[
    FeatureTest {
        feature: Feature::Prose,
        name: "the title",
        is_present: |document| !document.title.is_empty(),
    },
    FeatureTest {
        feature: Feature::Prose,
        name: "the author",
        is_present: |document| !document.author.is_empty(),
    },
    FeatureTest {
        feature: Feature::Prose,
        name: "the copyright",
        is_present: |document| !document.copyright.is_empty(),
    },
    FeatureTest {
        feature: Feature::Prose,
        name: "the notes",
        is_present: |document| !document.notes.is_empty(),
    },
    FeatureTest {
        feature: Feature::Prose,
        name: "the clues",
        is_present: |document| !document.clues.is_empty(),
    },
    FeatureTest {
        feature: Feature::StyledClues,
        name: "the clues' styling",
        is_present: |document| any_clue(document, |clue| clue.prose.is_styled()),
    },
    FeatureTest {
        feature: Feature::Enumerations,
        name: "the clues' enumerations",
        is_present: |document| {
            any_clue(document, |clue| clue.details.contains_key(Clue::ENUMERATION))
        },
    },
    FeatureTest {
        feature: Feature::LinkedClues,
        name: "the links between clues",
        is_present: |document| any_clue(document, |clue| !clue.continued.is_empty()),
    },
    FeatureTest {
        feature: Feature::ClueLabels,
        name: "the clues' own labels",
        is_present: |document| any_clue(document, |clue| clue.details.contains_key(Clue::LABEL)),
    },
    FeatureTest {
        feature: Feature::ClueMetadata,
        name: "the clues' own metadata",
        is_present: |document| any_clue(document, |clue| !clue.metadata.is_empty()),
    },
    FeatureTest {
        feature: Feature::WordBreaks,
        name: "the answers' word breaks",
        is_present: |document| has_word_breaks(document) && !names_separator(document),
    },
    FeatureTest {
        feature: Feature::WordBreaksWithSeparator,
        name: "the answers' word breaks",
        is_present: |document| has_word_breaks(document) && names_separator(document),
    },
    FeatureTest {
        feature: Feature::UnplacedAnswers,
        name: "the answers that are not in the grid",
        is_present: has_unplaced_answer,
    },
    FeatureTest {
        feature: Feature::Circles,
        name: "the circles",
        is_present: |document| !document.circles.is_empty(),
    },
    FeatureTest {
        feature: Feature::Shading,
        name: "the shading",
        is_present: |document| !document.shaded.is_empty(),
    },
    FeatureTest {
        feature: Feature::CellStyles,
        name: "the cells' colours and marks",
        is_present: |document| !document.styles.is_empty(),
    },
    FeatureTest {
        feature: Feature::Bars,
        name: "the bars",
        is_present: |document| document.grid.has_bars(),
    },
    FeatureTest {
        feature: Feature::OutsideCells,
        name: "the cells outside the puzzle (they become blocks)",
        is_present: |document| document.grid.cells().contains(&Cell::Outside),
    },
    FeatureTest {
        feature: Feature::Stars,
        name: "the stars (they become empty cells)",
        is_present: |document| document.grid.cells().contains(&Cell::Deferred),
    },
    FeatureTest {
        feature: Feature::ParenthesesInCells,
        name: "the parentheses in cells (they become brackets)",
        is_present: has_parentheses_in_cells,
    },
    FeatureTest {
        feature: Feature::Givens,
        name: "which letters are given",
        is_present: |document| !document.givens.is_empty(),
    },
    FeatureTest {
        feature: Feature::Alternatives,
        name: "alternative answers",
        is_present: |document| !document.alternatives.is_empty(),
    },
    FeatureTest {
        feature: Feature::OwnLabels,
        name: "its own cell labels (the entries are numbered afresh)",
        is_present: |document| !document.labels.is_empty(),
    },
    FeatureTest {
        feature: Feature::WordList,
        name: "the list of words",
        is_present: |document| document.words.is_some(),
    },
    FeatureTest {
        feature: Feature::Decisions,
        name: "which entries are the theme",
        is_present: |document| !document.decisions.theme.is_empty(),
    },
    FeatureTest {
        feature: Feature::Decisions,
        name: "the flags on stale clues",
        is_present: |document| !document.stale_clues().is_empty(),
    },
    FeatureTest {
        feature: Feature::Decisions,
        name: "which letters were typed",
        is_present: |document| !document.decisions.placed_by_search.is_empty(),
    },
    FeatureTest {
        feature: Feature::Decisions,
        name: "the choice of style and symmetry",
        is_present: |document| document.decisions.has_own_rules(),
    },
    FeatureTest {
        feature: Feature::Decisions,
        name: "the secret word",
        is_present: |document| !document.decisions.secret.is_empty(),
    },
];

fn any_clue(document: &Document, test: impl Fn(&Clue) -> bool) -> bool {
    document.clues.values().any(test)
}

fn has_word_breaks(document: &Document) -> bool {
    let mut answers = document.clues.values().filter_map(|clue| clue.detail(Clue::ANSWER));
    answers.any(|answer| answer.contains([' ', '-']))
}

fn names_separator(document: &Document) -> bool {
    document.facts.contains_key(xd::SPLIT_CHARACTER_FACT)
}

fn has_unplaced_answer(document: &Document) -> bool {
    let grid = &document.grid;
    document.clues.iter().any(|(&place, clue)| {
        clue.stated_answer().is_some()
            && clue.cells(grid, place).iter().any(|&at| grid[at].text().is_none())
    })
}

fn has_parentheses_in_cells(document: &Document) -> bool {
    let mut cell_texts = document.grid.cells().iter().filter_map(Cell::text);
    cell_texts.any(|text| text.contains(['(', ')']))
}

/// Names the facts, such as the editor, that the format has no place for.
fn lost_facts(document: &Document, format: &Format) -> Vec<String> {
    let mut lost = Vec::new();
    for (name, value) in &document.facts {
        // The separator only says how word breaks are written, and those are a feature of their own.
        if name == xd::SPLIT_CHARACTER_FACT {
            continue;
        }

        let is_held = (format.holds_fact)(document, name);
        let is_unclear_date = name == DATE_FACT && Date::parse(value).is_none();
        if is_unclear_date && format.layout.is_file() {
            if !is_held || !format.holds(Feature::UnclearDate) {
                lost.push(format!("the date (`{value}` is not one clear day)"));
            }
        } else if !is_held {
            lost.push(format!("the {name}"));
        }
    }
    lost
}

/// The details of a clue that other formats hold too, and that are features of their own.
const SHARED_CLUE_DETAILS: [&str; 5] =
    [Clue::ENUMERATION, Clue::ANSWER, Clue::LABEL, "continued", "numbers"];

/// Names everything in the document that only ipuz can hold.
fn name_ipuz_extras(document: &Document) -> Vec<String> {
    let extras = &document.extras;
    let mut names: Vec<String> =
        extras.styled_texts.keys().map(|field| format!("the styling of the {field}")).collect();

    // The named styles are not lost, since they have been copied into the cells that use them.
    let file_fields = extras.fields.keys().filter(|field| *field != "styles");
    names.extend(name_fields("ipuz's", file_fields));

    let cells = extras.cell_fields.values().chain(extras.answer_fields.values());
    names.extend(name_fields("the cells'", cells.flat_map(|fields| fields.keys())));

    let details = document.clues.values().flat_map(|clue| clue.details.keys());
    let own_details = details.filter(|field| !SHARED_CLUE_DETAILS.contains(&field.as_str()));
    names.extend(name_fields("the clues'", own_details));

    names.extend(name_fields("the headings", extras.list_names.values()));

    let unplaced_clues = extras.unplaced_clue_count();
    if unplaced_clues > 0 {
        names.push(format!("{} with no across or down entry", counted(unplaced_clues, "clue")));
    }
    if !extras.progress.is_empty() {
        names.push("the player's progress".to_owned());
    }
    names
}

/// Makes a phrase such as ``the cells' `a`, `b` ``, unless there are no fields.
fn name_fields<'a>(owner: &str, fields: impl Iterator<Item = &'a String>) -> Option<String> {
    let distinct: BTreeSet<&String> = fields.collect();
    (!distinct.is_empty()).then(|| format!("{owner} {}", quoted_list(distinct)))
}
