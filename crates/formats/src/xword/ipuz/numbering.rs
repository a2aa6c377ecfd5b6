//! Finding the entries that a clue names by the labels in the grid.

use std::collections::{BTreeMap, HashMap};

use core_xword::{Direction, Position};
use serde_json::{Map, Value};

use super::values::{items, scalar_text};
use crate::xword::document::Document;
use crate::xword::entry_key::{EntryIndex, EntryKey};
use crate::xword::limits::MAX_LINKED_ENTRIES;

/// The direction that the name of a clue list stands for, as in `Across` or `Across:Horizontales`.
pub(super) fn list_direction(list_name: &str) -> Option<Direction> {
    let name = list_name.split(':').next().unwrap_or_default();
    Direction::BOTH.into_iter().find(|direction| name.eq_ignore_ascii_case(&direction.to_string()))
}

/// The numbers in a label such as `5/3` or `5, 3 down`. A part with no number comes back whole.
pub(super) fn numbers_in_label(label: &str) -> impl Iterator<Item = &str> {
    label.split(['/', ',', '&']).map(|part| {
        let part = part.trim();
        let digits = part.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 { part } else { &part[..digits] }
    })
}

/// A document's entries and the labels that they go by.
pub(super) struct Numbering {
    pub(super) entries: EntryIndex,
    pub(super) cell_labels: BTreeMap<Position, String>,
    /// A label can stand in several cells. This has the first such entry in each direction.
    by_label: HashMap<(String, Direction), EntryKey>,
}

impl Numbering {
    pub(super) fn of(document: &Document) -> Self {
        let entries = EntryIndex::new(&document.grid);
        let cell_labels = document.cell_labels();
        let mut by_label = HashMap::new();
        for (&at, label) in &cell_labels {
            for slot in entries.starting_at(at) {
                by_label.entry((label.clone(), slot.direction)).or_insert(EntryKey::of(slot));
            }
        }
        Self { entries, cell_labels, by_label }
    }

    pub(super) fn find(&self, label: &str, direction: Direction) -> Option<EntryKey> {
        self.by_label.get(&(label.to_owned(), direction)).copied()
    }

    /// The label that leads to this entry, if there is one.
    pub(super) fn label_of(&self, entry: EntryKey) -> Option<&str> {
        let label = self.cell_labels.get(&entry.start)?;
        if self.find(label, entry.direction) == Some(entry) { Some(label) } else { None }
    }

    /// The entries that a clue's answer runs through after its first, which runs in `direction`.
    ///
    /// They are named by the first of the fields `continued`, `numbers` and `label` that the clue
    /// has. If any of them is not in the grid, none is returned.
    pub(super) fn continuations(
        &self,
        fields: &Map<String, Value>,
        direction: Direction,
    ) -> Vec<EntryKey> {
        let limit = MAX_LINKED_ENTRIES - 1;
        let find_reference = |reference| self.find_reference(reference, direction);

        let entries: Option<Vec<EntryKey>> = if let Some(references) = fields.get("continued") {
            items(references).iter().take(limit).map(find_reference).collect()
        } else if let Some(numbers) = fields.get("numbers") {
            items(numbers).iter().skip(1).take(limit).map(find_reference).collect()
        } else if let Some(Value::String(label)) = fields.get("label") {
            let numbers = numbers_in_label(label).skip(1).take(limit);
            numbers.map(|number| self.find_preferring(number, direction)).collect()
        } else {
            None
        };
        entries.unwrap_or_default()
    }

    /// Finds the entry named by a bare number, or by an object with a number and a direction.
    fn find_reference(&self, reference: &Value, preferred: Direction) -> Option<EntryKey> {
        let number = scalar_text(reference.get("number").unwrap_or(reference))?;
        match reference["direction"].as_str() {
            Some(name) => self.find(&number, list_direction(name)?),
            None => self.find_preferring(&number, preferred),
        }
    }

    fn find_preferring(&self, label: &str, preferred: Direction) -> Option<EntryKey> {
        let directions = [preferred, Direction::Across, Direction::Down];
        directions.into_iter().find_map(|direction| self.find(label, direction))
    }
}
