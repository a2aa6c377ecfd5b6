//! A clue, the entries that it belongs to, and the answer that it was written for.

use std::collections::BTreeMap;

use core_xword::{Direction, Grid, Position, Slot};
use serde_json::{Map, Value};

use super::markup::Prose;
use crate::word::{Accents, takes_a_cell};

/// An entry's first cell and its direction. Unlike its number, this outlasts changes elsewhere.
pub(super) type Place = (Position, Direction);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Clue {
    pub(super) prose: Prose,
    /// ipuz's other fields. Other formats share `enumeration` and `answer`.
    pub(super) details: Map<String, Value>,
    /// The further entries that its answer runs through.
    pub(super) continued: Vec<Place>,
    /// The keys and values of xd's lines such as `A1 ^Hint: purrs`.
    pub(super) metadata: Vec<(String, String)>,
    /// What its entries read before they were emptied. No file is told.
    pub(super) hidden_answer: Option<String>,
}

impl From<Prose> for Clue {
    fn from(prose: Prose) -> Self {
        Self { prose, ..Self::default() }
    }
}

impl Clue {
    /// The most entries that one clue runs through.
    pub(super) const MAX_ENTRIES: usize = 32;

    pub(super) fn detail(&self, name: &str) -> Option<&str> {
        self.details.get(name)?.as_str()
    }

    /// Its lengths with commas between the words, where ipuz may have spaces.
    pub(super) fn enumeration(&self) -> Option<String> {
        let written = self.detail("enumeration")?;
        let lengths = Vec::from_iter(written.split([' ', ',']).filter(|part| !part.is_empty()));
        Some(if written.contains(char::is_alphabetic) { written.into() } else { lengths.join(",") })
    }

    /// The cells of its answer, if it is the clue at `place`.
    pub(super) fn cells(&self, grid: &Grid, place: Place) -> Vec<Position> {
        let places = std::iter::once(&place).chain(&self.continued);
        places.flat_map(|&place| cells_from(grid, place)).collect()
    }

    /// The answer that it was written for, with `.` for a letter that nobody has named.
    pub(super) fn written_for(&self, grid: &Grid, place: Place) -> String {
        let shown = pattern(grid, &self.cells(grid, place));
        if !shown.contains('.') {
            return shown;
        }
        self.hidden_answer.clone().or_else(|| self.stated_answer()).unwrap_or(shown)
    }

    /// The letters of the answer that its file gave.
    pub(super) fn stated_answer(&self) -> Option<String> {
        let letters = self.detail("answer")?.replace(|c| !takes_a_cell(c), "");
        Some(Accents::Keep.spell(&letters)).filter(|letters| !letters.is_empty())
    }

    /// Whether it was written for `before`, and is still right for `after`.
    pub(super) fn outlasts(&self, before: &Grid, after: &Grid, place: Place) -> bool {
        let cells = self.cells(after, place);
        cells == self.cells(before, place)
            && (cells.iter().all(|&at| before[at] == after[at])
                || fits(&self.written_for(before, place), after, &cells))
    }
}

/// The white cells from `start` to the next block, bar or edge.
pub(super) fn cells_from(grid: &Grid, (start, direction): Place) -> Vec<Position> {
    let mut cells = Vec::new();
    let mut at = start;
    while grid.is_white(at) {
        cells.push(at);
        if grid.has_bar(at, direction) {
            break;
        }
        at = at.ahead(direction, 1);
    }
    cells
}

/// What the cells read, with `.` for an empty one.
pub(super) fn pattern(grid: &Grid, cells: &[Position]) -> String {
    cells.iter().map(|&at| grid[at].text().unwrap_or(".")).collect()
}

/// Whether the cells could spell `answer`, in which `.` stands for any one cell. Letter case,
/// accents, spaces and punctuation do not count.
pub(super) fn fits(answer: &str, grid: &Grid, cells: &[Position]) -> bool {
    // Folding can change a word's length, so the accents as they stand get a turn too.
    [Accents::Keep, Accents::Fold].into_iter().any(|accents| {
        let spell = |text: &str| accents.spell(text).replace(|c| !takes_a_cell(c) && c != '.', "");
        let answer = spell(answer);
        let rest = cells.iter().try_fold(answer.as_str(), |rest, &at| match grid[at].text() {
            Some(text) => rest.strip_prefix(&spell(text)).or_else(|| rest.strip_prefix('.')),
            None => rest.strip_prefix(grid.split().letters(rest).next()?),
        });
        rest == Some("")
    })
}

/// A grid's entries, found by their places.
pub(super) struct Entries(BTreeMap<Place, Slot>);

impl Entries {
    pub(super) fn of(grid: &Grid) -> Self {
        Self(grid.slots().into_iter().map(|slot| ((slot.start, slot.direction), slot)).collect())
    }

    pub(super) fn get(&self, place: Place) -> Option<&Slot> {
        self.0.get(&place)
    }

    /// The whole entries that `cells` run through, in order, unless they are anything else.
    pub(super) fn covering(&self, mut cells: &[Position]) -> Option<Vec<Place>> {
        let mut places = Vec::new();
        while let Some(&start) = cells.first() {
            let mut slots = Direction::BOTH.into_iter().filter_map(|way| self.get((start, way)));
            let slot =
                slots.find(|slot| slot.cells().eq(cells.iter().copied().take(slot.length)))?;
            places.push((start, slot.direction));
            cells = &cells[slot.length..];
        }
        (1..=Clue::MAX_ENTRIES).contains(&places.len()).then_some(places)
    }
}
