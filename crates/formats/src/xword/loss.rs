//! What each layout cannot hold. A writer adds the losses that only it can see.

use core_xword::Cell;

use super::clue::Clue;
use super::date::Date;
use super::document::Document;
use super::findings::quoted;
use super::layout::Layout::{self, Contest, Entries, FillIn, Grid, Ipuz, Jpz, Puz, Xd};
use super::{ipuz, jpz, xd};
use crate::error::{Error, Remedy};
use crate::text::counted;
use crate::text::listed;

const FILES: &[Layout] = &[Puz, Ipuz, Xd, Jpz];
/// The files that can say more than .puz.
const RICH_FILES: &[Layout] = &[Ipuz, Xd, Jpz];

/// Whether a document has something, its name, and the layouts that hold it.
type Feature = (bool, &'static str, &'static [Layout]);

/// Names what writing `document` as `layout` would lose, or refuses if that changes the puzzle.
pub(super) fn audit(document: &Document, layout: Layout) -> Result<Vec<String>, Error> {
    if document.grid.has_bars() && !matches!(layout, Ipuz | Xd | Jpz | Entries | Grid | FillIn) {
        let message = "this format cannot hold bars, and without them the entries would change";
        return Err(Error::new(message).help("write ipuz, jpz, xd, a grid, entries or a picture"));
    }
    if layout == Contest && !document.givens.is_empty() {
        let message =
            "the contest layout cannot hold given letters or rebus cells, and this puzzle has some";
        return Err(Error::new(message).remedy(Remedy::WriteFillIn));
    }

    let mut lost = Vec::new();
    for (is_present, name, holders) in [text_features(document), cell_features(document)].concat() {
        if is_present && !holders.contains(&layout) {
            lost.push(name.to_owned());
        }
    }
    lost.extend(lost_facts(document, layout));
    if layout != Ipuz {
        lost.extend(ipuz_alone(document));
    }
    lost.extend(document.unread.iter().cloned());
    Ok(lost)
}

fn text_features(document: &Document) -> Vec<Feature> {
    let any_clue = |test: fn(&Clue) -> bool| document.clues.values().any(test);
    let grid = &document.grid;
    let has_unplaced_answer = document.clues.iter().any(|(&place, clue)| {
        clue.stated_answer().is_some()
            && clue.cells(grid, place).iter().any(|&at| grid[at].text().is_none())
    });
    let has_word_breaks =
        |clue: &Clue| clue.detail("answer").is_some_and(|answer| answer.contains([' ', '-']));
    let breaks_holders =
        if document.facts.contains_key(xd::SPLIT) { RICH_FILES } else { &[Ipuz, Jpz] };
    vec![
        (!document.title.is_empty(), "the title", FILES),
        (!document.author.is_empty(), "the author", FILES),
        (!document.copyright.is_empty(), "the copyright", FILES),
        (!document.notes.is_empty(), "the notes", FILES),
        (!document.clues.is_empty(), "the clues", FILES),
        (any_clue(|clue| clue.prose.is_styled()), "the clues' styling", RICH_FILES),
        (
            any_clue(|clue| clue.details.contains_key("enumeration")),
            "the clues' enumerations",
            &[Ipuz, Jpz],
        ),
        (any_clue(|clue| !clue.continued.is_empty()), "the links between clues", &[Ipuz, Jpz]),
        (any_clue(|clue| !clue.metadata.is_empty()), "the clues' own metadata", &[Xd]),
        (any_clue(has_word_breaks), "the answers' word breaks", breaks_holders),
        (has_unplaced_answer, "the answers that are not in the grid", RICH_FILES),
    ]
}

fn cell_features(document: &Document) -> Vec<Feature> {
    let has_cell = |cell| document.grid.cells().contains(&cell);
    vec![
        (!document.circles.is_empty(), "the circles", FILES),
        (!document.shaded.is_empty(), "the shading", RICH_FILES),
        (!document.styles.is_empty(), "the cells' colours and marks", RICH_FILES),
        (document.grid.has_bars(), "the bars", &[Ipuz, Xd, Jpz, Grid, FillIn]),
        (
            has_cell(Cell::Outside),
            "the cells outside the puzzle (they become blocks)",
            &[Ipuz, Xd, Jpz, Entries],
        ),
        (has_cell(Cell::Deferred), "the stars (they become empty cells)", &[Grid, FillIn, Entries]),
        (
            document
                .grid
                .cells()
                .iter()
                .filter_map(Cell::text)
                .any(|text| text.contains(['(', ')'])),
            "the parentheses in cells (they become brackets)",
            &[Puz, Ipuz, Xd, Jpz, Entries],
        ),
        (!document.givens.is_empty(), "which letters are given", &[Ipuz, Xd, Jpz, FillIn]),
        (!document.alternatives.is_empty(), "alternative answers", &[Ipuz, Xd]),
        (
            !document.labels.is_empty(),
            "its own cell labels (the entries are numbered afresh)",
            &[Ipuz, Jpz],
        ),
        (document.words.is_some(), "the list of words", &[FillIn, Contest]),
    ]
}

fn lost_facts(document: &Document, layout: Layout) -> Option<String> {
    let mut lost = Vec::new();
    for (name, value) in document.facts.iter().filter(|(name, _)| *name != xd::SPLIT) {
        let is_held = match layout {
            Ipuz => ipuz::FACTS.contains(&name.as_str()),
            Jpz => jpz::FACTS.iter().any(|(fact, _)| fact == name),
            Xd => xd::holds_fact(document, name),
            _ => false,
        };
        let is_doubtful = name == "date" && Date::parse(value).is_none();
        if is_doubtful && layout.is_file() && !(is_held && layout == Xd) {
            lost.push(format!("the date (`{value}` is not one clear day)"));
        } else if !is_held {
            lost.push(format!("the {name}"));
        }
    }
    (!lost.is_empty()).then(|| listed(lost, ", "))
}

/// The names of what only ipuz holds.
fn ipuz_alone(document: &Document) -> Vec<String> {
    let extras = &document.extras;
    let mut lost =
        Vec::from_iter(extras.styled.keys().map(|name| format!("the styling of the {name}")));
    let mut name_fields = |owner: &str, mut names: Vec<&String>| {
        names.sort();
        names.dedup();
        lost.extend((!names.is_empty()).then(|| format!("{owner} {}", quoted(names))));
    };
    // Named styles are read into their cells.
    name_fields("ipuz's", extras.fields.keys().filter(|name| *name != "styles").collect());
    let cells = extras.cell_fields.values().chain(extras.answer_fields.values());
    name_fields("the cells'", cells.flat_map(|fields| fields.keys()).collect());
    let details = document.clues.values().flat_map(|clue| clue.details.keys());
    let is_shared = |name: &str| ["enumeration", "answer", "continued", "numbers"].contains(&name);
    name_fields("the clues'", details.filter(|name| !is_shared(name)).collect());
    name_fields("the headings", extras.list_names.values().collect());

    let loose = extras.loose().filter(|(_, clue)| clue.entry.is_none()).count();
    lost.extend(
        (loose > 0).then(|| format!("{} with no across or down entry", counted(loose, "clue"))),
    );
    lost.extend((!extras.saved.is_empty()).then(|| "the player's progress".to_owned()));
    lost
}
