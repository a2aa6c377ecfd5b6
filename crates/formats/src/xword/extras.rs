//! The parts of a file that only ipuz can hold.
//!
//! They are kept as ipuz's own JSON, mostly without being understood. The ipuz writer puts them
//! back, and for every other format they are reported as lost.

use std::collections::{BTreeMap, HashSet};

use core_xword::{Direction, Position};
use serde_json::{Map, Value};

use super::clue::Clue;
use super::entry_key::EntryKey;
use super::markup::Prose;
use crate::phrases::Translation;

/// All that a document keeps only so that it can be written to ipuz.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Extras {
    /// The top-level fields that are not understood. `kind` is here if it is not the usual one.
    pub(super) fields: Map<String, Value>,
    /// The styled form of the title, the notes and the like, by the name of the field.
    pub(super) styled_texts: BTreeMap<String, Prose>,
    /// The fields of the cells in `puzzle` that are not understood.
    pub(super) cell_fields: BTreeMap<Position, Map<String, Value>>,
    /// The same for the cells in `solution`. One example is a separate value for each direction.
    pub(super) answer_fields: BTreeMap<Position, Map<String, Value>>,
    /// What a player has typed into each cell.
    pub(super) progress: BTreeMap<Position, Value>,
    /// The names of the across and down lists, if they carry a heading, as in `Across:Horizontales`.
    pub(super) list_names: BTreeMap<Direction, String>,
    pub(super) clue_lists: Vec<ExtraClueList>,
}

/// The clues of one list that must be written back as they came.
///
/// For an across or a down list, these are the clues that found no entry. For any other list, such
/// as `Diagonal`, they are all its clues.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ExtraClueList {
    pub(super) name: String,
    pub(super) clues: Vec<ExtraClue>,
}

impl ExtraClueList {
    /// What the list is called on a page. A name such as `Clues:Anagrams` gives that after its
    /// colon, except that an across or down list always goes by its direction.
    pub(super) fn heading(&self, phrases: Translation) -> &str {
        match self.name.split_once(':').unwrap_or((&self.name, &self.name)) {
            ("Across", _) => phrases.direction(Direction::Across),
            ("Down", _) => phrases.direction(Direction::Down),
            (_, heading) => heading,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ExtraClue {
    /// The clue as ipuz writes it.
    pub(super) json: Value,
    /// The cells of its answer. This is empty if the clue does not name them.
    pub(super) cells: Vec<Position>,
    /// The entry that has this as its clue, if there is one.
    pub(super) entry: Option<EntryKey>,
}

impl Extras {
    /// The clues of all the extra lists.
    pub(super) fn clues(&self) -> impl Iterator<Item = &ExtraClue> {
        self.clue_lists.iter().flat_map(|list| &list.clues)
    }

    /// Adds clues to the list with this name, and starts that list if it is new.
    pub(super) fn add_clues(&mut self, name: String, clues: Vec<ExtraClue>) {
        match self.clue_lists.iter_mut().find(|list| list.name == name) {
            Some(list) => list.clues.extend(clues),
            None => self.clue_lists.push(ExtraClueList { name, clues }),
        }
    }

    /// Drops whatever depended on the old letters of `changed_cells`, or on a clue that is not
    /// among `remaining_clues`. Returns how many of the dropped clues belonged to no entry.
    pub(super) fn drop_outdated(
        &mut self,
        changed_cells: &HashSet<Position>,
        remaining_clues: &BTreeMap<EntryKey, Clue>,
    ) -> usize {
        self.answer_fields.retain(|at, _| !changed_cells.contains(at));
        self.progress.retain(|at, _| !changed_cells.contains(at));

        let unplaced_before = self.unplaced_clue_count();
        for list in &mut self.clue_lists {
            list.clues.retain(|clue| match &clue.entry {
                Some(entry) => remaining_clues.contains_key(entry),
                None => !clue.cells.iter().any(|at| changed_cells.contains(at)),
            });
        }
        unplaced_before - self.unplaced_clue_count()
    }

    /// How many clues belong to no across or down entry.
    pub(super) fn unplaced_clue_count(&self) -> usize {
        self.clues().filter(|clue| clue.entry.is_none()).count()
    }
}
