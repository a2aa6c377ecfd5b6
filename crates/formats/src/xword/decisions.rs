//! What a constructor has decided about a draft, and how files keep that.
//!
//! No crossword format has a place for these decisions. So they are stored as pairs of a key and a
//! text, where other programs will ignore them. In xd, each pair is a line of metadata whose key
//! starts with `Crossbox-`. In ipuz, they are the fields of an object called `crossbox:draft`.
//!
//! | Key | Text |
//! |---|---|
//! | `theme` | the theme entries, with commas between them |
//! | `style`, `symmetry` | the name of the house rule, unless it is the usual one |
//! | `filled` | the rows of the grid with `/` between them, and a dot wherever no search placed anything |
//! | `secret` | the row and column of each cell of a worksheet's secret word, as in `1:4, 3:2` |
//! | `stale-17a` | the answer that the clue of 17 across was written for, a colon, and the clue |
//!
//! A person or another program may change the file and leave these pairs as they were. So each
//! pair repeats what it is about, and lapses once that has changed. Only `secret` does not, because
//! a file without its answers must not give the word away.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::rules::{Style, Symmetry};
use core_xword::{Cell, Grid, Position, Slot};

use super::clue::Staleness;
use super::document::Document;
use super::entry_key::EntryKey;
use crate::text::printable;

const THEME_KEY: &str = "theme";
const STYLE_KEY: &str = "style";
const SYMMETRY_KEY: &str = "symmetry";
const FILLED_KEY: &str = "filled";
const SECRET_KEY: &str = "secret";
const STALE_KEY_PREFIX: &str = "stale-";
/// This stands in place of an answer when it is the clue's reference to another entry that is stale.
const STALE_REFERENCE: &str = "(reference)";

/// What is named as lost when a change to the grid spoils the secret word.
pub(super) const LOST_SECRET: &str = "the secret word, as one of its cells has changed";

const STYLES: [(&str, Style); 2] = [("american", Style::American), ("british", Style::British)];
const SYMMETRIES: [(&str, Symmetry); 3] =
    [("rotational", Symmetry::Rotational), ("mirror", Symmetry::Mirror), ("none", Symmetry::None)];

/// What a constructor has decided about a draft, beyond what its grid and clues show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decisions {
    /// The answers that are the theme. No search may change them.
    pub theme: BTreeSet<String>,
    /// The cells whose letter or block a search has placed. The constructor typed all the others.
    pub placed_by_search: BTreeSet<Position>,
    /// How the entries must cross.
    pub style: Style,
    /// The symmetry that the blocks must have.
    pub symmetry: Symmetry,
    /// The cells that spell a worksheet's secret word, in order.
    pub secret: Vec<Position>,
}

impl Decisions {
    /// The most letters that a secret word may have.
    pub const MAX_SECRET_LETTERS: usize = 24;
    /// The slots of `grid` that hold theme entries.
    pub fn theme_slots(&self, grid: &Grid) -> Vec<Slot> {
        let mut slots = grid.slots();
        slots.retain(|slot| grid.entry(slot).is_some_and(|word| self.theme.contains(&word)));
        slots
    }

    pub(super) fn has_own_rules(&self) -> bool {
        self.style != Style::default() || self.symmetry != Symmetry::default()
    }

    /// Forgets the decisions about entries and cells that `grid` does not have.
    pub(super) fn keep_those_about(&mut self, grid: &Grid) {
        if !self.theme.is_empty() {
            self.theme = self.theme_slots(grid).iter().map(|slot| grid.pattern(slot)).collect();
        }
        if !self.secret.iter().all(|&at| grid.is_white(at)) {
            self.secret.clear();
        }
        self.placed_by_search.retain(|&at| {
            at.row < grid.height() && at.column < grid.width() && mark_of(&grid[at]).is_some()
        });
    }
}

/// The pairs that record a document's decisions and its stale clues.
pub(super) fn to_pairs(document: &Document) -> Vec<(String, String)> {
    let decisions = &document.decisions;
    let mut pairs = Vec::new();
    let mut add = |key: &str, text: &str| pairs.push((key.to_owned(), text.to_owned()));

    if !decisions.theme.is_empty() {
        let words: Vec<&str> = decisions.theme.iter().map(String::as_str).collect();
        add(THEME_KEY, &words.join(", "));
    }
    if let Some(name) = unusual_name(&STYLES, decisions.style) {
        add(STYLE_KEY, name);
    }
    if let Some(name) = unusual_name(&SYMMETRIES, decisions.symmetry) {
        add(SYMMETRY_KEY, name);
    }
    if !decisions.placed_by_search.is_empty() {
        add(FILLED_KEY, &draw_filled(&document.grid, &decisions.placed_by_search));
    }
    if !decisions.secret.is_empty() {
        let name = |at: &Position| format!("{}:{}", at.row + 1, at.column + 1);
        add(SECRET_KEY, &decisions.secret.iter().map(name).collect::<Vec<_>>().join(", "));
    }
    for (slot, staleness) in document.stale_clues() {
        let cause = match staleness {
            Staleness::WrittenFor(answer) => answer,
            Staleness::LostReference => STALE_REFERENCE,
        };
        add(&stale_key(&slot), &format!("{cause}: {}", clue_on_one_line(document, &slot)));
    }
    pairs
}

