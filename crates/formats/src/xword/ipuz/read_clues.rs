//! Reading ipuz's lists of clues, and giving each clue to its entry.

use core_xword::{Direction, Grid, Slot};
use serde_json::{Value, json};

use super::clue_json::{clue_cells, clue_number, parse_clue};
use super::numbering::{Numbering, list_direction, numbers_in_label};
use super::values::items;
use crate::text::counted;
use crate::xword::document::{Document, quoted_list};
use crate::xword::entry_key::EntryKey;
use crate::xword::extras::ExtraClue;

/// One list of clues as the file has it.
struct ClueList {
    name: String,
    /// This is `None` for a list such as `Diagonal` or `Clues`.
    direction: Option<Direction>,
    clues: Vec<Value>,
}

/// Reads the value of a file's `clues` field.
pub(super) fn read(clues: Value, document: &mut Document) {
    let mut lists = split_into_lists(clues, document);
    // Across and down clues have the first claim on an entry.
    lists.sort_by_key(|list| list.direction.is_none());

    let matcher = ClueMatcher {
        numbering: Numbering::of(document),
        slots: document.grid.slots(),
        origin: coordinate_origin(&lists, &document.grid),
    };
    let mut unplaced_names = Vec::new();
    let mut other_lists = Vec::new();
    for ClueList { name, direction, clues } in lists {
        let extra_clues = matcher.place_clues(clues, direction, document);
        let unplaced: Vec<&ExtraClue> =
            extra_clues.iter().filter(|clue| clue.entry.is_none()).collect();

        if let Some(direction) = direction {
            unplaced_names.extend(unplaced.iter().map(|clue| name_clue(&clue.json, direction)));
            if name.contains(':') {
                document.extras.list_names.entry(direction).or_insert_with(|| name.clone());
            }
        } else if !unplaced.is_empty() {
            other_lists.push(format!("{} under `{name}`", counted(unplaced.len(), "clue")));
        }
        if !extra_clues.is_empty() {
            document.extras.add_clues(name, extra_clues);
        }
    }

    document.warn_of_unplaced_clues(&unplaced_names);
    document.remark_on_cases("some clues belong to no across or down entry", &other_lists);
    document.check_stated_answers();
}

/// Takes the lists out of `clues`, and warns of anything else that it holds.
fn split_into_lists(clues: Value, document: &mut Document) -> Vec<ClueList> {
    let is_empty = |value: &Value| value.is_null() || *value == json!([]);
    let mut lists = Vec::new();
    let mut left_out = Vec::new();
    match clues {
        Value::Object(fields) => {
            for (name, value) in fields {
                if let Value::Array(clues) = value {
                    lists.push(ClueList { direction: list_direction(&name), name, clues });
                } else if !is_empty(&value) {
                    left_out.push(name);
                }
            }
        }
        other if is_empty(&other) => {}
        _ => left_out.push("clues".to_owned()),
    }

    if !left_out.is_empty() {
        let names = quoted_list(left_out);
        document.warn(format!("clues need a list for each direction, so {names} is left out"));
    }
    lists
}

/// The number that this file gives to the first row and column, where a clue lists its cells.
///
/// Programs disagree on it. It is taken to be 1, unless only 0 puts every such cell in the grid.
fn coordinate_origin(lists: &[ClueList], grid: &Grid) -> usize {
    let fits = |origin| {
        let mut clues = lists.iter().flat_map(|list| &list.clues);
        clues.all(|clue| clue_cells(clue, origin, grid).is_some())
    };
    if !fits(1) && fits(0) { 0 } else { 1 }
}

/// Names a clue for a warning, by its number if it has one.
fn name_clue(json: &Value, direction: Direction) -> String {
    match clue_number(json) {
        Some(number) => format!("{number} {direction}"),
        None => format!("`{}`", parse_clue(json).prose.text),
    }
}

/// Finds the entries of clues: by their cells, else by their numbers, else by their order.
struct ClueMatcher {
    numbering: Numbering,
    slots: Vec<Slot>,
    origin: usize,
}

impl ClueMatcher {
    /// Gives one list's clues to their entries. Returns those that must also be kept as they came.
    fn place_clues(
        &self,
        clues: Vec<Value>,
        direction: Option<Direction>,
        document: &mut Document,
    ) -> Vec<ExtraClue> {
        let entries_in_order = self.entries_in_order(direction, clues.len());
        let mut extra_clues = Vec::new();
        for (index, json) in clues.into_iter().enumerate() {
            let mut clue = parse_clue(&json);
            if items(&json).len() > 2 {
                document.note_unread("what follows a clue's text in its array");
            }
            if direction.is_some() && clue.is_empty() {
                continue;
            }

            let cells = clue_cells(&json, self.origin, &document.grid).unwrap_or_default();
            let entries = if cells.is_empty() {
                self.entries_by_number(&json, direction, entries_in_order.get(index).copied())
            } else {
                self.numbering.entries.split_into_entries(&cells)
            };

            let mut entry = None;
            if let Some([first, continued @ ..]) = entries.as_deref()
                && !document.clues.contains_key(first)
            {
                clue.continued = continued.to_vec();
                document.clues.insert(*first, clue);
                entry = Some(*first);
            }
            if direction.is_none() || entry.is_none() {
                extra_clues.push(ExtraClue { json, cells, entry });
            }
        }
        extra_clues
    }

    /// The entries of a direction, for matching clues that have no numbers. That is safe only if
    /// there is a clue for each entry, so otherwise none are returned.
    fn entries_in_order(&self, direction: Option<Direction>, clue_count: usize) -> Vec<EntryKey> {
        let slots = self.slots.iter().filter(|slot| Some(slot.direction) == direction);
        let entries: Vec<EntryKey> = slots.map(EntryKey::of).collect();
        if entries.len() == clue_count { entries } else { Vec::new() }
    }

    /// The entries that a clue names by number. A clue with no number starts at `by_order`.
    fn entries_by_number(
        &self,
        json: &Value,
        direction: Option<Direction>,
        by_order: Option<EntryKey>,
    ) -> Option<Vec<EntryKey>> {
        let first = match clue_number(json) {
            Some(number) => self.find_first_entry(&number, direction?)?,
            None => by_order?,
        };

        let mut entries = vec![first];
        if let Some(fields) = json.as_object() {
            entries.extend(self.numbering.continuations(fields, first.direction));
        }
        Some(entries)
    }

    /// Finds the entry with this number. The "number" may be a label such as `5/3`.
    fn find_first_entry(&self, number: &str, direction: Direction) -> Option<EntryKey> {
        self.numbering
            .find(number, direction)
            .or_else(|| self.numbering.find(numbers_in_label(number).next()?, direction))
    }
}
