//! What each layout cannot hold.

use core_xword::{Cell, Direction};

use super::Layout::{self, Contest, Entries, FillIn, Grid, Ipuz, Puz, Xd};
use super::document::Document;
use super::ipuz::{FACTS, is_portable};
use crate::error::{Error, Remedy};

/// Names what writing `document` as `layout` would lose, or refuses if that changes the puzzle.
pub(super) fn audit(document: &Document, layout: Layout) -> Result<Vec<String>, Error> {
    let grid = &document.grid;
    let has_bars =
        grid.positions().any(|at| Direction::BOTH.iter().any(|&way| grid.has_bar(at, way)));
    if has_bars && !matches!(layout, Ipuz | Entries | Grid | FillIn) {
        let message = "this format cannot hold bars, and without them the entries would change";
        return Err(Error::new(message).help("write ipuz, entries or a picture"));
    }
    if layout == Contest && !document.givens.is_empty() {
        let message =
            "the contest layout cannot hold given letters or rebus cells, and this puzzle has some";
        return Err(Error::new(message).remedy(Remedy::WriteFillIn));
    }

    let has_cell = |cell| grid.cells().contains(&cell);
    let clues = || document.clues.values();
    let files = &[Puz, Ipuz, Xd][..];
    let features: [(bool, &str, &[Layout]); 16] = [
        (!document.title.is_empty(), "the title", files),
        (!document.author.is_empty(), "the author", files),
        (!document.copyright.is_empty(), "the copyright", files),
        (!document.notes.is_empty(), "the notes", files),
        (!document.clues.is_empty(), "the clues", files),
        (clues().any(|clue| clue.prose.html.is_some()), "the clues' styling", &[Ipuz, Xd]),
        (
            clues().any(|clue| !clue.details.is_empty()),
            "the clues' enumerations and cross-references",
            &[Ipuz],
        ),
        (
            clues().flat_map(|clue| clue.details.keys()).any(|field| !is_portable(field)),
            "the labels and directions of linked clues",
            &[],
        ),
        (!document.circles.is_empty(), "the circles", files),
        (!document.shaded.is_empty(), "the shading", &[Ipuz, Xd]),
        (!document.styles.is_empty(), "the cells' colours and marks", &[Ipuz]),
        (has_bars, "the bars", &[Ipuz, Grid, FillIn]),
        (
            has_cell(Cell::Outside),
            "the cells outside the puzzle (they become blocks)",
            &[Ipuz, Xd, Entries],
        ),
        (has_cell(Cell::Deferred), "the stars (they become empty cells)", &[Grid, FillIn, Entries]),
        (!document.givens.is_empty(), "which letters are given", &[Ipuz, FillIn]),
        (document.words.is_some(), "the list of words", &[FillIn, Contest]),
    ];
    let lost =
        features.iter().filter(|(present, _, holders)| *present && !holders.contains(&layout));
    let mut lost: Vec<String> = lost.map(|(_, name, _)| (*name).to_owned()).collect();
    let holds_fact = |name: &str| layout == Xd || layout == Ipuz && FACTS.contains(&name);
    lost.extend(
        document.facts.keys().filter(|name| !holds_fact(name)).map(|name| format!("the {name}")),
    );
    lost.extend(document.unread.iter().cloned());
    Ok(lost)
}