/// Applies stored pairs to a document whose grid and clues have been read. Its cells must not have
/// been respelled yet.
pub(super) fn apply_pairs(mut pairs: BTreeMap<String, String>, document: &mut Document) {
    let mut faulty_keys = Vec::new();

    if let Some(text) = pairs.remove(THEME_KEY) {
        let words = text.split(',').map(|word| word.trim().to_owned());
        document.decisions.theme = words.filter(|word| !word.is_empty()).collect();
    }
    if let Some(name) = pairs.remove(STYLE_KEY) {
        match value_named(&STYLES, &name) {
            Some(style) => document.decisions.style = style,
            None => faulty_keys.push(STYLE_KEY.to_owned()),
        }
    }
    if let Some(name) = pairs.remove(SYMMETRY_KEY) {
        match value_named(&SYMMETRIES, &name) {
            Some(symmetry) => document.decisions.symmetry = symmetry,
            None => faulty_keys.push(SYMMETRY_KEY.to_owned()),
        }
    }
    if let Some(rows) = pairs.remove(FILLED_KEY) {
        match read_filled(&rows, &document.grid) {
            Some(cells) => document.decisions.placed_by_search = cells,
            None => faulty_keys.push(FILLED_KEY.to_owned()),
        }
    }
    if let Some(text) = pairs.remove(SECRET_KEY) {
        match read_secret(&text, &document.grid) {
            Some(cells) => document.decisions.secret = cells,
            None => faulty_keys.push(SECRET_KEY.to_owned()),
        }
    }
    for (key, text) in pairs {
        match text.split_once(':') {
            Some((cause, clue)) if key.starts_with(STALE_KEY_PREFIX) => {
                flag_clue(&key, cause.trim(), clue.trim(), document);
            }
            _ => faulty_keys.push(key),
        }
    }
    let summary = "some of what crossbox noted about this draft makes no sense, and is left out";
    document.warn_of_cases(summary, &faulty_keys);
}

/// Returns `None` unless `text` names different white cells, and not too many.
fn read_secret(text: &str, grid: &Grid) -> Option<Vec<Position>> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let mut cells = Vec::new();
    for name in text.split(',') {
        let (row, column) = name.split_once(':')?;
        let at = Position::new(index(row)?, index(column)?);
        let is_usable = at.row < grid.height() && grid.is_white(at) && !cells.contains(&at);
        if !is_usable || cells.len() == Decisions::MAX_SECRET_LETTERS {
            return None;
        }
        cells.push(at);
    }
    Some(cells)
}

/// Flags the clue that reads `text`. If several do, `key` chooses among them.
fn flag_clue(key: &str, cause: &str, text: &str, document: &mut Document) {
    // The entries may have been renumbered since the key was written.
    let mut slots = document.grid.slots();
    slots.retain(|slot| clue_on_one_line(document, slot) == text);
    let named = slots.iter().find(|slot| stale_key(slot) == key);

    if let Some(slot) = named.or(slots.first())
        && let Some(clue) = document.clues.get_mut(&EntryKey::of(slot))
    {
        clue.staleness = Some(match cause {
            STALE_REFERENCE => Staleness::LostReference,
            answer => Staleness::WrittenFor(answer.to_owned()),
        });
    }
}

fn stale_key(slot: &Slot) -> String {
    format!("{STALE_KEY_PREFIX}{}{}", slot.number, slot.direction.initial().to_ascii_lowercase())
}

fn clue_on_one_line(document: &Document, slot: &Slot) -> String {
    printable(document.clue(slot).unwrap_or_default()).trim().to_owned()
}

/// The name of a rule, unless it is the default one.
fn unusual_name<T: Default + PartialEq>(
    names: &[(&'static str, T)],
    rule: T,
) -> Option<&'static str> {
    let (name, _) = names.iter().find(|(_, value)| *value == rule && rule != T::default())?;
    Some(name)
}

fn value_named<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    let (_, value) = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted.trim()))?;
    Some(*value)
}

/// The character that shows what a search has put in a cell. An empty cell has none.
fn mark_of(cell: &Cell) -> Option<char> {
    match cell {
        Cell::Block => Some('#'),
        // xd draws a circled letter in lower case.
        _ => cell.text()?.to_uppercase().chars().next().filter(|c| c.is_alphanumeric()),
    }
}

fn draw_filled(grid: &Grid, placed: &BTreeSet<Position>) -> String {
    let mut rows = vec![String::new(); grid.height()];
    for at in grid.positions() {
        let mark = if placed.contains(&at) { mark_of(&grid[at]) } else { None };
        rows[at.row].push(mark.unwrap_or('.'));
    }
    rows.join("/")
}

/// The cells that still hold what `rows` says was placed in them. Returns `None` if the rows have
/// another shape than the grid.
fn read_filled(rows: &str, grid: &Grid) -> Option<BTreeSet<Position>> {
    let rows: Vec<&str> = rows.trim().split('/').collect();
    if rows.len() != grid.height() || rows.iter().any(|row| row.chars().count() != grid.width()) {
        return None;
    }
    let marks = grid.positions().zip(rows.iter().flat_map(|row| row.chars()));
    Some(marks.filter(|&(at, mark)| mark_of(&grid[at]) == Some(mark)).map(|(at, _)| at).collect())
}
