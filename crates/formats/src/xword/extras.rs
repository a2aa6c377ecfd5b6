//! What a file holds that only ipuz can be given back.

use std::collections::{BTreeMap, HashSet};

use core_xword::{Direction, Position};
use serde_json::{Map, Value};

use super::clue::Place;
use super::markup::Prose;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Extras {
    /// The top-level fields that are not read, and `kind` if it is not the usual one.
    pub(super) fields: Map<String, Value>,
    /// The title and its like, where they are styled, by the names of their fields.
    pub(super) styled: BTreeMap<String, Prose>,
    /// The fields that are not read of cells in `puzzle`.
    pub(super) cell_fields: BTreeMap<Position, Map<String, Value>>,
    /// The same for `solution`, such as a value for each direction.
    pub(super) answer_fields: BTreeMap<Position, Map<String, Value>>,
    /// What a player has typed.
    pub(super) saved: BTreeMap<Position, Value>,
    /// Keys such as `Across:Horizontales`.
    pub(super) list_names: BTreeMap<Direction, String>,
    pub(super) loose_clues: Vec<LooseClues>,
}

/// A list's clues that have no entry, or all of a list that is neither across nor down.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct LooseClues {
    pub(super) name: String,
    pub(super) clues: Vec<LooseClue>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct LooseClue {
    /// As ipuz writes it.
    pub(super) value: Value,
    /// The cells of its answer, if it names them.
    pub(super) cells: Vec<Position>,
    /// The entry whose clue it has become, if any.
    pub(super) entry: Option<Place>,
}

impl Extras {
    /// Each loose clue, with the name of its list.
    pub(super) fn loose(&self) -> impl Iterator<Item = (&str, &LooseClue)> {
        let lists = self.loose_clues.iter();
        lists.flat_map(|list| list.clues.iter().map(|clue| (list.name.as_str(), clue)))
    }

    /// Adds a list, or adds to the one of its name.
    pub(super) fn add_loose(&mut self, list: LooseClues) {
        match self.loose_clues.iter_mut().find(|known| known.name == list.name) {
            Some(known) => known.clues.extend(list.clues),
            None => self.loose_clues.push(list),
        }
    }

    /// Drops what rested on the old letters of the `rewritten` cells, or on a clue that is gone.
    /// Gives the number of clues dropped that had no entry.
    pub(super) fn forget(
        &mut self,
        rewritten: &HashSet<Position>,
        has_clue: impl Fn(&Place) -> bool,
    ) -> usize {
        self.answer_fields.retain(|at, _| !rewritten.contains(at));
        self.saved.retain(|at, _| !rewritten.contains(at));
        let mut dropped = 0;
        for list in &mut self.loose_clues {
            list.clues.retain(|clue| match &clue.entry {
                Some(place) => has_clue(place),
                None => {
                    let is_stale = clue.cells.iter().any(|at| rewritten.contains(at));
                    dropped += usize::from(is_stale);
                    !is_stale
                }
            });
        }
        dropped
    }
}
